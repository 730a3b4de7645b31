// What every screen has round it: the way home, its title, the rules and the settings.

import { landscape, skyline } from "../art/landscape.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { dialogIsOpen } from "../core/render.js";
import { saving } from "../core/storage.js";
import { button } from "../ui/button.js";
import { problemNotice } from "../ui/error-notice.js";
import { showRules } from "./rules.js";
import { showSettings } from "./settings.js";

/** @import { Land } from "../art/landscape.js" */
/** @import { Child, Children } from "../core/dom.js" */

/**
 * @param {object} screen
 * @param {string} screen.name
 * @param {string} [screen.title] the start screen has none
 * @param {Child} [screen.tools]
 * @param {boolean} [screen.fills] whether it is laid out in just the room that the window has
 * @param {Land} [screen.land] where it takes place
 * @param {string} [screen.horizon] the name of a height in `horizons.css`, if not that of a table
 * @param {Children} content
 */
export const frame = ({ name, title, tools, fills, land, horizon }, ...content) => [
  land ? landscape(land, horizon) : skyline("meadow"),
  (saving.failsInBrowser || saving.failsInHome) &&
    h("p.not-saving", { role: "alert" }, say("not_saving")),
  h(
    "header.bar",
    { class: [fills && "slim", !!tools && "has-tools"] },
    title && button("home", say("home"), "#/", { look: "round quiet" }),
    title && h("h1", { tabindex: -1 }, h("span", { class: land && "plate" }, title)),
    h(
      "div.bar-tools",
      {},
      tools,
      button("rules", say("rules"), showRules, { look: "round quiet" }),
      button("settings", say("settings"), showSettings, { look: "round quiet" }),
    ),
  ),
  h(
    "main",
    {
      kind: name,
      "data-screen": name,
      "data-land": land?.id,
      "data-horizon": horizon,
      class: [name, fills && "fills"],
    },
    !dialogIsOpen() && problemNotice(),
    content,
  ),
];
