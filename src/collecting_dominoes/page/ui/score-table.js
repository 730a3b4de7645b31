// The score sheet: a column for each player, a row for each round, and the totals.

import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { icon } from "./button.js";
import { shortName } from "./short-name.js";

/** @import { Child } from "../core/dom.js" */

/**
 * @param {object} sheet
 * @param {Child[]} sheet.players
 * @param {Child[][]} sheet.rounds
 * @param {number[]} sheet.totals
 * @param {number[]} sheet.leaders
 * @param {number} [sheet.firstRound] the number of the first row
 */
export function drawSheet({ players, rounds, totals, leaders, firstRound = 1 }) {
  const row = (/** @type {Child} */ head, /** @type {Child[]} */ cells, isTotal = false) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, head),
      cells.map((cell, at) =>
        h("td", { class: isTotal && leaders.includes(at) && "leading" }, cell),
      ),
    );
  const star = () => h("span.star", { role: "img", "aria-label": say("leader") }, icon("star"));
  const names = players.filter((player) => typeof player === "string");
  const owners = players.map((each) => (typeof each === "string" ? shortName(each, names) : each));
  const heads = [h("span.margin-word", {}, say("round")), ...owners].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const sums = totals.map((sum, player) => [formatNumber(sum), leaders.includes(player) && star()]);
  return h(
    "div.sheet",
    { tabindex: 0, role: "region", "aria-label": say("sheet") },
    h(
      "table",
      { style: { "--players": players.length } },
      h("thead", {}, h("tr", {}, heads)),
      h(
        "tbody",
        {},
        rounds.map((cells, at) => row(firstRound + at, cells)),
      ),
      h("tfoot", {}, row(h("span.margin-word", {}, say("total")), sums, true)),
    ),
  );
}
