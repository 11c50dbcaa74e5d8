// The list of levels, and all input.

import { still } from "./art.js";
import { announce, html, inMinutes, part } from "./dom.js";
import { Game } from "./game.js";
import { progressOf } from "./progress.js";
import { layOutSheets } from "./sheets.js";

/** @import { Level } from "./rules.js" */

/** @type {Level[]} */
const levels = JSON.parse(part("pack").textContent ?? "[]");

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  KeyW: "U",
  KeyS: "D",
  KeyA: "L",
  KeyD: "R",
};
const SWIPE_PIXELS = 28;
/** A larger pack is listed with no pictures, and laid out for paper only when it is printed. */
const MOST_CELLS_AT_ONCE = 200_000;
const isSmallPack =
  levels.reduce((cells, { rows }) => cells + rows.length * rows[0].length, 0) <= MOST_CELLS_AT_ONCE;

/** @type {Game | null} */
let game = null;
let current = 0;
/** @type {{x: number, y: number, hasSwiped: boolean} | null} */
let touch = null;

/** @type {(level: Level, index: number) => HTMLElement} */
function listed(level, index) {
  const { record } = progressOf(level);
  const state = record
    ? `✓ ${record === level.best ? "Best" : "Out"} in ${inMinutes(record)}`
    : `t = ${level.deadline}`;
  const title = html("span", "title", `${index + 1}. ${level.name}`);
  const picture = isSmallPack ? still(level, true) : "";
  const button = html("button", record ? "won" : "", picture, title, html("span", "state", state));
  button.addEventListener("click", () => open(index));
  return html("li", "", button);
}

/**
 * Past the last level comes the list.
 * @type {(index: number) => void}
 */
function open(index) {
  game?.halt();
  part("menu").hidden = index < levels.length;
  part("game").hidden = index >= levels.length;
  if (index < levels.length) {
    current = index;
    game = new Game(levels[index], index === levels.length - 1);
    return;
  }
  part("tally").textContent =
    `${levels.filter((level) => progressOf(level).record).length} of ${levels.length} escaped`;
  part("levels").replaceChildren();
  for (const item of levels.map(listed)) part("levels").append(item);
  if (game) part("levels").children[current].querySelector("button")?.focus();
  game = null;
}

/** @type {(game: Game) => Promise<void>} */
async function copyMoves({ moves }) {
  try {
    await navigator.clipboard.writeText(moves);
    part("copy").textContent = "Copied";
    announce("Copied the moves.");
  } catch {
    const box = /** @type {HTMLInputElement} */ (part("moves"));
    Object.assign(box, { hidden: false, value: moves }).select();
    announce("The moves are selected. Copy them from here.");
  }
}

addEventListener("keydown", (event) => {
  if (!game || event.ctrlKey || event.metaKey || event.altKey) return;
  const move = KEYS[event.key] ?? KEYS[event.code];
  if (move) game.go(move);
  else if (event.key === "Backspace") game.backTo(game.moves.length - 1);
  else if (event.key.toLowerCase() === "r") game.backTo(0);
  else if (event.key.toLowerCase() === "l") announce(game.surroundings());
  else if (event.key === "Escape") open(levels.length);
  else return;
  event.preventDefault();
});

part("stage").addEventListener("pointerdown", (event) => {
  touch = event.button === 0 ? { x: event.clientX, y: event.clientY, hasSwiped: false } : null;
});

// One swipe is one step, however long, since a step too many costs a minute.
addEventListener("pointermove", (event) => {
  if (!touch || touch.hasSwiped) return;
  const [right, down] = [event.clientX - touch.x, event.clientY - touch.y];
  touch.hasSwiped = Math.hypot(right, down) >= SWIPE_PIXELS;
  if (touch.hasSwiped)
    game?.go(Math.abs(right) > Math.abs(down) ? "LR"[+(right > 0)] : "UD"[+(down > 0)]);
});

addEventListener("pointerup", (event) => {
  if (touch && !touch.hasSwiped) game?.goTo(game.board.cellAt(event));
  touch = null;
});

part("to-menu").addEventListener("click", () => open(levels.length));
part("take-back").addEventListener("click", () => game?.backTo(game.moves.length - 1));
part("restart").addEventListener("click", () => game?.backTo(0));
part("copy").addEventListener("click", () => game && copyMoves(game));
part("onward").addEventListener("click", () =>
  game?.outcome === "won" ? open(current + 1) : game?.backTo(0),
);
new ResizeObserver(() => game?.board.show(game.walk)).observe(part("stage"));
addEventListener("beforeprint", () => layOutSheets(levels));

open(levels.length);
if (isSmallPack) layOutSheets(levels);
