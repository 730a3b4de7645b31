// A teacher picks a land or a level, and a count: one link, and a worksheet of the same puzzles.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { dialogIsOpen, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { choice, textField } from "../ui/fields.js";
import { printableButton } from "../ui/files.js";
import { picture } from "../ui/player.js";
import { sharing } from "../ui/share.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Challenge } from "../types.d.ts" */

const COUNTS = [3, 5, 10, 15, 20];

/** `source` is a level, or a land's id. Kept, so that a second visit gives the same sheet. */
const form = {
  source: /** @type {number | string} */ (1),
  count: 10,
  seed: String(1 + Math.floor(Math.random() * 9999)),
};

/** @param {Challenge} challenge a class's */
export const editionOf = ({ land, level, sheet }) =>
  land
    ? say("worksheet.land_edition", { land: say(`land.${land}`), seed: sheet ?? 0 })
    : say("worksheet.edition", { level: level ?? 0, seed: sheet ?? 0 });

/** Two buttons for one dialog, since a teacher may come looking for either. */
export const teacherButtons = () =>
  [
    ["print", say("worksheet")],
    ["people", say("class")],
  ].map(([picture, word]) => button(picture, word, () => askTeacher(word), { look: "quiet" }));

/** @param {string} title */
function askTeacher(title) {
  /** @type {(field: keyof typeof form) => (value: number | string) => unknown} */
  const set = (field) => (value) => Object.assign(form, { [field]: value });
  const setSeed = (/** @type {string} */ text) => set("seed")(text.replace(/\D/g, ""));
  showDialog(() =>
    dialogFrame(
      title,
      h(
        "div.teacher",
        {},
        choice(say("class.land"), about.lands.map(landOption), form.source, set("source")),
        choice(say("class.level"), about.levels.map(plain), form.source, set("source")),
        h("p.soft", {}, described(form.source)),
        choice(say("sheet.how_many"), COUNTS.map(plain), form.count, set("count")),
        textField(say("worksheet.seed"), form.seed, setSeed, {
          inputmode: "numeric",
          maxlength: 9,
        }),
      ),
      h(
        "div.row.even",
        {},
        button("link", say("class.link"), () => attempt(showLink), { look: "gold" }),
        worksheetButton(say("print")),
      ),
    ),
  );
}

/** @type {(number: number) => [number, Child]} */
const plain = (number) => [number, number];

/** @type {(land: { id: string, picture: string }) => [string, Child]} */
const landOption = (land) => [
  land.id,
  [picture(land), h("span.unseen", {}, say(`land.${land.id}`))],
];

/** @param {number | string} source */
function described(source) {
  const land = about.lands.find(({ id }) => id === source);
  return land
    ? `${say(`land.${land.id}`)} · ${say(`journey.idea.${land.idea}`)}`
    : `${say("puzzle.level", { level: source })} · ${say(`puzzle.level.${source}`)}`;
}

const request = () => ({
  [typeof form.source === "string" ? "land" : "level"]: form.source,
  count: form.count,
  seed: Number(form.seed),
});

/** @param {string} word */
function worksheetButton(word) {
  const query = Object.entries(request()).map(([name, value]) => [name, String(value)]);
  return printableButton(word, "worksheet", Object.fromEntries(query));
}

async function showLink() {
  const challenge = await ask("POST", "/api/challenges/class", { body: request() });
  if (!dialogIsOpen()) return;
  const draw = sharing(`challenge/${challenge.code}`, editionOf(challenge));
  showDialog(() =>
    dialogFrame(
      editionOf(challenge),
      draw(worksheetButton(say("worksheet"))),
      h("p", {}, say("class.how")),
    ),
  );
}
