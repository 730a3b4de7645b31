// The map: one road through every land, with the child's picture at the next stop.

import { animal } from "../art/animal.js";
import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { player, whenPlayersKnown } from "../players/store.js";
import { button, icon } from "../ui/button.js";
import { load } from "../ui/error-notice.js";
import { drawStars } from "../ui/stars.js";
import { showGifts } from "./gifts.js";
import { currentStop, progress, sceneOf, starsAt, stopName, stopsOf } from "./lands.js";
import { drawSign } from "./sign.js";
import { drawTerrain, placeOf } from "./terrain.js";

/** @import { LandOutline } from "../types.d.ts" */
/** @import { Stop } from "./lands.js" */

export function mapScreen() {
  load(whenPlayersKnown);
  let shown = "";

  /** The map follows the child, and a window that is turned, but is otherwise left where it is. */
  function follow() {
    const wanted = `${currentStop().id} ${innerWidth}`;
    if (wanted === shown) return;
    const here = document.querySelector(".stop[aria-current]");
    here?.scrollIntoView({ block: "center" });
    shown = here ? wanted : "";
  }
  addEventListener("resize", follow);

  function draw() {
    const tools = [
      button("gift", say("journey.gifts"), showGifts, { look: "round quiet" }),
      button("book", say("learn"), "#/learn", { look: "quiet to-learn" }),
    ];
    const here = currentStop();
    return frame(
      { name: "journey", title: say("journey"), tools, fills: true },
      h(
        "div.map",
        { ondrawn: follow },
        about.lands.map((land) => drawLand(land, here)),
      ),
    );
  }

  return { draw, leave: () => removeEventListener("resize", follow) };
}

/**
 * @param {LandOutline} land
 * @param {Stop} here
 */
const drawLand = (land, here) =>
  h(
    "section.land",
    { "data-land": land.id },
    drawTerrain(sceneOf(land), land === about.lands.at(-1)),
    drawSign(land),
    h(
      "ol",
      {},
      stopsOf(land).map((stop, at) =>
        h("li", { style: placeOf("stops", at) }, drawStop(stop, stop.id === here.id)),
      ),
    ),
  );

/**
 * @param {Stop} stop
 * @param {boolean} isHere
 */
function drawStop(stop, isHere) {
  const count = starsAt(stop);
  const isMatch = stop.kind === "match";
  const face = isMatch ? animal(stop.land, isHere ? "waving" : "idle") : stop.number;
  const common = { class: [stop.kind, count > 0 && "done"], "data-stop": stop.id };
  if (!progress().open.includes(stop.id)) {
    const label = say("journey.waits", { stop: stopName(stop) });
    return h("span.stop.waits", { ...common, role: "img", "aria-label": label }, face);
  }
  const props = {
    ...common,
    kind: isHere,
    "aria-label": count ? `${stopName(stop)}, ${say("stars", { count })}` : stopName(stop),
    "aria-current": isHere ? "step" : null,
    "data-focus": isHere ? "next" : null,
  };
  const content = [
    isHere && !isMatch ? icon("play") : face,
    count > 0 && drawStars(count),
    isHere && h("span.traveller", {}, animal(player())),
  ];
  return h("a.stop", { ...props, href: `#/journey/${stop.id}` }, content);
}
