// One level being played: what each thing that the player does leads to.

import { afterLoss, afterWin, beforeFirstStep, hint } from "./advice.js";
import { Board } from "./board.js";
import { announce, part } from "./dom.js";
import { headlineOf, showPanel } from "./panel.js";
import { saveWalk, saveWin } from "./progress.js";
import { beside, cellsAlong, isDoor, step, tileAt, waysFrom } from "./rules.js";
import { Search } from "./search.js";
import { inWords, refusal, surroundings } from "./sights.js";
import { inMinutes, paragraph, say } from "./words.js";

/** @import { Advice } from "./advice.js" */
/** @import { Point } from "./camera.js" */
/** @import { Cell } from "./rules.js" */
/** @import { Walk } from "./walk.js" */

const MILLISECONDS_A_STEP = 110;
/** A longer walk takes several steps at a time. */
const MOST_STRIDES = 30;
const PIXELS_AFTER_TAP = 32;
/** A pinch that zooms less than this was not meant, and would turn swipes into drags. */
const LEAST_PINCH = 1.2;

export class Game {
  /**
   * @param {Walk} walk
   * @param {() => string} nameAfterWin Of the button that goes on.
   * @param {boolean} worksOutHints
   */
  constructor(walk, nameAfterWin, worksOutHints) {
    const { level } = walk;
    this.level = level;
    this.walk = walk;
    this.nameAfterWin = nameAfterWin;
    /** @type {Advice} */
    this.advice = { text: "" };
    this.worksOutHints = worksOutHints;
    this.hasSeenAuthorsHint = false;
    this.hintPresses = 0;
    this.timer = 0;
    /** @type {Cell | null} Where a tap has sent the prisoner. */
    this.destination = null;
    /** @type {Search | null | undefined} */
    this.knownSearch = undefined;
    /** @type {((to: Cell) => string | null) | null} */
    this.knownWays = null;
    part("name").textContent = level.name;
    part("game").classList.toggle("has-hints", worksOutHints || Boolean(level.hint));
    const [rows, columns] = [level.rows.length, level.rows[0].length];
    part("stage").setAttribute("aria-label", say("page-maze", { name: level.name, rows, columns }));
    part("stage").focus();
    this.board = new Board(level);
    this.afterChange(surroundings(level, walk.walker).text, undefined, false);
  }

  /** @returns {Search | null} Made when it is first needed, as it may take a moment. */
  get search() {
    if (this.knownSearch === undefined) this.knownSearch = Search.of(this.level);
    return this.knownSearch;
  }

  /** @returns {boolean} */
  get isZoomed() {
    return this.board.camera.isZoomed;
  }

  /** @returns {number} */
  get cellPixels() {
    return this.board.camera.cell;
  }

  /** @type {(cell: Cell) => string | null} */
  wayTo(cell) {
    this.knownWays ??= waysFrom(this.level, this.walk.walker);
    return this.knownWays(cell);
  }

  /** @param {string} move */
  go(move) {
    this.halt();
    const { level, walk } = this;
    if (walk.outcome) return;
    if (step(level, walk.walker, move)) {
      walk.beginAction();
      this.follow(move, 1);
    } else {
      this.tell(refusal(level, walk.walker, beside(walk.walker, move)));
    }
  }

  /** @param {Point} at */
  zoomForTapping(at) {
    if (this.cellPixels >= PIXELS_AFTER_TAP - 1) return;
    this.zoom(Math.max(PIXELS_AFTER_TAP / this.cellPixels, 2), at);
    if (!this.walk.outcome) this.tell({ text: say("page-zoomed-in") });
  }

  endPinch() {
    if (this.board.camera.magnification < LEAST_PINCH) this.zoom(0);
  }

  /** @param {Point} at */
  tap(at) {
    const { level, walk, destination } = this;
    const cell = this.board.camera.cellAt(at);
    const isRepeated = destination?.row === cell.row && destination.column === cell.column;
    if (isRepeated || walk.outcome || !level.rows[cell.row]?.[cell.column]) return;
    this.halt();
    const way = this.wayTo(cell);
    if (way === null) {
      this.tell(refusal(level, walk.walker, cell));
    } else if (way) {
      this.destination = cell;
      walk.beginAction();
      this.follow(way, Math.ceil(way.length / MOST_STRIDES));
    }
  }

  /**
   * @param {string} way
   * @param {number} stride How many steps to take at a time.
   */
  follow(way, stride) {
    const { level, walk, advice } = this;
    const [now, later] = [way.slice(0, stride), way.slice(stride)];
    const { keys } = walk.walker;
    for (const move of now) walk.advance(move);
    if (later && !walk.outcome) {
      this.timer = setTimeout(() => this.follow(later, stride), MILLISECONDS_A_STEP);
    } else {
      this.halt();
    }
    const tile = tileAt(level, walk.walker);
    let event = isDoor(tile) ? say("page-through-door", { door: tile }) : "";
    if (walk.walker.keys !== keys)
      event = say("page-picked-up", { key: walk.walker.keys.slice(-1) });
    // A hinted way stays in sight for as long as the player keeps to it.
    const rest = advice.way?.startsWith(now) ? advice.way.slice(now.length) : "";
    this.afterChange(event, rest ? { ...advice, way: rest } : undefined);
  }

