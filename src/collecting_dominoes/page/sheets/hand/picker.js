// The two ways to enter a hand of real tiles: tapping them in the whole set, and typing.

import { about } from "../../core/about.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { button } from "../../ui/button.js";
import { form, textField } from "../../ui/fields.js";
import { drawTile, endsOf, tileName } from "../../ui/tile.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { PickedHand } from "./picked-hand.js" */

/** By their higher ends, in the order that makes four rows of seven and breaks no suit. */
const SUITS = [6, 5, 0, 4, 1, 3, 2];

/**
 * @param {{ tiles: string[], toggle: (tile: string) => unknown }} hand
 * @param {Map<string, string>} [heldBy] the name of whoever else holds a tile
 */
export function wholeSet(hand, heldBy = new Map()) {
  const falling = about.tiles.toReversed();
  const tiles = SUITS.flatMap((suit) => falling.filter((tile) => endsOf(tile)[0] === suit));
  const choice = (/** @type {string} */ tile) => {
    const held = hand.tiles.includes(tile);
    const name = held ? undefined : heldBy.get(tile);
    const props = {
      type: "button",
      "aria-label": name ? say("real.held_by", { tile: tileName(tile), name }) : tileName(tile),
      "aria-pressed": held,
      disabled: !!name,
      onclick: () => hand.toggle(tile),
    };
    return h("button.pick", props, drawTile(tile));
  };
  return h("div.whole-set", { role: "group", "aria-label": say("real.tap") }, tiles.map(choice));
}

/**
 * @param {PickedHand} hand
 * @param {() => unknown} onEnter
 * @param {Child} [other] more buttons
 */
export const typingLine = (hand, onEnter, other) =>
  form(
    "typing",
    onEnter,
    textField(say("real.type"), hand.typed, (text) => hand.type(text), {
      placeholder: say("real.type"),
      autocapitalize: "none",
      spellcheck: "false",
    }),
    button("restart", say("real.clear"), () => hand.hold([]), {
      look: "round quiet",
      off: !hand.typed,
    }),
    other,
  );
