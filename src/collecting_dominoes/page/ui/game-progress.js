// How far a game has got, or how it ended, in a line.

import { formatNumber, listOf, say } from "../core/messages.js";
import { nameOf } from "./player.js";

/** @import { GameSummary, Seat } from "../types.d.ts" */
/** @typedef {{ seats: Seat[], totals: number[], winners: number[] }} Standing */

/** @param {Standing} game */
const scoreLine = ({ seats, totals }) =>
  totals.map((total, seat) => `${nameOf(seats[seat])}\u00a0${formatNumber(total)}`).join(", ");

/** @param {Standing} game */
export function outcome(game) {
  const { seats, winners } = game;
  const names = listOf(winners.map((seat) => nameOf(seats[seat])));
  return say("games.won", { names, scores: scoreLine(game), count: winners.length });
}

/** @param {Standing & Pick<GameSummary, "phase" | "round" | "rounds" | "wall_count">} game */
export function progress(game) {
  const { phase, round, rounds, wall_count } = game;
  if (phase === "damaged") return say("error.game_damaged");
  if (phase === "lobby") return say("games.not_begun");
  if (phase === "finished") return outcome(game);
  const stage = {
    play: wall_count === null ? say("games.begun") : say("wall", { count: wall_count }),
    grouping: say("group.busy"),
    scored: scoreLine(game),
  }[phase];
  return rounds > 1 ? `${say("round.of", { round, rounds })} · ${stage}` : stage;
}
