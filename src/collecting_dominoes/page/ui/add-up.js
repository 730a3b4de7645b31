// "Add it up yourself": the child works out each group's points and then the total.

import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { closeDialog, redraw, showDialog } from "../core/render.js";
import { settings } from "../core/settings.js";
import { play } from "../core/sound.js";
import { speak } from "../core/speech.js";
import { button } from "./button.js";
import { dialogFrame } from "./dialog.js";
import { form, textField } from "./fields.js";
import { partsOf } from "./grouping.js";
import { speakButton } from "./prompt.js";
import { drawTile } from "./tile.js";

/** @import { Grouping } from "../types.d.ts" */
/** @typedef {{ asks: string, tiles: string[], suit?: number, answers: number[], helps: string[] }} Sum */

/**
 * @param {Grouping} grouping
 * @returns {Sum[]} each with its right answers, and help that rises until it gives one
 */
function sumsOf(grouping) {
  const parts = partsOf(grouping);
  const sums = parts.map(({ suit, tiles, points }) => {
    const count = tiles.length;
    if (suit === undefined) {
      const helps = [say("adding.cost_help"), say("adding.cost_is", { count, cost: -points })];
      return { asks: say("adding.cost", { count }), tiles, answers: [-points, points], helps };
    }
    const each = points / count;
    const steps = tiles.map((_, at) => each * (at + 1));
    const helps = [
      say("adding.count_on", { each, steps: [...steps.slice(0, -1), "…"].join(", ") }),
      `${tiles.map(() => each).join(" + ")} = ${points}`,
    ];
    return { asks: say("adding.group", { count, each }), tiles, suit, answers: [points], helps };
  });
  return parts.length < 2 ? sums : [...sums, totalOf(parts.map((part) => part.points))];
}

/**
 * @param {number[]} points
 * @returns {Sum}
 */
function totalOf([first, ...rest]) {
  const term = (/** @type {number} */ n) => `${n < 0 ? "−" : "+"} ${Math.abs(n)}`;
  let sum = first;
  const steps = rest.map((n) => {
    sum += n;
    return `${figure(sum - n)} ${term(n)} = ${figure(sum)}`;
  });
  const unfinished = [...steps.slice(0, -1), steps[steps.length - 1].replace(/= .*/, "= ?")];
  return {
    asks: say("adding.total", { sum: [first, ...rest.map(term)].join(" ") }),
    tiles: [],
    answers: [sum],
    helps: [say("adding.step_by_step", { steps: unfinished.join("; ") }), steps.join("; ")],
  };
}

/**
 * Go on at once, or if the player does their own adding, once they have done it.
 * @param {Grouping | null | undefined} grouping
 * @param {() => unknown} goOn
 */
export function addUpFirst(grouping, goOn) {
  const sums = settings.adding && grouping ? sumsOf(grouping) : [];
  if (!sums.length) return goOn();
  let [at, misses, typed] = [0, 0, ""];

  const given = () => say("adding.given", { answer: figure(sums[at].answers[0]) });
  const help = () => (misses ? (sums[at].helps[misses - 1] ?? given()) : "");
  const feedback = () => help() || (at ? say("adding.right") : "");

  function check() {
    const answer = typed.normalize("NFKC").replace(/[−–]/, "-").replaceAll(" ", "");
    if (!answer) return;
    const isRight = sums[at].answers.includes(Number(answer));
    [at, misses, typed] = isRight ? [at + 1, 0, ""] : [at, misses + 1, ""];
    play(isRight ? "keep" : "tap");
    if (at === sums.length) {
      closeDialog();
      return goOn();
    }
    // When all the help has been given, so is the answer, and only Check is left to do.
    if (misses > sums[at].helps.length) typed = String(sums[at].answers[0]);
    if (settings.speech) speak(help() || `${feedback()} ${sums[at].asks}`);
    redraw();
  }

  const type = (/** @type {string} */ text) => {
    typed = text;
  };
  if (settings.speech) speak(sums[0].asks);
  showDialog(() => {
    const { asks, tiles, suit, answers } = sums[at];
    // A phone's number pad has no minus sign.
    const props = { inputmode: answers[0] < 0 ? "text" : "numeric", "data-focus": "next" };
    return dialogFrame(
      say("settings.adding"),
      tiles.length > 0 &&
        h(
          "div.tiles.on-felt",
          {},
          tiles.map((tile) => drawTile(tile, { suit })),
        ),
      h(
        "div.question",
        {},
        h("div", { "aria-live": "polite" }, h("p.feedback", {}, feedback()), h("h3", {}, asks)),
        speakButton(`${feedback()} ${asks}`),
      ),
      form(
        "typing",
        check,
        textField(say("adding.answer"), typed, type, props),
        button("done", say("adding.check"), check, { look: "gold" }),
      ),
    );
  });
}
