// This device's players, and which of them is playing in this tab.
//
// Python stores them. The browser keeps a copy, so that they are drawn before Python answers.

import { ask } from "../core/client.js";
import { redraw } from "../core/render.js";
import { settings } from "../core/settings.js";
import { stored } from "../core/storage.js";

/** @import { NewPlayer, Roster, Seat } from "../types.d.ts" */
/** @typedef {import("../core/stored-types.d.ts").StoredPlayer} Player */

const PLAYER = "/api/players/{player_id}";

/** Every device has this one until a picture is picked. @type {Player} */
const FIRST = {
  id: "first",
  origin: "",
  name: "",
  picture: "fox",
  has_picked: false,
  stars: {},
  choices: {},
  journey: null,
};

const state = {
  roster: stored.players.read(),
  // A tab stays with its child, whoever is chosen in another. A new tab begins with the last chosen.
  playing: stored.tabPlayer.read().id ?? stored.lastPlayer.read().id ?? FIRST.id,
  loading: /** @type {Promise<void> | null} */ (null),
};

export const players = () => state.roster.players ?? [FIRST];
export const player = () => players().find(({ id }) => id === state.playing) ?? players()[0];

/** @type {(player: Player) => Seat} */
export const seatOf = ({ name, picture }) => ({ name, picture, bot: null, auto_group: false });

/** Whoever here looks like this, or else the one who is playing. @param {{ name: string, picture: string }} seat */
export const playerLike = ({ name, picture }) =>
  players().find((each) => each.name === name && each.picture === picture) ?? player();

/** Whether they work out their own points. @param {Player} someone */
export const counts = ({ choices }) =>
  choices.counts ? choices.counts === "yes" : settings.adding;

/** @param {Player} someone */
export const stepOf = ({ choices }) => Number(choices.step) || 1;

/** @param {string} id */
export function switchTo(id) {
  stored.tabPlayer.write({ id });
  stored.lastPlayer.write({ id });
  update({ playing: id });
}

/** Settles once Python has said who the players are. */
export function whenPlayersKnown() {
  state.loading ??= loadPlayers().catch((error) => {
    state.loading = null;
    throw error;
  });
  return state.loading;
}

/** After something other than this module has changed them. */
export const refreshPlayers = () => request(() => ask("GET", "/api/players"));

/**
 * @param {string} id of the child who won them, who need not be the one playing now
 * @param {string} key
 * @param {number} stars
 */
export const award = (id, key, stars) =>
  request(() => ask("PATCH", PLAYER, { ...at(id), body: { stars: { [key]: stars } } }));

/**
 * @param {Partial<Record<"rival" | "back" | "felt" | "taught" | "counts" | "step" | "run", string | null>>} choices
 * @param {string} [id]
 */
export const choose = (choices, id = player().id) =>
  request(() => ask("PATCH", PLAYER, { ...at(id), body: { choices } }));

/** A first try at a sum of the journey. @type {(id: string, is_right: boolean) => Promise<void>} */
export const saveSum = (id, is_right) =>
  request(() => ask("POST", "/api/players/{player_id}/sums", { ...at(id), body: { is_right } }));

/** @param {Pick<Player, "id" | "name" | "picture">} player one who is here, or a new one */
export const savePlayer = ({ id, name, picture }) =>
  request(() => ask("PUT", PLAYER, { ...at(id), body: { name, picture } }));

/** @param {string} id */
export const deletePlayer = (id) => request(() => ask("DELETE", PLAYER, at(id)));

/** The first of them is then the one who is playing. @param {NewPlayer[]} others */
export async function importPlayers(others) {
  await request(() => ask("POST", "/api/players/import", { body: { players: others } }));
  const same = players().find((p) => p.name === others[0]?.name && p.picture === others[0].picture);
  if (same) switchTo(same.id);
}

/** @param {string} player_id */
const at = (player_id) => ({ params: { player_id } });

/** @param {() => Promise<Roster>} send */
async function request(send) {
  await whenPlayersKnown();
  const answer = await send();
  // Answers can arrive out of order, and another tab may have had a newer one.
  if (answer.revision >= state.roster.revision) keep(answer);
}

async function loadPlayers() {
  let answer = await ask("GET", "/api/players", { priority: "low" });
  const { missing, current } = missingFrom(answer);
  if (missing.length) {
    const body = { players: missing };
    answer = await ask("POST", "/api/players/import", { body, priority: "low" });
  }
  keep(answer);
  const same = answer.players.find((p) => p.name === current.name && p.picture === current.picture);
  if (missing.length && same) switchTo(same.id);
}

/**
 * Players whom only this browser knows: from a release that kept stars here, or from a server that
 * has since lost its store.
 * @param {Roster} answer
 */
function missingFrom(answer) {
  const old = stored.oldProgress.read();
  const hasCopy = state.roster.revision > 0;
  const missing = (hasCopy ? (answer.revision ? [] : players()) : old.learners).map((each) => ({
    name: each.name,
    picture: each.picture,
    stars: each.stars,
    choices: each.choices,
    has_picked: each.has_picked ?? (!!each.name || each.picture !== FIRST.picture),
  }));
  return { missing, current: (!hasCopy && old.learners[old.current]) || player() };
}

/** @param {Roster} roster */
function keep(roster) {
  stored.players.write(roster);
  update({ roster });
}

/** The tile backs and the felt that the player has chosen show on every screen. */
function applyGifts() {
  const { back = "", felt = "" } = player().choices;
  Object.assign(document.documentElement.dataset, { back, felt });
}

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  applyGifts();
  redraw();
}

stored.tabPlayer.write({ id: state.playing });
stored.players.onChange(() => update({ roster: stored.players.read() }));
applyGifts();
