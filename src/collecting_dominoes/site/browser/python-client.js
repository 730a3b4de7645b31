// The page's way to Python. A request that comes before Python does is kept, however long it takes.

import { redraw } from "../../page/core/render.js";
import { saving } from "../../page/core/storage.js";
import { startEngine } from "./engine.js";
import { hideWait, offerRetry, showProgress, showWait } from "./loading-screen.js";

const python = {
  /** @type {ReturnType<typeof startEngine> | null} */
  engine: null,
  /** @type {Promise<void> | null} */
  starting: null,
  hasStarted: false,
};
/** @type {Set<Promise<Response>>} */
const unanswered = new Set();

/** Not before it is asked for, so that the first screen has the link to itself. */
function engine() {
  python.engine ??= startEngine({ onProgress: showProgress, onSaving });
  return python.engine;
}

/** @param {boolean} isSaving */
function onSaving(isSaving) {
  if (saving.failsInHome === isSaving) redraw();
  saving.failsInHome = !isSaving;
}

/** Settles once Python has started, or has failed to. */
export const firstStart = () => engine().ready.catch(() => {});

export const allAnswered = () => Promise.allSettled(unanswered);

/**
 * @param {string} path
 * @param {RequestInit} init
 */
export async function askPython(path, init) {
  await (init.priority === "low" ? start() : whenStarted());
  const answer = engine().fetch(path, init);
  unanswered.add(answer);
  return answer.finally(() => unanswered.delete(answer));
}

/** Wait for Python in the player's sight. */
export function whenStarted() {
  if (!python.hasStarted) showWait();
  return start();
}

function start() {
  python.starting ??= keepTrying();
  return python.starting;
}

async function keepTrying() {
  while (!python.hasStarted) {
    try {
      await engine().ready;
      python.hasStarted = true;
    } catch (error) {
      console.warn(error);
      await offerRetry();
      if (await isWithdrawn()) location.reload();
    }
  }
  hideWait();
}

/** Whether the host has gone on to another version, and so will never give the rest of this one. */
async function isWithdrawn() {
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => {},
  );
  return answer?.status === 404;
}
