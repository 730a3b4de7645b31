// Choosing the rival for a quick game, from the animals that the child has met.

import { animal, sing } from "../art/animal.js";
import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { choose, player } from "../players/store.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf } from "../ui/player.js";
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

/** @param {LandOutline} land */
async function pick(land) {
  const { bot } = land;
  sing(land, "waving");
  const { id } = player();
  unsaved.set(id, bot);
  redraw();
  await attempt(() => choose({ rival: bot }));
  if (unsaved.get(id) === bot) unsaved.delete(id);
}

/** The animals who have been met gather round the child's own. */
export function rivalChooser() {
  const met = about.lands.filter((land) => progress().met.includes(land.bot));
  return h(
    "div.rivals",
    { role: "group", "aria-label": say("journey.rival"), style: { "--count": met.length + 1 } },
    h("span.own-animal", {}, animal(player())),
    met.map((land, at) =>
      h(
        "button.rival",
        {
          type: "button",
          "aria-label": nameOf(land),
          "aria-pressed": land === rival(),
          style: { "--at": at + 1 },
          onclick: () => pick(land),
        },
        animal(land, land === rival() ? "waving" : "idle"),
      ),
    ),
  );
}
