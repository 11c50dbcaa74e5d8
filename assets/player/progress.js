// What the browser remembers of each level. Where storage is denied, it lasts until the page closes.

/** @import { Level } from "./rules.js" */

/** @typedef {{record: number, moves: string}} Progress The fewest minutes or 0, and the walk so far. */

/** @type {Map<string, Progress>} */
const remembered = new Map();

/** @type {(level: Level) => Progress} */
export function progressOf({ id }) {
  try {
    const { record, moves } =
      remembered.get(id) ?? JSON.parse(localStorage.getItem(`keymaze ${id}`) ?? "{}");
    return { record: Number(record) || 0, moves: /^[UDLR]+$/.test(moves) ? moves : "" };
  } catch {
    return { record: 0, moves: "" };
  }
}

/** @type {(level: Level, progress: Progress) => void} */
export function remember({ id }, progress) {
  remembered.set(id, progress);
  try {
    localStorage.setItem(`keymaze ${id}`, JSON.stringify(progress));
  } catch {
    // It is still in the map.
  }
}
