// The first screen of a piece of work. Each player of the device taps their own picture.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { go } from "../core/render.js";
import { cardsOf, findCard, saveCard } from "../players/cards.js";
import { addPlayer } from "../players/chooser.js";
import { players, switchTo } from "../players/store.js";
import { handInButton } from "../stars-link/hand-in.js";
import { button, icon } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";
import { puzzlesDone, puzzlesSolved } from "./class-card.js";
import { titleOf } from "./work.js";

/** @import { Card, Challenge } from "../types.d.ts" */

/** @param {Challenge} work */
export function classIntro(work) {
  const { code, puzzles } = work;
  const pupils = players().filter((each) => each.has_picked);
  const others = cardsOf(code).filter(({ id }) => pupils.every(({ origin }) => origin !== id));

  /** @param {import("../players/store.js").Player} pupil */
  function ownButton({ id, origin, name, picture }) {
    const card = { code, id: origin, marks: [], ...findCard(code, origin), name, picture };
    return pupilButton(work, card, () => {
      switchTo(id);
      saveCard({ ...card, ...findCard(code, origin), name, picture });
    });
  }

  return h(
    "div.stack.class-intro",
    {},
    h(
      "div.row.how",
      {},
      h("p.name", {}, titleOf(work)),
      h("p", {}, say("class.count", { count: puzzles.length })),
    ),
    h("h2.how", {}, say("players.who")),
    h(
      "div.pupils",
      {},
      pupils.map(ownButton),
      others.map((card) => pupilButton(work, card)),
    ),
    h(
      "div.row.even",
      {},
      button("plus", say("class.new_pupil"), addPlayer, {
        look: pupils.length ? "quiet" : "big gold",
      }),
      handInButton(code),
    ),
  );
}

/** @type {(work: Challenge, card: Card, prepare?: () => void) => import("../core/dom.js").Child} */
function pupilButton(work, card, prepare) {
  const [count, done] = [work.puzzles.length, puzzlesDone(card)];
  const onclick = () => {
    prepare?.();
    go(`challenge/${work.code}/${card.id}`);
  };
  const state =
    done === count
      ? say("class.solved", { solved: puzzlesSolved(work, card), count })
      : card.marks.length > 0 && say("class.place", { number: done + 1, count });
  return h(
    "button.card.pupil",
    { type: "button", onclick },
    picture(card),
    h("span", {}, h("strong.name", {}, nameOf(card)), " ", h("span.soft", {}, state)),
    icon(done === count ? "done" : "play"),
  );
}
