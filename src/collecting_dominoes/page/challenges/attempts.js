// The attempts at challenges that this device stores, so that a reload loses nothing.

import { stored } from "../core/storage.js";

/** @import { ChallengeAttempt } from "../core/stored-types.d.ts" */

/** @param {string} code */
export const attemptsAt = (code) => stored.challenges.read().goes.filter((at) => at.code === code);

/** @type {(code: string, id: string) => ChallengeAttempt | undefined} */
export const findAttempt = (code, id) => attemptsAt(code).find((each) => each.id === id);

/** @param {Omit<ChallengeAttempt, "marks"> & Partial<ChallengeAttempt>} attempt */
export function saveAttempt({ code, id, name, picture, marks = [], game }) {
  const others = stored.challenges.read().goes.filter((at) => at.code !== code || at.id !== id);
  const goes = [...others, { code, id, name, picture, marks, game }];
  stored.challenges.write({ goes });
}

/**
 * Add those of a backup. Of two with one id, the one that holds all of the other is kept, or both.
 * @param {ChallengeAttempt[]} restored
 */
export function addAttempts(restored) {
  /** @type {(one: ChallengeAttempt, other: ChallengeAttempt) => boolean} */
  const holds = (one, other) =>
    one.code === other.code &&
    one.id.startsWith(other.id.replace(/_+$/, "")) &&
    other.marks.every(
      ({ score, help }, at) => score === one.marks[at]?.score && help === one.marks[at].help,
    ) &&
    one.name === other.name;
  for (const attempt of restored) {
    const here = attemptsAt(attempt.code);
    if (here.some((own) => holds(own, attempt))) continue;
    let id = here.find((own) => holds(attempt, own))?.id;
    if (!id) for (id = attempt.id; findAttempt(attempt.code, id); ) id += "_";
    saveAttempt({ ...attempt, id });
  }
}
