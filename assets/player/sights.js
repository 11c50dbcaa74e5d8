// Words for what is in the level.

import { beside, isDoor, isKey, tileAt, waysFrom } from "./rules.js";
import { paragraph, say, series } from "./words.js";

/** @import { Advice } from "./advice.js" */
/** @import { Cell, Level, Walker } from "./rules.js" */

const DIRECTIONS = {
  U: say("page-up"),
  D: say("page-down"),
  L: say("page-left"),
  R: say("page-right"),
};

/** @type {(tile: string) => string} */
export function tileName(tile) {
  if (isKey(tile)) return say("maze-key", { letter: tile });
  if (isDoor(tile)) return say("maze-door", { letter: tile });
  return { "*": say("editor-a-wall"), "^": say("maze-the-exit") }[tile] ?? say("maze-floor");
}

/** @type {(level: Level, walker: Walker, cell: Cell) => Advice} */
export function refusal(level, walker, cell) {
  const tile = tileAt(level, cell);
  const key = tile.toLowerCase();
  let text = say("page-wall");
  if (tile !== "*") {
    const isBehindDoor = waysFrom(level, { ...walker, keys: "abcdefghij" })(cell) !== null;
    text = isBehindDoor ? say("page-locked-door") : say("page-no-way");
  }
  if (isDoor(tile) && !walker.keys.includes(key)) text = say("page-needs-key", { door: tile, key });
  return { text, refused: cell };
}

/**
 * The first thing in each direction.
 * @type {(level: Level, walker: Walker) => Advice}
 */
export function surroundings(level, walker) {
  const sights = Object.entries(DIRECTIONS).map(([move, direction]) => {
    let [cell, steps] = [beside(walker, move), 1];
    for (; ".@".includes(tileAt(level, cell)); steps++) cell = beside(cell, move);
    const name = tileName(tileAt(level, cell));
    return steps > 1
      ? say("page-sight-far", { direction, name, steps })
      : say("page-sight", { direction, name });
  });
  return { text: paragraph(...sights) };
}

/**
 * For someone who cannot see the line: "Up 2, Left 1."
 * @type {(moves: string) => string}
 */
export function inWords(moves) {
  const names = new Map(Object.entries(DIRECTIONS));
  const runs = moves.match(/(.)\1*/g) ?? [];
  const texts = runs.map((run) =>
    say("page-run", { direction: names.get(run[0]) ?? "", steps: run.length }),
  );
  return say("common-full-stop", { text: series(texts) });
}
