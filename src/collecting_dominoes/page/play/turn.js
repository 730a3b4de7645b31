// The play: the table, and beside or beneath it the player's own tiles.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { promptFor, spokenPrompt } from "../session/narrator.js";
import { groupingBoard } from "../ui/board/draw.js";
import { button } from "../ui/button.js";
import { promptLine } from "../ui/prompt.js";
import { openHands, smallHand } from "./hands.js";
import { seatRow } from "./seats.js";
import { wallSquare } from "./wall.js";

/** @import { View } from "../types.d.ts" */
/** @import { Hand } from "../ui/board/hand-lanes.js" */
/** @import { GameSession } from "../session/game-session.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Sorting } from "./sorting.js" */

/** Room for the board beside the wall. */
const roomy = matchMedia("(min-width: 62em) and (min-height: 34em) and (min-aspect-ratio: 5/4)");
roomy.addEventListener("change", redraw);

/**
 * @param {GameSession} session
 * @param {View} view
 * @param {Coach} coach
 * @param {Sorting} sorting
 */
export function playStep(session, view, coach, sorting) {
  const { hand } = session;
  if (roomy.matches) sorting.close();
  if (hand && sorting.isOpen) return sortStep(view, hand, sorting);
  // The board would hide the lesson, which comes to grouping in its own time.
  const sort = hand && !view.is_lesson ? () => sorting.open() : null;
  const own = hand && (roomy.matches ? fullHand(hand) : smallHand(hand, sort));
  // Other hands are drawn beside the wall while there is room. A seat's chip always opens one.
  const others = (!hand || roomy.matches) && openHands(view);
  return h(
    "div.playing",
    { class: [roomy.matches && "roomy", !view.held.length && !others && "watching"] },
    seatRow(view),
    coach.line(view, promptFor(view), spokenPrompt(view) || undefined),
    wallSquare(coach.narrowed(view), session),
    h("div.side", {}, own, others),
  );
}

/**
 * @param {View} view
 * @param {Hand} hand
 * @param {Sorting} sorting
 */
function sortStep(view, hand, sorting) {
  const look = view.legal_actions.length ? "big gold" : "big";
  const back = button("back", say("sort.back"), () => sorting.close(), { look, next: true });
  return groupingBoard(hand, { action: back, prompt: promptLine(say("sort.how")), growing: true });
}

/** @param {Hand} hand */
const fullHand = (hand) =>
  h("section.hand", { "aria-label": say("hand") }, groupingBoard(hand, { growing: true }));
