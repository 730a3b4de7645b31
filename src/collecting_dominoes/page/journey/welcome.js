// An animal that has been beaten for the first time joins the child's table, with its gift.

import { about } from "../core/about.js";
import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { play } from "../core/sound.js";
import { recall, remember } from "../core/storage.js";
import { frame } from "../frame/bar.js";
import { player } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { confetti } from "../ui/confetti.js";
import { showMove } from "../ui/guide-hand.js";
import { nameOf, picture } from "../ui/player.js";
import { giftButton, isInUse } from "./gifts.js";

/** @import { LandOutline } from "../types.d.ts" */

/** By player, the land whose animal waits to be welcomed. */
const waiting = () => recall("welcome", /** @type {Record<string, string | undefined>} */ ({}));

/** @type {(playerId: string, land?: LandOutline) => void} */
export const setNewcomer = (playerId, land) =>
  remember("welcome", { ...waiting(), [playerId]: land?.id });

export const newcomer = () => about.lands.find(({ id }) => id === waiting()[player().id]);

/**
 * @param {LandOutline} land
 * @param {() => void} goOn
 */
export function welcomeScreen(land, goOn) {
  const news = () => say("journey.joins", { name: nameOf(land) });
  play("cheer");
  tell(news());

  function finish() {
    setNewcomer(player().id);
    goOn();
  }

  function draw() {
    if (!isInUse(land)) showMove({ from: ".gift" });
    return frame(
      { name: "welcoming", title: say("journey"), fills: true },
      confetti(),
      h(
        "div.interlude.meeting",
        {},
        h("div.landscape", {}, picture(player()), giftButton(land), picture(land, "cheering")),
        h("h2", {}, news()),
        button("forward", say("journey.on"), finish, MAIN),
      ),
    );
  }

  return { draw };
}
