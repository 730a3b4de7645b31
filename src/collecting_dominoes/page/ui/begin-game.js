// Making a new game, and going to it.

import { ask } from "../core/api.js";
import { go } from "../core/render.js";
import { attempt } from "./error-notice.js";

/**
 * @param {string} route
 * @param {object} [body]
 */
export function beginGame(route, body) {
  const from = location.hash;
  return attempt(async () => {
    const { id } = await ask("POST", route, { body });
    // Someone who tired of waiting and went elsewhere is not pulled back.
    if (location.hash === from) go(`game/${id}`);
  });
}
