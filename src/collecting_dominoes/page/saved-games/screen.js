// This device's games, to carry on with or to delete.

import { about } from "../core/about.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { formatTime, listOf, say } from "../core/messages.js";
import { go } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { button } from "../ui/button.js";
import { checkSize, pickFile } from "../ui/files.js";
import { progress } from "../ui/game-progress.js";
import { nameOf, picture, withDistinctNames } from "../ui/player.js";
import { SavedList } from "../ui/saved-list.js";

/** @import { GameSummary } from "../types.d.ts" */

export function gamesScreen() {
  const saved = new SavedList("games", {
    list: () => ask("GET", "/api/games"),
    remove: (game_id) => ask("DELETE", "/api/games/{game_id}", { params: { game_id } }),
  });
  const draw = () =>
    frame(
      { name: "listing", title: say("games") },
      h(
        "div.row",
        {},
        home.savedGamesLinks(),
        button("upload", say("games.import"), () => pickFile(".json", importGame), {
          look: "quiet",
        }),
        button("download", say("backup"), "#/backup", { look: "quiet" }),
        button("bin", say("deleted"), "#/deleted", { look: "quiet" }),
      ),
      saved.draw((game) => entry({ ...game, seats: withDistinctNames(game.seats) })),
    );
  return { draw };
}

/** @param {File} body */
async function importGame(body) {
  checkSize(body, about.limits.file);
  go(`game/${(await ask("POST", "/api/games/import", { body })).id}`);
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
  details: [h("span", {}, progress(game)), h("span.soft", {}, formatTime(game.updated))],
});
