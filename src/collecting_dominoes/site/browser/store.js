// Texts in IndexedDB, each with an entry by which it is found. `site/store.py` says what they mean.

import { openDB } from "idb";
import { STORE_VERSION, upgrade } from "./store-migrations.js";

/** @import { IDBPDatabase } from "idb" */

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {number} revision
 * @property {string[]} indexKeys what `find` and `count` match
 * @property {unknown} listing what `find` returns, so that a list never reads the texts
 */
/**
 * @typedef {object} Write
 * @property {Entry} entry
 * @property {string} text
 * @property {number | null} replacing the revision that must be stored now, or null for none
 */

const NAME = "collecting-dominoes";

/** @param {(gameId: string) => void} onChange called when another tab has changed a game */
export function openStore(onChange) {
  const otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data }) => data.startsWith("game:") && onChange(data.slice(5));
  /** @type {Promise<IDBPDatabase> | null} */
  let connection = null;

  function disconnect() {
    connection?.then((db) => db.close()).catch(() => {});
    connection = null;
  }

  function connect() {
    connection ??= openDB(NAME, STORE_VERSION, {
      upgrade: (_db, version, _newVersion, transaction) => upgrade(transaction, version),
      blocking: disconnect, // A newer release, in another tab, is waiting to upgrade the store.
      terminated: disconnect,
    });
    return connection;
  }

  /** @type {Record<string, (db: IDBPDatabase, argument: any) => Promise<unknown>>} */
  const operations = {
    read: (db, key) => db.get("texts", key),
    count: (db, indexKey) => db.countFromIndex("entries", "indexKeys", indexKey),
    find: async (db, indexKey) => {
      const found = await db.getAllFromIndex("entries", "indexKeys", indexKey);
      return found.map((entry) => entry.listing);
    },
    write: async (db, /** @type {Write[]} */ writes) => {
      const isWritten = await write(db, writes);
      if (isWritten) for (const { entry } of writes) otherTabs.postMessage(entry.key);
      return isWritten;
    },
    remove: async (db, key) => {
      const { done, texts, entries } = begin(db);
      await Promise.all([texts.delete(key), entries.delete(key), done]);
      otherTabs.postMessage(key);
    },
  };

  /**
   * JSON in and out, so that nothing is left for Python to convert or to free.
   * @param {string} operation
   * @param {string} argument
   */
  async function ask(operation, argument) {
    try {
      const value = await operations[operation](await connect(), JSON.parse(argument));
      return JSON.stringify({ value });
    } catch (error) {
      disconnect(); // The next request reconnects: a browser may drop the connection while it sleeps.
      return JSON.stringify({ failure: /** @type {Error} */ (error).name });
    }
  }

  return { ask };
}

/** @param {IDBPDatabase} db */
function begin(db) {
  const transaction = db.transaction(["texts", "entries"], "readwrite", { durability: "strict" });
  const [texts, entries] = [transaction.objectStore("texts"), transaction.objectStore("entries")];
  return { done: transaction.done, texts, entries };
}

/**
 * All of them, or none if another tab has written one since it was read.
 * @param {IDBPDatabase} db
 * @param {Write[]} writes
 */
async function write(db, writes) {
  const { done, texts, entries } = begin(db);
  async function putIfUnchanged() {
    const stored = await Promise.all(writes.map(({ entry }) => entries.get(entry.key)));
    const isStale = writes.some(
      ({ replacing }, at) => replacing !== (stored[at]?.revision ?? null),
    );
    if (isStale) return false;
    await Promise.all(
      writes.flatMap(({ entry, text }) => [entries.put(entry), texts.put(text, entry.key)]),
    );
    return true;
  }
  return (await Promise.all([putIfUnchanged(), done]))[0];
}
