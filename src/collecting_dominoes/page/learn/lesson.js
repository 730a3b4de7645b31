// Beginning and leaving the lesson, which is a game like any other.

import { ask } from "../core/client.js";
import { go } from "../core/render.js";
import { beginGame } from "../ui/begin-game.js";
import { attempt } from "../ui/error-notice.js";

export const beginLesson = () => beginGame(ask("POST", "/api/lessons"));

/** @param {string} id */
export const skipLesson = (id) =>
  attempt(async () => {
    await ask("DELETE", "/api/games/{game_id}", { params: { game_id: id } });
    go("");
  });
