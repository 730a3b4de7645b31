// Entering a player's points on the number pad.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { form, textField } from "../../ui/fields.js";
import { padKeyboard, padKeys } from "../../ui/number-pad.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Entry } from "./entry.js" */

const KEYS = [..."123456789-0", "Backspace"];

/** @type {(points: string, key: string) => string} */
function afterKey(points, key) {
  if (key === "Backspace") return points.slice(0, -1);
  if (key === "-") return points.startsWith("-") ? points.slice(1) : `-${points}`;
  return points + key;
}

/** @type {(entry: Entry) => (key: string) => void} */
const typeInto = (entry) => (key) => entry.update({ points: afterKey(entry.state.points, key) });

/** @param {Entry} entry */
export const pointsKeyboard = (entry) => padKeyboard(KEYS, typeInto(entry));

/** @param {Entry} entry */
export const numberPad = (entry) =>
  h(
    "div.number-pad",
    { role: "group", "aria-label": say("sheet.by_points") },
    padKeys(KEYS, typeInto(entry)),
  );

/** @type {(entry: Entry, onEnter: () => unknown, extraButton: Child) => Child} */
export function pointsLine(entry, onEnter, extraButton) {
  const type = (/** @type {string} */ text) =>
    entry.update({ points: text.normalize("NFKC").replace("−", "-").trim() });
  const label = say("sheet.points");
  const props = { placeholder: label, inputmode: "none", "data-focus": "next" };
  return form("typing", onEnter, textField(label, entry.state.points, type, props), extraButton);
}
