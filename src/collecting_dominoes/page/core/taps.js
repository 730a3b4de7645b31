// A repeated tap does nothing new. Every click, Enter and Space is judged here before any control
// hears it, so no screen has to guard itself.
//
// `data-repeats` marks a control that is meant to be pressed again and again.

import { controlAt, repeats, takesText } from "./controls.js";
import { ignoredAfter, markIgnored } from "./ignored-controls.js";
import { LastPress } from "./last-press.js";

/** @import { Aim } from "./last-press.js" */

/** Safari ends a composition before it reports the key that did so, and only this code tells. */
const COMPOSING = 229;

const state = {
  /** The last that was meant, until the player turns to something else. @type {LastPress | null} */
  press: null,
  /** The control that the browser is about to click for a key or a label. @type {Element | null} */
  dueClick: null,
  timer: 0,
};
/** Controls and forms whose action has not finished. @type {Set<Element>} */
const underWay = new Set();

/**
 * Do a control's action, unless its last is still under way. A form's controls count as one.
 * @param {Event} event
 * @param {() => unknown} action
 */
export async function once(event, action) {
  const control = /** @type {Element} */ (event.currentTarget);
  const owner = control.closest("form") ?? control;
  if (underWay.has(owner)) return;
  const answer = action();
  if (!(answer instanceof Promise) || repeats(control)) return;
  underWay.add(owner);
  showIgnored();
  try {
    await answer;
  } finally {
    underWay.delete(owner);
    state.press?.answeredAt(performance.now());
    showIgnored();
  }
}

/**
 * Let the page change, and then see what has come under the finger or into focus.
 * @param {() => void} change
 */
export function watchChange(change) {
  markIgnored([]);
  change();
  if (state.press) state.press.focus = controlAt(document.activeElement);
  showIgnored();
}

function showIgnored() {
  clearTimeout(state.timer);
  const left = state.press ? state.press.ends - performance.now() : 0;
  const waiting = [...underWay].filter((owner) => owner.matches("button"));
  markIgnored(state.press && left > 0 ? [...waiting, ...ignoredAfter(state.press)] : waiting);
  if (left > 0) state.timer = setTimeout(showIgnored, left + 1);
}

function moveOn() {
  if (!state.press) return;
  state.press = state.dueClick = null;
  showIgnored();
}

/**
 * @param {Event} event
 * @param {Aim} aim
 */
const isRepeat = (event, aim) =>
  !!state.press && event.timeStamp < state.press.ends && state.press.isRepeatedBy(aim);

/** @param {Event} event */
function swallow(event) {
  event.stopImmediatePropagation();
  // Away from any control, Space still scrolls and a double click still selects.
  if (controlAt(event.target)) event.preventDefault();
}

/**
 * @param {Event} event
 * @param {Aim} aim
 * @returns {boolean} whether it was meant
 */
function judge(event, aim) {
  const repeated = isRepeat(event, aim);
  if (repeated) {
    swallow(event);
    state.press?.repeatedAt(event.timeStamp);
  } else state.press = new LastPress(aim, event.timeStamp);
  showIgnored();
  return !repeated;
}

/**
 * @param {MouseEvent} event
 * @returns {Aim}
 */
function aimOf({ target, detail, clientX: x, clientY: y }) {
  return { control: controlAt(target), point: detail ? { x, y } : null };
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  // This click is the page's own, to open the file chooser.
  if (!event.isTrusted && target.matches("[type=file]")) return;
  const aim = aimOf(event);
  const isDue = !!state.dueClick && aim.control === state.dueClick;
  state.dueClick = null;
  if (isDue || !judge(event, aim)) return;
  if (target !== aim.control && target.closest("label")) state.dueClick = aim.control;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const control = controlAt(event.target);
  const isEnter = event.key === "Enter";
  if (isEnter && (event.isComposing || event.keyCode === COMPOSING)) return swallow(event);
  if (!isEnter && (event.key !== " " || takesText(control))) return moveOn();
  if (event.repeat && !control?.matches("[data-repeats]")) {
    state.press?.repeatedAt(event.timeStamp);
    return swallow(event);
  }
  state.dueClick = judge(event, { control, point: null }) ? control : null;
}

/** @type {<K extends keyof WindowEventMap>(name: K, hear: (event: WindowEventMap[K]) => unknown) => void} */
const hearFirst = (name, hear) => addEventListener(name, hear, { capture: true });

hearFirst("click", onClick);
hearFirst("keydown", onKey);
// This is what moves the focus, and opens a menu.
hearFirst("mousedown", (event) => isRepeat(event, aimOf(event)) && swallow(event));
hearFirst("pointerdown", () => Object.assign(state, { dueClick: null }));
// A mouse that travels, a wheel and typing all show that the next press is meant.
hearFirst(
  "pointermove",
  ({ x, y, pointerType }) =>
    pointerType === "mouse" && state.press?.isLeftFor({ x, y }) && moveOn(),
);
addEventListener("wheel", moveOn, { passive: true });
hearFirst("beforeinput", moveOn);