  halt() {
    clearTimeout(this.timer);
    this.destination = null;
  }

  takeBack() {
    this.halt();
    const before = this.walk.moves.length;
    this.walk.takeBack();
    const change = this.walk.moves.length - before;
    if (change > 0) this.afterChange("", { text: say("page-walk-is-back") });
    else this.afterChange(say("page-took-back", { minutes: -change }));
  }

  /** @param {number} minute */
  goBackTo(minute) {
    this.halt();
    this.walk.goBackTo(minute);
    this.afterChange(minute > 0 ? say("page-back-at", { minute }) : say("page-at-the-start"));
  }

  redoWrongStep() {
    const { walk, advice } = this;
    if (!advice.wrongStep) return;
    const mistake = walk.walkers[advice.wrongStep];
    this.halt();
    walk.goBackTo(advice.wrongStep - 1);
    this.afterChange("", {
      text: say("page-try-another-way"),
      mistake,
    });
  }

  /** The author's hint comes first. */
  giveHint() {
    if (this.walk.outcome) return;
    const isAuthorsTurn = !(this.hasSeenAuthorsHint && this.worksOutHints);
    this.halt();
    if (this.level.hint && isAuthorsTurn) {
      this.hasSeenAuthorsHint = true;
      this.tell({ text: say("play-authors-hint", { hint: this.level.hint }) });
    } else if (this.worksOutHints) this.tell(hint(this.walk, this.search, ++this.hintPresses));
  }

  lookAround() {
    if (!this.walk.outcome) this.tell(surroundings(this.level, this.walk.walker));
  }

  /** @param {Point} by */
  pan(by) {
    this.board.camera.pan(by);
    this.showView();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The prisoner, if not given.
   */
  zoom(factor, about) {
    const { camera } = this.board;
    camera.zoom(factor, about ?? camera.middleOf(this.walk.walker));
    this.showView();
  }

  showView() {
    this.board.showView(false);
    this.hover(null);
  }

  /** @param {Point | null} at */
  hover(at) {
    const { walk, board } = this;
    const way = at && !walk.outcome && !this.destination && this.wayTo(board.camera.cellAt(at));
    part("stage").classList.toggle("walkable", Boolean(way));
    const minutes = way ? way.length : 0;
    const text = minutes > walk.minutesLeft ? say("page-too-far", { minutes }) : inMinutes(minutes);
    if (way) board.showPreview(cellsAlong(walk.walker, way), text);
    else board.showPreview([], "");
  }

  /**
   * @param {string} event What has just happened, for a screen reader.
   * @param {Advice} [advice] Shown unless the walk is over.
   * @param {boolean} [isChange] False when the level is only being opened.
   */
  afterChange(event, advice, isChange = true) {
    const { level, walk, board } = this;
    const { walker, moves, outcome } = walk;
    [this.knownWays, this.hintPresses] = [null, 0];
    if (isChange) saveWalk(level, moves, walk.history);
    if (outcome === "won") saveWin(level, moves.length);
    if (outcome) this.advice = outcome === "won" ? afterWin(walk) : afterLoss(walk, this.search);
    else this.advice = advice ?? (moves ? { text: "" } : beforeFirstStep(level));
    board.camera.follow(walker);
    this.show(isChange);
    const place = say("page-place", { row: walker.row + 1, column: walker.column + 1 });
    const state = outcome
      ? say("common-full-stop", { text: headlineOf(walk) })
      : paragraph(place, say("page-minutes-left", { minutes: walk.minutesLeft }));
    announce(paragraph(event, state, this.advice.text));
  }

  /** @param {Advice} advice */
  tell(advice) {
    this.advice = advice;
    this.show(true);
    announce(`${advice.text} ${advice.way ? inWords(advice.way) : ""}`);
  }

  /** @param {boolean} glides */
  show(glides) {
    const { walk, board, advice } = this;
    const { refused, wrongStep, mistake, goal, way } = advice;
    const cross = wrongStep ? walk.walkers[wrongStep] : mistake;
    // The cell that the advice is about may lie outside a zoomed view.
    const subject = wrongStep ? cross : this.hintPresses > 0 && goal;
    if (subject) board.camera.revealBoth(subject, walk.walker);
    showPanel(walk, advice, walk.outcome === "won" ? this.nameAfterWin() : say("play-try-again"));
    board.showWalk(walk.walkers, wrongStep);
    board.showAdvice({ cross, refused, ring: goal, way: way ? cellsAlong(walk.walker, way) : [] });
    board.showView(glides);
    this.hover(null);
  }
}
