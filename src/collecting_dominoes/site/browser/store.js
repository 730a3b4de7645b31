// The site's store. `site/store.py` says what its texts mean.
//
// Where the browser refuses storage, or is full, what is written stays in memory, so that play goes
// on. Each later write tries to save that too.

import { IndexedDb, NAME } from "./indexed-db.js";

/** @import { Write } from "./indexed-db.js" */

/**
 * @param {(gameId: string) => void} onChange called when another tab has changed a game
 * @param {(isSaving: boolean) => void} [onSaving] told after each change whether all is saved
 */
export function openStore(onChange, onSaving) {
  const otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data }) => data.startsWith("game:") && onChange(data.slice(5));
  const disk = new IndexedDb();
  /** By key. Each replaces the revision that is on the disk. @type {Map<string, Write>} */
  const unsaved = new Map();
  let hasOpened = false;

  /** Once it has opened, a failure is an error: to seem empty then would hide what is stored. */
  async function canOpen() {
    try {
      hasOpened ||= !!(await disk.connect());
    } catch (error) {
      if (/** @type {Error} */ (error).name === "VersionError") throw error;
      disk.disconnect();
      onSaving?.(false);
    }
    return hasOpened;
  }

  /** @param {string} indexKey */
  async function find(indexKey) {
    const saved = (await canOpen()) ? await disk.find(indexKey) : [];
    const own = [...unsaved.values()].map(({ entry }) => entry);
    return [
      ...saved.filter(({ key }) => !unsaved.has(key)),
      ...own.filter(({ indexKeys }) => indexKeys.includes(indexKey)),
    ].map(({ listing }) => listing);
  }

  /**
   * False if one of them was made on an older revision.
   * @param {Write[]} writes
   */
  async function write(writes) {
    const earlier = writes.map(({ entry }) => unsaved.get(entry.key));
    if (earlier.some((old, at) => old && old.entry.revision !== writes[at].replacing)) return false;
    const due = writes.map((each, at) => ({ ...each, replacing: (earlier[at] ?? each).replacing }));
    const outcome = await save(due);
    if (outcome === "saved") for (const other of [...unsaved.values()]) await save([other]);
    onSaving?.(unsaved.size === 0);
    return outcome !== "stale";
  }

  /** @param {Write[]} writes */
  async function save(writes) {
    const isWritten = (await canOpen()) ? await disk.write(writes).catch(unlessFull) : null;
    for (const each of writes) {
      if (isWritten === null) unsaved.set(each.entry.key, each);
      else unsaved.delete(each.entry.key);
      if (isWritten) otherTabs.postMessage(each.entry.key);
    }
    return isWritten === null ? "in memory" : isWritten ? "saved" : "stale";
  }

  /** @type {Record<string, (argument: any) => Promise<unknown>>} */
  const operations = {
    read: async (key) => unsaved.get(key)?.text ?? ((await canOpen()) ? disk.read(key) : undefined),
    find,
    write,
    remove: async (key) => {
      unsaved.delete(key);
      if (await canOpen()) await disk.remove(key);
      otherTabs.postMessage(key);
    },
  };

  /** One at a time, so that two never act on the same unsaved writes. @type {Promise<unknown>} */
  let last = Promise.resolve();

  /**
   * JSON in and out, so that nothing is left for Python to convert or to free.
   * @param {string} operation
   * @param {string} argument
   */
  function ask(operation, argument) {
    last = last.then(async () => {
      try {
        return JSON.stringify({ value: await operations[operation](JSON.parse(argument)) });
      } catch (error) {
        disk.disconnect(); // The next request reconnects: a browser may drop the link as it sleeps.
        return JSON.stringify({ failure: /** @type {Error} */ (error).name });
      }
    });
    return last;
  }

  return { ask };
}

/** @param {Error} error */
function unlessFull(error) {
  if (error.name !== "QuotaExceededError") throw error;
  return null;
}
