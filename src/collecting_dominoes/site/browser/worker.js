// The worker: starts Python, and carries requests and answers between it and `engine.js`.

import { laterPacks } from "./packs.js";
import { startPython } from "./python.js";
import { dropSnapshot } from "./snapshot.js";
import { openStore } from "./store.js";

const HEARTBEAT_MS = 2000;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** Where `bridge.py` sends its answers. */
const page = {
  /** @type {(id: number, status: number, headers: string) => void} */
  head: (id, status, headers) => tell({ kind: "head", id, status, headers: JSON.parse(headers) }),
  /** @type {(id: number, bytes: { toJs(): Uint8Array<ArrayBuffer> }) => void} */
  body: (id, bytes) => tell({ kind: "body", id, bytes: bytes.toJs() }),
  /** @type {(id: number, whole: boolean) => void} */
  end: (id, whole) => tell({ kind: whole ? "end" : "broken", id }),
};

async function start() {
  /** @type {any} */
  let services;
  const store = openStore(
    (gameId) => services?.changed_elsewhere(gameId),
    (isSaving) => tell({ kind: "saving", isSaving }),
  );
  const pyodide = await startPython((share) => tell({ kind: "progress", share }));
  pyodide._api.on_fatal = crash;
  const { SITE } = pyodide.pyimport("collecting_dominoes.site.home");
  services = SITE.services;
  const bridge = await SITE.begin(store, laterPacks(pyodide.FS), page);

  self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    if (data.kind === "hang-up") return bridge.hang_up(data.id);
    bridge.ask(data.id, data.method, data.url, JSON.stringify(data.headers), data.body);
  };
  tell({ kind: "ready", lock: await holdLock() });
}

/**
 * A worker that the browser ends says nothing, but the lock that it held comes free.
 * @returns {Promise<string>} its name, or none where locks are forbidden
 */
function holdLock() {
  return new Promise((resolve) => {
    const hold = async () => {
      const name = `worker ${crypto.randomUUID()}`;
      await navigator.locks.request(name, () => new Promise(() => resolve(name)));
    };
    hold().catch(() => resolve(""));
  });
}

/** @param {unknown} error */
async function crash(error) {
  await dropSnapshot(); // In case the fault is in the kept memory.
  tell({ kind: "crashed", reason: String(error) });
}

setInterval(() => tell({ kind: "alive" }), HEARTBEAT_MS);
// Pyodide leaves some failures of its start unhandled, and would then wait for ever.
self.onunhandledrejection = ({ reason }) => crash(reason);
start().then(() => {
  self.onunhandledrejection = null;
}, crash);
