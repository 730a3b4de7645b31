// Buttons that bring a file in, take one out, or open a page to print.

import { about } from "../core/about.js";
import { ask, Refusal, send } from "../core/api.js";
import { home } from "../core/home.js";
import { language } from "../core/messages.js";
import { go } from "../core/render.js";
import { button } from "./button.js";
import { attempt } from "./error-notice.js";

/** Safari reads a file only after it has asked whether to save it. */
const TIME_TO_SAVE_MS = 600_000;

/** iOS may drop the choice that is made through an input which is not in the document. */
const chooser = document.body.appendChild(document.createElement("input"));
Object.assign(chooser, { type: "file", hidden: true });

/**
 * Let the player choose a file. A refusal from `use` is shown.
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} use
 */
export function pickFile(accept, use) {
  Object.assign(chooser, { accept, value: "" });
  chooser.onchange = () => attempt(async () => chooser.files?.[0] && use(chooser.files[0]));
  chooser.click();
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}

/**
 * Save an answer as a file, under the name that it gives.
 * @param {Response} response
 */
export async function download(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  saveFile(await response.blob(), name ?? "");
}

/**
 * @param {string} word
 * @param {string} route where the file is sent
 * @param {string} accept
 * @param {string} screen what opens the thing that it becomes
 */
export function importButton(word, route, accept, screen) {
  /** @param {File} file */
  async function upload(file) {
    if (file.size > about.limits.file) throw new Refusal(413, { code: "file_too_large" });
    go(`${screen}/${(await ask("POST", route, { body: file })).id}`);
  }

  return button("upload", word, () => pickFile(accept, upload), { look: "quiet" });
}

/**
 * @param {string} word
 * @param {string} route
 */
export function downloadButton(word, route) {
  const save = () => attempt(async () => download(await send("GET", `api/${route}`)));
  return button("download", word, save, { look: "quiet" });
}

/**
 * @param {string} word
 * @param {string} name
 * @param {Record<string, string>} [query]
 */
export function printableButton(word, name, query) {
  const address = home.printableAddress(
    name,
    new URLSearchParams({ ...query, language: language() }),
  );
  return button("print", word, address, { look: "quiet", props: { target: "_blank" } });
}
