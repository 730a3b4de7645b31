// A file's own grid, with a menu on each row and column that says, and sets, what it is.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";

/** @import { Preview, RowOrColumn } from "../../types.d.ts" */
/** @import { MarkedFile } from "./marked-file.js" */

const ROLES = ["player", "round", "labels", "neither"];

/**
 * @param {Preview} preview
 * @param {MarkedFile} marked
 */
export function markedGrid({ rows, columns, cells, problem }, marked) {
  /**
   * @param {"rows" | "columns"} way
   * @param {RowOrColumn} strip
   */
  function heading(way, { at, role }) {
    const [scope, sign] = way === "rows" ? ["row", at] : ["col", at + 1];
    // Where it could be read either way round, nothing is chosen, so that either can be.
    const isOpen = problem?.code === "rows_or_columns" && ["player", "round"].includes(role);
    const shown = (marked.busy && marked.marks[way][at]) || (isOpen ? "" : role);
    const word = shown ? say(`importing.role.${shown}`) : "?";
    // A guess in doubt is not yet chosen, or choosing it would fire no change event.
    const value = problem && !marked.marks[way][at] ? "" : shown;
    const menu = h(
      "select",
      {
        key: `mark-${way}-${at}`,
        "aria-label": say(`importing.${way}`, { place: sign }),
        value,
        disabled: marked.saving,
        onchange: (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
          marked.mark(way, at, target.value),
      },
      !value && h("option", { value, disabled: true }, word),
      ROLES.map((each) => h("option", { value: each }, say(`importing.role.${each}`))),
    );
    const face = [h("b", {}, `${sign} ▾`), word];
    return h(
      "th",
      { scope, class: `is-${shown}` },
      h("div.import-mark", {}, h("span", { "aria-hidden": true }, face), menu),
    );
  }

  const head = h(
    "tr",
    {},
    h("td"),
    columns.map((column) => [
      column.left_out > 0 && h("td.left-out", {}, more(column)),
      heading("columns", column),
    ]),
  );
  const width = head.children.length;
  const body = rows.map((row, index) => [
    row.left_out > 0 && h("tr", {}, h("td.left-out", { colspan: width }, more(row))),
    h(
      "tr",
      { class: problem?.params.line === row.at && "in-doubt" },
      heading("rows", row),
      columns.map((column, at) => [
        column.left_out > 0 && h("td.left-out", {}, "…"),
        h("td", { class: `is-${roleOfCell(row, column)}` }, h("bdi", {}, cells[index][at])),
      ]),
    ),
  ]);
  return h("div.import-grid", {}, h("table", {}, h("thead", {}, head), h("tbody", {}, body)));
}

/**
 * @param {RowOrColumn} row
 * @param {RowOrColumn} column
 */
function roleOfCell(row, column) {
  const roles = [row.role, column.role];
  if (roles.includes("neither")) return "neither";
  if (!roles.includes("labels")) return "round";
  return roles.includes("player") ? "player" : "labels";
}

/** @param {RowOrColumn} strip */
const more = (strip) => say("importing.more", { number: strip.left_out });
