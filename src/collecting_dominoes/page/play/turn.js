// The play: the table, and beside or beneath it the player's own tiles.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { act } from "../session/actions.js";
import { promptFor, spokenPrompt } from "../session/narrator.js";
import { groupingBoard } from "../ui/board/draw.js";
import { button } from "../ui/button.js";
import { picture } from "../ui/player.js";
import { promptLine } from "../ui/prompt.js";
import { openHands, smallHand } from "./hands.js";
import { seatRow } from "./seats.js";
import { wallSquare } from "./wall.js";

/** @import { View } from "../types.d.ts" */
/** @import { Overlay } from "../core/overlay.js" */
/** @import { GameSession } from "../session/game-session.js" */
/** @import { Guidance } from "./guidance.js" */

/** Room for the board beside the wall. */
export const wideScreen = matchMedia(
  "(min-width: 62em) and (min-height: 34em) and (min-aspect-ratio: 5/4)",
);

/**
 * @param {GameSession} session
 * @param {View} view
 * @param {Guidance} guidance
 * @param {Overlay} board open while the player sorts, on a small screen
 */
export function playStep(session, view, guidance, board) {
  const { hand, busy } = session;
  if (hand && board.isOpen) {
    const look = view.legal_actions.length ? "big gold" : "big";
    const action = button("back", say("sort.back"), () => board.close(), { look, next: true });
    return groupingBoard(hand, { action, prompt: promptLine(say("sort.how")), growing: true });
  }
  const isWide = wideScreen.matches;
  // The board would hide the lesson, which comes to grouping in its own time.
  const sort = view.is_lesson ? null : () => board.open();
  const owner = view.seat !== null && picture(view.seats[view.seat]);
  const own =
    hand &&
    (isWide
      ? h(
          "section.hand",
          { "aria-label": say("hand") },
          groupingBoard(hand, { growing: true, owner }),
        )
      : smallHand(view, hand, sort));
  // Other hands are drawn beside the wall while there is room. A tap on a seat always opens one.
  const others = (!hand || isWide) && openHands(view);
  const offered = guidance.offeredActions(view);
  return h(
    "div.playing",
    { class: [isWide && "with-board", !view.held.length && !others && "watching"] },
    seatRow(view, hand && view.seat),
    guidance.line(view, promptFor(view), spokenPrompt(view) || undefined),
    wallSquare(view, { offered, busy, act: (action) => act(session, action) }),
    h("div.side", { "data-testid": "hands" }, own, others),
  );
}
