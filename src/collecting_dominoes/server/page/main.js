// Starts the page, and opens the screen that the address names.

import { gameScreen } from "./game/screen.js";
import { loadLanguage } from "./lib/messages.js";
import { applySettings } from "./lib/settings.js";
import { showScreen } from "./lib/stage.js";
import { clearProblem } from "./parts/problem.js";
import { gamesScreen } from "./screens/games.js";
import { setupScreen } from "./screens/setup.js";
import { startScreen } from "./screens/start.js";

/** @type {Map<string, (...parts: string[]) => import("./lib/stage.js").Screen>} */
const SCREENS = new Map(
  Object.entries({
    game: gameScreen,
    games: gamesScreen,
    setup: setupScreen,
  }),
);

function route() {
  const [name, ...parts] = location.hash.split("/").slice(1).map(encodeURIComponent);
  clearProblem();
  showScreen(() => (SCREENS.get(name) ?? startScreen)(...parts));
}

applySettings();
await loadLanguage("en");
addEventListener("hashchange", route);
route();
