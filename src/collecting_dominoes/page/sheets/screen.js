// One score sheet: its rounds, or the round that is being entered.

import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { stayAwake } from "../core/wake-lock.js";
import { frame } from "../frame/bar.js";
import { attempt, load } from "../ui/error-notice.js";
import { SheetEditor } from "./editor.js";
import { drawOverview } from "./overview.js";
import { drawRound } from "./round/screen.js";

/** @param {string} id */
export function sheetScreen(id) {
  const editor = new SheetEditor(id);
  const { client, roundScreen, board } = editor;
  /** All of the sheet, while it is printed. @type {import("../types.d.ts").Sheet | null} */
  let printing = null;
  load(() => editor.load());
  const release = stayAwake();

  const printAll = () =>
    attempt(async () => {
      printing = await client.fetchWhole();
      redraw();
      // The redraw is a microtask, and must come first.
      await Promise.resolve();
      print();
    });

  /** @param {KeyboardEvent} event */
  function printByKey(event) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || roundScreen.isOpen) return;
    event.preventDefault();
    printAll();
  }

  function endPrinting() {
    printing = null;
    redraw();
  }

  /** A failure does no harm, since a change to an outdated sheet is refused. */
  const refresh = () => document.hidden || client.fetch().catch(() => {});

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", printByKey, { signal });
  addEventListener("afterprint", endPrinting, { signal });
  document.addEventListener("visibilitychange", refresh, { signal });

  function draw() {
    if (editor.draft && roundScreen.isOpen) return drawRound(editor, editor.draft);
    // Not every browser says when it has printed, so a later change ends the printing too.
    const whole = printing && printing.revision >= editor.sheet.revision ? printing : null;
    const overview = editor.isLoaded && drawOverview(editor, whole, printAll);
    return frame({ name: "listing own-sheet", title: say("sheet") }, overview);
  }

  function leave() {
    board.close();
    roundScreen.close();
    listening.abort();
    release();
  }

  return { draw, leave };
}
