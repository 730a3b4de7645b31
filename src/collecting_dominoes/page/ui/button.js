// Buttons and links. Each has a picture, and a word that is shown or at least spoken.

import { fromThisTab } from "../core/big-screen.js";
import { h } from "../core/dom.js";
import { once } from "../core/taps.js";

/** @import { Props } from "../core/dom.js" */

/** @param {string} name */
export const icon = (name) =>
  h("svg.icon", { "aria-hidden": true }, h("use", { href: `#icon-${name}` }));

/**
 * @typedef {object} Look
 * @property {string} [look] classes: `big`, `gold`, `quiet`, `round` (its word is only spoken)
 * @property {boolean} [off] cannot be pressed now, yet keeps the keyboard's place
 * @property {boolean} [next] takes the focus when the focused control has gone
 * @property {boolean} [repeats] is meant to be pressed again and again
 * @property {Props} [props]
 */

/** The one button that a screen leads to. */
export const MAIN = { look: "big gold wide", next: true };

/**
 * @param {string} picture
 * @param {string} word
 * @param {string | (() => unknown)} action an address to go to, or what to do. Until a promise
 *   that it returns has settled, the button does nothing more. A link that this tab may not
 *   follow is left out.
 * @param {Look} [options]
 */
export function button(picture, word, action, { look = "", off, next, repeats, props } = {}) {
  const wordless = look.includes("round");
  const common = {
    kind: picture,
    class: look,
    title: wordless ? word : null,
    "aria-label": wordless ? word : null,
    "data-focus": next ? "next" : null,
    "data-repeats": repeats,
    ...props,
  };
  const content = [icon(picture), !wordless && h("span", {}, word)];
  if (typeof action === "string") {
    const href = fromThisTab(action);
    return href === null ? null : h("a.button", { href, ...common }, content);
  }
  const onclick = !off && ((/** @type {Event} */ event) => once(event, action));
  const press = { type: "button", "aria-disabled": off || null, onclick };
  return h("button.button", { ...press, ...common }, content);
}
