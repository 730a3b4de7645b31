// This device's games, to carry on with or to delete.

import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { listOf, say, when } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { button } from "../ui/button.js";
import { importButton } from "../ui/files.js";
import { progress } from "../ui/game-progress.js";
import { nameOf, picture, toldApart } from "../ui/player.js";
import { SavedList } from "../ui/saved-list.js";

/** @import { GameSummary } from "../types.d.ts" */

export function gamesScreen() {
  /** @type {SavedList<GameSummary>} */
  const saved = new SavedList("games");
  const draw = () =>
    frame(
      { name: "listing", title: say("games") },
      h(
        "div.row",
        {},
        home.savedGamesLinks(),
        importButton(say("games.import"), "games/import", ".json", "game"),
        button("download", say("backup"), "#/backup", { look: "quiet" }),
      ),
      saved.draw((game) => entry({ ...game, seats: toldApart(game.seats) })),
    );
  return { draw };
}

/** @param {GameSummary} game */
const entry = (game) => ({
  address: `#/game/${game.id}`,
  name: game.is_lesson
    ? say("lesson.title")
    : [game.name, listOf(game.seats.map(nameOf))].filter(Boolean).join(" · "),
  emblem: h(
    "span.pictures",
    {},
    game.seats.map((seat) => picture(seat)),
  ),
  details: [h("span", {}, progress(game)), h("span.soft", {}, when(game.updated))],
});
