// What is said above the table or the board: the plain prompt, a hint, or a step of the lesson.

import { tell } from "../core/announce.js";
import { say } from "../core/messages.js";
import { pointAt } from "../core/pointer.js";
import { redraw } from "../core/render.js";
import { Hinter } from "../learn/hinter.js";
import { controlFor, inWords } from "../learn/words.js";
import { moveTile } from "../ui/board/moves.js";
import { button } from "../ui/button.js";
import { showTileMove } from "../ui/guide-hand.js";
import { promptLine } from "../ui/prompt.js";
import { guideNewPlayer } from "./first-game.js";

/** @import { Hint, Step, View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */

/** What each of the lesson's notes is about. @type {Record<string, string>} */
const NOTE_TARGETS = { welcome: ".hand .tiles, .hand .pool", dead: ".dead", groups: ".pool" };
const NO_HINT = { text: null, control: null };

export class Coach {
  /** @type {Set<string>} */
  #notesRead = new Set();
  #lastTold = "";
  #hinter;
  #session;

  /** @param {GameSession} session */
  constructor(session) {
    this.#session = session;
    const fetch = async () => {
      await session.hand?.trays.settled();
      return session.link.send("GET", "/hint");
    };
    const makeMove = (/** @type {Hint} */ { action, tile, suit }) =>
      action
        ? session.requests.act(action)
        : tile && session.hand && moveTile(session.hand, tile, suit);
    this.#hinter = new Hinter(fetch, makeMove);
  }

  /**
   * In the lesson, only the move that is being taught is offered.
   * @param {View} view
   * @returns {View}
   */
  narrowed(view) {
    const step = stepOf(view);
    if (!step?.action) return view;
    return { ...view, legal_actions: this.#unreadNote(step) ? [] : [step.action] };
  }

  /**
   * @param {View} view
   * @param {string} prompt
   * @param {string} [spoken] the prompt for one who cannot see the tiles
   */
  line(view, prompt, spoken) {
    const step = stepOf(view);
    const { text, control } = step ? NO_HINT : this.#hint(view);
    // A hint may advise another move than the hand would show.
    if (!text) guideNewPlayer(view, this.#session.hand);
    if (step) return this.#teach(step);
    return promptLine(text ?? prompt, { control, coaching: !!text, spoken: text ?? spoken });
  }

  /** @param {View} view */
  #hint(view) {
    const grouping = view.phase === "grouping";
    if (!view.options.hints || !(grouping || view.legal_actions.length)) return NO_HINT;
    return this.#hinter.draw([view.seat, view.version, grouping && this.#session.hand?.trays.laid]);
  }

  /** @param {Step} step */
  #unreadNote({ note }) {
    return note && !this.#notesRead.has(note) ? note : null;
  }

  /** @param {Step} step */
  #teach(step) {
    const note = this.#unreadNote(step);
    const text = note ? say(`lesson.note.${note}`) : inWords(step.says);
    if (text !== this.#lastTold) tell(text);
    this.#lastTold = text;
    const read = () => {
      this.#notesRead.add(note ?? "");
      redraw();
    };
    if (note) pointAt(NOTE_TARGETS[note], { isOnlyWay: true, onTap: read });
    else pointAt(controlFor(step), { isOnlyWay: true });
    if (!note && step.tile && !this.#session.hand?.trays.hasBegun)
      showTileMove(step.tile, step.suit);
    const control =
      note && button("forward", say("next"), read, { look: "round gold beckoning", next: true });
    return promptLine(text, { control, coaching: true });
  }
}

/** @param {View} view */
const stepOf = (view) =>
  view.phase === "grouping" || view.legal_actions.length ? view.lesson : null;
