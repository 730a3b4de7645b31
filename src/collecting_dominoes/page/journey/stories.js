// The journey's scenes: meeting a rival, a gift, the end of a land, and the end of it all.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { stored } from "../core/storage.js";
import { player } from "../players/store.js";
import { button, icon, MAIN } from "../ui/button.js";
import { showMove } from "../ui/guide-hand.js";
import { lineOf, nameOf } from "../ui/player.js";
import { giftButton, isInUse } from "./gifts.js";
import { beginMatch, landName, starsAt, stopName, stopsOf } from "./lands.js";
import { storyScreen } from "./story.js";

/** @import { LandOutline } from "../types.d.ts" */

/** @type {(playerId: string, land?: LandOutline) => void} */
export const setGiftToShow = (playerId, land) =>
  stored.welcome.write({ ...stored.welcome.read(), [playerId]: land?.id });

export const giftToShow = () =>
  about.lands.find(({ id }) => id === stored.welcome.read()[player().id]);

/** @param {import("./lands.js").Stop} stop */
export const meeting = (stop) =>
  storyScreen({
    name: "meeting",
    title: stopName(stop),
    land: stop.land,
    line: lineOf(stop.land, "hello"),
    wayOn: () => button("play", say("play"), () => beginMatch(stop), MAIN),
  });

/**
 * @param {LandOutline} land
 * @param {() => void} goOn
 */
export function gift(land, goOn) {
  function finish() {
    setGiftToShow(player().id);
    goOn();
  }

  return storyScreen({
    name: "gift-giving",
    title: landName(land),
    land,
    line: say("journey.joins", { name: nameOf(land) }),
    isParty: true,
    prize: () => [giftButton(land), h("span.wrapping", {}, icon("gift"))],
    wayOn: () => button("forward", say("journey.on"), finish, MAIN),
    props: () => (isInUse(land) ? {} : showMove({ from: ".gift" })),
  });
}

/** @param {LandOutline} land */
export function endOfLand(land) {
  const next = about.lands[about.lands.indexOf(land) + 1];
  return storyScreen({
    name: "land-end",
    title: landName(land),
    land,
    line: say("journey.land_done"),
    isParty: true,
    prize: () => starTotal([land]),
    wayOn: () =>
      button("forward", say("journey.on"), `#/journey/${next?.stops[0].id ?? "end"}`, MAIN),
  });
}

export const endOfJourney = () =>
  storyScreen({
    name: "journey-end",
    title: say("journey"),
    land: about.lands[about.lands.length - 1],
    line: say("journey.all_done"),
    guests: about.lands.slice(0, -1),
    isParty: true,
    prize: () => starTotal(about.lands),
    wayOn: () => button("map", say("journey.map"), "#/journey", MAIN),
  });

/** @param {LandOutline[]} lands */
function starTotal(lands) {
  const count = lands.flatMap(stopsOf).reduce((sum, stop) => sum + starsAt(stop), 0);
  const name = { role: "img", "aria-label": say("stars", { count }) };
  return h("span.star-total", name, icon("star"), h("strong", {}, count));
}
