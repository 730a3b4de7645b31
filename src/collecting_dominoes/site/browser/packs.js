// Fetches what the build gzipped, and lays a pack's files where Python will find them.

export const LIBRARY = "/packs";

/**
 * @param {Shipped} file
 * @param {(bytes: number) => void} [onBytes] told of each part as it arrives
 */
export async function fetchUnzipped({ url }, onBytes) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(part, onward) {
      onBytes?.(part.length);
      onward.enqueue(part);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/**
 * @param {Shipped} file
 * @param {(bytes: number) => void} [onBytes]
 */
export async function download(file, onBytes) {
  return new Uint8Array(await new Response(await fetchUnzipped(file, onBytes)).arrayBuffer());
}

/**
 * @param {any} disk Emscripten's file system
 * @param {Uint8Array} pack as `build/runtime.py` wrote it
 */
export function unpack(disk, pack) {
  let start = pack.indexOf("\n".charCodeAt(0)) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    const path = `${LIBRARY}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) disk.mkdirTree(folder);
    folders.add(folder);
    disk.writeFile(path, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/**
 * @param {any} disk
 * @returns {(module: string) => Promise<boolean | undefined>} the `FetchPack` of `workers.py`
 */
export function laterPacks(disk) {
  /** @type {Map<Shipped, Promise<void>>} */
  const begun = new Map();
  return async (module) => {
    const pack = PYTHON.later.find(({ modules }) => modules.includes(module));
    if (!pack) return undefined;
    const arrival = begun.get(pack) ?? download(pack).then((content) => unpack(disk, content));
    begun.set(pack, arrival);
    try {
      await arrival;
      return true;
    } catch {
      begun.delete(pack);
      return false;
    }
  };
}
