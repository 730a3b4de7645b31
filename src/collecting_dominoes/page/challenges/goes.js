// What this device remembers of each go at a challenge, so that a reload loses nothing.

import { recall, remember } from "../core/storage.js";

/** @typedef {{ score: number, help: import("../learn/solving.js").Help }} Mark */

/**
 * @typedef {object} Go
 * @property {string} code the challenge's
 * @property {string} id a player's, or a pupil's own
 * @property {string} name
 * @property {string} picture
 * @property {Mark[]} marks one for each puzzle that has been handed in
 * @property {string} [game] the one that was dealt for a round
 */

const MOST_KEPT = 300;

const all = () => recall("challenges", { goes: /** @type {Go[]} */ ([]) }).goes;

/** @param {string} code */
export const goesAt = (code) => all().filter((go) => go.code === code);

/** @type {(code: string, id: string) => Go | undefined} */
export const findGo = (code, id) => goesAt(code).find((go) => go.id === id);

/** @param {Go} go */
export function keepGo(go) {
  const others = all().filter(({ code, id }) => code !== go.code || id !== go.id);
  remember("challenges", { goes: [...others, go].slice(-MOST_KEPT) });
}

/** @type {(code: string, who: Pick<Go, "id" | "name" | "picture">) => Go} */
export const newGo = (code, { id, name, picture }) => ({ code, id, name, picture, marks: [] });
