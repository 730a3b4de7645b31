// Recently deleted: games, tables, sheets, rounds, scores, players and class work.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { formatNumber, formatTime, listOf, say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { addCards, addWorks } from "../players/cards.js";
import { refreshPlayers } from "../players/store.js";
import { button } from "../ui/button.js";
import { attempt, load } from "../ui/error-notice.js";
import { nameOf, picture } from "../ui/player.js";

/** @import { Deletion } from "../types.d.ts" */

export function trashScreen() {
  /** @type {Deletion[] | null} */
  let deletions = null;
  let news = "";
  const refresh = async () => {
    deletions = await ask("GET", "/api/deleted");
  };
  load(refresh);

  /** @param {Deletion} deletion */
  const putBack = (deletion) =>
    attempt(async () => {
      const params = { deletion_id: deletion.id };
      const own = await ask("GET", "/api/deleted/{deletion_id}/class-work", { params });
      addCards(own.cards ?? []);
      addWorks(own.works ?? []);
      await ask("POST", "/api/deleted/{deletion_id}/undo", { params });
      news = say("deleted.back", { name: titleOf(deletion) });
      await Promise.all([refresh(), refreshPlayers()]);
    });

  /** @param {Deletion} deletion */
  const entry = (deletion) =>
    h(
      "li.card.entry",
      { key: deletion.id },
      h(
        "div",
        {},
        h(
          "span.pictures",
          {},
          deletion.people.map((each) => each.picture && picture({ picture: each.picture })),
        ),
        h("strong", {}, titleOf(deletion)),
        h("span.soft", {}, formatTime(deletion.updated)),
      ),
      button("undo", say("deleted.put_back"), () => putBack(deletion), {
        props: { "aria-label": `${say("deleted.put_back")}: ${titleOf(deletion)}` },
      }),
    );

  const draw = () =>
    frame(
      { name: "listing", title: say("deleted") },
      h(
        "p.soft",
        { role: "status" },
        news || say(deletions?.length === 0 ? "deleted.none" : "deleted.how"),
      ),
      h("ul.stack", {}, deletions?.map(entry)),
    );
  return { draw };
}

/** @param {Deletion} deletion */
function titleOf({ kind, name, people, round }) {
  const each = people.map((person) => {
    const called = person.picture ? nameOf({ ...person, picture: person.picture }) : person.name;
    return person.points === null ? called : `${called}\u00a0${formatNumber(person.points)}`;
  });
  return [say(`deleted.${kind}`, { round: round ?? 0 }), name, listOf(each)]
    .filter(Boolean)
    .join(" · ");
}
