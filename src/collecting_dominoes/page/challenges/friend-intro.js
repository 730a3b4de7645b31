// The first screen of a friend's challenge: who sends it, and one big button.

import { animal } from "../art/animal.js";
import { tell } from "../core/announce.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { go } from "../core/render.js";
import { cardsOf, findCard, saveCard } from "../players/cards.js";
import { playerChooser } from "../players/chooser.js";
import { player, seatOf } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { challengeText } from "../ui/challenge-button.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf } from "../ui/player.js";
import { helpNote } from "./comparison.js";

/** @import { Challenge, Challenger, Rival } from "../types.d.ts" */

const ORIGIN_LENGTH = 16;

/**
 * Whoever has begun it already is led back to their own game or puzzle.
 * @param {Challenge} challenge a round or a puzzle
 */
export async function openFriendIntro(challenge) {
  const { code, kind, rivals } = challenge;
  const challenger = /** @type {Challenger} */ (challenge.challenger);
  /** By player. @type {Map<string, { isOver: boolean, address: string }>} */
  const games = new Map();
  const saved = await ask("GET", "/api/games");
  for (const { id, game } of cardsOf(code)) {
    // A restored game's id begins as its original's does.
    const found = game && saved.find((each) => each.id.startsWith(game.slice(0, ORIGIN_LENGTH)));
    if (found) games.set(id, { isOver: found.phase === "finished", address: `#/game/${found.id}` });
  }

  async function begin() {
    const [from, who] = [location.hash, player()];
    const body = { code, seat: seatOf(who) };
    const game =
      kind === "round" ? (await ask("POST", "/api/challenges/games", { body })).id : undefined;
    saveCard({ ...who, code, game });
    if (location.hash === from) go(game ? `game/${game}` : `challenge/${code}/${who.id}`);
  }

  /** @param {string} id a player's */
  function begunBy(id) {
    if (kind === "round") return games.get(id);
    const marks = findCard(code, id)?.marks;
    return marks && { isOver: marks.length > 0, address: `#/challenge/${code}/${id}` };
  }

  function mainButton() {
    const begun = begunBy(player().id);
    if (!begun) return button("play", say("play"), () => attempt(begin), MAIN);
    return begun.isOver
      ? button("eye", say("challenge.results"), begun.address, MAIN)
      : button("forward", say("start.carry_on"), begun.address, MAIN);
  }

  tell(challengeText(challenge));
  return () =>
    h(
      "div.challenge-intro",
      {},
      h(
        "div.challenger",
        {},
        animal(challenger, "waving"),
        h("p.name", {}, nameOf(challenger)),
        challenger.helped && helpNote(true),
      ),
      h(
        "div.stack",
        {},
        h("h2.card.speech", {}, challengeText(challenge)),
        mainButton(),
        h("p.soft", {}, kind === "round" ? describeRivals(rivals) : say("challenge.same_puzzle")),
        playerChooser(),
      ),
    );
}

/** @param {Rival[]} rivals */
function describeRivals(rivals) {
  const called = (/** @type {Rival} */ { bot }) => say(`bot.${bot}`);
  const standIn = rivals.find((rival) => rival.stands_in);
  // A computer's name may have a comma in it.
  const same = say("challenge.same_deal", { rivals: rivals.map(called).join(" · ") });
  return standIn ? `${same} ${say("challenge.stands_in", { bot: called(standIn) })}` : same;
}
