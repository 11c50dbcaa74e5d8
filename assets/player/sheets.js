// The pack on paper: a sheet for each level, and then one for each answer.

import { still } from "./art.js";
import { html, part, svg } from "./dom.js";
import { atStart, minutesAllowed, step } from "./rules.js";
import { tileName } from "./sights.js";
import { inMinutes, say } from "./words.js";

/** @import { Level } from "./rules.js" */

/** Above this a level is printed with flat walls, as its cells are too small for more. */
const MOST_CELLS_IN_DETAIL = 2500;
/** The share of a cell's width over which the legs of a route are spread. */
const ROAD_WIDTH = 0.6;

/** @type {(level: Level, ...route: SVGElement[]) => SVGElement} */
function printed(level, ...route) {
  const columns = level.rows[0].length;
  const picture = still(level, level.rows.length * columns > MOST_CELLS_IN_DETAIL, ...route);
  picture.style.maxWidth = `${16 * columns}mm`;
  return picture;
}

/** @type {(level: Level, index: number) => HTMLElement} */
function puzzleSheet(level, index) {
  const rules = [...part("rules").children].map((rule) => html("p", "", rule.textContent ?? ""));
  const deadline = say("page-sheet-task", { minutes: minutesAllowed(level) });
  return html(
    "section",
    "sheet",
    html("h2", "", `${index + 1}. ${level.name}`),
    html("p", "", deadline),
    printed(level),
    ...rules,
    level.hint ? html("p", "", say("play-authors-hint", { hint: level.hint })) : "",
  );
}

/**
 * Each leg, from one key to the next, has a lane of its own and arrowheads.
 * @type {(level: Level, index: number) => HTMLElement[]}
 */
function answerSheet(level, index) {
  if (!level.answer) return [];
  const legs = [{ walk: [atStart(level)], moves: "" }];
  for (const move of level.answer) {
    const leg = legs[legs.length - 1];
    const next = step(level, leg.walk[leg.moves.length], move) ?? leg.walk[0];
    leg.walk.push(next);
    leg.moves += move;
    if (next.keys !== leg.walk[0].keys) legs.push({ walk: [next], moves: "" });
  }
  const lines = legs.map(({ walk }, nth) => {
    const shift = 0.5 + ROAD_WIDTH * ((nth + 0.5) / legs.length - 0.5);
    const points = walk.map(({ row, column }) => `${column + shift},${row + shift}`);
    const arrows = walk.slice(1).flatMap((to, minute) => {
      const [down, right] = [to.row - walk[minute].row, to.column - walk[minute].column].map(
        (by) => 0.1 * by,
      );
      const tip = [to.column + shift - 4 * right, to.row + shift - 4 * down];
      return minute % 2 === 0
        ? [`M${tip}m${down - right},${-down - right}L${tip}l${-right - down},${right - down}`]
        : [];
    });
    return svg("path", { class: "answer", d: `M${points.join("L")}${arrows.join("")}` });
  });
  const words = legs.map(({ moves }, nth) => {
    const name = tileName(legs[nth + 1]?.walk[0].keys.slice(-1) ?? "^");
    return html("p", "moves", say("page-sheet-leg", { name, moves }));
  });
  const heading = html("h2", "", say("page-sheet-answer", { number: index + 1, name: level.name }));
  return [
    html(
      "section",
      "sheet",
      heading,
      html("p", "", inMinutes(level.best)),
      printed(level, ...lines),
      ...words,
    ),
  ];
}

/** @type {(levels: Level[]) => void} */
export function layOutSheets(levels) {
  if (part("sheets").firstChild) return;
  for (const sheet of [...levels.map(puzzleSheet), ...levels.flatMap(answerSheet)])
    part("sheets").append(sheet);
}
