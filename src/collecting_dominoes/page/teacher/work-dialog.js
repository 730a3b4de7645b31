// Setting a piece of work, and sharing it as a link or on paper.

import { editionOf, titleOf } from "../challenges/work.js";
import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { dialogIsOpen, showDialog } from "../core/render.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { choice, textField, toggle } from "../ui/fields.js";
import { printableButton } from "../ui/files.js";
import { linkTo } from "../ui/links.js";
import { picture } from "../ui/player.js";
import { sharing } from "../ui/share.js";
import { stepChoice } from "../ui/step-choice.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Challenge } from "../types.d.ts" */

const COUNTS = [3, 5, 10, 15, 20];

/** `source` is a level, or a land's id. The next piece of work begins as the last was set. */
const form = {
  name: "",
  source: /** @type {number | string} */ ("meadow"),
  count: 5,
  step: /** @type {1 | 2 | 3} */ (1),
  hints: true,
  seed: "",
};

/** @type {<K extends keyof typeof form>(field: K) => (value: (typeof form)[K]) => unknown} */
const set = (field) => (value) => Object.assign(form, { [field]: value });

/** @param {(work: Challenge) => void} onMade */
export function showWorkForm(onMade) {
  Object.assign(form, { name: "", seed: String(1 + Math.floor(Math.random() * 9999)) });
  const setSeed = (/** @type {string} */ text) => set("seed")(text.replace(/\D/g, ""));

  async function make() {
    const { source, seed, ...rest } = form;
    const from = typeof source === "string" ? { land: source } : { level: source };
    const body = { ...rest, ...from, seed: Number(seed) };
    const work = await ask("POST", "/api/challenges/class", { body });
    onMade(work);
    if (dialogIsOpen()) showWork(work);
  }

  showDialog(() =>
    dialogFrame(
      say("work.new"),
      h(
        "div.work-form",
        {},
        textField(say("work.name"), form.name, set("name"), {
          maxlength: about.limits.name,
          placeholder: say("work.name.example"),
        }),
        choice(say("class.land"), about.lands.map(landOption), form.source, set("source")),
        choice(say("class.level"), about.levels.map(plain), form.source, set("source")),
        h("p.soft", {}, described(form.source)),
        choice(say("sheet.how_many"), COUNTS.map(plain), form.count, set("count")),
        stepChoice(form.step, set("step")),
        toggle(say("work.hints"), form.hints, set("hints")),
        textField(say("worksheet.seed"), form.seed, setSeed, {
          inputmode: "numeric",
          maxlength: 9,
        }),
      ),
      button("link", say("class.link"), () => attempt(make), { look: "gold" }),
    ),
  );
}

/** @param {Challenge} work */
export function showWork(work) {
  const draw = sharing(`challenge/${work.code}`, titleOf(work));
  const query = () => ({ code: work.code, address: linkTo("").split("#")[0] });
  showDialog(() =>
    dialogFrame(
      titleOf(work),
      draw(printableButton(say("worksheet"), "work", query())),
      h("p", {}, say("class.how")),
    ),
  );
}

/** @param {Challenge} work */
export const describeWork = (work) =>
  [
    work.name && editionOf(work),
    say("class.count", { count: work.puzzles.length }),
    work.step && say(`counting.step.${work.step}`),
    !work.hints && say("work.no_hints"),
  ]
    .filter(Boolean)
    .join(" · ");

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
