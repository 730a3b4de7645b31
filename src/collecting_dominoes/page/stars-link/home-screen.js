// On an iPhone or iPad, the home-screen app begins with empty storage. The stars cross by the
// clipboard: Safari offers to copy them, and the app, while it has none, to paste them.

import { couldBeHomeScreenApp, isHomeScreenApp } from "../core/apple.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { players } from "../players/store.js";
import { button } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { linkTo } from "../ui/links.js";
import { copying, linkField } from "../ui/share.js";
import { starsRoute } from "./screen.js";

export function homeScreenOffer() {
  const hasStars = players().some(({ stars }) => Object.keys(stars).length > 0);
  if (isHomeScreenApp() && !hasStars) return button("star", say("stars.bring"), "#/stars");
  if (!couldBeHomeScreenApp() || !hasStars) return null;
  return button("phone", say("site.install"), () => attempt(showSteps), { look: "quiet" });
}

async function showSteps() {
  const link = linkTo(await starsRoute(players()));
  const copyButton = copying();
  showDialog(() =>
    dialogFrame(
      say("site.install"),
      h("p", {}, say("install.why")),
      h(
        "ol.install-steps",
        {},
        h("li", {}, say("install.copy"), copyButton(link, "gold")),
        h("li", {}, say("install.add")),
        h("li", {}, say("install.paste", { button: say("stars.bring") })),
      ),
      h("p.soft", {}, say("install.backup")),
      linkField(link),
    ),
  );
}
