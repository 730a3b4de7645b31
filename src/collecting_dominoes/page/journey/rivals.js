// Choosing the rival for a quick game, from the animals that the child has met.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { choose, player } from "../players/store.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture } from "../ui/player.js";
import { progress } from "./lands.js";

/** @import { LandOutline } from "../types.d.ts" */

/** A tap counts at once, though Python may still be loading. @type {Map<string, string>} */
const unsaved = new Map();

export function rival() {
  const { met, rival: strongest } = progress();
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
  h(
    "div.rivals",
    { role: "group", "aria-label": say("journey.rival") },
    about.lands.map(rivalButton),
  );

/** @param {LandOutline} land */
function rivalButton(land) {
  if (!progress().met.includes(land.bot)) return h("span.rival.unmet", {}, picture(land));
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
