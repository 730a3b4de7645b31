// The animals at the child's table, of which one is the rival in a quick game.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { choose, player } from "../players/store.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture } from "../ui/player.js";
import { travelled } from "./lands.js";

/** @import { LandOutline } from "../types.d.ts" */

/** A tap counts at once, though the house may be seconds from hearing of it. @type {Map<string, string>} */
const unsaved = new Map();

export function rival() {
  const { met, rival: strongest } = travelled();
  const chosen = unsaved.get(player().id) ?? player().choices.rival;
  const bot = met.includes(chosen) ? chosen : strongest;
  return about.lands.find((land) => land.bot === bot) ?? about.lands[0];
}

/** @param {string} bot */
async function pick(bot) {
  const { id } = player();
  unsaved.set(id, bot);
  redraw();
  await attempt(() => choose({ rival: bot }));
  if (unsaved.get(id) === bot) unsaved.delete(id);
}

/** Those not yet met keep their places, as shadows. */
export const rivalChooser = () =>
  h("div.rivals", { role: "group", "aria-label": say("journey.rival") }, about.lands.map(chair));

/** @param {LandOutline} land */
function chair(land) {
  if (!travelled().met.includes(land.bot)) return h("span.rival.unmet", {}, picture(land));
  return h(
    "button.rival",
    {
      type: "button",
      "aria-label": nameOf(land),
      "aria-pressed": land === rival(),
      onclick: () => pick(land.bot),
    },
    picture(land),
  );
}
