// This device's players, and which of them is playing in this tab.
//
// The house keeps them. A copy is remembered here, so that they are drawn before Python arrives.

import { ask } from "../core/api.js";
import { redraw } from "../core/render.js";
import { onRemembered, recall, remember, tabMemory } from "../core/storage.js";

/** @import { Player as KnownPlayer, Roster, Seat } from "../types.d.ts" */
/** @typedef {Omit<KnownPlayer, "journey"> & { journey: KnownPlayer["journey"] | null }} Player */

/** Every device has this one until a picture is picked. @type {Player} */
const FIRST = {
  id: "first",
  name: "",
  picture: "fox",
  has_picked: false,
  stars: {},
  choices: {},
  journey: null,
};

const remembered = () => recall("players", { revision: 0, players: [FIRST] });
let roster = remembered();
// A tab stays with its child, whoever is chosen in another. A new tab begins with the last chosen.
let playing = tabMemory.recall("player", recall("player", { id: FIRST.id })).id;
tabMemory.remember("player", { id: playing });

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Promise<void> | null} */
let known = null;

export const players = () => roster.players;
export const player = () => players().find(({ id }) => id === playing) ?? players()[0];
export const hasPicked = () => player().has_picked;

/** @param {() => void} listener told of another player, and of any news of this one */
export const onPlayerChange = (listener) => void listeners.add(listener);

/** @type {(player: Player) => Seat} */
export const seatOf = ({ name, picture }) => ({ name, picture, bot: null, auto_group: false });

/** @param {string} id */
export function switchTo(id) {
  playing = id;
  tabMemory.remember("player", { id });
  remember("player", { id });
  changed();
}

/** Settles once the house has said who the players are. */
export function whenPlayersKnown() {
  known ??= meetPlayers().catch((error) => {
    known = null;
    throw error;
  });
  return known;
}

/** After something other than this module has changed them. */
export const refreshPlayers = () => request("GET", "");

/**
 * @param {string} id of the child who won them, who need not be the one playing now
 * @param {string} key
 * @param {number} stars
 */
export const award = (id, key, stars) => request("PATCH", id, { stars: { [key]: stars } });

/**
 * @param {Partial<Record<"rival" | "back" | "felt" | "taught", string | null>>} choices
 * @param {string} [id]
 */
export const choose = (choices, id = player().id) => request("PATCH", id, { choices });

/** @param {Pick<Player, "id" | "name" | "picture">} player one who is here, or a new one */
export const savePlayer = ({ id, name, picture }) => request("PUT", id, { name, picture });

/** @param {string} id */
export const deletePlayer = (id) => request("DELETE", id);

/**
 * @param {string} method
 * @param {string} id
 * @param {object} [body]
 */
async function request(method, id, body) {
  await whenPlayersKnown();
  /** @type {Roster} */
  const answer = await ask(method, id ? `players/${id}` : "players", { body });
  // Two answers can pass each other, and so can two tabs.
  if (answer.revision >= roster.revision) keep(answer);
}

async function meetPlayers() {
  /** @type {Roster} */
  let answer = await ask("GET", "players", { priority: "low" });
  const { strangers, current } = unknownTo(answer);
  if (strangers.length) {
    const body = { players: strangers };
    answer = await ask("POST", "players/import", { body, priority: "low" });
  }
  keep(answer);
  const same = answer.players.find((p) => p.name === current.name && p.picture === current.picture);
  if (strangers.length && same) switchTo(same.id);
}

/**
 * Players whom only this browser knows: from a release that kept stars here, or from a house that
 * has since lost its store.
 * @param {Roster} answer
 */
function unknownTo(answer) {
  const old = recall("progress", { learners: /** @type {Player[]} */ ([]), current: 0 });
  const hasMet = roster.revision > 0;
  const strangers = (hasMet ? (answer.revision ? [] : players()) : old.learners).map((each) => ({
    name: each.name,
    picture: each.picture,
    stars: each.stars,
    choices: each.choices,
    has_picked: each.has_picked ?? (!!each.name || each.picture !== FIRST.picture),
  }));
  return { strangers, current: (!hasMet && old.learners[old.current]) || player() };
}

/** @param {Roster} answer */
function keep(answer) {
  roster = answer;
  remember("players", roster);
  changed();
}

function changed() {
  for (const listener of listeners) listener();
  redraw();
}

onRemembered("players", () => {
  roster = remembered();
  changed();
});
