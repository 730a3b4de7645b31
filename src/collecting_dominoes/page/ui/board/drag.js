// Dragging a tile. Nothing is redrawn or measured while it moves: only its `translate` changes.
// Each finger has a drag of its own, so a resting thumb or a second child holds nobody up.

import { glideHome } from "../../core/motion.js";
import { play } from "../../core/sound.js";
import { PALM, SLIDE } from "../../core/touch.js";
import { endsOf } from "../tile.js";
import { moveTile, tileAt } from "./moves.js";

/** @import { Hand } from "./hand-lanes.js" */
/** @typedef {{ element: Element, box: DOMRect, suit: number | null }} Target */

/** A tile that is let go this near to one of its lanes was meant for it. */
const REACH = 32;

/** By pointer. @type {Map<number, Drag>} */
const drags = new Map();

/**
 * @param {PointerEvent} event
 * @param {Hand} hand
 */
export function beginDrag(event, hand) {
  const pressed = tileAt(event);
  if (!pressed || event.button !== 0 || event.width > PALM) return;
  // The finger that came last has the tile: the other may only be resting on it.
  for (const drag of drags.values()) if (drag.element === pressed.element) drag.end();
  drags.set(event.pointerId, new Drag(event, pressed.element, pressed.tile, hand));
}

class Drag {
  /** Where the tile may go. Empty until it has moved further than a tap would. @type {Target[]} */
  targets = [];
  /** @type {Target | undefined} */
  over;
  #reach = { right: 0, bottom: 0 };
  #start;
  #board;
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
    this.element = element;
    this.#tile = tile;
    this.#hand = hand;
  }

  /** @param {PointerEvent} event */
  follow({ clientX, clientY }) {
    const [x, y] = [clientX - this.#start.clientX, clientY - this.#start.clientY];
    if (!this.targets.length) {
      if (Math.hypot(x, y) <= SLIDE) return;
      this.#lift();
    }
    // Beyond the window's edge, it would make the page scroll.
    const { right, bottom } = this.#reach;
    this.element.style.translate = `${Math.min(x, right)}px ${Math.min(y, bottom)}px`;
    const over = nearest(this.targets, clientX, clientY);
    if (over === this.over) return;
    this.over = over;
    showTargets(this.#board);
  }

  #lift() {
    this.targets = [...new Set(endsOf(this.#tile)), null].flatMap((suit) => {
      const element = this.#board.querySelector(suit === null ? ".pool" : `[data-lane="${suit}"]`);
      return element ? [{ element, suit, box: element.getBoundingClientRect() }] : [];
    });
    for (const flight of this.element.getAnimations()) flight.cancel();
    const { right, bottom, width } = this.element.getBoundingClientRect();
    const margin = width / 6;
    this.#reach = { right: innerWidth - right - margin, bottom: innerHeight - bottom - margin };
    this.element.toggleAttribute("data-lifted", true);
    showTargets(this.#board);
    play("lift");
  }

  drop() {
    this.end();
    if (this.over && this.element.isConnected) moveTile(this.#hand, this.#tile, this.over.suit);
  }

  end() {
    drags.delete(this.#start.pointerId);
    if (!this.targets.length) return;
    this.element.removeAttribute("data-lifted");
    showTargets(this.#board);
    glideHome(this.element);
    if (this.#start.pointerType !== "mouse") return;
    // A mouse clicks as it lets go, and that is no tap.
    addEventListener("click", swallow, { capture: true });
    setTimeout(() => removeEventListener("click", swallow, { capture: true }));
  }
}

/** @param {HTMLElement} board */
function showTargets(board) {
  const lifted = [...drags.values()].filter((drag) => drag.targets.length);
  board.toggleAttribute("data-dragging", lifted.length > 0);
  for (const old of board.querySelectorAll("[data-target]")) old.removeAttribute("data-target");
  for (const { targets } of lifted) {
    for (const { element } of targets) element.setAttribute("data-target", "open");
  }
  for (const { over, element } of lifted) {
    over?.element.setAttribute("data-target", "over");
    element.closest("[data-lane]")?.setAttribute("data-target", "home");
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

function endAll() {
  for (const drag of drags.values()) drag.end();
}

addEventListener("pointermove", (event) => drags.get(event.pointerId)?.follow(event), true);
addEventListener("pointerup", (event) => drags.get(event.pointerId)?.drop(), true);
addEventListener("pointercancel", (event) => drags.get(event.pointerId)?.end(), true);
// A first finger, or a mouse's press, ends any drag whose release was never heard.
addEventListener("pointerdown", (event) => event.isPrimary && endAll(), true);
addEventListener("resize", endAll);
