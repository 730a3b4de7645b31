// The challenger's result beside the player's own.

import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { icon } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";

/** @typedef {{ name: string, picture: string, score: number, helped: boolean }} Attempt */

/**
 * @param {Attempt} theirs
 * @param {Attempt} own
 * @param {import("../core/dom.js").Child} answer the button that sends one's own score back
 */
export function sideBySide(theirs, own, answer) {
  const lead = Math.sign(own.score - theirs.score);
  const outcome = ["behind", "level", "ahead"][lead + 1];
  return h(
    "section.card.both",
    { "aria-label": say("challenge") },
    h("h3", {}, say(`challenge.${outcome}`, { name: nameOf(theirs) })),
    attempt(own, own.name || say("you"), lead >= 0),
    attempt(theirs, nameOf(theirs), lead <= 0),
    answer,
  );
}

/** @param {boolean} helped */
export const helpNote = (helped) =>
  h(
    "p.help-used",
    {},
    helped && icon("bulb"),
    say(helped ? "challenge.helped" : "challenge.help.none"),
  );

/**
 * @param {Attempt} who
 * @param {string} name
 * @param {boolean} leads
 */
const attempt = (who, name, leads) =>
  h(
    "div.attempt",
    { class: leads && "leads", role: "group", "aria-label": name },
    picture(who),
    h("strong", {}, figure(who.score)),
    h("p.name", {}, name),
    helpNote(who.helped),
  );
