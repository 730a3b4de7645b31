// Reading aloud. It is begun by a tap, and where the browser has no voice nothing happens.

import { language } from "./messages.js";
import { chooseVoice } from "./voices.js";

export const canSpeak = () => !!globalThis.speechSynthesis;

// Some browsers list their voices only a moment after they are first asked.
globalThis.speechSynthesis?.getVoices();

/** Who waits for the present words to end. @type {Set<(whole: boolean) => void>} */
const waiting = new Set();

/**
 * @param {string} text it cuts off whatever was being said, which is by now out of date
 * @param {() => void} [onNoVoice]
 * @param {(whole: boolean) => void} [onEnd] told once, whether all of it was said
 */
export function speak(text, onNoVoice = () => {}, onEnd = () => {}) {
  stopSpeaking();
  const voices = canSpeak() ? speechSynthesis.getVoices() : [];
  const voice = chooseVoice(voices, language(), navigator.languages);
  if (!canSpeak() || (voices.length && !voice)) {
    onEnd(false);
    return onNoVoice();
  }
  const speech = new SpeechSynthesisUtterance(text);
  const lang = voice?.lang.replaceAll("_", "-") ?? language();
  Object.assign(speech, { lang, rate: 0.9 }, voice && { voice });
  const ended = (/** @type {boolean} */ whole) => void (waiting.delete(ended) && onEnd(whole));
  waiting.add(ended);
  speech.onend = () => ended(true);
  speech.onerror = ({ error }) => {
    ended(false);
    if (/unavailable|failed/.test(error)) onNoVoice();
  };
  speechSynthesis.speak(speech);
}

export function stopSpeaking() {
  for (const ended of [...waiting]) ended(false);
  globalThis.speechSynthesis?.cancel();
}
