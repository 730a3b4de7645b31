// Stars that have been won.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { icon } from "./button.js";

export const MOST_STARS = 3;

/** @param {number} count won, out of three */
export const drawStars = (count) =>
  h(
    "span.stars",
    { role: "img", "aria-label": say("stars", { count }) },
    Array.from({ length: MOST_STARS }, (_, at) =>
      h("span", { class: at < count && "won" }, icon("star")),
    ),
  );

/** @param {number} count won in all */
export const starCount = (count) =>
  h(
    "span.stars",
    { role: "img", "aria-label": say("stars", { count }) },
    h("span.won", {}, icon("star")),
    count,
  );
