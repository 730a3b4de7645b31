// What differs between the page's two homes: a server, and the static site. Each home's main.js
// supplies these, and the rest of the page uses them without knowing which home it is in.

/** @import { Child } from "./dom.js" */
/** @import { Screen } from "./render.js" */

/**
 * @typedef {object} Home
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {() => Promise<void>} ready settles once a request would be answered without delay
 * @property {(name: string, query: URLSearchParams) => string} printableAddress
 * @property {Record<"join" | "tables", (...parts: string[]) => Screen>} screens
 * @property {() => Child} startFooter the foot of the start screen
 * @property {() => Child} savedGamesLinks further links on the list of saved games
 * @property {() => boolean} canInvite whether another device could join a table
 * @property {{ message: string, commands: string[] }} invitingNeeds what to say if none could
 * @property {() => string} linkReach the key of the message that says who can open a shared link
 * @property {(gameId: string) => void} sendHeartbeat tells a table that this device is still there
 */

/** Empty until `setUpPage` has been called, which is the first thing that the page does. */
export const home = /** @type {Home} */ ({});
