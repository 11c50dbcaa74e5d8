// Goes between the list and the levels, and hands the player's input to the game.

import { announce, part } from "./dom.js";
import { Game } from "./game.js";
import { dropSecondClick, listenForGestures } from "./gestures.js";
import { isSmallPack, showMenu } from "./menu.js";
import { recordOf, savedHistory, savedWalk, saveWalk } from "./progress.js";
import { layOutSheets } from "./sheets.js";
import { Walk } from "./walk.js";
import { say } from "./words.js";

/** @import { Level } from "./rules.js" */

/** @type {Level[]} */
const levels = JSON.parse(part("pack").textContent ?? "[]");
const worksOutHints = document.body.dataset.hints === "true";

/**
 * WASD goes by the keys' places, which are the same on every layout.
 * @type {Record<string, string>}
 */
const WALKING_KEYS = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  KeyW: "U",
  KeyS: "D",
  KeyA: "L",
  KeyD: "R",
};
const ZOOM_STEP = 1.5;
const LIST = -1;

/** @type {Game | null} */
let game = null;
let current = LIST;
let hadWonAll = false;

/** @type {() => boolean} */
const hasJustWonAll = () => !hadWonAll && levels.every(recordOf);

/** @type {() => number} */
const placeAfterWin = () => (hasJustWonAll() || current + 1 === levels.length ? LIST : current + 1);

/** @type {() => string} */
function nameAfterWin() {
  if (hasJustWonAll()) return say("page-see-ending");
  return placeAfterWin() === LIST ? say("page-all-levels") : say("play-next-level");
}

/**
 * @param {number} place The index of a level, or `LIST`.
 * @param {boolean} keepsEnding Whether a walk that has won is shown again, as after a reload.
 */
function show(place, keepsEnding) {
  const [previous, showsFinale] = [current, game !== null && hasJustWonAll()];
  game?.halt();
  [game, current, hadWonAll] = [null, place, levels.every(recordOf)];
  part("menu").hidden = place !== LIST;
  part("game").hidden = place === LIST;
  if (place === LIST) {
    showMenu(levels, goTo);
    if (showsFinale) part("finale").focus();
    else part("levels").children[previous]?.querySelector("button")?.focus();
    return;
  }
  const saved = storedWalk(levels[place]);
  const walk = saved.outcome === "won" && !keepsEnding ? new Walk(levels[place], "") : saved;
  saveWalk(walk.level, walk.moves, walk.history);
  game = new Game(walk, nameAfterWin, worksOutHints);
}

/** @type {(level: Level) => Walk} */
function storedWalk(level) {
  const walk = new Walk(level, savedWalk(level));
  walk.history = savedHistory(level);
  return walk;
}

/** Shows what another tab has done, so that the next step here does not overwrite it. */
function catchUp() {
  if (!game) {
    showMenu(levels, goTo);
  } else if (storedWalk(game.level).moves !== game.walk.moves) {
    game.halt();
    game = new Game(storedWalk(game.level), nameAfterWin, worksOutHints);
  }
}

/**
 * The address names the level, so that a reload stays in it. Going from one level to the next
 * replaces the address, so that the browser's Back always leads to the list.
 * @type {(place: number, click?: MouseEvent) => void}
 */
function goTo(place, click) {
  if (click) dropSecondClick(click);
  const address = place === LIST ? "#" : `#${place + 1}`;
  try {
    if (current !== LIST && place !== LIST) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
  } catch {
    // A viewer that keeps no history, such as a preview in a mail program, can still play.
  }
  show(place, false);
}

function showAddress() {
  const index = Number(location.hash.slice(1)) - 1;
  show(levels[index] ? index : LIST, true);
}

/** @type {(moves: string) => Promise<void>} */
async function copyMoves(moves) {
  try {
    await navigator.clipboard.writeText(moves);
    part("copy").textContent = say("page-copied");
    announce(say("editor-copied-moves"));
  } catch {
    const box = /** @type {HTMLInputElement} */ (part("moves"));
    Object.assign(box, { hidden: false, value: moves }).select();
    announce(say("page-copy-by-hand"));
  }
}

/**
 * On a layout with no Latin letters, a key counts as the letter that an English one has there.
 * @type {(event: KeyboardEvent) => string}
 */
function nameOf({ key, code }) {
  const isLatin = /^[!-~]+$/.test(key) && key !== "Process";
  return (isLatin || !code.startsWith("Key") ? key : code.slice("Key".length)).toLowerCase();
}

addEventListener("keydown", (event) => {
  const name = nameOf(event);
  const isUndo = (event.ctrlKey || event.metaKey) && name === "z";
  if (!game || ((event.ctrlKey || event.metaKey || event.altKey) && !isUndo)) return;
  const move = WALKING_KEYS[event.key] ?? WALKING_KEYS[event.code];
  if (name === "backspace" || isUndo) {
    // A key that is held down stops at a restart, and does not run on into the walk before it.
    if (game.walk.canTakeBack && !(event.repeat && game.walk.hasJustGoneBack)) game.takeBack();
  } else if (move) game.go(move);
  else if (name === "r") game.goBackTo(0);
  else if (name === "h") game.giveHint();
  else if (name === "l") game.lookAround();
  else if (name === "+" || name === "=") game.zoom(ZOOM_STEP);
  else if (name === "-") game.zoom(1 / ZOOM_STEP);
  else if (name === "0") game.zoom(0);
  else if (name === "escape") goTo(LIST);
  else return;
  event.preventDefault();
});

/** @type {Record<string, (game: Game, click: MouseEvent) => void>} */
const BUTTONS = {
  "to-menu": (_, click) => goTo(LIST, click),
  "whole-level": (game, click) => {
    dropSecondClick(click);
    game.zoom(0);
  },
  hint: (game) => game.giveHint(),
  "take-back": (game) => game.takeBack(),
  restart: (game) => game.goBackTo(0),
  copy: (game) => copyMoves(game.walk.moves),
  "go-back": (game) => game.redoWrongStep(),
  onward: (game, click) =>
    game.walk.outcome === "won" ? goTo(placeAfterWin(), click) : game.goBackTo(0),
};
for (const [id, act] of Object.entries(BUTTONS)) {
  part(id).addEventListener("click", (click) => game && act(game, click));
}
listenForGestures(part("stage"), () => game);
new ResizeObserver(() => game?.board.fitStage()).observe(part("stage"));
addEventListener("popstate", showAddress);
addEventListener("storage", catchUp);
// A tab that is asleep hears of no change.
addEventListener("visibilitychange", () => document.hidden || (game && catchUp()));
addEventListener("beforeprint", () => layOutSheets(levels));

showAddress();
if (isSmallPack(levels)) layOutSheets(levels);
