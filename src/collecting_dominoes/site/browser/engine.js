// Python in a worker, asked as a server would be.

import { watch } from "./watchdog.js";

/** @typedef {{ onProgress: (share: number) => void, onSaving?: (isSaving: boolean) => void }} Listener */

/** Requests are read as if made to this address, and go nowhere. */
const ORIGIN = "http://site.invalid";
const BODILESS = [204, 205, 304];

/**
 * A worker that dies takes its requests with it, as a lost network would. The next starts another.
 * @param {Listener} listener
 */
export function startEngine(listener) {
  /** @type {ReturnType<typeof startWorker> | null} */
  let worker = null;
  const running = () => {
    worker ??= startWorker(listener, () => {
      worker = null;
    });
    return worker;
  };
  running();
  return {
    /** @type {(path: string, init?: RequestInit) => Promise<Response>} */
    async fetch(path, init = {}) {
      const request = new Request(new URL(path, ORIGIN), init);
      const body = new Uint8Array(init.body ? await request.arrayBuffer() : []);
      return running().ask(request, body, init.signal);
    },
    get ready() {
      return running().ready;
    },
  };
}

/**
 * @param {Listener} listener
 * @param {() => void} onDeath
 */
function startWorker({ onProgress, onSaving }, onDeath) {
  const worker = new Worker(WORKER_URL, { type: "module" });
  /** @type {Map<number, ReturnType<typeof awaitAnswer>>} */
  const answers = new Map();
  let asked = 0;

  /** @type {Promise<void>} */
  const ready = new Promise((resolve, reject) => {
    watch(worker, (reason) => {
      console.warn(`Python stopped. ${reason}`);
      onDeath();
      const error = new TypeError(reason);
      reject(error);
      for (const answer of answers.values()) answer.fail(error);
    });
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("id" in data) answers.get(data.id)?.hear(data);
      if (data.kind === "progress") onProgress(data.share);
      if (data.kind === "saving") onSaving?.(data.isSaving);
      if (data.kind === "ready") {
        onProgress(1);
        resolve();
      }
    };
  });
  ready.catch(() => {}); // Those who wait for it hear of it.

  /** @param {ToWorker} message */
  const tell = (message) => worker.postMessage(message);

  /** @type {(request: Request, body: Uint8Array, signal?: AbortSignal | null) => Promise<Response>} */
  function ask({ method, url, headers }, body, signal) {
    signal?.throwIfAborted();
    const id = ++asked;
    const abort = () => answer.fail(signal?.reason);
    const answer = awaitAnswer((whole) => {
      answers.delete(id);
      signal?.removeEventListener("abort", abort);
      if (!whole) tell({ kind: "hang-up", id });
    });
    answers.set(id, answer);
    signal?.addEventListener("abort", abort);
    ready.then(
      () => answers.has(id) && tell({ kind: "ask", id, method, url, headers: [...headers], body }),
      () => {},
    );
    return answer.response;
  }

  return { ready, ask };
}

/**
 * One response, put together from the worker's messages.
 * @param {(whole: boolean) => void} onEnd
 */
function awaitAnswer(onEnd) {
  /** @type {ReadableStreamDefaultController<Uint8Array>} */
  let body;
  const stream = new ReadableStream({
    start(controller) {
      body = controller;
    },
    cancel: () => onEnd(false),
  });
  /** @type {{ resolve: (response: Response) => void, reject: (error: unknown) => void }} */
  let settle;
  /** @type {Promise<Response>} */
  const response = new Promise((resolve, reject) => {
    settle = { resolve, reject };
  });

  /** @param {unknown} error */
  function fail(error) {
    settle.reject(error);
    body.error(error);
    onEnd(false);
  }

  /** @param {FromWorker} message */
  function hear(message) {
    if (message.kind === "head") {
      const { status, headers } = message;
      settle.resolve(new Response(BODILESS.includes(status) ? null : stream, { status, headers }));
    }
    if (message.kind === "body") body.enqueue(message.bytes);
    if (message.kind === "broken") fail(new TypeError("The answer broke off."));
    if (message.kind === "end") {
      body.close();
      onEnd(true);
    }
  }

  return { response, hear, fail };
}
