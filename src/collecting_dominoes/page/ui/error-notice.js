// The notice that something could not be done. It stays until it is closed or put right.

import { ask, Refusal, whenReached } from "../core/api.js";
import { h } from "../core/dom.js";
import { explain, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { button } from "./button.js";

const LOOK_AGAIN_MS = 2000;

/** @type {string | null} */
let problem = null;
let looking = 0;
/** What the screen could not load while the game was out of reach. @type {(() => unknown)[]} */
let unloaded = [];

const isUnreachable = (/** @type {unknown} */ error) =>
  error instanceof Refusal && error.code === "unreachable";

/** @param {unknown} error */
export function showProblem(error) {
  stopLooking();
  problem = explain(error);
  if (isUnreachable(error)) {
    whenReached.add(backInReach);
    const look = () => ask("GET", "about", { priority: "low" }).catch(() => {});
    looking = setInterval(look, LOOK_AGAIN_MS);
  }
  redraw();
}

export function clearProblem() {
  stopLooking();
  [problem, unloaded] = [null, []];
  redraw();
}

function stopLooking() {
  clearInterval(looking);
  whenReached.delete(backInReach);
}

function backInReach() {
  const again = unloaded;
  clearProblem();
  for (const work of again) work();
}

/**
 * Fetch what a screen shows. If the game cannot be reached, that is done again once it can.
 * @param {() => Promise<unknown>} work
 */
export const load = (work) =>
  attempt(() =>
    work().catch((error) => {
      if (isUnreachable(error)) unloaded.push(() => load(work));
      throw error;
    }),
  );

/**
 * Do something that the house may refuse, and show why if it does.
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

export const hasProblem = () => problem !== null;

export const problemNotice = () =>
  problem &&
  h(
    "div.problem",
    {},
    h("p", { role: "alert" }, problem),
    button("close", say("close"), clearProblem, { look: "round" }),
  );
