// What is said when the round is held up by someone who is away, or the computer has one's seat.

import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { listOf, say } from "../core/messages.js";
import { button } from "../ui/button.js";
import { nameOf, picture } from "../ui/player.js";

/** @import { GameSession } from "../session/game-session.js" */
/** @import { View } from "../types.d.ts" */

/** @param {GameSession} session */
export function absenceNotice(session) {
  const { latest: view, connection } = session;
  if (!view || view.rematch || connection.outage || connection.refusal) return null;
  // A player who is still at the last round's scores hears of a hold-up on joining the next.
  const isAtScores = session.isBehind && view.held.length > 0;
  const news = (!isAtScores && heldUp(session, view)) || onLoan(session, view);
  if (!news) return null;
  return h(
    "div.absence",
    { key: news.text, class: !!session.shown?.results && "at-scores" },
    picture(news.seat),
    h("p", { role: "alert" }, news.text),
    news.buttons,
  );
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function heldUp(session, { id, held_up_by, seats, held, on_loan, host, phase, done, version }) {
  // Nobody is waiting while they have their own groups to make, or their own seat to take back.
  const isBusy = held.length
    ? phase === "grouping" && held.some((seat) => !done[seat])
    : on_loan.length > 0;
  const seat = held_up_by.find((each) => !held.includes(each));
  if (seat === undefined || isBusy) return null;
  const name = nameOf(seats[seat]);
  const params = { game_id: id, number: seat };
  const once = () =>
    session.send(() =>
      ask("POST", "/api/games/{game_id}/seats/{number}/turn", { params, body: { version } }),
    );
  const untilBack = () =>
    session.send(() => ask("PUT", "/api/games/{game_id}/seats/{number}/stand-in", { params }));
  const hasAnotherPerson = seats.some((other, at) => at !== seat && !other.bot);
  return {
    seat: seats[seat],
    text: say("away.notice", { name }),
    buttons: (host || held.length > 0) && [
      button("computer", say(phase === "play" ? "away.turn" : "away.groups"), once, {
        look: "gold",
      }),
      hasAnotherPerson && button("forward", say("away.go_on", { name }), untilBack),
    ],
  };
}

/**
 * @param {GameSession} session
 * @param {View} view
 */
function onLoan(session, { id, on_loan, seats, held, phase, done, to_move }) {
  // It must not lie over the hand of someone else who is playing at this screen.
  const isInUse = held.some((seat) => (phase === "grouping" ? !done[seat] : seat === to_move));
  if (!on_loan.length || isInUse) return null;
  const names = listOf(on_loan.map((seat) => nameOf(seats[seat])));
  const isYou = on_loan.length === 1 && !held.length;
  async function takeBack() {
    for (const number of on_loan) {
      const params = { game_id: id, number };
      await session.send(() =>
        ask("DELETE", "/api/games/{game_id}/seats/{number}/stand-in", { params }),
      );
    }
  }
  return {
    seat: seats[on_loan[0]],
    text: isYou ? say("away.lent.you") : say("away.lent", { names }),
    buttons: button("play", say("away.take_back"), takeBack, { look: "gold" }),
  };
}
