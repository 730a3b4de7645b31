// Puts what Python's coach says into the player's language, and finds what it points at.

import { say } from "../core/messages.js";
import { tileName } from "../ui/tile.js";

/** @import { Hint, Step, Message } from "../types.d.ts" */

/** @param {Message} words */
export function inWords({ code, params }) {
  const { tile, suit } = params;
  return say(code, {
    ...params,
    ...(tile !== undefined && { tile: tileName(String(tile)) }),
    ...(suit !== undefined && { suit: say(`suit.${suit}`) }),
  });
}

/** @param {Hint | Step} move */
export function controlFor({ action, tile, suit }) {
  if (action) return `[data-action="${action}"]`;
  return tile ? `[data-tile="${tile}"] [data-suit="${suit}"]` : "[data-done]";
}
