// This device's connection to one game: its seats' tokens, and the stream of views.

import { ApiError, ask, askForEvents } from "../core/client.js";
import { follow } from "../core/event-stream.js";
import { errorText, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { withDistinctNames } from "../ui/player.js";

/** @import { View } from "../types.d.ts" */
/** @typedef {{ params: { game_id: string }, token: string | null }} AsSeat */

export class Connection {
  /** The seat whose view is being followed, or null for a watcher's. @type {number | null} */
  seat = null;
  /** Why the stream is down, while it is. @type {string | null} */
  outage = null;
  /** Why the game cannot be opened at all. @type {string | null} */
  refusal = null;
  /** @type {(string | null)[]} */
  #tokens = [];
  #revision = -1;
  #stopStream = () => {};
  /** Rises with each change of seat, so that an answer to an earlier seat can be dropped. */
  #generation = 0;
  #onView;

  /**
   * @param {string} id
   * @param {(view: View) => void} onView
   */
  constructor(id, onView) {
    this.id = id;
    this.#onView = onView;
  }

  /** The first view may lead to a seat's stream. If it does not, a watcher's is followed. */
  async open() {
    // The stream will meet the same error, and report it.
    await this.fetchView().catch(() => {});
    if (this.#generation === 0) this.follow(null);
  }

  /** @param {number | null} seat */
  async follow(seat) {
    this.close();
    this.seat = seat;
    const generation = this.#generation;
    // If this fails, a watcher's stream is followed, and its first view asks for the seat again.
    const { token } = await this.as(seat).catch(() => ({ token: null }));
    if (generation !== this.#generation) return;
    if (!token) this.seat = null;
    const as = { params: { game_id: this.id }, token };
    this.#stopStream = follow(
      (options) => askForEvents("/api/games/{game_id}/events", { ...as, ...options }),
      {
        onView: (view) => this.#receive(view),
        onDown: (error) => {
          const answered = error instanceof ApiError && error.status > 0;
          this.outage = answered ? errorText(error) : say("link.down");
          redraw();
        },
        onRefused: (refusal) => {
          this.#tokens = [];
          if (token) return this.follow(null);
          this.refusal = errorText(refusal);
          redraw();
        },
      },
    );
  }

  /**
   * What a request needs to be made as this seat.
   * @returns {Promise<AsSeat>}
   */
  async as(seat = this.seat) {
    const params = { game_id: this.id };
    if (seat === null) return { params, token: null };
    if (!this.#tokens[seat]) {
      this.#tokens = (await ask("GET", "/api/games/{game_id}/tokens", { params })).tokens;
    }
    return { params, token: this.#tokens[seat] };
  }

  /**
   * Make a request that is answered with a view, and receive that like one from the stream.
   * @param {(asSeat: AsSeat) => Promise<View>} request
   */
  async send(request, seat = this.seat) {
    const generation = this.#generation;
    const view = await request(await this.as(seat));
    if (generation === this.#generation) this.#receive(view);
    return view;
  }

  fetchView(seat = this.seat) {
    return this.send((asSeat) => ask("GET", "/api/games/{game_id}", asSeat), seat);
  }

  close() {
    this.#generation += 1;
    this.#stopStream();
  }

  /** @param {View} view */
  #receive(view) {
    this.outage = null;
    redraw();
    // An answer and an event can pass each other on the way.
    if (view.revision < this.#revision || view.seat !== this.seat) return;
    this.#revision = view.revision;
    this.#onView({ ...view, seats: withDistinctNames(view.seats) });
  }
}
