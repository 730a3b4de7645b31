import { h } from "../core/dom.js";

const PIECES = 28;

export const confetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": true },
    Array.from({ length: PIECES }, (_, at) =>
      h("span", { style: { "--at": at, "--lag": (at * 7) % 10 } }),
    ),
  );
