// The line that says what to do, with a button to hear it and room for one to get help.

import { ApiError } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { changeSettings, settings } from "../core/settings.js";
import { canSpeak, speak, stopSpeaking } from "../core/speech.js";
import { button } from "./button.js";
import { showProblem } from "./error-notice.js";

/** @import { Child, Props } from "../core/dom.js" */

const showNoVoice = () => showProblem(new ApiError(0, { code: "no_voice" }));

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
  if (!speech) return stopSpeaking();
  // Some browsers stay silent for good unless their first words come from a tap.
  speak(say("speech.on"), () => {
    changeSettings({ speech: false });
    onNoVoice();
  });
}

/** A picture that turns reading aloud on and off. */
export function readAloudOffer() {
  if (!canSpeak()) return null;
  const on = settings.speech;
  return button("speak", say("settings.speech"), () => setReadAloud(!on), {
    look: `round read-aloud ${on ? "gold" : "pulsing"}`,
    props: { "aria-pressed": on },
  });
}

/**
 * @param {string} text
 * @param {{ control?: Child, coaching?: boolean, spoken?: string, props?: Props }} [extras]
 */
export const promptLine = (text, { control, coaching, spoken = text, props } = {}) =>
  h(
    "div.prompt-line",
    { class: coaching && "coaching", ...props },
    speakButton(spoken),
    h("p.prompt", { tabindex: -1, "data-focus": "rest", "data-testid": "prompt" }, text),
    control,
  );
