// A scored round played again, move by move, with every hand face up.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { go, redraw } from "../core/render.js";
import { paceMs } from "../core/settings.js";
import { frame } from "../frame/bar.js";
import { backToGame } from "../learn/review.js";
import { describe } from "../session/narrator.js";
import { button } from "../ui/button.js";
import { load } from "../ui/error-notice.js";
import { menu } from "../ui/fields.js";
import { drawGrouping } from "../ui/grouping.js";
import { picture, withDistinctNames } from "../ui/player.js";
import { points } from "../ui/points.js";
import { promptLine } from "../ui/prompt.js";
import { openHands } from "./hands.js";
import { wallSquare } from "./wall.js";

/** @import { Result, View } from "../types.d.ts" */

/**
 * @param {string} id
 * @param {string} [round]
 */
export function replayScreen(id, round = "1") {
  /** @type {View[]} */
  let moments = [];
  /** @type {Result[]} */
  let results = [];
  let at = 0;
  let timer = 0;

  load(async () => {
    const [view, replay] = await Promise.all([
      ask("GET", "/api/games/{game_id}", { params: { game_id: id } }),
      ask("GET", "/api/games/{game_id}/rounds/{number}", {
        params: { game_id: id, number: round },
      }),
    ]);
    /** @type {View} */
    const played = { ...view, seats: withDistinctNames(view.seats), phase: "play", held: [] };
    moments = replay.moments.map((moment) => ({ ...played, ...moment }));
    results = replay.results;
  });

  /**
   * @param {number} move
   * @param {boolean} [goOn]
   */
  function show(move, goOn = false) {
    clearTimeout(timer);
    at = Math.max(0, Math.min(move, moments.length - 1));
    timer = goOn && at < moments.length - 1 ? setTimeout(() => show(at + 1, true), paceMs()) : 0;
    redraw();
  }

  /** @param {View} view */
  function controls(view) {
    const last = moments.length - 1;
    const toggle = { look: "round", next: true };
    const rounds = view.sheet.map(
      (_, index) => /** @type {[number, string]} */ ([index + 1, String(index + 1)]),
    );
    return h(
      "div.replay-controls",
      {},
      button("back", say("replay.back"), () => show(at - 1), {
        look: "round",
        off: at === 0,
        repeats: true,
      }),
      timer
        ? button("pause", say("replay.pause"), () => show(at), toggle)
        : button("play", say("replay.run"), () => show(at < last ? at + 1 : 0, true), toggle),
      button("forward", say("replay.next"), () => show(at + 1), {
        look: "round gold",
        off: at === last,
        repeats: true,
      }),
      h("input", {
        type: "range",
        max: last,
        value: at,
        "aria-label": say("replay.move"),
        oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
          show(target.valueAsNumber),
      }),
      rounds.length > 1 &&
        menu(say("round"), rounds, round, (other) => go(`replay/${id}/${other}`)),
    );
  }

  /** @param {View} view */
  const scoredHands = (view) =>
    results.map(({ grouping }, seat) =>
      h(
        "div.open-hand.on-felt",
        {},
        h("div.owner", {}, picture(view.seats[seat]), points(grouping.score)),
        drawGrouping(grouping, { moving: true }),
      ),
    );

  function draw() {
    const view = moments[at];
    const news = view?.events.slice(moments[at - 1]?.events.length ?? 0) ?? [];
    const told = news.map((event) => describe(view, event)).join(" ") || say("replay.dealt");
    return frame(
      { name: "game", title: say("replay"), tools: backToGame(id), fills: true },
      view &&
        h(
          "div.playing.replaying",
          {},
          h("div.told", { role: "status" }, promptLine(told)),
          wallSquare(view),
          controls(view),
          h("div.side", {}, view.to_move === null ? scoredHands(view) : openHands(view)),
        ),
    );
  }

  return { draw, leave: () => clearTimeout(timer) };
}
