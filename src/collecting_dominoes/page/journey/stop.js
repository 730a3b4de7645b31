// One stop, in its land's colours: a puzzle, or the way into a match.

import { ask } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { frame } from "../frame/bar.js";
import { solvedStep } from "../learn/solved.js";
import { Solving } from "../learn/solving.js";
import { award, player, whenPlayersKnown } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { puzzleChallengeButton } from "../ui/challenge-button.js";
import { load } from "../ui/error-notice.js";
import { picture } from "../ui/player.js";
import { demonstrate } from "./demonstration.js";
import { scenery } from "./ground.js";
import { beginMatch, starKey, stopName, travelled, wayOn } from "./lands.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Result } from "../learn/solving.js" */
/** @import { Stop } from "./lands.js" */

/** @param {Stop} stop */
export function stopScreen(stop) {
  const address = location.hash;
  /** @type {() => Child} */
  let step = () => null;
  load(async () => {
    const [puzzle] = await Promise.all([
      ask("GET", `journey/stops/${stop.id}`),
      whenPlayersKnown(),
    ]);
    if (location.hash !== address) return;
    if (!travelled().open.includes(stop.id)) return location.replace("#/journey");
    step = stop.kind === "match" ? () => meeting(stop) : solve(puzzle);
  });

  /** @param {import("../types.d.ts").PuzzleStop} puzzle */
  function solve({ tiles, score, show_cost, demonstration }) {
    /** @param {Result} result */
    async function onDone(result) {
      await award(result.player, starKey(stop), result.stars);
      step = () => [
        landscape(stop, picture(stop.land, "cheering")),
        solvedStep(
          result,
          button("forward", say("journey.on"), wayOn(stop), MAIN),
          puzzleChallengeButton({ tiles, score, help: result.help }, player()),
        ),
      ];
    }
    const guide = demonstration ? demonstrate(demonstration, score) : undefined;
    const manner = { showCost: show_cost, guide, onDone };
    const solving = new Solving({ name: starKey(stop), tiles, score }, manner);
    return () => solving.draw();
  }

  const tools = () => button("map", say("journey.map"), "#/journey", { look: "round quiet" });
  const draw = () =>
    frame({ name: "puzzle at-stop", title: stopName(stop), tools: tools(), fills: true }, step());

  const { dataset } = document.documentElement;
  dataset.land = stop.land.id;
  return { draw, leave: () => delete dataset.land };
}

/**
 * @param {Stop} stop
 * @param {Child} figures who stands in it
 */
const landscape = ({ land }, figures) =>
  h("div.landscape", {}, scenery(land.id, "large"), figures, scenery(land.id, "middling"));

/** @param {Stop} stop */
const meeting = (stop) =>
  h(
    "div.interlude.meeting",
    {},
    landscape(stop, [picture(player()), picture(stop.land)]),
    button("play", say("play"), () => beginMatch(stop), MAIN),
  );
