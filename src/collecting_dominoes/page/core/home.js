// Where the game's Python runs: behind a server, or in a worker of this page. Nothing else differs.

/**
 * @typedef {object} Home
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {() => Promise<void>} awake settles once a request would be answered without delay
 * @property {(name: string, query: URLSearchParams) => string} printable its address
 * @property {boolean} isShared whether other devices could ever sit at its tables
 * @property {() => import("./dom.js").Child} footnote what it has to say on the start screen
 */

/** Empty until `moveInto` has been called, which is the first thing that the page does. */
export const home = /** @type {Home} */ ({});
