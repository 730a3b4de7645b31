// The page's requests. Paths, options and answers are checked against the API's OpenAPI document.

import { home } from "./home.js";
import { waitFor } from "./waiting.js";

/** @import { Answer, AnyOptions, Arguments, Events, FilePath } from "./operations.d.ts" */
/** @import { JsonLines, Method, Path } from "./operations.d.ts" */

/** Any failed request. Its `code` and `params` are for the message catalogue. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 if there was no answer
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
export const isApiError = (error, ...codes) =>
  error instanceof ApiError && codes.includes(error.code);

/** Each is called whenever a request is answered. @type {Set<() => void>} */
export const whenReached = new Set();

/**
 * Ask for JSON: `ask("GET", "/api/games/{game_id}", { params: { game_id } })`.
 * @template {Method} M
 * @template {Path<M>} P
 * @param {M} method
 * @param {P} path
 * @param {Arguments<M, P>} options
 * @returns {Promise<Answer<M, P>>}
 */
export async function ask(method, path, ...options) {
  const response = await send(method, path, ...options);
  return response.status === 204
    ? /** @type {Answer<M, P>} */ (null)
    : response.json().catch(unreachable);
}

/**
 * Ask for JSON lines, and yield each as it comes.
 * @template {Path<"POST", JsonLines>} P
 * @param {P} path
 * @param {Arguments<"POST", P>} options
 * @returns {AsyncGenerator<Answer<"POST", P, JsonLines>, void>}
 */
export async function* askForLines(path, ...options) {
  for await (const line of linesOf(await send("POST", path, ...options))) yield JSON.parse(line);
}

/**
 * Ask for server-sent events, and yield each one's data as it comes. A heartbeat is `null`.
 * @template {Path<"GET", Events>} P
 * @param {P} path
 * @param {Arguments<"GET", P>} options
 * @returns {AsyncGenerator<Answer<"GET", P, Events> | null, void>}
 */
export async function* askForEvents(path, ...options) {
  for await (const line of linesOf(await send("GET", path, ...options))) {
    if (line) yield line.startsWith("data:") ? JSON.parse(line.slice("data:".length)) : null;
  }
}

/**
 * Ask for a file to save or to show.
 * @template {FilePath} P
 * @param {P} path
 * @param {Arguments<"GET", P>} options
 */
export const askForFile = (path, ...options) => send("GET", path, ...options);

/**
 * Ask for a file that is made from what the page keeps.
 * @template {Path<"POST", string>} P
 * @param {P} path
 * @param {Arguments<"POST", P>} options
 */
export const askForExport = (path, ...options) => send("POST", path, ...options);

/**
 * Fetch what the API does not describe, such as a language's messages.
 * @param {string} address relative to the page
 */
export const fetchAddress = (address) => fetchOk(address, { method: "GET" });

/**
 * @param {Method} method
 * @param {string} path
 * @param {AnyOptions} [options]
 */
function send(method, path, { params, query, headers, body, token, signal, priority } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  return fetchOk(addressOf(path, asText(params), asText(query)), {
    method,
    headers: {
      ...asText(headers),
      ...(isJson && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isJson ? JSON.stringify(body) : body,
    signal,
    priority,
  });
}

/**
 * The address is relative, since the page may be served from a folder.
 * @param {string} path
 * @param {Record<string, string>} params
 * @param {Record<string, string>} query
 */
function addressOf(path, params, query) {
  const filled = path.slice(1).replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name]));
  const search = String(new URLSearchParams(query));
  return search ? `${filled}?${search}` : filled;
}

/** Leaves out what is null or undefined. @type {(values?: object) => Record<string, string>} */
const asText = (values = {}) =>
  Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => value !== null && value !== undefined)
      .map(([name, value]) => [name, String(value)]),
  );

/**
 * @param {string} address
 * @param {RequestInit} init
 */
async function fetchOk(address, init) {
  const answer = home.fetch(address, init).catch(unreachable);
  const response = await (init.priority === "low" ? answer : waitFor(answer));
  for (const listener of whenReached) listener();
  if (response.ok) return response;
  // A proxy's own refusal is not JSON.
  const ofProxy = () => (response.status === 413 ? { code: "request_too_large" } : unreachable());
  throw new ApiError(response.status, await response.json().catch(ofProxy));
}

/** @param {Response} response */
async function* linesOf({ body }) {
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
  throw new ApiError(0, { code: "unreachable" });
}
