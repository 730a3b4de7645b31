// What is said in place of an invitation, where no other device could answer one.

import { h } from "../core/dom.js";
import { home } from "../core/home.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { button, MAIN } from "../ui/button.js";

const LAN_COMMANDS = ["make play ARGS=--lan", "collecting-dominoes serve --lan"];

export function whyOneDevice() {
  if (!home.isShared) return h("p", {}, say("invite.needs_server"));
  const commands = LAN_COMMANDS.map((each) => h("code", {}, each));
  return [h("p", {}, say("invite.needs_lan")), h("div.commands", {}, commands)];
}

export const oneDeviceScreen = () => ({
  draw: () =>
    frame(
      { name: "listing narrow", title: say("invite.own_devices") },
      h("div.card", {}, whyOneDevice()),
      button("people", say("start.together"), "#/setup", MAIN),
    ),
});
