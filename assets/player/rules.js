// The rule of movement, restated from `src/maze/walk.rs`. A test in Chromium holds the two together.

/**
 * @typedef {object} Level
 * @property {string} name
 * @property {number} deadline
 * @property {string[]} rows
 * @property {number} best The least minutes.
 * @property {string} id The same for the same puzzle, in any pack.
 * @property {string} [answer] A best route, if the page was published with answers.
 */
/** @typedef {{row: number, column: number}} Cell */
/** @typedef {Cell & {keys: string}} Walker */

/** @type {Record<string, [number, number]>} */
export const MOVES = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** @type {(level: Level, cell: Cell) => string} */
export const tileAt = (level, { row, column }) => level.rows[row]?.[column] ?? "*";

/** @type {(cell: Cell, move: string) => Cell} */
export const beside = ({ row, column }, move) => ({
  row: row + MOVES[move][0],
  column: column + MOVES[move][1],
});

/** @type {(tile: string) => boolean} */
export const isKey = (tile) => tile >= "a" && tile <= "j";

/** @type {(tile: string) => boolean} */
export const isDoor = (tile) => tile >= "A" && tile <= "J";

/** @type {(level: Level) => Walker} */
export function atStart(level) {
  const row = level.rows.findIndex((tiles) => tiles.includes("@"));
  return { row, column: level.rows[row].indexOf("@"), keys: "" };
}

/**
 * One minute's move, or null if it is not allowed.
 * @type {(level: Level, walker: Walker, move: string) => Walker | null}
 */
export function step(level, walker, move) {
  const cell = beside(walker, move);
  const tile = tileAt(level, cell);
  const isShut = isDoor(tile) && !walker.keys.includes(tile.toLowerCase());
  if (tile === "*" || isShut || tileAt(level, walker) === "^") return null;
  const isNew = isKey(tile) && !walker.keys.includes(tile);
  return { ...cell, keys: isNew ? walker.keys + tile : walker.keys };
}

/**
 * An escape must take strictly fewer than t minutes.
 * @type {(level: Level, walker: Walker, minutes: number) => "won" | "lost" | null}
 */
export function outcome(level, walker, minutes) {
  if (minutes >= level.deadline) return "lost";
  return tileAt(level, walker) === "^" ? "won" : null;
}

/**
 * The shortest way to a cell with just the keys that are held now, or null.
 * @type {(level: Level, from: Walker, to: Cell) => string | null}
 */
export function wayTo(level, from, to) {
  const seen = new Set([`${from.row},${from.column}`]);
  const queue = [{ at: from, moves: "" }];
  for (const { at, moves } of queue) {
    if (at.row === to.row && at.column === to.column) return moves;
    for (const move of Object.keys(MOVES)) {
      const next = step(level, at, move);
      if (next && !seen.has(`${next.row},${next.column}`)) {
        seen.add(`${next.row},${next.column}`);
        queue.push({ at: { ...next, keys: from.keys }, moves: moves + move });
      }
    }
  }
  return null;
}
