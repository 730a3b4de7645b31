// The teachers' page: the work that was set, the cards that came back, and who needs help.

import { titleOf } from "../challenges/work.js";
import { ApiError, ask, askForExport, isApiError } from "../core/client.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { language, say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { stored } from "../core/storage.js";
import { frame } from "../frame/bar.js";
import { addWorks, allCards, removeCards, removeWorks, works } from "../players/cards.js";
import { handInButton } from "../stars-link/hand-in.js";
import { collectCards, readLink } from "../stars-link/screen.js";
import { button, MAIN } from "../ui/button.js";
import { confirmDelete, dialogFrame } from "../ui/dialog.js";
import { attempt, load } from "../ui/error-notice.js";
import { form, menu, textField } from "../ui/fields.js";
import { downloadButton, pickFile } from "../ui/files.js";
import { nameOf } from "../ui/player.js";
import { classTable } from "./class-table.js";
import { describeWork, showWork, showWorkForm } from "./work-dialog.js";

/** @import { Card, Challenge, PupilRow } from "../types.d.ts" */

const QUIET = { look: "quiet" };

export function teacherScreen() {
  /** The latest first. @type {Challenge[]} */
  let listed = [];
  /** @type {PupilRow[]} */
  let rows = [];
  /** The code of the one piece of work that the table shows, if not all. */
  let chosen = "";

  const shownCards = () => allCards().filter(({ code }) => !chosen || code === chosen);

  async function refresh() {
    const codes = [...new Set([...allCards().map(({ code }) => code), ...works()].reverse())];
    const found = await Promise.all(
      codes.map((code) => listed.find((work) => work.code === code) ?? look(code)),
    );
    listed = found.filter((work) => work !== null).filter(({ kind }) => kind === "class");
    if (!codes.includes(chosen)) chosen = "";
    const cards = shownCards();
    rows = cards.length
      ? await ask("POST", "/api/challenges/class/table", { body: { cards } })
      : [];
  }

  /** @type {(title: string, body: { name?: string, cards: Card[], works: string[] }) => void} */
  const remove = (title, body) =>
    confirmDelete(title, () =>
      attempt(async () => {
        await ask("POST", "/api/deleted", { body });
        removeCards(body.cards);
        removeWorks(body.works);
        await refresh();
      }),
    );

  /** @param {PupilRow} pupil */
  const removePupil = (pupil) =>
    remove(say("report.delete", { name: nameOf(pupil) }), {
      cards: shownCards().filter(({ id }) => pupil.ids.includes(id)),
      works: [],
    });

  /** @param {Challenge} work */
  function entry(work) {
    const title = say("delete.named", { name: titleOf(work) });
    const { code, name } = work;
    const cards = allCards().filter((card) => card.code === code);
    return h(
      "li.card.entry",
      {},
      h("div", {}, h("strong.name", {}, titleOf(work)), h("span.soft", {}, describeWork(work))),
      button("link", say("work.share"), () => showWork(work)),
      button("bin", title, () => remove(title, { name, cards, works: [code] }), {
        look: "round quiet",
      }),
    );
  }

  /** @param {Challenge} work */
  function onMade(work) {
    addWorks([work.code]);
    listed = [work, ...listed.filter(({ code }) => code !== work.code)];
  }

  function results() {
    /** @type {[string, string][]} */
    const options = [
      ["", say("report.all_work")],
      ...listed.map((work) => /** @type {[string, string]} */ ([work.code, titleOf(work)])),
    ];
    const choose = (/** @type {string} */ code) => {
      chosen = code;
      load(refresh);
    };
    const workbook = () =>
      askForExport("/api/challenges/class/table.xlsx", {
        body: { cards: shownCards() },
        query: { language: language() },
      });
    return h(
      "section.card.stack",
      {},
      h("h2", {}, say("report")),
      listed.length > 1 && menu(say("report.work"), options, chosen, choose),
      rows.length ? classTable(rows, listed, removePupil) : h("p.soft", {}, say("report.empty")),
      h(
        "div.row.not-on-paper",
        {},
        button("download", say("collect"), () => showCollecting(refresh)),
        rows.length > 0 && [
          button("print", say("print"), () => print(), QUIET),
          downloadButton(say("report.workbook"), workbook),
        ],
      ),
    );
  }

  load(refresh);
  const draw = () =>
    frame(
      { name: "listing for-teachers", title: say("teacher") },
      button("plus", say("work.new"), () => showWorkForm(onMade), MAIN),
      // The list of work grows all year, and must not push the class out of sight.
      rows.length > 0 && results(),
      h("ul.stack.not-on-paper", {}, listed.map(entry)),
      !rows.length && results(),
      h(
        "div.row.not-on-paper",
        {},
        handInButton(),
        home.canInvite() && button("people", say("tables"), "#/tables", QUIET),
      ),
    );
  // A scanned code opens in a tab of its own.
  const leave = stored.challenges.onChange(() => load(refresh));
  return { draw, leave };
}

/** @param {string} code */
const look = (code) =>
  ask("POST", "/api/challenges/look", { body: { code } }).catch((error) => {
    if (isApiError(error, "challenge_damaged", "challenge_newer")) return null;
    throw error;
  });

/** @param {() => Promise<void>} onCollected */
function showCollecting(onCollected) {
  let typed = "";

  /** @param {string} text */
  async function collect(text) {
    const { cards } = await readLink(text);
    if (!cards.length) throw new ApiError(0, { code: "no_cards" });
    collectCards(cards);
    closeDialog();
    await onCollected();
  }

  const submit = () => attempt(() => collect(typed));
  const type = (/** @type {string} */ text) => {
    typed = text;
  };
  showDialog(() =>
    dialogFrame(
      say("collect"),
      h("p", {}, say("collect.how")),
      form(
        "typing",
        submit,
        textField(say("challenge.link"), typed, type),
        button("done", say("stars.bring_here"), submit, { look: "gold" }),
      ),
      button("upload", say("collect.file"), () =>
        pickFile(".txt", async (file) => collect(await file.text())),
      ),
    ),
  );
}
