// Tells taps, swipes, drags and pinches apart. Only a tap or a swipe can cost a minute, so both act
// when the finger lifts: until then a second finger may turn them into a pinch.

/** @import { Point } from "./camera.js" */

/**
 * @typedef {object} GestureTarget
 * @property {boolean} isZoomed
 * @property {number} cellPixels
 * @property {(at: Point) => void} tap
 * @property {(at: Point) => void} zoomForTapping
 * @property {() => void} endPinch
 * @property {(move: string) => void} go
 * @property {(by: Point) => void} pan
 * @property {(factor: number, about: Point) => void} zoom
 * @property {(at: Point | null) => void} hover
 */

/** A pointer that moves less than this is tapping. */
const TAP_PIXELS = 10;
/** In a zoomed view, a finger that goes further or slower than this is dragging the view. */
const FLICK = { pixels: 40, milliseconds: 300 };
const DOUBLE_CLICK = { pixels: 30, milliseconds: 500 };
/** A finger cannot pick out a smaller cell, so its tap zooms in instead. */
const LEAST_PIXELS_TO_TAP = 14;
/** On smaller cells a double tap zooms in, so a tap waits this long for a second one. */
const DOUBLE_TAP = { cellPixels: 30, milliseconds: 300 };
const WHEEL_PIXELS_TO_DOUBLE = 300;

/** @type {(from: Point, to: Point) => Point} */
const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });

/** @type {(vector: Point) => number} */
const lengthOf = ({ x, y }) => Math.hypot(x, y);

/** @type {(stage: HTMLElement, target: () => GestureTarget | null) => void} */
export function listenForGestures(stage, target) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let press = { at: { x: 0, y: 0 }, time: 0, farthest: 0, isPinch: false };
  /** @type {Point | null} Where the finger was when it last dragged the view. */
  let dragged = null;
  /** @type {{at: Point, time: number, timer: number, walk: (() => void) | null} | null} */
  let firstTap = null;

  /** @type {(event: PointerEvent) => boolean} */
  const isFlick = ({ pointerType, timeStamp }) =>
    pointerType !== "mouse" &&
    press.farthest <= FLICK.pixels &&
    timeStamp - press.time <= FLICK.milliseconds;

  /** @type {(game: GestureTarget, time: number) => void} */
  function tapWithFinger(game, time) {
    const { at } = press;
    if (firstTap) {
      game.zoomForTapping(at);
      firstTap = null;
    } else if (game.cellPixels < LEAST_PIXELS_TO_TAP) {
      game.zoomForTapping(at);
      firstTap = { at, time, timer: 0, walk: null };
    } else if (game.cellPixels < DOUBLE_TAP.cellPixels) {
      const walk = () => {
        firstTap = null;
        if (target() === game) game.tap(at);
      };
      firstTap = { at, time, timer: setTimeout(walk, DOUBLE_TAP.milliseconds), walk };
    } else {
      game.tap(at);
    }
  }

  /** Unless the new press may be its second half, the first tap is a single one. */
  function settleFirstTap() {
    if (!firstTap) return;
    clearTimeout(firstTap.timer);
    const isNear = lengthOf(between(firstTap.at, press.at)) < DOUBLE_CLICK.pixels;
    if (isNear && press.time - firstTap.time < DOUBLE_CLICK.milliseconds) return;
    firstTap.walk?.();
    firstTap = null;
  }

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = ({ clientX, clientY }) =>
    between(stage.getBoundingClientRect(), { x: clientX, y: clientY });

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size > 1) press.isPinch = true;
    else press = { at: pointOf(event), time: event.timeStamp, farthest: 0, isPinch: false };
    dragged = null;
    settleFirstTap();
  });

  addEventListener("pointermove", (event) => {
    const [before, now] = [pointers.get(event.pointerId), pointOf(event)];
    if (!before) {
      const isOver = event.pointerType !== "touch" && event.target === stage;
      target()?.hover(isOver ? now : null);
      return;
    }
    pointers.set(event.pointerId, now);
    press.farthest = Math.max(press.farthest, lengthOf(between(press.at, now)));
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) {
      // The other finger holds its place in the level, and this one carries its own.
      const [was, is] = [before, now].map((point) => Math.max(1, lengthOf(between(other, point))));
      const middle = { x: (other.x + before.x) / 2, y: (other.y + before.y) / 2 };
      target()?.zoom(is / was, middle);
      target()?.pan({ x: (now.x - before.x) / 2, y: (now.y - before.y) / 2 });
    } else if (press.isPinch) {
      target()?.pan(between(before, now));
    } else if (press.farthest >= TAP_PIXELS && !isFlick(event)) {
      target()?.pan(between(dragged ?? press.at, now));
      dragged = now;
    }
  });

  addEventListener("pointerup", (event) => {
    const game = target();
    if (!pointers.delete(event.pointerId) || !game) return;
    const moved = between(press.at, pointOf(event));
    press.farthest = Math.max(press.farthest, lengthOf(moved));
    const isFinger = event.pointerType !== "mouse";
    const isTap = press.farthest < TAP_PIXELS && !press.isPinch;
    if (!isTap) firstTap = null;
    if (press.isPinch) {
      if (pointers.size === 0) game.endPinch();
    } else if (isTap) {
      if (isFinger) tapWithFinger(game, event.timeStamp);
      else game.tap(press.at);
    } else if (game.isZoomed && !isFlick(event)) {
      game.pan(between(dragged ?? press.at, pointOf(event)));
    } else if (isFinger && lengthOf(moved) >= TAP_PIXELS) {
      // One swipe is one step, however long, since a step too many costs a minute.
      const isSideways = Math.abs(moved.x) > Math.abs(moved.y);
      game.go(isSideways ? "LR"[Number(moved.x > 0)] : "UD"[Number(moved.y > 0)]);
    }
  });

  addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  stage.addEventListener("pointerleave", () => target()?.hover(null));

  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // Some browsers count in lines, and a pinch on a touchpad comes as a slow wheel with Ctrl.
      const pixels = event.deltaY * (event.deltaMode ? 33 : 1) * (event.ctrlKey ? 4 : 1);
      const doublings = Math.max(-1, Math.min(1, -pixels / WHEEL_PIXELS_TO_DOUBLE));
      target()?.zoom(2 ** doublings, pointOf(event));
    },
    { passive: false },
  );
}

/**
 * A click that changes what is under the pointer may be the first half of a double click. This
 * drops the second half, which would land on something that the player has not seen yet.
 * @type {(click: MouseEvent) => void}
 */
export function dropSecondClick(click) {
  // A button that is pressed with the keyboard counts no clicks.
  if (click.detail === 0) return;
  let isDropping = false;
  const stop = new AbortController();
  /** @type {(event: MouseEvent) => void} */
  const drop = (event) => {
    if (event.type === "pointerdown") {
      const moved = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
      const waited = event.timeStamp - click.timeStamp;
      isDropping = moved < DOUBLE_CLICK.pixels && waited < DOUBLE_CLICK.milliseconds;
    }
    if (isDropping && !(event.type === "click" && event.detail === 0)) event.stopPropagation();
    else stop.abort();
  };
  addEventListener("pointerdown", drop, { capture: true, signal: stop.signal });
  addEventListener("click", drop, { capture: true, signal: stop.signal });
}
