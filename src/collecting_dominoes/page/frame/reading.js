// Reading aloud from a dialog: the switch, and a reader that goes through a page line by line.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { settings } from "../core/settings.js";
import { canSpeak, speak, stopSpeaking } from "../core/speech.js";
import { button, icon } from "../ui/button.js";
import { toggle } from "../ui/fields.js";
import { setReadAloud } from "../ui/prompt.js";

const NOTICE_MS = 6000;

const state = {
  /** The line that is being read. @type {string | null} */
  line: null,
  hasNoVoice: false,
  timer: 0,
};

function noteNoVoice(shown = true) {
  state.hasNoVoice = shown;
  clearTimeout(state.timer);
  if (shown) state.timer = setTimeout(noteNoVoice, NOTICE_MS, false);
  redraw();
}

/** Its notice floats, so that the dialog stays where the finger found it. */
export const readAloudSwitch = () =>
  h(
    "div.read-aloud-switch",
    {},
    toggle(say("settings.speech"), settings.speech, (on) => setReadAloud(on, noteNoVoice)),
    icon("speak"),
    state.hasNoVoice && h("p.no-voice", { role: "alert" }, say("error.no_voice")),
  );

/** @param {string[]} lines */
function read([line, ...rest]) {
  state.line = line ?? null;
  if (line) speak(line, noteNoVoice, (whole) => read(whole ? rest : []));
  redraw();
}

/** @param {string[]} lines */
export const reader = (lines) =>
  canSpeak() &&
  h(
    "div.reader",
    {},
    state.line
      ? button("pause", say("rules.stop_reading"), stopSpeaking, { look: "gold" })
      : button("speak", say("rules.read"), () => read(lines), { look: "gold" }),
    readAloudSwitch(),
  );

/**
 * The props of an element that is lit, and brought into view, while its line is read.
 * @param {string} line
 */
export const litWhileRead = (line) =>
  line === state.line ? { class: "being-read", "aria-current": true, ondrawn: bringIntoView } : {};

const bringIntoView = (/** @type {Element} */ line) => line.scrollIntoView({ block: "nearest" });

document.getElementById("dialog")?.addEventListener("close", () => {
  if (state.line) stopSpeaking();
  if (state.hasNoVoice) noteNoVoice(false);
});
