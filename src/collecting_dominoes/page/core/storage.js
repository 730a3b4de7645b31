// Everything that the page keeps in the browser's storage. No other file names a key.

/** @import * as Stored from "./stored-types.d.ts" */

/** Values that the browser refused to store. They last until the page closes. */
const unsaved = new Map();

/** Copies of the game under different paths of one host keep apart. */
const PATH = new URL(".", location.href).pathname;

/** Whether the browser or the home is failing to store things. */
export const saving = { failsInBrowser: false, failsInHome: false };

/** @template {object} T */
class Item {
  #area;
  #key;
  #sharedKey;
  #defaults;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} name
   * @param {T} defaults for the fields that are not stored
   */
  constructor(area, name, defaults) {
    this.#area = area;
    this.#key = `dominoes${PATH}${name}`;
    // Until this copy has stored its own, it reads what the first release stored for the whole host.
    this.#sharedKey = `dominoes.${name}`;
    this.#defaults = defaults;
  }

  /** @returns {T} */
  read() {
    const defaults = structuredClone(this.#defaults);
    try {
      const get = (/** @type {string} */ key) => window[this.#area].getItem(key);
      const text = unsaved.get(this.#area + this.#key) ?? get(this.#key) ?? get(this.#sharedKey);
      return { ...defaults, ...JSON.parse(text ?? "{}") };
    } catch {
      return defaults;
    }
  }

  /** @param {Partial<T>} value replaces all that was stored, so `{}` clears it */
  write(value) {
    const text = JSON.stringify({ ...value, version: 1 });
    try {
      window[this.#area].setItem(this.#key, text);
      unsaved.delete(this.#area + this.#key);
    } catch {
      unsaved.set(this.#area + this.#key, text);
    }
    saving.failsInBrowser = unsaved.size > 0;
  }

  /** @param {() => void} listener called when another tab has written it, until the answer is called */
  onChange(listener) {
    const hear = (/** @type {StorageEvent} */ { key }) => key === this.#key && listener();
    addEventListener("storage", hear);
    return () => removeEventListener("storage", hear);
  }
}

/** @typedef {<T extends object>(name: string, defaults: NoInfer<T>) => Item<T>} MakeItem */

/** Shared by the device's tabs. @type {MakeItem} */
const onDevice = (name, defaults) => new Item("localStorage", name, defaults);
/** Lasts through a reload of one tab. @type {MakeItem} */
const inTab = (name, defaults) => new Item("sessionStorage", name, defaults);

export const stored = {
  /** @type {Item<Partial<Stored.Settings>>} */
  settings: onDevice("settings", {}),
  /** The day of the first visit. @type {Item<{ firstDay: string }>} */
  visits: onDevice("visits", { firstDay: "" }),
  /** The seats and options of the last game. @type {Item<Stored.StoredSetup>} */
  setup: onDevice("setup", {}),

  /** A copy, to draw before Python answers. @type {Item<Stored.StoredRoster>} */
  players: onDevice("players", { revision: 0 }),
  /** The player whom a new tab begins with. @type {Item<{ id?: string }>} */
  lastPlayer: onDevice("player", {}),
  /** @type {Item<{ id?: string }>} */
  tabPlayer: inTab("player", {}),
  /** Only read: an early release kept the stars here. @type {Item<Stored.OldProgress>} */
  oldProgress: onDevice("progress", { learners: [], current: 0 }),

  /** By player and puzzle. @type {Item<Record<string, Stored.PuzzleTries | undefined>>} */
  puzzleTries: onDevice("tries", {}),
  /** @type {(playerId: string) => Item<Stored.StoredHand>} */
  puzzleHand: (playerId) => onDevice(`puzzle.${playerId}`, { tiles: [], laid: {} }),
  /** By player, the land whose animal has just joined. @type {Item<Record<string, string | undefined>>} */
  welcome: onDevice("welcome", {}),
  /** @type {Item<{ goes: import("../types.d.ts").Card[] }>} */
  challenges: onDevice("challenges", { goes: [] }),
  /** The work that a teacher has set. @type {Item<{ codes: string[] }>} */
  works: onDevice("works", { codes: [] }),

  /** @type {Item<Stored.StoredHand>} */
  realTiles: onDevice("real-tiles", { tiles: [], laid: {} }),
  /** @type {Item<{ scoring?: "best" | "own" }>} */
  realScoring: onDevice("real-scoring", {}),
  /** @type {Item<{ isOpen: boolean }>} */
  realBoard: inTab("real-board", { isOpen: false }),
  /** @type {(sheetId: string) => Item<Stored.SheetEdits>} */
  sheetEdits: (sheetId) =>
    inTab(`sheet.${sheetId}`, {
      draft: null,
      deleted: null,
      before: null,
      open: [],
      isRefused: false,
    }),

  /** The game that this tab shows as a big screen. @type {Item<{ game: string }>} */
  bigScreen: inTab("big-screen", { game: "" }),
  /** The round of a game that this tab has gone on to. @type {Item<{ id: string, round: number }>} */
  currentRound: inTab("attending", { id: "", round: 0 }),
};

/** @template {object} T @typedef {Item<T>} StoredItem */
