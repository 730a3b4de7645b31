// Texts in IndexedDB, each with an entry by which it is found.

import { openDB } from "idb";
import { takeFromSharedStore } from "./shared-store.js";

/** @import { IDBPDatabase } from "idb" */

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {number} revision
 * @property {string[]} indexKeys what `find` matches
 * @property {unknown} listing what `find` returns, so that a list never reads the texts
 */
/**
 * @typedef {object} Write
 * @property {Entry} entry
 * @property {string} text
 * @property {number | null} replacing the revision that must be stored now, or null for none
 */

/** Copies of the site under different paths of one host each have a store. */
export const NAME = `collecting-dominoes ${new URL(".", location.href).pathname}`;
const VERSION = 2;

export class IndexedDb {
  /** @type {Promise<IDBPDatabase> | null} */
  #connection = null;

  /** @param {string} key @returns {Promise<string | undefined>} */
  async read(key) {
    return (await this.connect()).get("texts", key);
  }

  /** @param {string} indexKey @returns {Promise<Entry[]>} */
  async find(indexKey) {
    return (await this.connect()).getAllFromIndex("entries", "indexKeys", indexKey);
  }

  /**
   * All of them, or none if another tab has written one since it was read.
   * @param {Write[]} writes
   */
  async write(writes) {
    const { done, texts, entries } = await this.#begin();
    async function putIfUnchanged() {
      const stored = await Promise.all(writes.map(({ entry }) => entries.get(entry.key)));
      if (writes.some(({ replacing }, at) => replacing !== (stored[at]?.revision ?? null)))
        return false;
      await Promise.all(
        writes.flatMap(({ entry, text }) => [entries.put(entry), texts.put(text, entry.key)]),
      );
      return true;
    }
    return (await Promise.all([putIfUnchanged(), done]))[0];
  }

  /** @param {string} key */
  async remove(key) {
    const { done, texts, entries } = await this.#begin();
    await Promise.all([texts.delete(key), entries.delete(key), done]);
  }

  connect() {
    this.#connection ??= openDB(NAME, VERSION, {
      upgrade(db) {
        db.createObjectStore("texts");
        const entries = db.createObjectStore("entries", { keyPath: "key" });
        entries.createIndex("indexKeys", "indexKeys", { multiEntry: true });
      },
      // A newer release, in another tab, is waiting to upgrade the store.
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    }).then((db) => takeFromSharedStore(db).then(() => db));
    return this.#connection;
  }

  disconnect() {
    this.#connection?.then((db) => db.close()).catch(() => {});
    this.#connection = null;
  }

  async #begin() {
    const db = await this.connect();
    const transaction = db.transaction(["texts", "entries"], "readwrite", { durability: "strict" });
    const [texts, entries] = [transaction.objectStore("texts"), transaction.objectStore("entries")];
    return { done: transaction.done, texts, entries };
  }
}
