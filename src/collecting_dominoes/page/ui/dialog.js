// The frame of every dialog, and the plain question with two answers.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { button } from "./button.js";
import { problemNotice } from "./error-notice.js";

/** @import { Children } from "../core/dom.js" */

/**
 * @param {string} title
 * @param {Children} content
 */
export const dialogFrame = (title, ...content) => [
  h(
    "div.dialog-head",
    {},
    h("h2", { id: "dialog-title", tabindex: -1 }, title),
    button("close", say("close"), closeDialog, { look: "round quiet" }),
  ),
  problemNotice(),
  h("div.dialog-body", {}, content),
];

/**
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.text
 * @param {[picture: string, word: string]} question.yes
 * @param {string} [question.no]
 * @param {() => unknown} onYes
 */
export function confirmFirst({ title, text, yes, no = say("cancel") }, onYes) {
  const agree = () => {
    closeDialog();
    return onYes();
  };
  showDialog(() =>
    dialogFrame(
      title,
      h("p", {}, text),
      h(
        "div.row.even",
        {},
        button("back", no, closeDialog, { look: "gold", next: true }),
        button(...yes, agree),
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {() => unknown} remove
 */
export const confirmDelete = (title, remove) =>
  confirmFirst({ title, text: say("delete.not_for_good"), yes: ["bin", say("delete")] }, remove);
