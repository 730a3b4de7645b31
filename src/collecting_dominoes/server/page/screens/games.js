// This device's games, to carry on with or to delete.

import { ask } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { figure, language, listOf, say } from "../lib/messages.js";
import { button } from "../parts/button.js";
import { confirmFirst } from "../parts/dialog.js";
import { frame } from "../parts/frame.js";
import { nameOf, picture } from "../parts/player.js";
import { attempt } from "../parts/problem.js";

/** @import { GameSummary } from "../lib/types.js" */

/** @param {number} seconds since 1970 */
export const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export function gamesScreen() {
  /** @type {GameSummary[] | null} */
  let games = null;
  const load = async () => {
    games = await ask("GET", "games");
  };
  attempt(load);

  /** @param {GameSummary} game */
  function remove(game) {
    confirmFirst(
      { title: say("games.delete"), text: say("delete.for_good"), yes: ["bin", say("delete")] },
      () => attempt(() => ask("DELETE", `games/${game.id}`).then(load)),
    );
  }

  /** @param {GameSummary} game */
  function entry(game) {
    const names = listOf(game.seats.map(nameOf));
    return h(
      "li.card.entry",
      { key: game.id },
      h(
        "a",
        { href: `#/game/${game.id}` },
        h("span.pictures", {}, game.seats.map(picture)),
        h("strong", {}, names),
        h("span", {}, progress(game)),
        h("span.soft", {}, when(game.updated)),
      ),
      game.host &&
        button("bin", say("delete.named", { name: names }), () => remove(game), {
          look: "round quiet",
        }),
    );
  }

  const draw = () =>
    frame(
      { name: "listing", title: say("games") },
      games?.length === 0 && h("p.card", {}, say("games.none")),
      !!games?.length && h("ul.stack", {}, games.map(entry)),
    );

  return { draw };
}

/** @param {GameSummary} game */
function progress({ phase, round, rounds, totals }) {
  if (phase === "damaged") return say("error.game_damaged");
  if (phase === "lobby") return say("games.not_begun");
  if (phase === "finished")
    return say("games.finished", { scores: totals.map(figure).join(" : ") });
  return say("round.of", { round, rounds });
}
