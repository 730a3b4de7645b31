// Follows a game's live stream, and finds it again after a sleep, a lost network or a restart.

import { ApiError } from "./client.js";
import { home } from "./home.js";

/** The server is never silent for more than eight seconds. After this long, the link is dead. */
const SILENCE_MS = 12_000;
const RETRY_MS = { first: 250, longest: 3000 };
/**
 * A browser has six connections to a host, and half are kept for moves. Any further window's
 * stream is ended after one event, so that window asks again and again.
 */
const SPARING = { headers: { "most-streams": 3 }, againMs: 500 };

/**
 * @template T
 * @typedef {(options: { headers: typeof SPARING.headers, signal: AbortSignal }) => AsyncIterable<T | null>} Open
 */

/**
 * @template T
 * @typedef {object} Listener
 * @property {(view: T) => void} onView
 * @property {(error: unknown) => void} onDown the link is lost, and is being tried again
 * @property {(refusal: ApiError) => void} onRefused trying again would not help
 */

/**
 * @template T
 * @param {Open<T>} open calls `askForEvents`
 * @param {Listener<T>} listener
 * @returns {() => void} stops following
 */
export function follow(open, listener) {
  let current = new AbortController();
  let retry = 0;
  let pause = RETRY_MS.first;
  let lastHeard = "";

  function hangUp() {
    clearTimeout(retry);
    current.abort();
  }

  async function connect() {
    hangUp();
    if (document.hidden) return;
    current = new AbortController();
    const { signal } = current;
    // Silence is not timed while the home is still starting.
    await home.ready();
    if (signal.aborted) return;
    let answered = false;
    const error = await read(open, signal, (view) => {
      const data = JSON.stringify(view);
      [answered, pause] = [true, RETRY_MS.first];
      if (data !== lastHeard) listener.onView(view);
      lastHeard = data;
    });
    if (signal.aborted) return;
    if (answered && !error) {
      retry = setTimeout(connect, SPARING.againMs);
      return;
    }
    lastHeard = "";
    if (error instanceof ApiError && [401, 403, 404].includes(error.status)) {
      return listener.onRefused(error);
    }
    if (error || pause > RETRY_MS.first) listener.onDown(error);
    retry = setTimeout(connect, pause);
    pause = Math.min(pause * 2, RETRY_MS.longest);
  }

  const listening = new AbortController();
  for (const name of ["visibilitychange", "online", "offline", "pageshow"]) {
    addEventListener(name, connect, { signal: listening.signal, capture: true });
  }
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}

/**
 * Read one connection to its end.
 * @template T
 * @param {Open<T>} open
 * @param {AbortSignal} stop
 * @param {(view: T) => void} onView
 * @returns {Promise<unknown>} what ended it, or null if the server did
 */
async function read(open, stop, onView) {
  const connection = new AbortController();
  const drop = () => connection.abort();
  stop.addEventListener("abort", drop);
  let silence = setTimeout(drop, SILENCE_MS);
  try {
    for await (const view of open({ headers: SPARING.headers, signal: connection.signal })) {
      clearTimeout(silence);
      silence = setTimeout(drop, SILENCE_MS);
      if (view && !stop.aborted) onView(view);
    }
    return null;
  } catch (error) {
    return error;
  } finally {
    clearTimeout(silence);
  }
}
