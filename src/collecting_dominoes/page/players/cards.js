// The cards that this device keeps, and the work that was set on it.

import { stored } from "../core/storage.js";

/** @import { Card } from "../types.d.ts" */

export const allCards = () => stored.challenges.read().goes;

/** @param {string} code */
export const cardsOf = (code) => allCards().filter((card) => card.code === code);

/** @type {(code: string, id: string) => Card | undefined} */
export const findCard = (code, id) => cardsOf(code).find((card) => card.id === id);

/** @param {Omit<Card, "marks"> & Partial<Card>} card */
export function saveCard({ code, id, name, picture, marks = [], game }) {
  const others = allCards().filter((card) => card.code !== code || card.id !== id);
  stored.challenges.write({ goes: [...others, { code, id, name, picture, marks, game }] });
}

/** @param {Pick<Card, "code" | "id">[]} cards */
export function removeCards(cards) {
  const stays = (/** @type {Card} */ { code, id }) =>
    !cards.some((card) => card.code === code && card.id === id);
  stored.challenges.write({ goes: allCards().filter(stays) });
}

/**
 * Add cards from elsewhere. Of two with one id, the one that holds all of the other is kept, or both.
 * @param {Card[]} cards
 */
export function addCards(cards) {
  for (const card of cards) {
    const here = cardsOf(card.code);
    if (here.some((own) => holds(own, card))) continue;
    let id = here.find((own) => holds(card, own))?.id;
    if (!id) for (id = card.id; findCard(card.code, id); ) id += "_";
    saveCard({ ...card, id });
  }
}

/** @type {(one: Card, other: Card) => boolean} */
const holds = (one, other) =>
  ownerOf(one) === ownerOf(other) && historyOf(one).startsWith(historyOf(other));

/** Every device has a player whose id is "first". @param {Card} card */
const ownerOf = ({ id, name }) => id.replace(/_+$/, "").replace(/^first$/, `first ${name}`);

/** All that was done, in order, so that a later copy of a card begins as an earlier one does. */
const historyOf = (/** @type {Card} */ { marks }) =>
  marks
    .flatMap(({ score, help, sums }) => [
      `${score} ${help};`,
      ...(sums ?? []).flatMap(({ wrong, done }) => [...wrong.map((n) => `${n},`), done ? ";" : ""]),
    ])
    .join("");

/** The codes of the work that was set here, or that cards have come back from. */
export const works = () => stored.works.read().codes;

/** @param {string[]} codes */
export const addWorks = (codes) =>
  stored.works.write({ codes: [...new Set([...works(), ...codes])] });

/** @param {string[]} codes */
export const removeWorks = (codes) =>
  stored.works.write({ codes: works().filter((code) => !codes.includes(code)) });
