// An animal with a body and a mood. Its parts are separate drawings, so that moving one repaints none.

import { h } from "../core/dom.js";
import { playNotes } from "../core/sound.js";

/**
 * `faces.svg` has the face of each, and `animal.css` the pose.
 * @typedef {"idle" | "thinking" | "eyeing" | "reaching" | "pleased" | "surprised" | "clapping" | "waving"} Mood
 */

/** Which of its three notes an animal sings, and by how much each is raised. */
const TUNES = {
  waving: (/** @type {number[]} */ notes) => notes,
  pleased: (/** @type {number[]} */ notes) => [...notes, notes[2] * 1.5],
  surprised: (/** @type {number[]} */ [first]) => [first, first * 2],
  clapping: (/** @type {number[]} */ [first]) => [first, first * 0.84, first],
};

/**
 * @param {{ picture: string }} seat
 * @param {Mood} [mood]
 */
export function animal({ picture }, mood = "idle") {
  return h(
    "span.animal",
    { kind: picture, "data-animal": picture, "data-mood": mood, "aria-hidden": true },
    part("tail", `${picture}-tail`),
    part("body", `${picture}-body`),
    h(
      "span.head",
      {},
      part("skull", `${picture}-head`, `mouth-${mood}`),
      part("eyes", `eyes-${mood}`),
    ),
    h("span.left", {}, part("limb", `${picture}-arm`)),
    h("span.right", {}, part("limb", `${picture}-arm`)),
  );
}

/** @type {(name: string, ...drawings: string[]) => import("../core/dom.js").VNode} */
const part = (name, ...drawings) =>
  h(
    `svg.${name}`,
    { viewBox: "-60 0 120 140" },
    drawings.map((id) => h("use", { href: `#${id}` })),
  );

/**
 * @param {{ picture: string }} seat
 * @param {Mood} mood only some are heard
 */
export function sing({ picture }, mood) {
  const voice = document.getElementById(`${picture}-head`)?.dataset.voice;
  if (!voice || !(mood in TUNES)) return;
  const [wave, ...notes] = voice.split(" ");
  const tune = TUNES[/** @type {keyof typeof TUNES} */ (mood)];
  playNotes(tune(notes.map(Number)), /** @type {OscillatorType} */ (wave));
}
