// An animal with a body and a mood. Its parts are separate drawings, so that moving one repaints none.

import { h } from "../core/dom.js";
import { playNotes } from "../core/sound.js";

/** @typedef {keyof typeof FACES} Mood */

/** The face that goes with each mood. `animal.css` has the poses. */
const FACES = {
  idle: "idle",
  thinking: "thinking",
  eyeing: "eyeing",
  reaching: "eyeing",
  pleased: "pleased",
  surprised: "surprised",
  clapping: "clapping",
  waving: "pleased",
};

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
  const face = FACES[mood];
  return h(
    "span.animal",
    { kind: picture, "data-animal": picture, "data-mood": mood, "aria-hidden": true },
    part("tail", `${picture}-tail`),
    part("body", `${picture}-body`),
    h(
      "span.head",
      {},
      part("skull", `${picture}-head`, `mouth-${face}`),
      part("eyes", `eyes-${face}`),
    ),
    h("span.arm.left", {}, part("limb", `${picture}-arm`)),
    h("span.arm.right", {}, part("limb", `${picture}-arm`)),
  );
}

/** @type {(name: string, ...drawings: string[]) => import("../core/dom.js").Sketch} */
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
