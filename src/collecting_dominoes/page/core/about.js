// The facts that the home gives once: the set, the scoring table and the limits.

import { ask } from "./client.js";

/** @import { About } from "../types.d.ts" */

/** Empty until `loadAbout` has been awaited, which the page does before anything is drawn. */
export const about = /** @type {About} */ ({});

export async function loadAbout() {
  Object.assign(about, await ask("GET", "/api/about"));
}
