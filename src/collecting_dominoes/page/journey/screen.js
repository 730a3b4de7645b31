// Which of the journey's screens an address leads to.

import { about } from "../core/about.js";
import { say } from "../core/messages.js";
import { showScreen } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { whenPlayersKnown } from "../players/store.js";
import { load } from "../ui/error-notice.js";
import { findStop, isFinished, progress } from "./lands.js";
import { mapScreen } from "./map.js";
import { stopScreen } from "./stop.js";
import { endOfJourney, endOfLand, gift, giftToShow, meeting } from "./stories.js";

/** @import { Screen } from "../core/render.js" */

/**
 * @param {string} [id] a stop's, a finished land's, or "end"
 * @returns {Screen}
 */
export function journeyScreen(id = "") {
  const giver = giftToShow();
  if (giver) return gift(giver, () => showScreen(() => journeyScreen(id)));
  if (!id) return mapScreen();
  const address = location.hash;
  load(async () => {
    await whenPlayersKnown();
    if (location.hash !== address) return;
    const open = earnedScreen(id);
    if (open) showScreen(open);
    else location.replace("#/journey");
  });
  return { draw: () => frame({ name: "journey", title: say("journey"), fills: true }) };
}

/**
 * @param {string} id
 * @returns {(() => Screen) | false} false if the child has not come so far
 */
function earnedScreen(id) {
  const land = about.lands.find((each) => each.id === id);
  if (land) return isFinished(land) && (() => endOfLand(land));
  if (id === "end") return about.lands.every(isFinished) && endOfJourney;
  const stop = findStop(id);
  if (!stop || !progress().open.includes(id)) return false;
  return () => (stop.kind === "match" ? meeting(stop) : stopScreen(stop));
}
