// A friend's challenge: who sends it, and one big button.

import { tell } from "../core/announce.js";
import { ask } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { go } from "../core/render.js";
import { playerChooser } from "../players/chooser.js";
import { player, seatOf } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { dare, puzzleChallengeButton } from "../ui/challenge-button.js";
import { attempt } from "../ui/error-notice.js";
import { nameOf, picture } from "../ui/player.js";
import { helpNote, sideBySide } from "./both.js";
import { findGo, goesAt, keepGo, newGo } from "./goes.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Challenge, Challenger, Rival } from "../types.d.ts" */
/** @import { Go } from "./goes.js" */

/**
 * Whoever has been dealt its game is led back to that one.
 * @param {Challenge} challenge
 */
export async function roundDoor(challenge) {
  const { code, rivals } = challenge;
  /** @type {Map<string | undefined, string>} */
  const phases = new Map();
  for (const { game } of goesAt(code)) {
    const view = await ask("GET", `games/${game}`).catch(() => null);
    if (view) phases.set(game, view.phase);
  }

  async function deal() {
    const [from, who] = [location.hash, player()];
    const { id } = await ask("POST", "challenges/games", { body: { code, seat: seatOf(who) } });
    keepGo({ ...newGo(code, who), game: id });
    if (location.hash === from) go(`game/${id}`);
  }

  tell(dare(challenge));
  return () => {
    const game = findGo(code, player().id)?.game;
    const phase = phases.get(game);
    const onwards = phase
      ? resume(phase === "finished", `#/game/${game}`)
      : button("play", say("play"), () => attempt(deal), MAIN);
    return door(challenge, against(rivals), onwards);
  };
}

/** @param {Challenge} challenge */
export function puzzleDoor(challenge) {
  const { code } = challenge;
  function begin() {
    keepGo(newGo(code, player()));
    go(`challenge/${code}/${player().id}`);
  }

  tell(dare(challenge));
  return () => {
    const begun = findGo(code, player().id);
    const onwards = begun
      ? resume(begun.marks.length > 0, `#/challenge/${code}/${begun.id}`)
      : button("play", say("play"), begin, MAIN);
    return door(challenge, say("challenge.same_puzzle"), onwards);
  };
}

/**
 * @param {Challenge} challenge
 * @param {Go} done
 */
export function puzzleResults(challenge, done) {
  const [{ score, help }] = done.marks;
  const { tiles } = challenge.puzzles[0];
  const answer = puzzleChallengeButton({ tiles, score, help }, done, say("challenge.answer"));
  return h(
    "div.interlude",
    {},
    sideBySide(challengerOf(challenge), { ...done, score, helped: help !== "none" }, answer),
    button("puzzle", say("challenge.more"), "#/learn", { look: "gold", next: true }),
  );
}

/** @param {Challenge} challenge any but a class's */
const challengerOf = ({ challenger }) => /** @type {Challenger} */ (challenger);

/** @type {(isOver: boolean, address: string) => Child} */
const resume = (isOver, address) =>
  isOver
    ? button("eye", say("challenge.results"), address, MAIN)
    : button("forward", say("start.carry_on"), address, MAIN);

/**
 * @param {Challenge} challenge
 * @param {string} terms
 * @param {Child} onwards
 */
function door(challenge, terms, onwards) {
  const challenger = challengerOf(challenge);
  return h(
    "div.dare",
    {},
    h(
      "div.challenger",
      {},
      h("div.portrait", {}, picture(challenger)),
      h("p.name", {}, nameOf(challenger)),
      challenger.helped && helpNote(true),
    ),
    h(
      "div.stack",
      {},
      h("h2.card.speech", {}, dare(challenge)),
      onwards,
      h("p.soft", {}, terms),
      playerChooser(),
    ),
  );
}

/** @param {Rival[]} rivals */
function against(rivals) {
  const called = (/** @type {Rival} */ { bot }) => say(`bot.${bot}`);
  const standIn = rivals.find((rival) => rival.stands_in);
  // A computer's name may have a comma in it.
  const same = say("challenge.same_deal", { rivals: rivals.map(called).join(" · ") });
  return standIn ? `${same} ${say("challenge.stands_in", { bot: called(standIn) })}` : same;
}
