// A number pad for points. A phone's own has no minus sign.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { play } from "../../core/sound.js";
import { icon } from "../../ui/button.js";
import { form, textField } from "../../ui/fields.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Entry } from "./entry.js" */

const KEYS = [..."123456789-0", "Backspace"];

/** @type {(points: string, key: string) => string} */
function afterKey(points, key) {
  if (key === "Backspace") return points.slice(0, -1);
  if (key === "-") return points.startsWith("-") ? points.slice(1) : `-${points}`;
  return points + key;
}

/** @type {(entry: Entry, key: string) => void} */
function press(entry, key) {
  entry.update({ points: afterKey(entry.state.points, key) });
  play("tap");
}

/**
 * The keyboard works the pad, wherever its focus is.
 * @type {(entry: Entry, event: KeyboardEvent) => void}
 */
export function pressPadKey(entry, { key, target, ctrlKey, metaKey }) {
  if (target instanceof HTMLInputElement || ctrlKey || metaKey) return;
  if (KEYS.includes(key)) press(entry, key);
}

/** @param {Entry} entry */
export function numberPad(entry) {
  /** @type {Record<string, [shown: Child, word: string]>} */
  const signs = { "-": ["−", say("pad.minus")], Backspace: [icon("back"), say("pad.rub_out")] };
  const keys = KEYS.map((key) => {
    const [shown, word] = signs[key] ?? [key, null];
    const props = { type: "button", "aria-label": word, "data-repeats": key !== "-" };
    return h("button.button", { ...props, onclick: () => press(entry, key) }, shown);
  });
  return h("div.number-pad", { role: "group", "aria-label": say("sheet.by_points") }, keys);
}

/** @type {(entry: Entry, onEnter: () => unknown, extraButton: Child) => Child} */
export function pointsLine(entry, onEnter, extraButton) {
  const type = (/** @type {string} */ text) =>
    entry.update({ points: text.normalize("NFKC").replace("−", "-").trim() });
  const label = say("sheet.points");
  const props = { placeholder: label, inputmode: "none", "data-focus": "next" };
  return form("typing", onEnter, textField(label, entry.state.points, type, props), extraButton);
}
