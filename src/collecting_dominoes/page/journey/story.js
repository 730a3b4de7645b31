// A short scene: animals come on in their land, and one of them speaks. A tap skips to its end.

import { animal, sing } from "../art/animal.js";
import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { player } from "../players/store.js";
import { button } from "../ui/button.js";
import { confetti } from "../ui/confetti.js";
import { speakButton } from "../ui/prompt.js";
import { sceneOf } from "./lands.js";

/** @import { Child, Props } from "../core/dom.js" */
/** @import { LandOutline } from "../types.d.ts" */

/**
 * @typedef {object} Story
 * @property {string} name
 * @property {string} title
 * @property {LandOutline} land
 * @property {string} line what the land's animal says
 * @property {LandOutline[]} [guests] other animals who are there
 * @property {boolean} [isParty]
 * @property {() => Child} [prize] what stands between the child and the animal
 * @property {() => Child} wayOn
 * @property {() => Props} [props]
 */

/** @param {Story} story */
export function storyScreen({
  name,
  title,
  land,
  line,
  guests = [],
  isParty,
  prize,
  wayOn,
  props,
}) {
  const mood = isParty ? "pleased" : "waving";
  sing(land, mood);
  tell(line);

  /** @type {(who: { picture: string }, at: number) => Child} */
  const actor = (who, at) => h("span.actor", { style: { "--at": at } }, animal(who, mood));

  function draw() {
    const tools = button("map", say("journey.map"), "#/journey", { look: "round quiet" });
    return frame(
      { name, title, tools, fills: true, land: sceneOf(land), horizon: "story" },
      isParty && confetti(),
      h(
        "div.story",
        { onclick: skip, ...props?.() },
        h("div.bubble", {}, h("h2", {}, line), speakButton(line)),
        h(
          "div.cast",
          { class: guests.length > 0 && "with-guests" },
          h("div.guests", {}, guests.map(actor)),
          actor(player(), 0),
          prize && h("span.prize", {}, prize()),
          actor(land, 1),
        ),
        wayOn(),
      ),
    );
  }

  return { draw };
}

/** @param {Event} tap */
function skip({ currentTarget }) {
  for (const each of /** @type {Element} */ (currentTarget).getAnimations({ subtree: true })) {
    if (each.effect?.getComputedTiming().endTime !== Infinity) each.finish();
  }
}
