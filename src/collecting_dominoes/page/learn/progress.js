// Where the player has got to in the endless puzzles.

import { player } from "../players/store.js";

/** @param {number | string} level */
export const starsInLevel = (level) =>
  Object.entries(player().stars)
    .filter(([puzzle]) => puzzle.startsWith(`${level}/`))
    .reduce((sum, [, stars]) => sum + stars, 0);

/** @param {number | string} level */
export function nextPuzzle(level) {
  const { stars } = player();
  let seed = 1;
  while (stars[`${level}/${seed}`]) seed += 1;
  return `${level}/${seed}`;
}

/** Its seed is the date, so it is the same for everyone. Its level is 2 and 3 by turns. */
export function puzzleOfTheDay() {
  const today = new Date();
  const date = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
  return { name: `${2 + (date % 2)}/${date}`, stars: player().stars[`daily/${date}`] ?? 0 };
}
