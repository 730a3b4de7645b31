// The attempts at challenges that this device stores, so that a reload loses nothing.

import { stored } from "../core/storage.js";

/** @import { ChallengeAttempt } from "../core/stored-types.d.ts" */

const MOST_KEPT = 300;

/** @param {string} code */
export const attemptsAt = (code) => stored.challenges.read().goes.filter((at) => at.code === code);

/** @type {(code: string, id: string) => ChallengeAttempt | undefined} */
export const findAttempt = (code, id) => attemptsAt(code).find((each) => each.id === id);

/** @param {Omit<ChallengeAttempt, "marks"> & Partial<ChallengeAttempt>} attempt */
export function saveAttempt({ code, id, name, picture, marks = [], game }) {
  const others = stored.challenges.read().goes.filter((at) => at.code !== code || at.id !== id);
  const goes = [...others, { code, id, name, picture, marks, game }];
  stored.challenges.write({ goes: goes.slice(-MOST_KEPT) });
}
