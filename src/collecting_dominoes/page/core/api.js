// Requests to the page's home. Every failure becomes a `Refusal`, with a code for the catalogue.

import { home } from "./home.js";
import { waitFor } from "./waiting.js";

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the home was not reached
   * @param {{ code: string, params?: Record<string, string | number>, message?: string }} error
   */
  constructor(status, { code, params = {}, message = code }) {
    super(message);
    this.status = status;
    this.code = code;
    this.params = params;
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.code);

/** Each is called whenever the home has answered anything. @type {Set<() => void>} */
export const whenReached = new Set();

/** Settles when the home next answers anything. @returns {Promise<void>} */
export const nextReached = () =>
  new Promise((resolve) => {
    whenReached.add(function once() {
      whenReached.delete(once);
      resolve();
    });
  });

/**
 * @typedef {object} Extras
 * @property {unknown} [body] a file is sent as it is, and anything else as JSON
 * @property {string | null} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {RequestPriority} [priority] "low" if the screen can be used without the answer
 */

/**
 * @param {string} method
 * @param {string} path
 * @param {Extras} [extras]
 */
export async function send(method, path, { body, token, headers, signal, priority } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const answer = home
    .fetch(path, {
      method,
      headers: {
        ...headers,
        ...(isJson && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
      signal,
      priority,
    })
    .catch(unreachable);
  const response = await (priority === "low" ? answer : waitFor(answer));
  for (const listener of whenReached) listener();
  if (response.ok) return response;
  throw new Refusal(response.status, await response.json().catch(unreachable));
}

/**
 * @param {string} method
 * @param {string} path under `api/`
 * @param {Extras} [extras]
 * @returns {Promise<any>}
 */
export async function ask(method, path, extras) {
  const response = await send(method, `api/${path}`, extras);
  return response.status === 204 ? null : response.json().catch(unreachable);
}

/**
 * An answer's lines, each as soon as it has come.
 * @param {Response} response
 */
export async function* linesOf({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/** @returns {never} */
function unreachable() {
  throw new Refusal(0, { code: "unreachable" });
}
