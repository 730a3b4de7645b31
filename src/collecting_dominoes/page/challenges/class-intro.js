// The first screen of a teacher's puzzles. Each pupil at a tablet has an attempt of their own.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { go } from "../core/render.js";
import { player, seatOf } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { form } from "../ui/fields.js";
import { nameOf, picture } from "../ui/player.js";
import { nameField, pictureGrid } from "../ui/seat-fields.js";
import { attemptsAt, saveAttempt } from "./attempts.js";
import { editionOf } from "./teacher-dialog.js";

/** @import { Challenge } from "../types.d.ts" */
/** @import { ChallengeAttempt } from "../core/stored-types.d.ts" */

/** @param {Challenge} challenge */
export function openClassIntro(challenge) {
  const { code, puzzles } = challenge;
  const count = puzzles.length;
  const earlier = attemptsAt(code);
  const spare = about.pictures.find((each) => earlier.every((other) => other.picture !== each));
  const pupil = seatOf(player());
  if (earlier.length) Object.assign(pupil, { name: "", picture: spare ?? pupil.picture });
  const id = `pupil-${Date.now().toString(36)}`;

  function begin() {
    saveAttempt({ code, id, name: pupil.name.trim(), picture: pupil.picture });
    go(`challenge/${code}/${id}`);
  }

  /** @param {ChallengeAttempt} other */
  const pupilLink = (other) =>
    h(
      "a.card.pupil",
      { href: `#/challenge/${code}/${other.id}` },
      picture(other),
      h("strong.name", {}, nameOf(other)),
      h("span", {}, `${other.marks.length} / ${count}`),
    );

  const begun = earlier.filter(({ marks }) => marks.length < count);
  const finished = earlier.filter((other) => !begun.includes(other));
  /** @type {(key: string, attempts: ChallengeAttempt[]) => import("../core/dom.js").Child} */
  const list = (key, attempts) =>
    attempts.length > 0 && [h("h2", {}, say(key)), h("div.pupils", {}, attempts.map(pupilLink))];

  return () =>
    h(
      "div.stack.class-door.class-intro",
      {},
      h(
        "div.row.how",
        {},
        h("p", {}, editionOf(challenge)),
        h("p", {}, say("class.count", { count })),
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
