// What each animal brings: a tile back or a felt. One that is chosen shows in every game.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { choose, player } from "../players/store.js";
import { icon } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture } from "../ui/player.js";
import { drawTile } from "../ui/tile.js";
import { hasBeaten } from "./lands.js";

/** @import { LandOutline } from "../types.d.ts" */

/** The animals bring the two kinds by turns. @param {LandOutline} land */
const kindOf = (land) => (about.lands.indexOf(land) % 2 ? "felt" : "back");

/** @param {LandOutline} land */
const giftName = (land) => say(`journey.gift.${kindOf(land)}`, { name: nameOf(land) });

/** @param {LandOutline} land */
export const isInUse = (land) => player().choices[kindOf(land)] === land.id;

/** @param {LandOutline} land */
const sample = (land) =>
  h(
    "span.sample",
    { [`data-${kindOf(land)}`]: land.id },
    kindOf(land) === "back" ? [drawTile(null), drawTile(null)] : drawTile("5-3", { flat: true }),
  );

/**
 * One tap uses it, and another puts it away.
 * @param {LandOutline} land
 */
export function giftButton(land) {
  const kind = kindOf(land);
  const inUse = isInUse(land);
  const onclick = () => attempt(() => choose({ [kind]: inUse ? null : land.id }));
  return h(
    "button.gift",
    { type: "button", "aria-label": giftName(land), "aria-pressed": inUse, onclick },
    sample(land),
    picture(land),
    inUse && icon("done"),
  );
}

/** @param {LandOutline} land */
const lockedGift = (land) =>
  h(
    "span.gift.wrapped",
    { role: "img", "aria-label": say("journey.waits", { stop: giftName(land) }) },
    h("span.sample", {}, icon("gift")),
    picture(land),
  );

export function showGifts() {
  const gift = (/** @type {LandOutline} */ land) =>
    (hasBeaten(land) ? giftButton : lockedGift)(land);
  showDialog(() => dialogFrame(say("journey.gifts"), h("div.gifts", {}, about.lands.map(gift))));
}
