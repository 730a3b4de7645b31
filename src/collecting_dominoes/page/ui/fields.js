// Labelled form controls. Each reports its new value, and the page is redrawn.

import { h } from "../core/dom.js";
import { redraw } from "../core/render.js";
import { once } from "../core/taps.js";

/** @import { Child, Props } from "../core/dom.js" */

/**
 * @param {(input: HTMLInputElement) => unknown} onChange
 * @returns {(event: Event) => void}
 */
const reporting = (onChange) => (event) => {
  onChange(/** @type {HTMLInputElement} */ (event.target));
  redraw();
};

/**
 * @param {string} label
 * @param {string | number} value
 * @param {(value: string) => unknown} onChange
 * @param {Props} [props]
 */
export function textField(label, value, onChange, props) {
  const oninput = reporting((input) => onChange(input.value));
  const input = h("input", { type: "text", autocomplete: "off", value, oninput, ...props });
  return h("label.field", {}, h("span", {}, label), input);
}

/**
 * @param {string} label
 * @param {[value: string | number, word: string][]} options
 * @param {string | number} value
 * @param {(value: string) => unknown} onChange
 */
export function menu(label, options, value, onChange) {
  const items = options.map(([each, word]) => h("option", { value: each }, word));
  const onchange = reporting((input) => onChange(input.value));
  const select = h("select", { "aria-label": label, value, onchange }, items);
  return h("label.field", {}, h("span", {}, label), select);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const onchange = reporting((input) => onChange(input.checked));
  return h("label.toggle", {}, h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * One of a few, side by side.
 * @template {string | number} T
 * @param {string} label
 * @param {[value: T, shown: Child][]} options
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export function choice(label, options, value, onChange) {
  const items = options.map(([each, shown]) => {
    const onchange = reporting(() => onChange(each));
    const input = h("input", { type: "radio", name: label, checked: each === value, onchange });
    return h("label.option", { class: each === value && "chosen" }, input, shown);
  });
  return h("fieldset.choice", {}, h("legend", {}, label), h("div.options", {}, items));
}

/**
 * A form that Enter submits.
 * @param {string} look its classes, such as "card.stack"
 * @param {() => unknown} submit
 * @param {Child[]} content
 */
export function form(look, submit, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    once(event, submit);
  };
  // With no submit button, the browser would do this only for a form of one field.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) onsubmit(event);
  };
  return h(`form.${look}`, { onsubmit, onkeydown }, content);
}
