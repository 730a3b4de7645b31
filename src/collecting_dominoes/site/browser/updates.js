// Has the service worker keep the site, and moves this tab to a new version between games.

import { dialogIsOpen, redraw } from "../../page/core/render.js";
import { saving } from "../../page/core/storage.js";
import { allAnswered } from "./python-client.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

const version = document.documentElement.dataset.version;
/** The version that this device has every file of, if there is one. */
const cached = { version: /** @type {string | null} */ (null) };

export const playsOffline = () => cached.version !== null;

export function keepUpToDate() {
  const workers = serviceWorkers();
  if (!workers) return;
  const askWhatIsKept = async () => (await workers.ready).active?.postMessage({ version });

  async function check() {
    if (document.hidden) return;
    askWhatIsKept();
    // With no network or no room this fails, and the version that is kept stays.
    await workers
      ?.register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => {});
  }

  workers.onmessage = ({ data }) => {
    cached.version = data.kept;
    redraw();
    if (document.querySelector("main.start") && !dialogIsOpen()) takeUpNewVersion();
  };
  workers.addEventListener("controllerchange", askWhatIsKept);
  // A new screen is drawn from its address alone, so a reload just then loses nothing.
  addEventListener("hashchange", takeUpNewVersion);
  for (const name of ["visibilitychange", "online"]) addEventListener(name, check, true);
  setInterval(check, CHECK_EVERY_MS);
  check();
}

/** There are none over plain HTTP or in some private windows, and a frame may not even ask. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function takeUpNewVersion() {
  if (cached.version === null || cached.version === version) return;
  if (saving.failsInHome) return; // What is only in memory would go.
  await allAnswered();
  location.reload();
}
