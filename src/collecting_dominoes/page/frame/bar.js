// What every screen has round it: the way home, its title, the rules and the settings.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { dialogIsOpen } from "../core/render.js";
import { saving } from "../core/storage.js";
import { button } from "../ui/button.js";
import { problemNotice } from "../ui/error-notice.js";
import { showRules } from "./rules.js";
import { showSettings } from "./settings.js";

/** @import { Child, Children } from "../core/dom.js" */

/**
 * @param {object} screen
 * @param {string} screen.name
 * @param {string} [screen.title] the start screen has none
 * @param {Child} [screen.tools]
 * @param {boolean} [screen.fills] whether it is laid out in just the room that the window has
 * @param {Children} content
 */
export const frame = ({ name, title, tools, fills }, ...content) => [
  (saving.failsInBrowser || saving.failsInHome) &&
    h("p.not-saving", { role: "alert" }, say("not_saving")),
  h(
    "header.bar",
    { class: [fills && "slim", !!tools && "equipped"] },
    title && button("home", say("home"), "#/", { look: "round quiet" }),
    title && h("h1", { tabindex: -1 }, title),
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
    { kind: name, "data-screen": name, class: [name, fills && "fills"] },
    !dialogIsOpen() && problemNotice(),
    content,
  ),
];
