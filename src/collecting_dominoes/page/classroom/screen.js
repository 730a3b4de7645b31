// A teacher's view: every table that this device hosts, live.

import { askForEvents, askForFile } from "../core/client.js";
import { h } from "../core/dom.js";
import { follow } from "../core/event-stream.js";
import { home } from "../core/home.js";
import { errorText, language, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { whyOneDevice } from "../together/one-device.js";
import { button } from "../ui/button.js";
import { downloadButton, printableButton } from "../ui/files.js";
import { addressChooser, loadAddresses, reachableAddress, shortAddress } from "../ui/links.js";
import { withDistinctNames } from "../ui/player.js";
import { closeTables, startTables } from "./actions.js";
import { openingForm, showOpening, tablesForAClass } from "./open-tables.js";
import { tableCard } from "./table-card.js";

/** @import { Overview } from "../types.d.ts" */

const inLanguage = () => ({ query: { language: language() } });

export function tablesScreen() {
  /** @type {Overview[] | null} */
  let tables = null;
  /** @type {string | null} */
  let outage = null;
  let stopStream = () => {};
  const wanted = tablesForAClass();
  const canInvite = home.canInvite();

  /** @param {string | null} text */
  function report(text) {
    outage = text;
    redraw();
  }

  function followTables() {
    stopStream();
    stopStream = follow(
      (options) => askForEvents("/api/tables/events", { ...inLanguage(), ...options }),
      {
        onView: (all) => {
          tables = all.map((table) => ({ ...table, seats: withDistinctNames(table.seats) }));
          report(null);
        },
        onDown: () => report(say("link.down")),
        onRefused: (refusal) => report(errorText(refusal)),
      },
    );
  }

  // A table with no name of its own is given one in the page's language.
  const languageChanges = new MutationObserver(followTables);
  languageChanges.observe(document.documentElement, { attributeFilter: ["lang"] });
  followTables();
  if (canInvite) loadAddresses();

  const firstTables = () =>
    h(
      "section.card.stack",
      {},
      h("h2", {}, say("tables.for_a_class")),
      h("p.soft", {}, say("tables.how")),
      openingForm(wanted),
    );

  /**
   * @param {Overview[]} all
   * @param {string | false | undefined} address
   */
  function everyTable(all, address) {
    const ready = all.filter((table) => table.is_ready);
    const closeAll = () => closeTables(say("tables.close_all.ask"), all);
    return [
      h(
        "div.row.tables-tools",
        {},
        address && printableButton(say("tables.print"), "tables", { address }),
        canInvite &&
          button("plus", say("tables.more"), () => showOpening(wanted), { look: "quiet" }),
        all.some((table) => table.phase === "lobby") &&
          button(
            "play",
            say("tables.start_ready", { count: ready.length }),
            () => startTables(ready),
            {
              look: `start-all ${ready.length ? "gold" : "quiet"}`,
              off: !ready.length,
            },
          ),
      ),
      h("ul.table-cards", { "aria-label": say("tables") }, all.map(tableCard)),
      h(
        "div.row.tables-foot",
        {},
        canInvite && !address && h("p", {}, say("invite.no_network")),
        addressChooser(),
        all.some((table) => table.is_scored || table.earlier.length) &&
          downloadButton(say("tables.export"), () => askForFile("/api/tables/xlsx", inLanguage())),
        all.length > 1 && button("bin", say("tables.close_all"), closeAll, { look: "quiet" }),
      ),
    ];
  }

  function draw() {
    const address = canInvite && reachableAddress();
    // On a projector, the address and the codes are all that a class needs.
    const tools = address && h("p.tables-address", {}, shortAddress(address));
    return frame(
      { name: "tables", title: say("tables"), tools },
      outage && h("p.outage", { role: "alert" }, outage),
      !canInvite && h("div.card.stack", {}, whyOneDevice()),
      tables?.length ? everyTable(tables, address) : tables && canInvite && firstTables(),
    );
  }

  function leave() {
    languageChanges.disconnect();
    stopStream();
  }

  return { draw, leave };
}
