// Buttons that bring a file in, take one out, or open a page to print.

import { isHomeScreenApp } from "../core/apple.js";
import { ApiError } from "../core/client.js";
import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { language, say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { button, MAIN } from "./button.js";
import { dialogFrame } from "./dialog.js";
import { attempt, showProblem } from "./error-notice.js";

/** Safari reads a file only after it has asked whether to save it. */
const TIME_TO_SAVE_MS = 600_000;

/** iOS may drop the choice that is made through an input which is not in the document. */
const chooser = document.body.appendChild(document.createElement("input"));
Object.assign(chooser, { type: "file", hidden: true });

/**
 * Let the player choose a file. A refusal from `use` is shown.
 * @param {string} accept
 * @param {(file: File) => Promise<unknown>} use
 * @param {boolean} [byCamera] where the device has one
 */
export function pickFile(accept, use, byCamera = false) {
  if (byCamera) chooser.setAttribute("capture", "environment");
  else chooser.removeAttribute("capture");
  Object.assign(chooser, { accept, value: "" });
  chooser.onchange = () => attempt(async () => chooser.files?.[0] && use(chooser.files[0]));
  chooser.click();
}

/** Refuse a file before it is sent. @type {(file: File, largest: number) => void} */
export function checkSize({ size }, largest) {
  const params = { limit: largest / 2 ** 20 };
  if (size > largest) throw new ApiError(413, { code: "file_too_large", params });
}

/**
 * Whether it was saved is never known, so nothing may say that it was.
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  if (!isHomeScreenApp()) return startDownload(content, name);
  const files = [new File([content], name, { type: content.type })];
  if (navigator.canShare?.({ files })) return offerToShare(files);
  startDownload(content, name);
  showProblem(new ApiError(0, { code: "may_not_be_saved" }));
}

/** The share sheet opens only at a tap, and the last was spent on making the file. @param {File[]} files */
function offerToShare(files) {
  const share = () =>
    navigator.share({ files }).then(closeDialog, (error) => {
      if (error.name !== "AbortError") showProblem(new ApiError(0, { code: "may_not_be_saved" }));
    });
  showDialog(() =>
    dialogFrame(
      files[0].name,
      h("p", {}, say("file.how")),
      button("upload", say("file.share"), share, MAIN),
    ),
  );
}

/**
 * @param {Blob} content
 * @param {string} name
 */
function startDownload(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}

/**
 * Saves an answer as a file, under the name that it gives.
 * @param {string} word
 * @param {() => Promise<Response>} request
 */
export function downloadButton(word, request) {
  async function download() {
    const response = await request();
    const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
    saveFile(await response.blob(), name ?? "");
  }

  return button("download", word, () => attempt(download), { look: "quiet" });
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
