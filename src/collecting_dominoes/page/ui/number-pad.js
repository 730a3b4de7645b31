// The keys of our own number pad. A phone's has no minus sign, and covers half of the screen.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { play } from "../core/sound.js";
import { icon } from "./button.js";

/** @import { Child } from "../core/dom.js" */

/**
 * @param {string[]} keys digits, "-" and "Backspace"
 * @param {(key: string) => void} press
 */
export function padKeys(keys, press) {
  /** @type {Record<string, [shown: Child, word: string]>} */
  const signs = { "-": ["−", say("pad.minus")], Backspace: [icon("back"), say("pad.rub_out")] };
  return keys.map((key) => {
    const [shown, word] = signs[key] ?? [key, null];
    const onclick = () => {
      press(key);
      play("tap");
    };
    const props = { type: "button", "aria-label": word, "data-repeats": key !== "-", onclick };
    return h("button.button", props, shown);
  });
}

/**
 * The keyboard works the pad, wherever its focus is.
 * @type {(keys: string[], press: (key: string) => void) => (event: KeyboardEvent) => void}
 */
export const padKeyboard =
  (keys, press) =>
  ({ key, target, ctrlKey, metaKey }) => {
    if (target instanceof HTMLInputElement || ctrlKey || metaKey) return;
    if (keys.includes(key)) press(key);
  };
