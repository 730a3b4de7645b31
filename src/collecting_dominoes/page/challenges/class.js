// The door to a teacher's puzzles. Each pupil at a tablet has a go of their own.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { go } from "../core/render.js";
import { player, seatOf } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { form } from "../ui/fields.js";
import { nameOf, picture } from "../ui/player.js";
import { nameField, pictureGrid } from "../ui/seat-fields.js";
import { goesAt, keepGo, newGo } from "./goes.js";
import { editionOf } from "./teacher.js";

/** @import { Challenge } from "../types.d.ts" */
/** @import { Go } from "./goes.js" */

/** @param {Challenge} challenge */
export function classDoor(challenge) {
  const { code, puzzles } = challenge;
  const earlier = goesAt(code);
  const spare = about.pictures.find((each) => earlier.every((other) => other.picture !== each));
  const pupil = seatOf(player());
  if (earlier.length) Object.assign(pupil, { name: "", picture: spare ?? pupil.picture });
  const id = `pupil-${Date.now().toString(36)}`;

  function begin() {
    keepGo(newGo(code, { id, name: pupil.name.trim(), picture: pupil.picture }));
    go(`challenge/${code}/${id}`);
  }

  /** @param {Go} other */
  const wayBack = (other) =>
    h(
      "a.card.pupil",
      { href: `#/challenge/${code}/${other.id}` },
      picture(other),
      h("strong.name", {}, nameOf(other)),
      h("span", {}, `${other.marks.length} / ${puzzles.length}`),
    );

  const begun = earlier.filter(({ marks }) => marks.length < puzzles.length);
  const finished = earlier.filter((other) => !begun.includes(other));
  /** @type {(key: string, goes: Go[]) => import("../core/dom.js").Child} */
  const list = (key, goes) =>
    goes.length > 0 && [h("h2", {}, say(key)), h("div.pupils", {}, goes.map(wayBack))];

  return () =>
    h(
      "div.stack.class-door",
      {},
      h(
        "div.row.how",
        {},
        [editionOf(challenge), say("class.count", { count: puzzles.length })].map((fact) =>
          h("p", {}, fact),
        ),
      ),
      list("start.carry_on", begun),
      form(
        "card.new-pupil",
        begin,
        pictureGrid(pupil, []),
        nameField(pupil),
        button("play", say("play"), begin, MAIN),
      ),
      list("class.finished", finished),
    );
}
