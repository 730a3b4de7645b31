// One score sheet: its rounds, or the round that is being entered.

import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { stayAwake } from "../core/wake-lock.js";
import { frame } from "../frame/bar.js";
import { button } from "../ui/button.js";
import { attempt, load } from "../ui/error-notice.js";
import { drawFlow } from "./flow.js";
import { ScoreKeeper } from "./keeper.js";
import { drawOverview } from "./overview.js";

/** @import { Sheet } from "../types.d.ts" */
/** @import { Round } from "./round.js" */

/** @param {string} id */
export function sheetScreen(id) {
  const keeper = new ScoreKeeper(id);
  const { stored, flow, board } = keeper;
  /** @type {Sheet | null} */
  let onPaper = null;
  load(() => keeper.load());
  const release = stayAwake();

  const printAll = () =>
    attempt(async () => {
      onPaper = await stored.whole();
      redraw();
      // The redraw is a microtask, and must come first.
      await Promise.resolve();
      print();
    });

  /** @param {KeyboardEvent} event */
  function printByKey(event) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || flow.isOpen) return;
    event.preventDefault();
    printAll();
  }

  function leavePaper() {
    onPaper = null;
    redraw();
  }

  /** If it fails, nothing is harmed: a change to a sheet that has moved on is refused. */
  const catchUp = () => document.hidden || stored.fetch().catch(() => {});

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", printByKey, { signal });
  addEventListener("afterprint", leavePaper, { signal });
  document.addEventListener("visibilitychange", catchUp, { signal });

  /** @param {Round} round */
  function tools(round) {
    const look = "round quiet";
    const remove = say("sheet.delete_round", { round: round.number });
    return [
      button("back", say("sheet.to_sheet"), () => flow.close(), { look }),
      round.isOnSheet && button("bin", remove, () => keeper.delete(round), { look }),
    ];
  }

  function draw() {
    const screen = { name: "listing own-sheet", title: say("sheet") };
    if (!keeper.isLoaded) return frame(screen);
    keeper.remember();
    const { round, sheet } = keeper;
    // Not every browser says when it has printed.
    if (onPaper && onPaper.revision < sheet.revision) onPaper = null;
    if (!round || !flow.isOpen) return frame(screen, drawOverview(keeper, onPaper, printAll));
    const save = () => keeper.save();
    return drawFlow({ round, names: sheet.players, board, tools: tools(round), save });
  }

  function leave() {
    board.close();
    flow.close();
    if (keeper.isLoaded) keeper.remember();
    listening.abort();
    release();
  }

  return { draw, leave };
}
