// Who won, and the figures that decided it.

import { animal } from "../art/animal.js";
import { h } from "../core/dom.js";
import { formatNumber, listOf, say } from "../core/messages.js";
import { labelOf, nameOf, sayOf } from "../ui/player.js";
import { speakButton } from "../ui/prompt.js";

/** @import { View } from "../types.d.ts" */

/**
 * @param {View} view
 * @param {boolean} isCounted until then, the winner is not given away
 */
export function winnerBanner(view, isCounted) {
  const winners = isCounted ? winnersOf(view) : [];
  const title = isCounted ? headline(view) : say("score.counting");
  return [
    h(
      "div.headline.plate",
      {},
      h("h2", { tabindex: -1, class: winners.length > 1 && "shared" }, title),
      isCounted && speakButton(spokenScores(view)),
    ),
    standings(view, winners),
  ];
}

/**
 * The round's scores, or at the end of a game its totals.
 * @param {View} view
 * @param {number[]} winners
 */
function standings(view, winners) {
  const figures = view.phase === "finished" ? view.totals : (view.scores ?? []);
  const moodOf = (/** @type {number} */ seat) =>
    !winners.length ? "eyeing" : winners.includes(seat) ? "pleased" : "clapping";
  const standing = (/** @type {number} */ count, /** @type {number} */ seat) =>
    h(
      "li.standing",
      winners.includes(seat) ? { class: "winner", "data-testid": "winner" } : {},
      animal(view.seats[seat], moodOf(seat)),
      h("span.unseen", {}, labelOf(view, seat)),
      h("strong", { kind: count }, formatNumber(count)),
    );
  return h(
    "div.standings",
    {},
    h(
      "ul",
      { class: figures.length > 2 && "many", "aria-label": say("players") },
      figures.map(standing),
    ),
    endsOnTotals(view) && h("p.soft", {}, say("score.totals", { count: view.round })),
  );
}

/** @param {View} view */
const endsOnTotals = (view) => view.phase === "finished" && view.options.rounds > 1;

/** @param {View} view */
export const winnersOf = (view) =>
  view.phase === "finished"
    ? view.winners
    : (view.results ?? []).flatMap((result, seat) => (result.won ? [seat] : []));

/** @param {View} view */
function headline(view) {
  const winners = winnersOf(view);
  const key = view.phase === "finished" ? "score.wins" : "score.wins_round";
  if (winners.length === 1) return sayOf(view, winners[0], key);
  return say(`${key}.shared`, { names: listOf(winners.map((seat) => nameOf(view.seats[seat]))) });
}

/** @param {View} view */
export function spokenScores(view) {
  const scores = (view.results ?? []).map(({ grouping }, seat) =>
    sayOf(view, seat, "score.scored", { count: grouping.score }),
  );
  const totals = view.totals.map((total, seat) => `${labelOf(view, seat)} ${formatNumber(total)}`);
  const inAll = endsOnTotals(view)
    ? [`${say("score.totals", { count: view.round })}: ${listOf(totals)}.`]
    : [];
  return [headline(view), ...inAll, ...scores].join(" ");
}
