// The line above the table or the board: the plain prompt, a hint, or a step of the lesson.

import { tell } from "../core/announce.js";
import { ask } from "../core/client.js";
import { say } from "../core/messages.js";
import { pointAt } from "../core/pointer.js";
import { redraw } from "../core/render.js";
import { HintButton } from "../learn/hint-button.js";
import { controlFor, inWords } from "../learn/hint-text.js";
import { choose, player } from "../players/store.js";
import { act } from "../session/actions.js";
import { moveTile } from "../ui/board/moves.js";
import { button } from "../ui/button.js";
import { showTileMove } from "../ui/guide-hand.js";
import { promptLine } from "../ui/prompt.js";
import { guideNewPlayer } from "./first-game.js";

/** @import { Step, View } from "../types.d.ts" */
/** @import { GameSession } from "../session/game-session.js" */

/** What each of the lesson's notes is about. @type {Record<string, string>} */
const NOTE_TARGETS = { welcome: ".hand .tiles, .hand .pool", dead: ".dead", groups: ".pool" };

/** @param {View} view */
const hasMove = (view) => view.phase === "grouping" || view.legal_actions.length > 0;

export class Guidance {
  /** @type {Set<string>} */
  #notesRead = new Set();
  #lastTold = "";
  #hasPlayed = false;
  #hintButton;
  #session;

  /** @param {GameSession} session */
  constructor(session) {
    this.#session = session;
    this.#hintButton = new HintButton({
      position: () => {
        const { shown, lanes } = session;
        return [shown?.seat, shown?.version, shown?.phase === "grouping" && lanes?.laid];
      },
      fetch: async () => {
        await session.lanes?.settled();
        return ask("GET", "/api/games/{game_id}/hint", await session.connection.as());
      },
      makeMove: ({ action, tile, suit }) =>
        action ? act(session, action) : tile && session.hand && moveTile(session.hand, tile, suit),
    });
  }

  /**
   * Read out each new step of the lesson.
   * @param {View} view
   */
  update(view) {
    if (!hasMove(view) || !this.#session.hand) return;
    this.#hasPlayed = true;
    const text = view.lesson ? this.#textOf(view.lesson) : "";
    if (text && text !== this.#lastTold) tell(text);
    this.#lastTold = text;
  }

  /** A player who has played a round to its end is shown the guide hand no more. */
  endFirstGame() {
    // If this cannot be saved, the hand only comes once more.
    if (this.#hasPlayed && !player().choices.taught) choose({ taught: "yes" }).catch(() => {});
  }

  /**
   * In the lesson, only the move that is being taught is offered.
   * @param {View} view
   */
  offeredActions({ lesson, legal_actions }) {
    if (!lesson?.action || !legal_actions.length) return legal_actions;
    return this.#unreadNote(lesson) ? [] : [lesson.action];
  }

  /**
   * @param {View} view
   * @param {string} prompt
   * @param {string} [spoken] the prompt for one who cannot see the tiles
   */
  line(view, prompt, spoken) {
    const { hand } = this.#session;
    if (view.lesson && hasMove(view)) return this.#lessonLine(view, view.lesson);
    const hint = view.options.hints && hasMove(view) ? this.#hintButton.draw() : null;
    const text = hint?.text;
    return promptLine(text ?? prompt, {
      control: hint?.control,
      coaching: !!text,
      spoken: text ?? spoken,
      // A hint may advise another move than the guide hand would show.
      props: (text ? hint.props : hand && guideNewPlayer(view, hand)) || {},
    });
  }

  /** @param {Step} step */
  #unreadNote({ note }) {
    return note && !this.#notesRead.has(note) ? note : null;
  }

  /** @param {Step} step */
  #textOf(step) {
    return this.#unreadNote(step) ? say(`lesson.note.${step.note}`) : inWords(step.says);
  }

  /**
   * @param {View} view
   * @param {Step} step
   */
  #lessonLine(view, step) {
    const note = this.#unreadNote(step);
    if (!note) {
      const props = {
        ...pointAt(controlFor(step), { isOnlyWay: true }),
        ...(step.tile && !this.#session.lanes?.hasBegun && showTileMove(step.tile, step.suit)),
      };
      return promptLine(this.#textOf(step), { coaching: true, props });
    }
    const read = () => {
      this.#notesRead.add(note);
      this.update(view);
      redraw();
    };
    const props = pointAt(NOTE_TARGETS[note], { isOnlyWay: true, onTap: read });
    const control = button("forward", say("next"), read, {
      look: "round gold pulsing",
      next: true,
    });
    return promptLine(this.#textOf(step), { control, coaching: true, props });
  }
}
