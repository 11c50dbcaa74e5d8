// What the page tells a player about winning: before the walk, on request and after it.

import { cellsAlong, minutesAllowed, tileAt } from "./rules.js";
import { tileName } from "./sights.js";
import { paragraph, say } from "./words.js";

/** @import { Cell, Level } from "./rules.js" */
/** @import { Search } from "./search.js" */
/** @import { Walk } from "./walk.js" */

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {Cell} [refused] A cell that the prisoner cannot go to.
 * @property {number} [wrongStep] The step after which no escape was in time, counted from 1.
 * @property {Cell} [mistake] Where that step led, once the player has gone back to before it.
 * @property {Cell} [goal] Where to go next.
 * @property {string} [way] The moves that lead there.
 */

/**
 * One spare minute is of no use if all exits are on one colour of a chessboard, since routes then
 * differ by an even number of minutes.
 * @type {(level: Level) => boolean}
 */
function needsPerfectRoute(level) {
  const spare = minutesAllowed(level) - level.best;
  const colours = level.rows.flatMap((tiles, row) =>
    [...tiles.matchAll(/\^/g)].map(({ index }) => (row + index) % 2),
  );
  return spare === 0 || (spare === 1 && new Set(colours).size === 1);
}

/** @type {(level: Level) => Advice} */
export const beforeFirstStep = (level) => ({
  text: needsPerfectRoute(level) ? say("page-perfect-route") : "",
});

/** @type {(walk: Walk, search: Search) => number} */
const wrongStepOf = ({ level, walkers }, search) =>
  walkers.findIndex(
    (walker, minute) => minute + search.minutesFrom(walker) > minutesAllowed(level),
  );

/** @type {(step: number) => string} */
const blame = (step) => say("page-blame", { step });

/** @type {(walk: Walk, search: Search | null) => Advice} */
export function afterLoss(walk, search) {
  if (!search) return { text: "" };
  const wrongStep = wrongStepOf(walk, search);
  const needed = search.minutesFrom(walk.walker);
  const text = paragraph(say("page-needed-more", { needed }), blame(wrongStep));
  return { text, wrongStep };
}

/** @type {(walk: Walk) => Advice} */
export function afterWin({ level: { best }, moves }) {
  const isBest = moves.length === best;
  return {
    text: isBest ? say("page-is-best") : say("page-best-is", { best }),
  };
}

/**
 * Each press gives more: whether the walk can still win, then where to go, then the way there.
 * @type {(walk: Walk, search: Search | null, presses: number) => Advice}
 */
export function hint(walk, search, presses) {
  if (!search) return { text: say("page-too-large") };
  const spare = walk.minutesLeft - search.minutesFrom(walk.walker);
  if (spare < 0) {
    const wrongStep = wrongStepOf(walk, search);
    return { text: paragraph(say("page-no-longer-in-time"), blame(wrongStep)), wrongStep };
  }
  if (presses === 1) {
    return { text: spare === 0 ? say("page-none-to-spare") : say("page-to-spare", { spare }) };
  }
  const way = search.nextLeg(walk.walker);
  const goal = cellsAlong(walk.walker, way)[way.length];
  const name = tileName(tileAt(walk.level, goal));
  if (presses === 2) return { text: say("page-go-to", { name }), goal };
  return { text: say("page-dotted-line", { name }), goal, way };
}
