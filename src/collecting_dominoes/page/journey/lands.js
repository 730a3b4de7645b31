// The lands and their stops, and where a child stands among them.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { say } from "../core/messages.js";
import { player, seatOf } from "../players/store.js";
import { beginGame } from "../ui/begin-game.js";
import { nameOf } from "../ui/player.js";

/** @import { Player } from "../players/store.js" */
/** @import { LandOutline, Progress, StopOutline, View } from "../types.d.ts" */
/** @typedef {StopOutline & { land: LandOutline, number: number }} Stop */

/** @type {(land: LandOutline) => Stop[]} */
export const stopsOf = (land) => land.stops.map((stop, at) => ({ ...stop, land, number: at + 1 }));

const allStops = () => about.lands.flatMap(stopsOf);

/** @param {string | null} id */
export const findStop = (id) => allStops().find((stop) => stop.id === id);

/** @param {LandOutline} land */
export const landName = (land) => say(`land.${land.id}`);

/** @param {Stop} stop */
export const stopName = ({ land, number, kind }) =>
  say(`journey.${kind}`, { land: landName(land), number, name: nameOf(land) });

/** @param {Stop} stop */
export const starKey = (stop) => `journey/${stop.id}`;

/** @type {(stop: Stop, who?: Player) => number} */
export const starsAt = (stop, who = player()) => who.stars[starKey(stop)] ?? 0;

/** @type {(land: LandOutline, who?: Player) => boolean} */
export const hasBeaten = (land, who = player()) =>
  stopsOf(land).some((stop) => stop.kind === "match" && starsAt(stop, who) > 0);

/**
 * A land as it looks to the child who is playing.
 * @param {LandOutline} land
 */
export const sceneOf = (land) => ({
  id: land.id,
  life: stopsOf(land).filter((stop) => starsAt(stop) > 0).length,
});

/** @param {LandOutline} land */
export const isFinished = (land) => sceneOf(land).life === land.stops.length;

/**
 * A game is played in the land of its animal rival, or else in the one that the child has reached.
 * @param {View} view
 */
export const landOfGame = ({ seats }) =>
  sceneOf(
    about.lands.find((land) => seats.some((seat) => seat.bot === land.bot)) ?? currentStop().land,
  );

/**
 * Until Python has first answered, a child stands at the beginning.
 * @returns {Progress}
 */
export function progress() {
  const stops = allStops();
  const [{ id, land }] = stops;
  const atStart = { done: 0, total: stops.length, next: id, open: [id] };
  return player().journey ?? { ...atStart, met: [land.bot], rival: land.bot };
}

/** The stop at which the child's picture stands: the last, once all are done. */
export const currentStop = () => findStop(progress().next) ?? allStops()[progress().total - 1];

/**
 * The address that leads on from a stop: the next one's, or after a land's last, the land's own.
 * @param {Stop} stop
 */
export const nextAddress = ({ land, number }) => `#/journey/${(land.stops[number] ?? land).id}`;

/** @type {(stop: Stop, who?: Player) => Promise<unknown>} */
export function beginMatch(stop, who = player()) {
  const [params, body] = [{ stop_id: stop.id }, { seat: seatOf(who), player: who.id }];
  return beginGame(ask("POST", "/api/journey/stops/{stop_id}/games", { params, body }));
}
