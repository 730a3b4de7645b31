// Starts the page in its home, and opens the screen that the address names.

import { backupScreen } from "./backup/screen.js";
import { challengeScreen } from "./challenges/screen.js";
import { loadAbout } from "./core/about.js";
import { forgetAnnouncements } from "./core/announce.js";
import { arriveAt } from "./core/big-screen.js";
import { home } from "./core/home.js";
import { loadLanguage } from "./core/messages.js";
import { redraw, showScreen } from "./core/render.js";
import { applySettings, followOtherTabs, settings } from "./core/settings.js";
import "./core/touch.js";
import { journeyScreen } from "./journey/screen.js";
import { puzzleScreen } from "./learn/puzzle.js";
import { reviewScreen } from "./learn/review.js";
import { replayScreen } from "./play/replay.js";
import { gameScreen } from "./play/screen.js";
import { whenPlayersKnown } from "./players/store.js";
import { gamesScreen } from "./saved-games/screen.js";
import { setupScreen } from "./setup/screen.js";
import { tilesScreen } from "./sheets/hand/screen.js";
import { importScreen } from "./sheets/import/screen.js";
import { sheetsScreen } from "./sheets/list.js";
import { sheetScreen } from "./sheets/screen.js";
import { starsScreen } from "./stars-link/screen.js";
import { learnScreen } from "./start/learn-menu.js";
import { startScreen } from "./start/screen.js";
import { teacherScreen } from "./teacher/screen.js";
import { trashScreen } from "./trash/screen.js";
import { clearProblem, showProblem } from "./ui/error-notice.js";

/** @import { Home } from "./core/home.js" */

/** @type {Map<string, (...parts: string[]) => import("./core/render.js").Screen>} */
const SCREENS = new Map(
  Object.entries({
    backup: backupScreen,
    challenge: challengeScreen,
    deleted: trashScreen,
    game: gameScreen,
    games: gamesScreen,
    import: importScreen,
    join: (/** @type {string} */ code) => home.screens.join(code),
    journey: journeyScreen,
    learn: learnScreen,
    puzzle: puzzleScreen,
    review: reviewScreen,
    replay: replayScreen,
    setup: setupScreen,
    sheet: sheetScreen,
    sheets: sheetsScreen,
    stars: starsScreen,
    tables: () => home.screens.tables(),
    teacher: teacherScreen,
    tiles: tilesScreen,
  }),
);

function route() {
  const address = arriveAt(location.hash);
  if (address !== location.hash) return location.replace(address);
  const [name, ...parts] = location.hash.split("/").slice(1).map(encodeURIComponent);
  clearProblem();
  forgetAnnouncements();
  showScreen(() => (SCREENS.get(name) ?? startScreen)(...parts));
}

/**
 * All that must be done before anything is drawn.
 * @param {Home} chosen
 */
export async function setUpPage(chosen) {
  Object.assign(home, chosen);
  applySettings();
  await loadAbout();
  await loadLanguage(settings.language);
}

export function startRouter() {
  addEventListener("hashchange", route);
  followOtherTabs(() => loadLanguage(settings.language).then(redraw, showProblem));
  route();
  // A screen that needs them asks again, and says what is wrong.
  whenPlayersKnown().catch(() => {});
}
