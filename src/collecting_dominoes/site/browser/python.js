// Starts Pyodide, with the game imported and nothing of it yet running.

import { isAppleWebKit } from "../../page/core/apple.js";
import { download, fetchUnzipped, LIBRARY, unpack } from "./packs.js";
import { loadSnapshot, saveSnapshot } from "./snapshot.js";

/** How much of the wait is over after each step. Downloads fill the share before the first. */
const STEPS = { downloaded: 0.7, started: 0.78 };
const IMPORTS = [
  "asyncio",
  "pydantic.main",
  "fastapi",
  "anyio._backends._asyncio", // Or the first stream of every visit would wait for it.
  "collecting_dominoes.site.home",
];

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<any>}
 */
export async function startPython(onProgress) {
  const arrived = counter(onProgress);
  const [{ loadPyodide }, glue, wasm, pack, kept] = await Promise.all([
    load(PYTHON.loader, arrived),
    load(PYTHON.glue, arrived),
    compile(PYTHON.wasm, arrived),
    download(PYTHON.first, arrived),
    loadSnapshot(),
  ]);
  /** @param {Uint8Array} [memory] */
  const boot = (memory) =>
    loadPyodide({
      indexURL: new URL(".", location.href).href,
      lockFileContents: { info: PYTHON.info, packages: {} },
      env: { PYTHONPATH: LIBRARY, PYDANTIC_DISABLE_PLUGINS: "1" },
      createPyodideModule: (/** @type {any} */ settings) => {
        settings.preRun.push((/** @type {any} */ runtime) => install(runtime, pack, memory));
        return glue.default(settings);
      },
      _makeSnapshot: !memory,
      _loadSnapshot: memory,
    });

  const resumed = kept && (await withCompiledWasm(wasm, () => boot(kept)).catch(console.warn));
  if (resumed) return resumed;
  const pyodide = await withCompiledWasm(wasm, boot);
  importGame(pyodide, onProgress);
  saveSnapshot(() => pyodide.makeMemorySnapshot());
  return pyodide;
}

/**
 * @param {any} runtime Emscripten's module, before any of its code has run
 * @param {Uint8Array} pack
 * @param {Uint8Array | undefined} memory
 */
function install(runtime, pack, memory) {
  if (memory) runtime.growMemory(memory.length);
  unpack(runtime.FS, pack);
  // Linked this early, they lie at the same addresses in every start, as the kept memory needs.
  for (const extension of PYTHON.extensions) {
    const path = `${LIBRARY}/${extension}`;
    const code = runtime.FS.readFile(path);
    runtime.preloadedWasm[path] = runtime.loadWebAssemblyModule(code, { nodelete: true }, path, {});
  }
}

/**
 * @param {any} pyodide
 * @param {(share: number) => void} onProgress
 */
function importGame(pyodide, onProgress) {
  // What imports make lasts for good, so the collector need never look through it.
  pyodide.runPython("import gc; gc.disable()");
  for (const [done, module] of IMPORTS.entries()) {
    onProgress(STEPS.started + ((1 - STEPS.started) * done) / IMPORTS.length);
    pyodide.runPython(`import ${module}`);
  }
  pyodide.runPython("gc.freeze(); gc.enable()");
}

/** @param {(share: number) => void} onProgress */
function counter(onProgress) {
  const { loader, glue, wasm, first } = PYTHON;
  const total = loader.size + glue.size + wasm.size + first.size;
  let sum = 0;
  return (/** @type {number} */ bytes) => {
    sum += bytes;
    onProgress((STEPS.downloaded * sum) / total);
  };
}

/**
 * @param {Shipped} script
 * @param {(bytes: number) => void} onBytes
 */
async function load({ url, size }, onBytes) {
  const module = await import(new URL(url, location.href).href);
  onBytes(size);
  return module;
}

/**
 * Compiled as it arrives, while the rest is still being read.
 * @param {Shipped} wasm
 * @param {(bytes: number) => void} onBytes
 */
async function compile(wasm, onBytes) {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(await fetchUnzipped(wasm, onBytes), { headers }),
  );
}

/**
 * Pyodide insists on fetching its WebAssembly and its standard library by their usual names.
 * While it starts, it is handed the first compiled, and nothing for the second: the pack has it.
 * @param {WebAssembly.Module} module
 * @param {() => Promise<unknown>} start
 * @returns {Promise<any>}
 */
function withCompiledWasm(module, start) {
  const [{ fetch }, { instantiateStreaming, Module }] = [globalThis, WebAssembly];
  if (isAppleWebKit()) WebAssembly.Module = withoutTrampoline(Module);
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => new Response("");
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject); // Pyodide would only warn, and wait for ever.
      return { module, instance: await instance };
    };
    start().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
    WebAssembly.Module = Module;
  });
}

/**
 * Python calls C through a small module that uses wasm-gc, or through JavaScript if that will not
 * compile. On Apple's WebKit the first way hangs or crashes (WebKit bug 293113).
 * @param {typeof WebAssembly.Module} Module
 */
const withoutTrampoline = (Module) =>
  new Proxy(Module, {
    construct(target, [bytes]) {
      const module = new target(bytes);
      if (target.exports(module).some(({ name }) => name === "trampoline_call")) {
        console.info("Python calls C through JavaScript.");
        throw new WebAssembly.CompileError("wasm-gc is not used here.");
      }
      return module;
    },
  });
