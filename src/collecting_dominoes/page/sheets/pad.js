// A number pad for points. A phone's own has no minus sign.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { play } from "../core/sound.js";
import { icon } from "../ui/button.js";
import { form, textField } from "../ui/fields.js";

/** @import { Child } from "../core/dom.js" */
/** @typedef {{ points: string }} Written */

const KEYS = [..."123456789-0", "Backspace"];

/**
 * @param {Written} written
 * @param {string} key
 */
function press(written, key) {
  const { points } = written;
  if (key === "Backspace") written.points = points.slice(0, -1);
  else if (key === "-") written.points = points.startsWith("-") ? points.slice(1) : `-${points}`;
  else written.points += key;
  play("tap");
  redraw();
}

/**
 * The keyboard works the pad, wherever its focus is.
 * @param {Written} written
 * @param {KeyboardEvent} event
 */
export function pressPadKey(written, { key, target, ctrlKey, metaKey }) {
  if (target instanceof HTMLInputElement || ctrlKey || metaKey) return;
  if (KEYS.includes(key)) press(written, key);
}

/** @param {Written} written */
export function numberPad(written) {
  /** @type {Record<string, [shown: Child, word: string]>} */
  const signs = { "-": ["−", say("pad.minus")], Backspace: [icon("back"), say("pad.rub_out")] };
  const keys = KEYS.map((key) => {
    const [shown, word] = signs[key] ?? [key, null];
    const props = { type: "button", "aria-label": word, "data-repeats": key !== "-" };
    return h("button.button", { ...props, onclick: () => press(written, key) }, shown);
  });
  return h("div.number-pad", { role: "group", "aria-label": say("sheet.by_points") }, keys);
}

/**
 * @param {Written} written
 * @param {() => unknown} onEnter
 * @param {Child} other one more button
 */
export function pointsLine(written, onEnter, other) {
  const type = (/** @type {string} */ text) => {
    written.points = text.normalize("NFKC").replace("−", "-").trim();
  };
  const label = say("sheet.points");
  const props = { placeholder: label, inputmode: "none", "data-focus": "next" };
  return form("typing", onEnter, textField(label, written.points, type, props), other);
}
