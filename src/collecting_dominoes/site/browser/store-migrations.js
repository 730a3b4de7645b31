// The schema of the site's store, as the steps that lead to it.

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "versionchange">} Upgrade */

const PAGE_ROUNDS = 25;

/** Append; never edit a released one. */
const MIGRATIONS = [createStores, storeSheetsWhole];

export const STORE_VERSION = MIGRATIONS.length;

/**
 * Runs the steps after `version`. If one fails, the store stays as it was.
 * @param {Upgrade} transaction
 * @param {number} version
 */
export async function upgrade(transaction, version) {
  transaction.done.catch(() => {}); // The request to open the store reports a failure.
  try {
    for (const migrate of MIGRATIONS.slice(version)) await migrate(transaction);
  } catch {
    if (!transaction.error) transaction.abort();
  }
}

/** @param {Upgrade} transaction */
async function createStores({ db }) {
  db.createObjectStore("texts");
  const labels = db.createObjectStore("labels", { keyPath: "key" });
  labels.createIndex("tags", "tags", { multiEntry: true });
}

/**
 * Version 1 kept a sheet's rounds in pages, and called a game's table its `company`.
 * @param {Upgrade} transaction
 */
async function storeSheetsWhole(transaction) {
  const texts = transaction.objectStore("texts");
  const entries = transaction.db.createObjectStore("entries", { keyPath: "key" });
  entries.createIndex("indexKeys", "indexKeys", { multiEntry: true });
  for (const { key, tags, line } of await transaction.objectStore("labels").getAll()) {
    const text = await texts.get(key);
    const { company, ...saved } = attempt(() => JSON.parse(text)) ?? {};
    if (key.startsWith("game:")) saved.table = company;
    if (key.startsWith("sheet:")) {
      const range = IDBKeyRange.bound(`${key}:`, `${key};`);
      const [keys, pages] = await Promise.all([texts.getAllKeys(range), texts.getAll(range)]);
      const page = (/** @type {number} */ number) => pages[keys.indexOf(`${key}:${number}`)];
      Object.assign(saved, attempt(() => wholeSheet(saved.sheet, page)) ?? { revision: 0 });
      await texts.delete(range);
    }
    if (saved.id) await texts.put(JSON.stringify(saved), key);
    await entries.put({ key, revision: saved.revision, indexKeys: tags, listing: line ?? null });
  }
  transaction.db.deleteObjectStore("labels");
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
 * One damaged text must not stop the upgrade.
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
