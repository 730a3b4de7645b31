// A hand that belongs to no game: real tiles, or a puzzle. Python scores it and keeps nothing.

import { about } from "../../core/about.js";
import { ask } from "../../core/client.js";
import { lanesOf } from "../grouping.js";
import { endsOf } from "../tile.js";
import { HandLanes, keepOnly } from "./hand-lanes.js";

/** @import { StoredItem } from "../../core/storage.js" */
/** @import { StoredHand } from "../../core/stored-types.d.ts" */
/** @import { ScoredHand } from "../../types.d.ts" */

export class StandaloneHand {
  /** @type {ScoredHand | null} */
  grouping = null;
  /** @type {number | null} */
  couldJoin = null;

  /**
   * @param {StoredHand} held
   * @param {{ onChange?: (held: StoredHand) => void, withBest?: boolean }} [options]
   */
  constructor({ tiles, laid }, { onChange, withBest = false } = {}) {
    this.tiles = tiles;
    this.lanes = new HandLanes(
      {},
      {
        save: async (groups) => {
          const body = { tiles: this.tiles.join(" "), groups, best: withBest };
          this.grouping = await ask("POST", "/api/score", { body });
          this.couldJoin = this.grouping.could_join;
        },
        findBest: bestLanes,
        onChange: () => onChange?.({ tiles: this.tiles, laid: this.lanes.laid }),
      },
    );
    this.lanes.restart(laid);
  }

  /** @param {string[]} tiles */
  hold(tiles) {
    this.tiles = tiles;
    this.lanes.restart(keepOnly(this.lanes.laid, (tile) => tiles.includes(tile)));
  }
}

/** @param {string[]} hand */
async function bestLanes(hand) {
  const { best } = await ask("POST", "/api/score", { body: { tiles: hand.join(" "), best: true } });
  return best ? lanesOf(best) : {};
}

/**
 * A hand that this device stores, so that a reload loses nothing.
 * @param {StoredItem<StoredHand>} item
 * @param {string[]} [given] its tiles. What was remembered of any others is dropped.
 *   Without them it is the player's own to choose, and its best grouping is no secret.
 */
export function rememberedHand(item, given) {
  const kept = item.read();
  const known = [...new Set([kept.tiles].flat())].filter((tile) => about.tiles.includes(tile));
  const tiles = given ?? known;
  const lanes = String(tiles) === String(known) ? Object.entries({ ...kept.laid }) : [];
  const valid = lanes.map(([suit, lane]) => [
    suit,
    [lane].flat().filter((tile) => tiles.includes(tile) && endsOf(tile).includes(Number(suit))),
  ]);
  const laid = Object.fromEntries(valid.filter(([, lane]) => lane.length));
  return new StandaloneHand(
    { tiles, laid },
    { onChange: (held) => item.write(held), withBest: !given },
  );
}
