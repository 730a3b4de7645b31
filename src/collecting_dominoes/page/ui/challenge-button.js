// "Can you beat my 92?": the button that makes a challenge, and the dialog that hands it over.

import { ask } from "../core/client.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { button } from "./button.js";
import { dialogFrame } from "./dialog.js";
import { attempt } from "./error-notice.js";
import { sharing } from "./share.js";

/** @import { Challenge, Seat } from "../types.d.ts" */

/**
 * A puzzle's best score cannot be beaten, only matched.
 * @param {Challenge} challenge
 */
export function challengeText({ challenger, puzzles }) {
  const score = challenger?.score ?? 0;
  return say(score === puzzles[0]?.score ? "challenge.match" : "challenge.beat", { score });
}

/**
 * @param {() => Promise<Challenge>} make
 * @param {string} [word]
 */
export function challengeButton(make, word = say("challenge.friend")) {
  async function offer() {
    const from = location.hash;
    const challenge = await make();
    const draw = sharing(`challenge/${challenge.code}`, challengeText(challenge));
    if (location.hash === from) showDialog(() => dialogFrame(challengeText(challenge), draw()));
  }

  return button("link", word, () => attempt(offer), { look: "quiet" });
}

/**
 * @param {{ tiles: string[], score: number, help: string }} solved
 * @param {Pick<Seat, "name" | "picture">} solver
 * @param {string} [word]
 */
export function puzzleChallengeButton({ tiles, score, help }, { name, picture }, word) {
  const challenger = { name, picture, score, helped: help !== "none" };
  const body = { tiles: tiles.join(" "), challenger };
  return challengeButton(() => ask("POST", "/api/challenges/puzzle", { body }), word);
}
