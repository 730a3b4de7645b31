// The facts that the server gives once: the set, the scoring table and the limits.

import { ask } from "./api.js";

/**
 * @type {{
 *   lan: boolean, languages: Record<string, string>, tiles: string[], pictures: string[],
 *   bots: string[], levels: number[],
 *   points: Record<string, number>, penalties: Record<string, number>,
 *   limits: { name: number, rounds: number, players: number[], file: number },
 * }}
 */
export const about = await ask("GET", "about");
