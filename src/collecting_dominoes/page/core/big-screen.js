// A tab that has opened a game at `#/game/ID/watch` is a big screen from then on. Whatever is
// pressed, and through Back and reloads, it shows games and replays as a watcher sees them.

import { stored } from "./storage.js";

const WATCHABLE = /^(?<path>#\/(?:game|replay)\/(?<game>[^/]+)(?:\/\d+)?)(?<asked>\/watch)?/;

const gameShown = () => stored.bigScreen.read().game;

// Only opening the page afresh, as from a bookmark, makes it an ordinary tab again.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (arrival?.type === "navigate" && gameShown()) stored.bigScreen.write({});

export const isBigScreen = () => gameShown() !== "";

/**
 * Where a link leads from this tab, or null if it may not be followed.
 * @param {string} address
 */
export function fromThisTab(address) {
  if (!isBigScreen()) return address;
  const path = address.match(WATCHABLE)?.groups?.path;
  return path ? `${path}/watch` : null;
}

/**
 * The address that this tab shows, now that it has been sent to this one.
 * @param {string} address
 */
export function arriveAt(address) {
  const { game, asked } = address.match(WATCHABLE)?.groups ?? {};
  if (asked) stored.bigScreen.write({ game });
  return fromThisTab(address) ?? `#/game/${gameShown()}/watch`;
}
