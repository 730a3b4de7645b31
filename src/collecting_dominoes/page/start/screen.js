// The first screen: who is playing, one big Play button, and the journey.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { stored } from "../core/storage.js";
import { frame } from "../frame/bar.js";
import { journeyLink } from "../journey/link.js";
import { rival, rivalChooser } from "../journey/rivals.js";
import { playerChooser } from "../players/chooser.js";
import { player, seatOf, whenPlayersKnown } from "../players/store.js";
import { homeScreenOffer } from "../stars-link/home-screen.js";
import { beginGame } from "../ui/begin-game.js";
import { button } from "../ui/button.js";
import { load } from "../ui/error-notice.js";
import { readAloudOffer } from "../ui/prompt.js";
import { drawTile } from "../ui/tile.js";

/** @import { GameSummary } from "../types.d.ts" */

const EMBLEM = ["5-1", "5-2", "5-5", "5-3", "5-4"];

function play() {
  const { picture, bot } = rival();
  const body = { seats: [seatOf(player()), { picture, bot }], player: player().id };
  return beginGame(ask("POST", "/api/games", { body }));
}

/** @param {GameSummary} game */
const canCarryOn = (game) =>
  !["finished", "damaged"].includes(game.phase) && [null, player().id].includes(game.player);

export function startScreen() {
  /** @type {GameSummary[]} */
  let games = [];
  const today = new Date().toDateString();
  const firstDay = stored.visits.read().firstDay || today;
  stored.visits.write({ firstDay });
  const isFirstDay = firstDay === today;
  const refresh = () =>
    load(async () => {
      [games] = await Promise.all([
        ask("GET", "/api/games", { priority: "low" }),
        whenPlayersKnown(),
      ]);
    });
  refresh();

  function draw() {
    const unfinished = games.find(canCarryOn);
    const link = { look: "quiet door start-link" };
    return frame(
      { name: "start", tools: button("list", say("games"), "#/games", { look: "quiet" }) },
      h(
        "div.welcome",
        {},
        h(
          "div.emblem",
          { "aria-hidden": true },
          EMBLEM.map((tile, at) => drawTile(tile, { props: { style: { "--at": at - 2 } } })),
        ),
        h("h1", { tabindex: -1 }, say("title")),
        h("div.who", {}, playerChooser(refresh), isFirstDay && readAloudOffer()),
      ),
      h(
        "div.quick-game",
        {},
        button("play", say("play"), play, { look: "big gold hero", next: true }),
        rivalChooser(),
      ),
      journeyLink(),
      h(
        "div.doors.start-links",
        { style: { "--rows": home.canInvite() ? 3 : 2 } },
        button("people", say("start.together"), "#/setup", link),
        button("pencil", say("start.real_tiles"), "#/tiles", link),
        home.canInvite() && button("phone", say("join.by_code"), "#/join", link),
        unfinished && button("forward", say("start.carry_on"), `#/game/${unfinished.id}`, link),
      ),
      homeScreenOffer(),
      home.startFooter(),
    );
  }

  return { draw };
}
