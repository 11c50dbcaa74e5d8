// The level being played. Only the cells near the screen exist, so that a huge level stays smooth.

import { frame, ground, sprite, thing } from "./art.js";
import { part, svg } from "./dom.js";

/** @import { Cell, Level, Walker } from "./rules.js" */

/** In pixels. A level whose cells would be smaller than the least scrolls instead. */
const CELL = { least: 17, scrolling: 34, most: 72 };

export class Board {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    /** @type {Map<number, SVGElement[]>} */
    this.drawn = new Map();
    this.grounds = svg("g");
    this.things = svg("g");
    this.trail = svg("polyline", { class: "trail" });
    this.walker = svg("g", { class: "walker" }, sprite("prisoner"));
    this.view = { left: 0, top: 0, cell: 1 };
    part("board").classList.remove("moving");
    part("world").replaceChildren(frame(level), this.grounds, this.trail, this.things, this.walker);
  }

  /** @param {Walker[]} walk */
  show(walk) {
    const now = walk[walk.length - 1];
    const { width, height } = part("stage").getBoundingClientRect();
    const [columns, rows] = [this.level.rows[0].length, this.level.rows.length];
    const fit = Math.floor(Math.min(width / (columns + 0.3), height / (rows + 0.3), CELL.most));
    const cell = fit >= CELL.least ? fit : CELL.scrolling;
    const left = firstInView(now.column, columns, width / cell);
    const top = firstInView(now.row, rows, height / cell);
    this.view = { left, top, cell };
    this.draw(
      { row: top - 2, column: left - 2 },
      { row: top + height / cell + 2, column: left + width / cell + 2 },
    );
    for (const group of this.things.children) {
      group.classList.toggle("had", now.keys.includes(group.getAttribute("data-letter") ?? "-"));
    }
    const [x, y] = [left, top].map((cells) => Math.round(-cells * cell));
    part("world").style.transform = `translate(${x}px, ${y}px) scale(${cell})`;
    this.walker.style.transform = `translate(${now.column}px, ${now.row}px)`;
    this.trail.setAttribute(
      "points",
      walk.map(({ row, column }) => `${column + 0.5},${row + 0.5}`).join(" "),
    );
    // Laid out first, or a new level would glide in from where the last one was.
    part("world").getBoundingClientRect();
    part("board").classList.add("moving");
  }

  /**
   * @param {Cell} first
   * @param {Cell} last
   */
  draw(first, last) {
    const old = this.drawn;
    const [columns, rows] = [this.level.rows[0].length, this.level.rows.length];
    this.drawn = new Map();
    for (let row = Math.max(0, Math.floor(first.row)); row < Math.min(rows, last.row); row++) {
      for (
        let column = Math.max(0, Math.floor(first.column));
        column < Math.min(columns, last.column);
        column++
      ) {
        const index = row * columns + column;
        this.drawn.set(index, old.get(index) ?? this.add({ row, column }));
        old.delete(index);
      }
    }
    for (const element of [...old.values()].flat()) element.remove();
  }

  /**
   * @param {Cell} cell
   * @returns {SVGElement[]}
   */
  add(cell) {
    const under = this.grounds.appendChild(ground(this.level, cell));
    const over = thing(this.level, cell);
    return over ? [under, this.things.appendChild(over)] : [under];
  }

  /**
   * @param {PointerEvent} event
   * @returns {Cell}
   */
  cellAt({ clientX, clientY }) {
    const { x, y } = part("stage").getBoundingClientRect();
    const { left, top, cell } = this.view;
    return {
      row: Math.floor(top + (clientY - y) / cell),
      column: Math.floor(left + (clientX - x) / cell),
    };
  }
}

/**
 * Centres a side that fits, and otherwise follows the prisoner as far as the edge.
 * @type {(prisoner: number, side: number, room: number) => number}
 */
function firstInView(prisoner, side, room) {
  if (side <= room) return (side - room) / 2;
  return Math.min(Math.max(prisoner + 0.5 - room / 2, -0.2), side - room + 0.2);
}
