// This device's link to one game: its tokens, its requests and its stream.

import { ask, Refusal } from "../core/api.js";
import { follow } from "../core/event-stream.js";
import { explain, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { toldApart } from "../ui/player.js";

/** @import { View } from "../types.d.ts" */

export class Connection {
  /** The seat whose view is being followed. With none, it is a watcher's. @type {number | null} */
  seat = null;
  /** Why the stream is down, while it is. @type {string | null} */
  trouble = null;
  /** Why the game cannot be opened at all. @type {string | null} */
  refusal = null;
  /** @type {(string | null)[]} */
  #tokens = [];
  #revision = -1;
  #stop = () => {};
  #turns = 0;
  #onView;

  /**
   * @param {string} id
   * @param {(view: View) => void} onView
   */
  constructor(id, onView) {
    this.path = `games/${id}`;
    this.#onView = onView;
  }

  /** The first view says whose stream is needed. Unless a seat's is then asked for, it is a watcher's. */
  async open() {
    const turn = this.#turns;
    // Whatever is wrong, the stream will meet it too, and say so.
    await this.send("GET", "").catch(() => {});
    if (turn === this.#turns) this.watch(null);
  }

  /** @param {number | null} seat */
  async watch(seat) {
    this.close();
    this.seat = seat;
    const turn = this.#turns;
    // If this fails, a watcher's stream is followed, and the seat is asked for again once it is up.
    const token = await this.#token(seat).catch(() => null);
    if (turn !== this.#turns) return;
    if (!token) this.seat = null;
    this.#stop = follow(`api/${this.path}/events`, token, {
      onView: (view) => this.#receive(view),
      onDown: (error) => {
        const answered = error instanceof Refusal && error.status > 0;
        this.trouble = answered ? explain(error) : say("link.down");
        redraw();
      },
      onRefused: (refusal) => {
        this.#tokens = [];
        if (token) return this.watch(null);
        this.refusal = explain(refusal);
        redraw();
      },
    });
  }

  /**
   * A request. If its answer is a view, that is taken in like one from the stream.
   * @param {string} method
   * @param {string} route under the game's own path
   * @param {unknown} [body]
   * @param {number | null} [seat]
   * @returns {Promise<any>}
   */
  async send(method, route, body, seat = this.seat) {
    const turn = this.#turns;
    const view = await ask(method, this.path + route, { body, token: await this.#token(seat) });
    if (view?.revision !== undefined && turn === this.#turns) this.#receive(view);
    return view;
  }

  close() {
    this.#turns += 1;
    this.#stop();
  }

  /** @param {number | null} seat */
  async #token(seat) {
    if (seat === null) return null;
    if (!this.#tokens[seat]) this.#tokens = (await ask("GET", `${this.path}/tokens`)).tokens;
    return this.#tokens[seat];
  }

  /** @param {View} view */
  #receive(view) {
    this.trouble = null;
    redraw();
    // An answer and an event can pass each other on the way.
    if (view.revision < this.#revision) return;
    if (view.seat !== this.seat) return;
    this.#revision = view.revision;
    this.#onView({ ...view, seats: toldApart(view.seats) });
  }
}
