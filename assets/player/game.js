// One level being played: the walk, and all that is shown and said about it.

import { sprite } from "./art.js";
import { Board } from "./board.js";
import { announce, inMinutes, part, svg } from "./dom.js";
import { progressOf, remember } from "./progress.js";
import { atStart, beside, isDoor, isKey, outcome, step, tileAt, wayTo } from "./rules.js";

/** @import { Cell, Level, Walker } from "./rules.js" */

const MILLISECONDS_A_STEP = 110;
const URGENT_MINUTES = 5;
const WAYS = { U: "Up", D: "Down", L: "Left", R: "Right" };

/** @type {(tile: string) => string} */
function tileName(tile) {
  if (isKey(tile) || isDoor(tile)) return `${isKey(tile) ? "key" : "door"} ${tile}`;
  return { "*": "wall", "^": "exit" }[tile] ?? "floor";
}

export class Game {
  /**
   * @param {Level} level
   * @param {boolean} isLast
   */
  constructor(level, isLast) {
    this.level = level;
    this.isLast = isLast;
    this.letters = [...new Set(level.rows.join("").match(/[a-j]/g))].sort();
    this.board = new Board(level);
    this.walk = [atStart(level)];
    this.moves = "";
    this.timer = 0;
    for (const move of progressOf(level).moves) this.advance(move);
    part("name").textContent = level.name;
    part("stage").ariaLabel =
      `${level.name}: a maze of ${level.rows.length} rows and ${level.rows[0].length} columns`;
    this.show(this.surroundings());
  }

  /** @returns {Walker} */
  get walker() {
    return this.walk[this.moves.length];
  }

  /** @returns {"won" | "lost" | null} */
  get outcome() {
    return outcome(this.level, this.walker, this.moves.length);
  }

  /**
   * @param {string} move
   * @returns {boolean} Whether it was allowed.
   */
  advance(move) {
    const next = this.outcome ? null : step(this.level, this.walker, move);
    if (next) {
      this.walk.push(next);
      this.moves += move;
    }
    return next !== null;
  }

  /** @param {string} move */
  go(move) {
    this.halt();
    const { keys } = this.walker;
    const tile = tileAt(this.level, beside(this.walker, move));
    if (this.advance(move)) {
      this.show(
        this.walker.keys === keys
          ? isDoor(tile)
            ? `Through door ${tile}.`
            : ""
          : `Picked up key ${tile}.`,
      );
    } else if (!this.outcome) {
      announce(
        isDoor(tile) ? `Door ${tile} needs key ${tile.toLowerCase()}.` : "A wall is in the way.",
      );
    }
  }

  /** @param {Cell} cell */
  goTo(cell) {
    this.halt();
    const moves = wayTo(this.level, this.walker, cell);
    if (moves) this.follow(moves);
    else if (moves === null) announce("There is no way there yet.");
  }

  /** @param {string} moves */
  follow(moves) {
    this.go(moves[0]);
    if (moves.length > 1 && !this.outcome) {
      this.timer = setTimeout(() => this.follow(moves.slice(1)), MILLISECONDS_A_STEP);
    }
  }

  halt() {
    clearTimeout(this.timer);
  }

  /** @param {number} minute */
  backTo(minute) {
    this.halt();
    this.moves = this.moves.slice(0, Math.max(0, minute));
    this.walk.length = this.moves.length + 1;
    this.show(minute > 0 ? "Took back a step." : "At the start.");
  }

  /** @returns {string} The first thing in each direction, for someone who cannot see the maze. */
  surroundings() {
    const sights = Object.entries(WAYS).map(([move, word]) => {
      let [cell, floor] = [beside(this.walker, move), 0];
      for (; tileName(tileAt(this.level, cell)) === "floor"; floor++) cell = beside(cell, move);
      return `${word}: ${floor ? `${floor} floor, then ` : ""}${tileName(tileAt(this.level, cell))}.`;
    });
    return sights.join(" ");
  }

  /** @param {string} event What has just happened. */
  show(event) {
    const { level, walker, moves } = this;
    const left = Math.max(0, level.deadline - 1 - moves.length);
    part("left").textContent = `${left}`;
    part("unit").textContent = left === 1 ? "minute left" : "minutes left";
    part("clock").classList.toggle("urgent", left <= URGENT_MINUTES && this.outcome !== "won");
    part("held").ariaLabel = `Keys held: ${[...walker.keys].join(", ") || "none"}`;
    const keys = this.letters.map((key) =>
      sprite(`key-${key}`, walker.keys.includes(key) ? "" : "lacking"),
    );
    part("held").replaceChildren(...keys.map((key) => svg("svg", { viewBox: "0 0 1 1" }, key)));
    for (const id of ["take-back", "restart", "copy"])
      part(id).toggleAttribute("disabled", moves === "");
    part("copy").textContent = "Copy Moves";
    part("moves").hidden = true;
    this.board.show(this.walk);
    const { record } = progressOf(level);
    const isRecord = this.outcome === "won" && (record === 0 || moves.length < record);
    remember(level, { record: isRecord ? moves.length : record, moves: this.outcome ? "" : moves });
    const place = `Row ${walker.row + 1}, column ${walker.column + 1}. ${inMinutes(left)} left.`;
    announce(this.showEnding() ?? `${event} ${place}`);
  }

  /** @returns {string | null} Its words, if the walk is over. */
  showEnding() {
    const [isWon, { best, deadline }, minutes] = [
      this.outcome === "won",
      this.level,
      this.moves.length,
    ];
    part("ending").hidden = !this.outcome;
    part(this.outcome ? "onward" : "stage").focus();
    if (!this.outcome) return null;
    const praise =
      minutes === best ? "That is the best possible." : `The best possible is ${inMinutes(best)}.`;
    const headline = isWon ? `Escaped in ${inMinutes(minutes)}` : "Time is up";
    const detail = isWon ? praise : `You had to be out before minute ${deadline}.`;
    part("ending").classList.toggle("won", isWon);
    part("headline").textContent = headline;
    part("detail").textContent = detail;
    part("onward").textContent = isWon ? (this.isLast ? "All Levels" : "Next Level") : "Try Again";
    return `${headline}. ${detail}`;
  }
}
