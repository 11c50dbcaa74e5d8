// Cells and whole levels, made of the sprites that keymaze has put in the page.

import { svg } from "./dom.js";
import { beside, isDoor, isKey, MOVES, tileAt } from "./rules.js";

/** @import { Cell, Level } from "./rules.js" */

/** @type {(name: string, className?: string) => SVGElement} */
export const sprite = (name, className = "") => svg("use", { href: `#${name}`, class: className });

/** @type {(level: Level) => SVGElement} */
export function frame({ rows }) {
  const size = { width: rows[0].length + 0.14, height: rows.length + 0.14 };
  return svg("rect", { class: "frame", x: -0.07, y: -0.07, rx: 0.12, ...size });
}

/** @type {(level: Level, cell: Cell) => SVGElement} */
export function ground(level, cell) {
  const joins = Object.keys(MOVES).map((move) => Number(tileAt(level, beside(cell, move)) === "*"));
  const element = sprite(tileAt(level, cell) === "*" ? `wall-${joins.join("")}` : "floor");
  element.setAttribute("transform", `translate(${cell.column} ${cell.row})`);
  return element;
}

/**
 * A key or a door changes once its group has the class `had`.
 * @type {(level: Level, cell: Cell) => SVGElement | null}
 */
export function thing(level, cell) {
  const tile = tileAt(level, cell);
  const letter = tile.toLowerCase();
  const group = svg("g", {
    transform: `translate(${cell.column} ${cell.row})`,
    "data-letter": letter,
  });
  if (isKey(tile))
    group.append(sprite(`taken-${letter}`, "after"), sprite(`key-${letter}`, "loose"));
  else if (isDoor(tile))
    group.append(sprite(`open-${letter}`, "after"), sprite(`door-${letter}`, "leaf"));
  else if (tile === "@" || tile === "^") group.append(sprite(tile === "@" ? "start" : "exit"));
  return group.firstChild ? group : null;
}

/** @type {(level: Level) => Cell[]} */
const allCells = ({ rows }) =>
  rows.flatMap((tiles, row) => [...tiles].map((_, column) => ({ row, column })));

/**
 * The level, with `under` between its ground and its things. A plain one has flat walls.
 * @type {(level: Level, isPlain: boolean, ...under: SVGElement[]) => SVGElement}
 */
export function still(level, isPlain, ...under) {
  const [width, height] = [level.rows[0].length, level.rows.length];
  const viewBox = `-0.1 -0.1 ${width + 0.2} ${height + 0.2}`;
  const picture = svg("svg", { viewBox, "aria-hidden": "true" }, frame(level));
  const cells = allCells(level);
  if (isPlain) {
    const walls = cells.filter((cell) => tileAt(level, cell) === "*");
    const d = walls.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join("");
    picture.append(
      svg("rect", { width, height, fill: "var(--floor)" }),
      svg("path", { d, fill: "var(--wall)" }),
    );
  } else {
    for (const cell of cells) picture.append(ground(level, cell));
  }
  picture.append(...under);
  for (const cell of cells.filter((cell) => !".*".includes(tileAt(level, cell)))) {
    picture.append(thing(level, cell) ?? "");
  }
  return picture;
}
