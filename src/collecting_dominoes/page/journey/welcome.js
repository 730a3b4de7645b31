// An animal that has been beaten for the first time brings its gift.

import { about } from "../core/about.js";
import { tell } from "../core/announce.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { play } from "../core/sound.js";
import { stored } from "../core/storage.js";
import { frame } from "../frame/bar.js";
import { player } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { confetti } from "../ui/confetti.js";
import { showMove } from "../ui/guide-hand.js";
import { nameOf, picture } from "../ui/player.js";
import { giftButton, isInUse } from "./gifts.js";

/** @import { LandOutline } from "../types.d.ts" */

/** @type {(playerId: string, land?: LandOutline) => void} */
export const setLandToWelcome = (playerId, land) =>
  stored.welcome.write({ ...stored.welcome.read(), [playerId]: land?.id });

export const landToWelcome = () =>
  about.lands.find(({ id }) => id === stored.welcome.read()[player().id]);

/**
 * @param {LandOutline} land
 * @param {() => void} goOn
 */
export function welcomeScreen(land, goOn) {
  const news = () => say("journey.joins", { name: nameOf(land) });
  play("cheer");
  tell(news());

  function finish() {
    setLandToWelcome(player().id);
    goOn();
  }

  function draw() {
    return frame(
      { name: "welcoming", title: say("journey"), fills: true },
      confetti(),
      h(
        "div.interlude.meeting",
        isInUse(land) ? {} : showMove({ from: ".gift" }),
        h("div.landscape", {}, picture(player()), giftButton(land), picture(land, "cheering")),
        h("h2", {}, news()),
        button("forward", say("journey.on"), finish, MAIN),
      ),
    );
  }

  return { draw };
}
