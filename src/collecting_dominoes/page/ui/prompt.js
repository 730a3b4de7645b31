// The line that says what to do, with a button to hear it and room for one to get help.

import { Refusal } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { changeSettings, settings } from "../core/settings.js";
import { canSpeak, hush, speak } from "../core/speech.js";
import { recall, remember } from "../core/storage.js";
import { button } from "./button.js";
import { showProblem } from "./error-notice.js";

/** @import { Child } from "../core/dom.js" */

const showNoVoice = () => showProblem(new Refusal(0, { code: "no_voice" }));

/** @param {string} text */
export const speakButton = (text) =>
  canSpeak() &&
  button("speak", say("speak"), () => speak(text, showNoVoice), { look: "round plain" });

/**
 * @param {boolean} speech
 * @param {() => void} [onNoVoice]
 */
export function setReadAloud(speech, onNoVoice = showNoVoice) {
  changeSettings({ speech });
  redraw();
  if (!speech) return hush();
  // Some browsers stay silent for good unless their first words come from a tap.
  speak(say("speech.on"), () => {
    changeSettings({ speech: false });
    onNoVoice();
  });
}

/** A picture that turns reading aloud on and off. It is offered on the day of the first visit. */
export function readAloudOffer() {
  const today = new Date().toDateString();
  const { firstDay } = recall("visits", { firstDay: "" });
  if (!firstDay) remember("visits", { firstDay: today });
  if (!canSpeak() || (firstDay && firstDay !== today)) return null;
  const on = settings.speech;
  return button("speak", say("settings.speech"), () => setReadAloud(!on), {
    look: `round read-aloud ${on ? "gold" : "beckoning"}`,
    props: { "aria-pressed": on },
  });
}

/**
 * @param {string} text
 * @param {{ control?: Child, coaching?: boolean, spoken?: string }} [extras]
 */
export const promptLine = (text, { control, coaching, spoken = text } = {}) =>
  h(
    "div.prompt-line",
    { class: coaching && "coaching" },
    speakButton(spoken),
    h("p.prompt", { tabindex: -1, "data-focus": "rest" }, text),
    control,
  );
