// One sum on the screen: the question, the counters, and the way to answer. It fills its box.

import { animal } from "../art/animal.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { button, icon, MAIN } from "../ui/button.js";
import { showMove } from "../ui/guide-hand.js";
import { padKeyboard, padKeys } from "../ui/number-pad.js";
import { promptLine } from "../ui/prompt.js";
import { drawCounters } from "./counters.js";

/** @import { Counting } from "./counting.js" */

const KEYS = [..."123456789", "Backspace", "0"];
const SIGNS = { multiplying: "×", adding: "+", taking_away: "−" };
/** @type {Record<Counting["stage"], import("../art/animal.js").Mood>} */
const MOODS = {
  counting: "eyeing",
  answering: "thinking",
  right: "pleased",
  counted: "clapping",
  shown: "idle",
};

/** @type {(skill: keyof typeof SIGNS, terms: number[]) => string} */
export const writeSum = (skill, terms) => terms.join(` ${SIGNS[skill]} `);

/**
 * @param {Counting} counting
 * @param {{ picture: string }} asker the animal who looks on
 */
export function drawCounting(counting, asker) {
  const { sum, stage, tries, typed, skip } = counting;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && counting.typed) {
      event.preventDefault();
      counting.check();
    } else if (counting.step > 1) padKeyboard(KEYS, (key) => counting.type(key))(event);
  };
  const control = skip && button("close", say("counting.skip"), skip, { look: "round quiet" });
  return h(
    "section.sum-task",
    {
      class: counting.step === 1 && "by-choice",
      "aria-label": say("counting"),
      "data-stage": stage,
      onkeydown,
    },
    promptLine(counting.prompt, { control }),
    h("div.counters.felt", {}, counters(counting)),
    h(
      "div.equation",
      {},
      animal(asker, MOODS[stage]),
      h(
        "p.plate",
        { "data-testid": "sum" },
        `${writeSum(sum.skill, sum.terms)} = `,
        h(
          "output",
          { "aria-label": say("counting.answer") },
          tries.done ? sum.answer : typed || "?",
        ),
      ),
    ),
    h("div.answering", {}, answering(counting)),
  );
}

/** @param {Counting} counting */
function counters(counting) {
  const { sum, stage, countsAlong, taps } = counting;
  if (
    counting.step === 3 &&
    !countsAlong &&
    stage === "answering" &&
    !counting.hasAskedForCounters
  ) {
    return button("eye", say("counting.show"), () => counting.showCounters());
  }
  const drawn = drawCounters(sum, countsAlong ? taps : null);
  const props = {
    type: "button",
    "aria-label": say("counting.count"),
    "aria-disabled": stage !== "counting" || null,
    "data-repeats": true,
    "data-focus": stage === "counting" ? "next" : null,
    onclick: () => counting.countOn(),
    ...(stage === "counting" &&
      !taps &&
      showMove({ from: ".count-along :is(.next, .uncounted, .going)" })),
  };
  return countsAlong
    ? h("button.count-along", props, drawn)
    : h("div.count-along", { "aria-hidden": true }, drawn);
}

/** @param {Counting} counting */
function answering(counting) {
  const { stage, sum, tries } = counting;
  if (tries.done) return button("forward", say("next"), () => counting.next(), MAIN);
  if (stage === "counting") return null;
  if (counting.step === 1) {
    const choice = (/** @type {number} */ number) => {
      const onclick = () => counting.answer(number);
      return h("button.button", { type: "button", onclick }, number);
    };
    return h(
      "div.choices",
      { role: "group", "aria-label": say("counting.answer") },
      sum.choices.map(choice),
    );
  }
  const check = {
    type: "button",
    "aria-label": say("counting.check"),
    onclick: () => counting.check(),
  };
  return h(
    "div.answer-pad",
    { role: "group", "aria-label": say("counting.answer") },
    padKeys(KEYS, (key) => counting.type(key)),
    h("button.button.gold", check, icon("done")),
  );
}
