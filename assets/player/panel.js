// The clock, the keys, the message and the buttons beside the board.

import { sprite } from "./art.js";
import { part, svg } from "./dom.js";
import { say, series } from "./words.js";

/** @import { Advice } from "./advice.js" */
/** @import { Walk } from "./walk.js" */

const URGENT_MINUTES = 5;

/** @type {(walk: Walk) => string} */
export function headlineOf({ outcome, moves }) {
  if (outcome === "won") return say("play-escaped", { spent: moves.length });
  return outcome === "lost" ? say("play-time-up") : "";
}

/**
 * @param {Walk} walk
 * @param {Advice} advice
 * @param {string} onward The name of the button that goes on when the walk is over.
 */
export function showPanel(walk, advice, onward) {
  const { walker, minutesLeft, outcome, moves } = walk;
  part("left").textContent = `${minutesLeft}`;
  part("unit").textContent = say("page-unit", { minutes: minutesLeft });
  part("clock").classList.toggle("urgent", minutesLeft <= URGENT_MINUTES && outcome !== "won");
  part("held").setAttribute(
    "aria-label",
    say("panel-keys-held", { keys: series([...walker.keys]) || say("common-none") }),
  );
  part("held").replaceChildren(
    ...[...walker.keys].map((key) => svg("svg", { viewBox: "0 0 1 1" }, sprite(`key-${key}`))),
  );

  const hadFocus = part("actions").contains(document.activeElement);
  const isNewEnding = outcome !== null && part("headline").hidden;
  part("note").className = outcome ?? (advice.refused || advice.wrongStep ? "warning" : "");
  part("headline").hidden = !outcome;
  part("headline").textContent = headlineOf(walk);
  part("message").textContent = advice.text;
  // Going back to the first step is the same as trying again.
  const canGoBack = (advice.wrongStep ?? 0) > (outcome ? 1 : 0);
  part("go-back").hidden = !canGoBack;
  part("onward").hidden = !outcome;
  part("onward").textContent = onward;

  part("take-back").toggleAttribute("disabled", !walk.canTakeBack);
  part("hint").toggleAttribute("disabled", outcome !== null);
  for (const id of ["restart", "copy"]) part(id).toggleAttribute("disabled", moves === "");
  part("copy").textContent = say("play-copy-moves");
  part("moves").hidden = true;

  if (isNewEnding) part(canGoBack ? "go-back" : "onward").focus();
  else if (hadFocus && !outcome) part("stage").focus();
}
