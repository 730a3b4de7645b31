// Dragging a tile. Nothing is redrawn or measured while it moves: only its `translate` changes.

import { glideHome } from "../../core/motion.js";
import { play } from "../../core/sound.js";
import { endsOf } from "../tile.js";
import { moveTile, tileAt } from "./moves.js";

/** @import { Hand } from "./hand-lanes.js" */
/** @typedef {{ element: Element, box: DOMRect, suit: number | null }} Target */

/** A small hand's tap wanders this many pixels. */
const WOBBLE = 12;
/** A tile that is let go this near to one of its lanes was meant for it. */
const REACH = 32;

/**
 * @param {PointerEvent} event
 * @param {Hand} hand
 */
export function beginDrag(event, hand) {
  const pressed = tileAt(event);
  if (pressed && event.button === 0 && event.isPrimary)
    new Drag(event, pressed.element, pressed.tile, hand);
}

class Drag {
  /** Where the tile may go. Empty until it has moved further than a tap would. @type {Target[]} */
  #targets = [];
  /** @type {Target | undefined} */
  #over;
  #reach = { right: 0, bottom: 0 };
  #listening = new AbortController();
  #start;
  #board;
  #element;
  #tile;
  #hand;

  /**
   * @param {PointerEvent} start
   * @param {HTMLElement} element
   * @param {string} tile
   * @param {Hand} hand
   */
  constructor(start, element, tile, hand) {
    this.#start = start;
    this.#board = /** @type {HTMLElement} */ (start.currentTarget);
    this.#element = element;
    this.#tile = tile;
    this.#hand = hand;
    const options = { signal: this.#listening.signal, capture: true };
    const isOwn = (/** @type {PointerEvent} */ event) => event.pointerId === start.pointerId;
    addEventListener("pointermove", (event) => isOwn(event) && this.#follow(event), options);
    addEventListener("pointerup", (event) => isOwn(event) && this.#drop(), options);
    addEventListener("pointercancel", (event) => isOwn(event) && this.#end(), options);
    // A new press ends a drag whose release was never heard.
    addEventListener("pointerdown", (event) => event.isPrimary && this.#end(), options);
    addEventListener("resize", () => this.#end(), options);
  }

  /** @param {PointerEvent} event */
  #follow({ clientX, clientY }) {
    const [x, y] = [clientX - this.#start.clientX, clientY - this.#start.clientY];
    if (!this.#targets.length) {
      if (Math.hypot(x, y) < WOBBLE) return;
      this.#lift();
    }
    // Beyond the window's edge, it would make the page scroll.
    const { right, bottom } = this.#reach;
    this.#element.style.translate = `${Math.min(x, right)}px ${Math.min(y, bottom)}px`;
    const over = nearest(this.#targets, clientX, clientY);
    if (over === this.#over) return;
    this.#over?.element.setAttribute("data-target", "open");
    over?.element.setAttribute("data-target", "over");
    this.#over = over;
  }

  #lift() {
    this.#targets = [...new Set(endsOf(this.#tile)), null].flatMap((suit) => {
      const element = this.#board.querySelector(suit === null ? ".pool" : `[data-lane="${suit}"]`);
      return element ? [{ element, suit, box: element.getBoundingClientRect() }] : [];
    });
    for (const flight of this.#element.getAnimations()) flight.cancel();
    const { right, bottom, width } = this.#element.getBoundingClientRect();
    const margin = width / 6;
    this.#reach = { right: innerWidth - right - margin, bottom: innerHeight - bottom - margin };
    for (const { element } of this.#targets) element.setAttribute("data-target", "open");
    this.#element.toggleAttribute("data-lifted", true);
    this.#board.toggleAttribute("data-dragging", true);
    addEventListener("click", swallow, { capture: true });
    play("lift");
  }

  #drop() {
    this.#end();
    if (this.#over && this.#element.isConnected) moveTile(this.#hand, this.#tile, this.#over.suit);
  }

  #end() {
    this.#listening.abort();
    if (!this.#targets.length) return;
    for (const { element } of this.#targets) element.removeAttribute("data-target");
    this.#element.removeAttribute("data-lifted");
    this.#board.removeAttribute("data-dragging");
    glideHome(this.#element);
    // A mouse clicks as it lets go, and that is no tap.
    setTimeout(() => removeEventListener("click", swallow, { capture: true }));
  }
}

/** @param {Event} event */
const swallow = (event) => event.stopPropagation();

/**
 * @param {Target[]} targets
 * @param {number} x
 * @param {number} y
 */
function nearest(targets, x, y) {
  const distance = (/** @type {Target} */ { box }) =>
    Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
  return targets
    .filter((target) => distance(target) <= REACH)
    .sort((one, other) => distance(one) - distance(other))[0];
}
