// The start screen's link to the map: the land that the child is in, and how far that is.

import { thing } from "../art/landscape.js";
import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { player } from "../players/store.js";
import { icon } from "../ui/button.js";
import { picture } from "../ui/player.js";
import { currentStop, progress } from "./lands.js";

export function journeyLink() {
  const { done, total } = progress();
  const { land } = currentStop();
  return h(
    "a.journey-link",
    {
      href: "#/journey",
      "data-land": land.id,
      "aria-label": say("journey"),
      "aria-describedby": "so-far",
    },
    thing(land.id, "home"),
    h("strong", {}, icon("map"), say("journey")),
    thing(land.id, "large"),
    h(
      "span.so-far",
      {
        id: "so-far",
        role: "img",
        "aria-label": say("journey.so_far", { done, total }),
        style: { "--part": done / total },
      },
      about.lands.map(({ id }) => h("span", { "data-land": id })),
      picture(player()),
    ),
    h("span.count", { "aria-hidden": true }, `${done}/${total}`),
  );
}
