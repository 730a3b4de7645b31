// Python's memory as it stood after its imports, kept so that later visits need not repeat them.
// It is taken before any game is opened. It is only a short cut, so no failure here is an error.

const CACHE = "python-start";

/** It names all that made the memory: this worker, and so each of its files, and this browser. */
const ADDRESS = `${location.href}.memory?${encodeURIComponent(navigator.userAgent)}`;

/** Sites under different paths of one host share their caches. */
const open = async () => caches.open(`${CACHE} ${new URL(".", location.href)}`);

export async function loadSnapshot() {
  try {
    const kept = await (await open()).match(ADDRESS);
    return kept && new Uint8Array(await kept.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** @param {() => Uint8Array<ArrayBuffer>} take */
export async function saveSnapshot(take) {
  try {
    const memory = take();
    await dropSnapshot();
    // The games need the room more. Before Safari 17, a browser does not say how much there is.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage > 4 * memory.length) await (await open()).put(ADDRESS, new Response(memory));
  } catch (error) {
    console.info("The next start will be no quicker.", error);
  }
}

export async function dropSnapshot() {
  try {
    const cache = await open();
    for (const address of await cache.keys()) await cache.delete(address);
  } catch {}
}
