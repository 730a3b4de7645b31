// A look back at a round: your grouping beside the best, and the turns that mattered.

import { tell } from "../core/announce.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { formatNumber, language, say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { button } from "../ui/button.js";
import { hasProblem, load } from "../ui/error-notice.js";
import { drawGrouping } from "../ui/grouping.js";
import { promptLine, speakButton } from "../ui/prompt.js";
import { drawTile, tileName } from "../ui/tile.js";
import { inWords } from "./hint-text.js";

/** @import { Grouping, Review, Turn } from "../types.d.ts" */

/**
 * @param {string} id
 * @param {string} round
 * @param {string} seat
 */
export function reviewScreen(id, round, seat) {
  /** @type {Review | null} */
  let review = null;
  load(async () => {
    const params = { game_id: id, number: round, seat };
    review = await ask("GET", "/api/games/{game_id}/rounds/{number}/review/{seat}", { params });
    tell(summary(review));
  });

  const draw = () =>
    frame(
      { name: "review", title: say("review"), tools: backToGame(id) },
      !review && !hasProblem() && h("p.how", { role: "status" }, say("review.thinking")),
      review && [
        promptLine(summary(review)),
        h(
          "div.results",
          {},
          panel(say("review.yours"), review.grouping, review.moved),
          review.moved.length > 0 && panel(say("review.best"), review.best, review.moved),
        ),
        h("h2", {}, say("review.turns")),
        h("p.soft", {}, say("review.fair")),
        h("div.results", {}, review.turns.map(turnCard)),
      ],
    );
  return { draw };
}

/** @param {string} id */
export const backToGame = (id) =>
  button("close", say("replay.leave"), `#/game/${id}`, { look: "round quiet" });

/** @param {Review} review */
const summary = ({ grouping, best, moved }) =>
  moved.length
    ? say("review.moves", { count: moved.length, more: best.score - grouping.score })
    : say("hint.already_best");

/**
 * @param {string} title
 * @param {Grouping} grouping
 * @param {string[]} marked
 */
const panel = (title, grouping, marked) =>
  h(
    "section.result.felt",
    {},
    h(
      "div.result-head",
      {},
      h("h2.name", {}, title),
      h("strong.sum", {}, formatNumber(grouping.score)),
    ),
    drawGrouping(grouping, { marked }),
  );

/** @param {string} action */
function actionName(action) {
  const [kind, tile] = action.split(" ");
  return say(kind, { tile: tile && tileName(tile) });
}

/** @param {Turn} turn */
function turnCard(turn) {
  const title = say("review.turn", { number: turn.number });
  const verdict = say(`review.${turn.verdict}`);
  const reason = turn.reason ? inWords(turn.reason) : "";
  const hand = turn.hand.toSorted().reverse();
  const chance = (/** @type {string} */ label, /** @type {number} */ share) =>
    h(
      "li",
      { style: { "--share": share } },
      h("span", {}, label),
      h("strong", {}, share.toLocaleString(language(), { style: "percent" })),
    );
  return h(
    "section.result.felt.turn",
    { "aria-label": title },
    h(
      "div.result-head",
      {},
      h("h3", {}, `${title} ${verdict}`),
      speakButton(`${verdict} ${reason}`),
    ),
    h(
      "div.row",
      {},
      h(
        "div.tiles",
        { role: "group", "aria-label": say("hand") },
        hand.map((tile) => drawTile(tile)),
      ),
      turn.tiles.map((tile) => drawTile(tile, { flat: true, props: { class: "marked" } })),
    ),
    reason && h("p", {}, reason),
    h("p.soft", {}, say("review.chance")),
    h(
      "ul.chances",
      {},
      chance(say("review.chosen", { action: actionName(turn.chosen) }), turn.chosen_chance),
      chance(actionName(turn.other), turn.other_chance),
    ),
  );
}
