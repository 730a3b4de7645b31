// One table among a teacher's: its name and code, who is there, and how they are getting on.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { formatNumber, say } from "../core/messages.js";
import { inGroups, showInvitation } from "../together/invitation.js";
import { showSeats } from "../together/seats-dialog.js";
import { button, icon } from "../ui/button.js";
import { outcome, progress } from "../ui/game-progress.js";
import { nameOf, picture } from "../ui/player.js";
import { closeTables, showRenaming, startTables } from "./actions.js";

/** @import { Outcome, Overview } from "../types.d.ts" */

/** Results that are shown without being asked for. */
const RECENT = 2;

/** @param {Overview} table */
export function tableCard(table) {
  const { name, code, phase, seats } = table;
  const invite = () => showInvitation(name, table);
  const free = phase === "lobby" ? Math.max(...about.limits.players) - seats.length : 0;
  return h(
    "li.card.table-card",
    { key: `table:${table.table}`, "aria-label": name },
    h(
      "div.table-head",
      {},
      h("h2.name", {}, name),
      button(code ? "phone" : "restart", code ? inGroups(code) : say("invite.renew"), invite, {
        look: code ? "quiet table-code" : "quiet",
      }),
    ),
    h("div.table-progress", {
      class: phase === "finished" && "is-finished",
      style: { "--done": table.progress },
    }),
    h("p.table-stage", {}, stage(table)),
    h(
      "ul.table-seats",
      { "aria-label": say("players") },
      seats.map((_, at) => seatLine(table, at)),
      Array.from({ length: free }, () => h("li.free.soft", {}, say("tables.free"))),
    ),
    earlierResults(table),
    controls(table),
  );
}

/** @param {Overview} table */
function stage(table) {
  if (table.phase === "lobby") return say(table.is_ready ? "tables.ready" : "tables.waiting");
  const game = table.game > 1 && say("tables.game", { number: table.game });
  return [game, progress(table)].filter(Boolean).join(" · ");
}

/**
 * @param {Overview} table
 * @param {number} at
 */
function seatLine({ seats, away, lent, awaited, totals, winners, phase, is_scored }, at) {
  const [seat, isAway, isAwaited] = [seats[at], away.includes(at), awaited.includes(at)];
  return h(
    "li",
    { class: [isAway && "away", isAwaited && "awaited"] },
    picture(seat),
    h("span.name", {}, nameOf(seat)),
    isAway && h("span.away-sign", {}, say("host.away")),
    seat.bot && sign("computer", say(lent.includes(at) ? "host.lent" : "results.computer")),
    isAwaited &&
      sign(
        phase === "play" ? "play" : "lanes",
        say(phase === "play" ? "tables.to_move" : "group.busy"),
      ),
    winners.includes(at) && sign("star", say("results.won")),
    is_scored && h("strong", {}, formatNumber(totals[at])),
  );
}

/**
 * @param {string} name
 * @param {string} meaning
 */
const sign = (name, meaning) =>
  h(
    "span.seat-sign",
    { class: `is-${name}`, role: "img", "aria-label": meaning, title: meaning },
    icon(name),
  );

/** @param {Overview} table */
function earlierResults({ earlier, seats }) {
  const list = (/** @type {Outcome[]} */ games) =>
    games
      .reverse()
      .map((game) =>
        h(
          "p",
          {},
          h("span.soft", {}, say("tables.game", { number: game.number })),
          " · ",
          outcome({ ...game, seats }),
        ),
      );
  const older = earlier.slice(0, -RECENT);
  return (
    earlier.length > 0 &&
    h(
      "div.table-results",
      {},
      list(earlier.slice(-RECENT)),
      older.length > 0 && h("details", {}, h("summary", {}, say("tables.earlier")), list(older)),
    )
  );
}

/** @param {Overview} table */
function controls(table) {
  const { id, name } = table;
  const look = "round quiet";
  const close = () => closeTables(say("tables.close.ask", { name }), [table]);
  const seats = table.phase === "lobby" ? `#/game/${id}` : () => showSeats(id);
  return h(
    "div.row.table-controls",
    {},
    button("people", say("host"), seats, { look }),
    button("eye", say("host.big_screen"), `#/game/${id}/watch`, {
      look,
      props: { target: "_blank" },
    }),
    button("pencil", say("tables.rename", { name }), () => showRenaming(table), { look }),
    button("bin", say("tables.close", { name }), close, { look }),
    table.is_ready &&
      button("play", say("tables.start", { name }), () => startTables([table]), {
        look: "round gold",
      }),
  );
}
