// The notice that something could not be done. It stays until it is closed or put right.

import { ask, isApiError, whenReached } from "../core/client.js";
import { h } from "../core/dom.js";
import { errorText, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { button } from "./button.js";

const POLL_MS = 2000;

const notice = {
  /** @type {string | null} */
  text: null,
  pollTimer: 0,
  /** Loads to repeat once the home can be reached. @type {(() => unknown)[]} */
  retries: [],
};

/** @param {unknown} error */
export function showProblem(error) {
  stopPolling();
  notice.text = errorText(error);
  if (isApiError(error, "unreachable")) {
    whenReached.add(onReconnected);
    const poll = () => ask("GET", "/api/about", { priority: "low" }).catch(() => {});
    notice.pollTimer = setInterval(poll, POLL_MS);
  }
  redraw();
}

export function clearProblem() {
  stopPolling();
  Object.assign(notice, { text: null, retries: [] });
  redraw();
}

function stopPolling() {
  clearInterval(notice.pollTimer);
  whenReached.delete(onReconnected);
}

function onReconnected() {
  const { retries } = notice;
  clearProblem();
  for (const retry of retries) retry();
}

/**
 * Fetch what a screen shows. If the home cannot be reached, it is fetched again once it can.
 * @param {() => Promise<unknown>} work
 */
export function load(work) {
  clearProblem();
  return loadInBackground(work);
}

/**
 * As `load`, but a notice that is showing stays.
 * @param {() => Promise<unknown>} work
 */
export async function loadInBackground(work) {
  try {
    return await work();
  } catch (error) {
    if (isApiError(error, "unreachable")) notice.retries.push(() => loadInBackground(work));
    showProblem(error);
  } finally {
    redraw();
  }
}

/**
 * Do something that the home may refuse, and show why if it does.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function attempt(work) {
  clearProblem();
  try {
    return await work();
  } catch (error) {
    showProblem(error);
  } finally {
    redraw();
  }
}

export const hasProblem = () => notice.text !== null;

export const problemNotice = () =>
  notice.text &&
  h(
    "div.problem",
    {},
    h("p", { role: "alert" }, notice.text),
    button("close", say("close"), clearProblem, { look: "round" }),
  );
