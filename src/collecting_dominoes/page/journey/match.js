// The end of a match: its stars go to the child who played it, and its buttons lead on.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { award, choose, player, players, whenPlayersKnown } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { load } from "../ui/error-notice.js";
import { drawStars } from "../ui/stars.js";
import { beginMatch, findStop, hasBeaten, nextAddress, starKey, starsAt } from "./lands.js";
import { setGiftToShow } from "./stories.js";

/** @import { View } from "../types.d.ts" */

/** @param {View} view */
const playerOf = (view) => players().find(({ id }) => id === view.player);

/** The games whose stars have been seen to. @type {Set<string>} */
const settled = new Set();

/** @param {View} view of any game, at any moment */
export function collectStars(view) {
  const { stars } = view;
  const stop = findStop(view.stop);
  if (!stop || !stars || settled.has(view.id)) return;
  settled.add(view.id);
  load(async () => {
    await whenPlayersKnown();
    const winner = playerOf(view);
    if (!winner || starsAt(stop, winner) >= stars) return;
    if (!hasBeaten(stop.land, winner)) {
      setGiftToShow(winner.id, stop.land);
      await choose({ rival: null }, winner.id);
    }
    await award(winner.id, starKey(stop), stars);
  });
}

/**
 * The buttons after a finished match, or null if this is some other game.
 * @param {View} view
 * @param {boolean} counted until then, they keep their room but do not give the winner away
 */
export function afterMatch(view, counted) {
  const stop = findStop(view.stop);
  if (!stop || view.stars === null) return null;
  const [main, other] = [{ ...MAIN, next: counted }, { look: "quiet" }];
  const again = () => beginMatch(stop, playerOf(view) ?? player());
  const buttons = [
    button("forward", say("journey.on"), nextAddress(stop), view.stars ? main : other),
    button("restart", say("play_again"), again, view.stars ? other : main),
  ];
  const [first, second] = view.stars ? buttons : buttons.reverse();
  return h(
    "div.after-match",
    { class: !counted && "unready" },
    view.stars > 0 && drawStars(view.stars),
    first,
    h("div.row.even", {}, second, button("map", say("journey.map"), "#/journey", other)),
  );
}
