// A name on one line. Where it must be cut, the letters that tell it from the others are kept.

import { h } from "../core/dom.js";

/** So few letters are no longer than the first of them with an ellipsis. */
const NEVER_CUT = 2;

/**
 * @param {string} name
 * @param {string[]} names everyone's
 */
export function shortName(name, names) {
  const letters = [...name];
  const forks = names
    .map((other) => letters.findIndex((letter, at) => letter !== [...other][at]))
    .filter((at) => at > 0);
  const ends = [...new Set([...forks, letters.length])].sort((a, b) => a - b);
  // Each piece begins with a letter that tells two names apart, and is cut only at its end.
  const pieces = ends.map((end, at) => letters.slice(ends[at - 1] ?? 0, end));
  return h(
    "span.name.short",
    { dir: "auto", title: name, ...(pieces.length > 1 && { role: "img", "aria-label": name }) },
    pieces.map((piece) => h("span", { class: piece.length > NEVER_CUT && "cut" }, piece.join(""))),
  );
}
