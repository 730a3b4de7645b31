// What is said in place of an invitation, where no other device could answer one.

import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { button, MAIN } from "../ui/button.js";

export function whyOneDevice() {
  const { message, commands } = home.invitingNeeds;
  const lines = commands.map((each) => h("code", {}, each));
  return [h("p", {}, say(message)), lines.length > 0 && h("div.commands", {}, lines)];
}

export const oneDeviceScreen = () => ({
  draw: () =>
    frame(
      { name: "listing narrow", title: say("invite.own_devices") },
      h("div.card", {}, whyOneDevice()),
      button("people", say("start.together"), "#/setup", MAIN),
    ),
});
