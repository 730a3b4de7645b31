// The untyped requests, until their callers have moved to `client.js`.

import { ApiError, fetchOk } from "./client.js";

export {
  ApiError as Refusal,
  isApiError as isRefusal,
  linesOf,
  nextReached,
  whenReached,
} from "./client.js";

/**
 * @typedef {object} Extras
 * @property {unknown} [body]
 * @property {string | null} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {RequestPriority} [priority]
 */

/** @type {(method: string, path: string, extras?: Extras) => Promise<Response>} */
export function send(method, path, { body, token, headers, signal, priority } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  return fetchOk(path, {
    method,
    headers: {
      ...headers,
      ...(isJson && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isJson ? JSON.stringify(body) : body,
    signal,
    priority,
  });
}

/** @type {(method: string, path: string, extras?: Extras) => Promise<any>} */
export async function ask(method, path, extras) {
  const response = await send(method, `api/${path}`, extras);
  if (response.status === 204) return null;
  return response.json().catch(() => Promise.reject(new ApiError(0, { code: "unreachable" })));
}
