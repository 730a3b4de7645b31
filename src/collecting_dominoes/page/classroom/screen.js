// A teacher's view: every table that this device hosts, live.

import { h } from "../core/dom.js";
import { follow } from "../core/event-stream.js";
import { home } from "../core/home.js";
import { explain, language, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { canInvite } from "../together/invitation.js";
import { oneDeviceScreen, whyOneDevice } from "../together/one-device.js";
import { addressChooser, reachableAddress, shortAddress } from "../ui/address.js";
import { button } from "../ui/button.js";
import { downloadButton, printableButton } from "../ui/files.js";
import { toldApart } from "../ui/player.js";
import { closeTables, startTables } from "./actions.js";
import { openingForm, showOpening } from "./open-tables.js";
import { tableCard } from "./table-card.js";

/** @import { Overview } from "../types.d.ts" */

export function tablesScreen() {
  if (!home.isShared) return oneDeviceScreen();
  /** @type {Overview[] | null} */
  let tables = null;
  /** @type {string | null} */
  let trouble = null;
  let followedIn = "";
  let stop = () => {};

  /** @param {string | null} text */
  function report(text) {
    trouble = text;
    redraw();
  }

  /** A table with no name of its own is given one in the page's language. */
  function keepFollowing() {
    if (followedIn === language()) return;
    followedIn = language();
    stop();
    stop = follow(`api/tables/events?language=${followedIn}`, null, {
      onView: (/** @type {Overview[]} */ all) => {
        tables = all.map((table) => ({ ...table, seats: toldApart(table.seats) }));
        report(null);
      },
      onDown: () => report(say("link.down")),
      onRefused: (refusal) => report(explain(refusal)),
    });
  }

  /** @param {Overview[]} all */
  const everyTable = (all) => [tools(all), h("ul.table-cards", {}, all.map(tableCard)), foot(all)];

  function draw() {
    keepFollowing();
    return frame(
      { name: "tables", title: say("tables"), tools: whereToGo() },
      trouble && h("p.trouble", { role: "alert" }, trouble),
      !canInvite() && h("div.card.stack", {}, whyOneDevice()),
      tables?.length ? everyTable(tables) : tables && canInvite() && firstTables(),
    );
  }

  return { draw, leave: () => stop() };
}

/** On a projector, this and the codes are all that a class needs. */
function whereToGo() {
  const address = canInvite() && reachableAddress();
  return address && h("p.tables-address", {}, shortAddress(address));
}

const firstTables = () =>
  h(
    "section.card.stack.first-tables",
    {},
    h("h2", {}, say("tables.for_a_class")),
    h("p.soft", {}, say("tables.how")),
    openingForm(),
  );

/** @param {Overview[]} tables */
function tools(tables) {
  const ready = tables.filter((table) => table.is_ready);
  const address = canInvite() && reachableAddress();
  return h(
    "div.row.tables-tools",
    {},
    address && printableButton(say("tables.print"), "tables", { address }),
    canInvite() && button("plus", say("tables.more"), showOpening, { look: "quiet" }),
    tables.some((table) => table.phase === "lobby") &&
      button("play", say("tables.start_ready", { count: ready.length }), () => startTables(ready), {
        look: `start-all ${ready.length ? "gold" : "quiet"}`,
        off: !ready.length,
      }),
  );
}

/** @param {Overview[]} tables */
const closeAll = (tables) => () => closeTables(say("tables.close_all.ask"), tables);

/** @param {Overview[]} tables */
const foot = (tables) =>
  h(
    "div.row.tables-foot",
    {},
    canInvite() && !reachableAddress() && h("p", {}, say("invite.no_network")),
    addressChooser(),
    tables.some((table) => table.is_scored || table.earlier.length) &&
      downloadButton(say("tables.export"), `tables/xlsx?language=${language()}`),
    tables.length > 1 &&
      button("bin", say("tables.close_all"), closeAll(tables), { look: "quiet" }),
  );
