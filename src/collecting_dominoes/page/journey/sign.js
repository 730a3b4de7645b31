// The sign at the way into a land: its animal, and its idea in tiles.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { icon } from "../ui/button.js";
import { picture } from "../ui/player.js";
import { drawTile } from "../ui/tile.js";
import { landName } from "./lands.js";

/** @import { LandOutline } from "../types.d.ts" */

/** Tiles and icons, in a row. The tile that the idea is about has a star. */
const EMBLEMS = {
  matches: "3-1 3-5 done",
  third: "4-1 4-2 plus 4-6*",
  two_groups: "2-2 back 2-5* forward 5-5",
  none_out: "6-1 6-3 back 6-0* done",
  not_biggest: "5-0 5-1 5-3* forward 3-3",
  sharing: "1-1 1-3 1-6* people 4-2* 4-4 4-0",
  take_discard: "keep 6-2* discard",
};

/** @param {string} part */
function drawPart(part) {
  const [, tile, star] = part.match(/(\d-\d)(\*?)/) ?? [];
  return tile ? drawTile(tile, { props: { class: star && "marked" } }) : icon(part);
}

/** @param {LandOutline} land */
export const drawSign = (land) =>
  h(
    "h2.land-sign",
    { title: landName(land) },
    picture(land),
    h("span.idea", { "aria-hidden": true }, EMBLEMS[land.idea].split(" ").map(drawPart)),
    h("span.unseen", {}, `${landName(land)}: ${say(`journey.idea.${land.idea}`)}`),
  );
