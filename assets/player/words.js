// The page's sentences. keymaze puts those of one language into the page.

import { part } from "./dom.js";

/** @typedef {Record<string, string | number>} Values */
/**
 * A piece is plain text, an argument, or a choice between the plural forms of an argument.
 * @typedef {string | { name: string, forms?: Record<string, Piece[]> }} Piece
 */

/** @type {Record<string, Piece[]>} */
const MESSAGES = JSON.parse(part("messages").textContent ?? "{}");
const PLURALS = new Intl.PluralRules(document.documentElement.lang);

/** @type {(pieces: Piece[], values: Values) => string} */
function filled(pieces, values) {
  const texts = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const [value, forms] = [values[piece.name], piece.forms];
    return forms ? filled(forms[PLURALS.select(Number(value))] ?? forms.other, values) : value;
  });
  return texts.join("");
}

/** @type {(id: string, values?: Values) => string} */
export const say = (id, values = {}) => filled(MESSAGES[id], values);

/** @type {(...texts: string[]) => string} */
export const paragraph = (...texts) =>
  texts.reduce(
    (first, second) =>
      first && second ? say("common-two-sentences", { first, second }) : first + second,
    "",
  );

/** @type {(texts: string[]) => string} */
export const series = (texts) =>
  texts.reduce((first, second) => (first ? say("common-comma", { first, second }) : second), "");

/** @type {(minutes: number) => string} */
export const inMinutes = (minutes) => say("common-minutes", { minutes });
