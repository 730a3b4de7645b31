// The things on the page that can be pressed, and where they are.

/** @typedef {{ x: number, y: number }} Point */

const NATIVE = "a[href], button, input, label, select, summary, textarea, [role=button]";
const TEXT = "input:not([type=checkbox], [type=radio], [type=range]), textarea";
const REPEATING = "[data-repeats], select, [type=range]";

/** @param {Element} element */
const isControl = (element) =>
  element.matches(NATIVE) || !!(/** @type {HTMLElement} */ (element).onclick);

/**
 * The control that a press on `target` would work. A label stands for its field.
 * @param {EventTarget | null} target
 * @returns {Element | null}
 */
export function controlAt(target) {
  if (!(target instanceof Element)) return null;
  if (target instanceof HTMLLabelElement) return target.control;
  return isControl(target) ? target : controlAt(target.parentElement);
}

/** All that no dialog covers. */
export function controlsInReach() {
  const top = document.querySelector("dialog[open]") ?? document.getElementById("screen");
  return [...(top?.querySelectorAll(":not(label, svg, use)") ?? [])].filter(isControl);
}

/** @param {Element | null} control */
export const takesText = (control) => !!control?.matches(TEXT);

/** Whether it is meant to be pressed again and again. @param {Element | null} control */
export const repeats = (control) => !!control?.matches(REPEATING);

/** Its place and its words: if they are the same, so is what it means. @param {Element} control */
export function looksOf(control) {
  const shown = control.closest("label") ?? control;
  const { x, y } = shown.getBoundingClientRect();
  return [
    Math.round(x),
    Math.round(y),
    control.getAttribute("aria-label"),
    shown.textContent,
  ].join();
}

/** @param {Element} control @returns {Point} */
export function middleOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
