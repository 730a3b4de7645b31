// The first screen: who is playing, one big Play button, and the journey.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { stored } from "../core/storage.js";
import { frame } from "../frame/bar.js";
import { currentStop, sceneOf } from "../journey/lands.js";
import { journeyLink } from "../journey/link.js";
import { rival, rivalChooser } from "../journey/rivals.js";
import { playerChooser } from "../players/chooser.js";
import { player, seatOf, whenPlayersKnown } from "../players/store.js";
import { homeScreenOffer } from "../stars-link/home-screen.js";
import { beginGame } from "../ui/begin-game.js";
import { button } from "../ui/button.js";
import { load } from "../ui/error-notice.js";
import { readAloudOffer } from "../ui/prompt.js";

/** @import { GameSummary } from "../types.d.ts" */

const logo = () =>
  h(
    "h1.logo",
    { tabindex: -1 },
    h("svg", { "aria-hidden": true }, h("use", { href: "#logo" })),
    h("span", {}, say("title")),
  );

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
    const link = { look: "quiet start-link" };
    const tools = [
      button("board", say("teacher"), "#/teacher", { look: "quiet for-grown-ups" }),
      button("list", say("games"), "#/games", { look: "quiet" }),
    ];
    return frame(
      { name: "start", tools, land: sceneOf(currentStop().land), horizon: "start" },
      h(
        "div.welcome",
        {},
        logo(),
        h("div.who", {}, playerChooser(refresh), isFirstDay && readAloudOffer()),
        rivalChooser(),
      ),
      button("play", say("play"), play, { look: "big gold hero", next: true }),
      journeyLink(),
      h(
        "div.start-links",
        { style: { "--count": home.canInvite() ? 4 : 3 } },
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
