// The list of levels, and the ending for a player who has won them all.

import { still } from "./art.js";
import { html, part } from "./dom.js";
import { recordOf, savedWalk } from "./progress.js";
import { minutesAllowed } from "./rules.js";
import { Walk } from "./walk.js";
import { paragraph, say } from "./words.js";

/** @import { Level } from "./rules.js" */

/** A larger pack is listed with no pictures, and laid out for paper only when it is printed. */
const MOST_CELLS_AT_ONCE = 200_000;

/** @type {(levels: Level[]) => boolean} */
export const isSmallPack = (levels) =>
  levels.reduce((cells, { rows }) => cells + rows.length * rows[0].length, 0) <= MOST_CELLS_AT_ONCE;

/** @type {(level: Level) => HTMLElement[]} */
function stateOf(level) {
  const [record, walk] = [recordOf(level), new Walk(level, savedWalk(level))];
  const lines = [];
  if (record)
    lines.push(
      record === level.best ? say("page-record-best", { record }) : say("page-record", { record }),
    );
  if (walk.moves && !walk.outcome) lines.push(say("page-begun", { minutes: walk.minutesLeft }));
  if (lines.length === 0) lines.push(say("page-allowed", { minutes: minutesAllowed(level) }));
  return lines.map((line) => html("span", "state", line));
}

/** @type {(levels: Level[]) => string} */
function finaleOf(levels) {
  const total = levels.reduce((minutes, level) => minutes + recordOf(level), 0);
  const stars = levels.filter((level) => recordOf(level) === level.best).length;
  const verdict =
    stars === levels.length
      ? say("page-all-stars")
      : say("page-stars", { stars, levels: levels.length });
  return paragraph(say("page-total", { total }), verdict);
}

/** @type {(levels: Level[], open: (index: number, click: MouseEvent) => void) => void} */
export function showMenu(levels, open) {
  const won = levels.filter(recordOf).length;
  const hasPictures = isSmallPack(levels);
  part("tally").textContent = say("page-tally", { won, levels: levels.length });
  part("finale").hidden = won < levels.length;
  part("rules").hidden = won === levels.length;
  part("totals").textContent = won === levels.length ? finaleOf(levels) : "";
  part("levels").replaceChildren();
  for (const [index, level] of levels.entries()) {
    const title = html("span", "title", `${index + 1}. ${level.name}`);
    const parts = [hasPictures ? still(level, true) : "", title, ...stateOf(level)];
    const button = html("button", recordOf(level) ? "won" : "", ...parts);
    button.addEventListener("click", (click) => open(index, click));
    part("levels").append(html("li", "", button));
  }
}
