// The wait for Python: the square wall is built, tile by tile, as it arrives.

import { animal } from "../../page/art/animal.js";
import { about } from "../../page/core/about.js";
import { h, Renderer } from "../../page/core/dom.js";
import { say } from "../../page/core/messages.js";
import { placeInWall } from "../../page/play/wall.js";
import { button } from "../../page/ui/button.js";
import { drawTile } from "../../page/ui/tile.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("waiting"));
const renderer = new Renderer(dialog);

const state = {
  percent: 0,
  /** Set while Python has failed to arrive. @type {(() => void) | null} */
  retry: null,
};

export function showWait() {
  if (dialog.open) return;
  renderer.draw(content());
  dialog.showModal();
}

export function hideWait() {
  dialog.close();
  renderer.draw(null);
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  // A slow link brings thousands of small parts, and a drawing for each would choke the page.
  if (Math.floor(share * 100) === state.percent) return;
  state.percent = Math.floor(share * 100);
  refresh();
}

/** Settles when the player asks for another try. */
export async function offerRetry() {
  await new Promise((resolve) => {
    state.retry = () => resolve(null);
    refresh();
    dialog.querySelector("button")?.focus();
  });
  Object.assign(state, { retry: null, percent: 0 });
  refresh();
}

function refresh() {
  if (dialog.open) renderer.draw(content());
}

const content = () => [
  h(
    "div.square.felt",
    { tabindex: -1, autofocus: true },
    wall(),
    state.retry ? failure(state.retry) : builder(),
  ),
  button("home", say("home"), "./#/", { look: "round quiet", props: { onclick: hideWait } }),
];

function wall() {
  const { percent, retry } = state;
  const { length } = about.tiles;
  const built = Math.floor((percent * length) / 100);
  const places = Array.from({ length }, (_, at) => {
    const { flat, style } = placeInWall(at);
    const props = { class: at === built && "coming" };
    return h("span.place", { style }, at <= built && !retry && drawTile(null, { flat, props }));
  });
  const meter = { "aria-label": say("site.waking"), "aria-valuenow": percent };
  return h("div.wall", { role: "progressbar", ...meter }, places);
}

const builder = () =>
  h(
    "div.inside.builder",
    {},
    animal({ picture: "owl" }, "thinking"),
    h("p", {}, say("site.waking")),
  );

/** @param {() => void} tryAgain */
const failure = (tryAgain) =>
  h(
    "div.inside",
    {},
    h("p", { role: "alert" }, say("site.not_loaded")),
    button("restart", say("site.try_again"), tryAgain, { look: "gold" }),
  );

// Back leaves the wait. If the next screen needs Python too, it asks after this.
addEventListener("hashchange", hideWait);
// Escape would uncover a screen with nothing on it.
dialog.addEventListener("cancel", (event) => event.preventDefault());
