// A list of what this device has saved, games or sheets, each to open or to delete.

import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { button } from "./button.js";
import { confirmDelete } from "./dialog.js";
import { attempt, load } from "./error-notice.js";

/** @import { Child } from "../core/dom.js" */
/** @typedef {{ address: string, name: string, emblem?: Child, details: Child }} Entry */

/** @template {{ id: string, host?: boolean }} T */
export class SavedList {
  /** @type {T[] | null} */
  #items = null;
  #kind;
  #requests;

  /**
   * @param {"games" | "sheets"} kind
   * @param {{ list: () => Promise<T[]>, remove: (id: string) => Promise<unknown> }} requests
   */
  constructor(kind, requests) {
    this.#kind = kind;
    this.#requests = requests;
    load(() => this.#load());
  }

  /** @param {(item: T) => Entry} describe */
  draw(describe) {
    if (!this.#items) return null;
    if (!this.#items.length) return h("p.soft", {}, say(`${this.#kind}.none`));
    return h(
      "ul.stack",
      {},
      this.#items.map((item) => this.#entry(item, describe(item))),
    );
  }

  async #load() {
    this.#items = await this.#requests.list();
  }

  /**
   * @param {T} item
   * @param {Entry} entry
   */
  #entry({ id, host }, { address, name, emblem, details }) {
    const remove = () =>
      confirmDelete(say(`${this.#kind}.delete`), () =>
        attempt(() => this.#requests.remove(id).then(() => this.#load())),
      );
    return h(
      "li.card.entry",
      { key: id },
      h("a", { href: address }, emblem, h("strong", {}, name), details),
      host !== false &&
        button("bin", say("delete.named", { name }), remove, { look: "round quiet" }),
    );
  }
}
