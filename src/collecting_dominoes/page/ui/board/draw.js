// The board on which a hand is grouped: in a game, in a puzzle, and with real tiles.
// It fills whatever box it is given.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { button } from "../button.js";
import { endsOf } from "../tile.js";
import { beginDrag } from "./drag.js";
import { pressKey } from "./keys.js";
import { drawLanes, SUITS } from "./lanes.js";
import { boardBox } from "./measure.js";
import { movableTile } from "./moves.js";
import { tally } from "./tally.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Hand } from "./hand-lanes.js" */
/** @import { Layout } from "./layout.js" */

/** A hand that is still growing is given places by the row, so that few tiles change the layout. */
const ROW = 7;
const SMALLEST_ONLOOKER = 48;
/** Very large text takes the room that it needs. */
const TALLEST_FIXED_PROMPT = 130;

/**
 * @param {Hand} hand
 * @param {object} [parts]
 * @param {Child} [parts.action] the main button
 * @param {Child} [parts.prompt]
 * @param {Child} [parts.owner] a picture
 * @param {Child} [parts.onlooker] an animal, who watches if there is room
 * @param {boolean} [parts.forMe] whether to offer "Group for me"
 * @param {boolean} [parts.showCost] whether to show what the unmatched tiles cost
 * @param {boolean} [parts.growing] whether more tiles may come
 */
export function groupingBoard(hand, parts = {}) {
  const { action, prompt, owner, onlooker, forMe = true, showCost, growing = false } = parts;
  const held = Math.max(hand.tiles.length, 1);
  const tiles = growing ? ROW * Math.ceil(held / ROW) : held;
  const longest = growing ? ROW : Math.max(3, ...SUITS.map((suit) => countOf(suit, hand.tiles)));
  const layout = boardBox.layoutFor({ tiles, longest, prompted: !!prompt, acting: !!action });
  return h(
    "div.grouping-board",
    {
      class: layout.scrolls && "scrolls",
      ondrawn: (/** @type {HTMLElement} */ board) => boardBox.watch(board),
      onpointerdown: (/** @type {PointerEvent} */ event) => beginDrag(event, hand),
      onkeydown: (/** @type {KeyboardEvent} */ event) => pressKey(event, hand),
    },
    h(
      "div.board-parts",
      { class: [layout.shape, `foot-${layout.foot}`, ...layout.words], style: lengthsOf(layout) },
      prompt && h("div.board-prompt", {}, prompt),
      drawPool(hand, tiles, layout.pool),
      layout.lanes.spare > SMALLEST_ONLOOKER && h("div.onlooker", {}, onlooker),
      drawLanes(hand, layout.lanes),
      h("div.board-foot", {}, tally(hand, { owner, showCost }), tools(hand, forMe), action),
    ),
  );
}

/** @type {(suit: number, tiles: string[]) => number} */
const countOf = (suit, tiles) => tiles.filter((tile) => endsOf(tile).includes(suit)).length;

/** @param {Layout} layout */
const lengthsOf = (layout) => ({
  "--height": `${layout.height}px`,
  "--prompt-height":
    layout.shape === "stacked" && layout.promptHeight > TALLEST_FIXED_PROMPT
      ? "auto"
      : `${layout.promptHeight}px`,
  "--lanes-height": `${layout.lanesHeight}px`,
  "--spare": `${layout.lanes.spare}px`,
  "--pool-height": `${layout.poolHeight}px`,
  "--pool-width": `${layout.poolWidth}px`,
});

/**
 * The unmatched tiles. Each has a place of its own, which waits for it while it is away.
 * @param {Hand} hand
 * @param {number} places
 * @param {Layout["pool"]} layout
 */
function drawPool(hand, places, { tile: size, columns }) {
  const loose = hand.lanes.looseIn(hand.tiles);
  return h(
    "div.pool.felt",
    {
      role: "group",
      "aria-label": say("unmatched"),
      style: { "--tile": `${size}px`, "--columns": columns },
    },
    Array.from({ length: places }, (_, at) => hand.tiles[at]).map((tile) =>
      h(
        "div.tile-place",
        { class: !tile && "spare", "data-testid": "tile-place" },
        loose.includes(tile) && movableTile(hand, tile),
      ),
    ),
  );
}

/**
 * @param {Hand} hand
 * @param {boolean} forMe
 */
function tools({ lanes, tiles }, forMe) {
  /** @type {(picture: string, word: string, use: () => unknown, off: boolean) => Child} */
  const tool = (picture, word, use, off) =>
    button(picture, word, use, {
      look: "quiet",
      off,
      repeats: picture === "undo",
      props: { title: word },
    });
  return h(
    "div.board-tools",
    {},
    tool("undo", say("sort.undo"), () => lanes.undo(), !lanes.canUndo),
    tool("restart", say("sort.again"), () => lanes.arrange({}), !lanes.hasBegun),
    forMe &&
      lanes.canArrangeBest &&
      tool("wand", say("sort.for_me"), () => lanes.arrangeBest(tiles), !tiles.length),
  );
}
