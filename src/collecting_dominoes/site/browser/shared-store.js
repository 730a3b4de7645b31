// Version 1 of the store was shared by every copy of the site on a host. Each copy now takes its
// contents into a store of its own. It is only read, since an older copy may still be using it.

import { openDB } from "idb";

/** @import { IDBPDatabase } from "idb" */
/** @typedef {{ key: string, stamp: number, tags: string[], line?: unknown }} Label */
/** By key, the stamp that it had there, and the revision that it got here. @typedef {Record<string, number[]>} Taken */

const SHARED_NAME = "collecting-dominoes";
const TAKEN = "taken from the shared store";
const PAGE_ROUNDS = 25;

/**
 * All of it the first time. After that, only what a tab of the old release went on to change, and
 * this copy has not. If this fails, nothing is taken, and the next start tries again.
 * @param {IDBPDatabase} own
 */
export async function takeFromSharedStore(own) {
  /** @type {Taken | undefined} */
  const before = await own.get("texts", TAKEN);
  const found = await readChanged(before);
  if (before && !found.length) return;
  const transaction = own.transaction(["texts", "entries"], "readwrite", { durability: "strict" });
  const [texts, entries] = [transaction.objectStore("texts"), transaction.objectStore("entries")];

  async function put() {
    /** Another tab may have been quicker. @type {Taken} */
    const taken = (await texts.get(TAKEN)) ?? {};
    for (const { label, revision, text } of found) {
      const { key, tags, line } = label;
      if ((await entries.get(key))?.revision !== taken[key]?.[1]) continue;
      await texts.put(text, key);
      await entries.put({ key, revision, indexKeys: tags, listing: line ?? null });
      taken[key] = [label.stamp, revision];
    }
    await texts.put(taken, TAKEN);
  }

  await Promise.all([put(), transaction.done]);
}

/** @param {Taken | undefined} taken */
async function readChanged(taken) {
  const shared = await openIfThere();
  if (!shared) return [];
  try {
    const transaction = shared.transaction(["texts", "labels"]);
    /** @type {Label[]} */
    const labels = await transaction.objectStore("labels").getAll();
    const changed = labels.filter(({ key, stamp }) => !taken || stamp > taken[key]?.[0]);
    return await Promise.all(
      changed.map((label) => upgraded(label, transaction.objectStore("texts"))),
    );
  } finally {
    shared.close();
  }
}

const openIfThere = () =>
  openDB(SHARED_NAME, undefined, {
    upgrade(_db, _version, _newVersion, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch((error) => (error.name === "AbortError" ? null : Promise.reject(error)));

/**
 * Version 1 kept a sheet's rounds in pages, and called a game's table its `company`.
 * @param {Label} label
 * @param {import("idb").IDBPObjectStore<unknown, string[], "texts">} texts
 */
async function upgraded(label, texts) {
  const { key } = label;
  const text = await texts.get(key);
  const { company, ...saved } = attempt(() => JSON.parse(text)) ?? {};
  if (key.startsWith("game:")) saved.table = company;
  if (key.startsWith("sheet:")) {
    const range = IDBKeyRange.bound(`${key}:`, `${key};`);
    const [keys, pages] = await Promise.all([texts.getAllKeys(range), texts.getAll(range)]);
    const page = (/** @type {number} */ number) => pages[keys.indexOf(`${key}:${number}`)];
    Object.assign(saved, attempt(() => wholeSheet(saved.sheet, page)) ?? { revision: 0 });
  }
  return { label, revision: saved.revision ?? 0, text: saved.id ? JSON.stringify(saved) : text };
}

/**
 * A round that cannot be read becomes an empty one, so that the others keep their numbers.
 * @param {string} head
 * @param {(number: number) => string} page a line of JSON for each round
 */
function wholeSheet(head, page) {
  const { version, revision, players, scoring, rounds: length } = JSON.parse(head);
  if (version !== 2) return null;
  const read = (/** @type {number} */ at) => {
    const line = page(Math.floor(at / PAGE_ROUNDS)).split("\n")[at % PAGE_ROUNDS];
    return JSON.parse(line, (field, value) => (field === "text" ? undefined : value));
  };
  const empty = players.map(() => null);
  const rounds = Array.from({ length }, (_, at) => attempt(() => read(at)) ?? empty);
  return { revision, sheet: JSON.stringify({ version: 1, players, rounds, scoring }) };
}

/**
 * One damaged text must not stop the rest.
 * @template T
 * @param {() => T} read
 */
function attempt(read) {
  try {
    return read();
  } catch {
    return null;
  }
}
