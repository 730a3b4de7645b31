// Short sounds, made on the spot.

import { settings } from "./settings.js";

/** Each is a few notes, in hertz. */
const TUNES = {
  tap: [520],
  lift: [440],
  settle: [587],
  three: [587, 740, 880],
  five: [587, 740, 880, 1175, 1480],
  seven: [523, 659, 784, 1047, 784, 1047, 1319, 1568],
  draw: [392],
  keep: [523, 659],
  take: [523, 784],
  discard: [392, 311],
  turn: [784],
  your_turn: [784, 988, 784, 988, 1175],
  count: [880],
  cheer: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.09;

const output = { audio: /** @type {AudioContext | undefined} */ (undefined) };

function wake() {
  if (!settings.sound || !globalThis.AudioContext) return;
  output.audio ??= new AudioContext();
  output.audio.resume().catch(() => {});
}

// Browsers allow sound only once the player has touched the page: by a tap, a drag or a key.
for (const name of ["click", "pointerup", "keydown"])
  addEventListener(name, wake, { capture: true });

/** @param {keyof typeof TUNES} name */
export const play = (name) => playNotes(TUNES[name], "triangle");

/**
 * @param {number[]} notes in hertz
 * @param {OscillatorType} type
 */
export function playNotes(notes, type) {
  const { audio } = output;
  if (!settings.sound || audio?.state !== "running") return;
  for (const [at, frequency] of notes.entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(["square", "sawtooth"].includes(type) ? 0.04 : 0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}
