// Where a challenge's link leads. Nothing begins until a button is pressed.

import { ask, Refusal } from "../core/api.js";
import { h } from "../core/dom.js";
import { explain, say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { whenPlayersKnown } from "../players/store.js";
import { button, icon, MAIN } from "../ui/button.js";
import { load } from "../ui/error-notice.js";
import { classCard } from "./card.js";
import { classDoor } from "./class.js";
import { puzzleDoor, puzzleResults, roundDoor } from "./dare.js";
import { findGo } from "./goes.js";
import { working } from "./working.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Challenge } from "../types.d.ts" */

/**
 * @param {string} [code]
 * @param {string} [goId] names a go at its puzzles. On any other device it leads to the door.
 */
export function challengeScreen(code = "", goId = "") {
  /** @type {() => Child} */
  let draw = () => framed(null);
  load(async () => {
    try {
      const asked = ask("POST", "challenges/look", { body: { code } });
      const [challenge] = await Promise.all([asked, whenPlayersKnown()]);
      draw = await open(challenge, goId);
    } catch (error) {
      if (!(error instanceof Refusal && error.code.startsWith("challenge_"))) throw error;
      draw = () => framed(unreadable(explain(error)));
    }
  });
  return { draw: () => draw() };
}

/**
 * @param {Challenge} challenge
 * @param {string} goId
 * @returns {Promise<() => Child>}
 */
async function open(challenge, goId) {
  const { kind } = challenge;
  const title = kind === "class" ? "class" : "challenge";
  const go = findGo(challenge.code, goId);
  if (go && kind !== "round") {
    const end = kind === "class" ? classCard : puzzleResults;
    return working(challenge, go, (done) => framed(end(challenge, done), title));
  }
  const door = await { round: roundDoor, puzzle: puzzleDoor, class: classDoor }[kind](challenge);
  return () => framed(door(), title);
}

/** @type {(content: Child, title?: string) => Child} */
const framed = (content, title = "challenge") =>
  frame({ name: "challenge", title: say(title) }, content);

/** @param {string} why */
const unreadable = (why) =>
  h(
    "div.interlude.unreadable",
    {},
    icon("link"),
    h("p", { role: "alert" }, why),
    button("home", say("home"), "#/", MAIN),
  );
