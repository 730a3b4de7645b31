// What the build tells the scripts, and what the engine and its worker tell each other.

type Shipped = { url: string; size: number };

/** The worker's address. */
declare const WORKER_URL: string;

/** What `build/runtime.py` wrote. */
declare const PYTHON: {
  info: object;
  loader: Shipped;
  glue: Shipped;
  wasm: Shipped;
  first: Shipped;
  /** The compiled modules in the first pack. */
  extensions: string[];
  later: (Shipped & { modules: string[] })[];
};

type ToWorker =
  | { kind: "ask"; id: number; method: string; url: string; headers: string[][]; body: Uint8Array }
  | { kind: "hang-up"; id: number };

type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "alive" }
  | { kind: "saving"; isSaving: boolean }
  | { kind: "ready"; lock: string }
  | { kind: "crashed"; reason: string }
  | { kind: "head"; id: number; status: number; headers: [string, string][] }
  | { kind: "body"; id: number; bytes: Uint8Array<ArrayBuffer> }
  | { kind: "end" | "broken"; id: number };
