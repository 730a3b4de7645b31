// Where a challenge's link leads. Nothing begins until a button is pressed.

import { ApiError, ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { errorText, say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { findCard } from "../players/cards.js";
import { whenPlayersKnown } from "../players/store.js";
import { button, icon, MAIN } from "../ui/button.js";
import { load } from "../ui/error-notice.js";
import { classCard } from "./class-card.js";
import { classIntro } from "./class-intro.js";
import { puzzleComparison } from "./comparison.js";
import { openFriendIntro } from "./friend-intro.js";
import { openPuzzles } from "./puzzles.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Challenge } from "../types.d.ts" */

/**
 * @param {string} [code]
 * @param {string} [cardId] on a device that does not have that card, the intro is shown
 */
export function challengeScreen(code = "", cardId = "") {
  /** @type {() => Child} */
  let draw = () => framed(null);
  load(async () => {
    try {
      const asked = ask("POST", "/api/challenges/look", { body: { code } });
      const [challenge] = await Promise.all([asked, whenPlayersKnown()]);
      draw = await open(challenge, cardId);
    } catch (error) {
      if (!(error instanceof ApiError && error.code.startsWith("challenge_"))) throw error;
      draw = () => framed(unreadable(errorText(error)));
    }
  });
  return { draw: () => draw() };
}

/**
 * @param {Challenge} challenge
 * @param {string} cardId
 * @returns {Promise<() => Child>}
 */
async function open(challenge, cardId) {
  const { kind } = challenge;
  const title = kind === "class" ? "class" : "challenge";
  const card = findCard(challenge.code, cardId);
  if (card && kind !== "round") {
    const end = kind === "class" ? classCard : puzzleComparison;
    return openPuzzles(challenge, card, (finished) => framed(end(challenge, finished), title));
  }
  const intro = kind === "class" ? () => classIntro(challenge) : await openFriendIntro(challenge);
  return () => framed(intro(), title);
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
