// Making a new game, and going to it.

import { go } from "../core/render.js";
import { attempt } from "./error-notice.js";

/** @param {Promise<{ id: string }>} made the answer to the request that makes it */
export function beginGame(made) {
  const from = location.hash;
  return attempt(async () => {
    const { id } = await made;
    // Someone who tired of waiting and went elsewhere is not pulled back.
    if (location.hash === from) go(`game/${id}`);
  });
}
