// Which of the journey's screens an address leads to.

import { showScreen } from "../core/render.js";
import { findStop } from "./lands.js";
import { mapScreen } from "./map.js";
import { stopScreen } from "./stop.js";
import { landToWelcome, welcomeScreen } from "./welcome.js";

/**
 * @param {string} [id] a stop's
 * @returns {import("../core/render.js").Screen}
 */
export function journeyScreen(id = "") {
  const land = landToWelcome();
  if (land) return welcomeScreen(land, () => showScreen(() => journeyScreen(id)));
  const stop = findStop(id);
  return stop ? stopScreen(stop) : mapScreen();
}
