// Picking a picture once, and after that switching between players with one tap.

import { about } from "../core/about.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { closeDialog, showDialog } from "../core/render.js";
import { button, icon } from "../ui/button.js";
import { confirmDelete, dialogFrame } from "../ui/dialog.js";
import { attempt } from "../ui/error-notice.js";
import { form } from "../ui/fields.js";
import { nameOf, picture } from "../ui/player.js";
import { nameField, newSeat, pictureGrid } from "../ui/seat-fields.js";
import { deletePlayer, player, players, savePlayer, switchTo } from "./store.js";

/** @import { Player } from "./store.js" */

/**
 * One row, of one height, however many there are: nothing below it moves.
 * @param {() => unknown} [onDeleted] a player's games go with them
 */
export function playerChooser(onDeleted) {
  return h(
    "div.players",
    { role: "group", "aria-label": say("players.who") },
    players().length > 1 || player().has_picked
      ? [
          players().map((each) => portrait(each, onDeleted)),
          button("plus", say("setup.add"), addPlayer, { look: "round quiet" }),
        ]
      : firstPick(),
  );
}

/** The first to be added takes the place that every device keeps. */
export function addPlayer() {
  const isFirst = players().length === 1 && !player().has_picked;
  edit(isFirst ? { ...player() } : { ...newSeat(players()), id: newId() });
}

/** It opens the pictures, of which one tap takes one. */
function firstPick() {
  const draft = { ...player() };
  const pick = () => attempt(() => savePlayer(draft).then(closeDialog));
  const onclick = () =>
    showDialog(() => dialogFrame(say("setup.picture"), pictureGrid(draft, [], pick)));
  const faces = about.pictures.slice(0, 3).map((each) => picture({ picture: each }));
  return h(
    "button.first-pick",
    { type: "button", onclick },
    h("span.pictures", {}, faces),
    h("span", {}, say("players.who")),
  );
}

/** @type {(someone: Player, onDeleted?: () => unknown) => import("../core/dom.js").Child} */
function portrait(someone, onDeleted) {
  const isPlaying = someone.id === player().id;
  const name = nameOf(someone);
  return h(
    "button.portrait-button",
    {
      key: `player:${someone.id}`,
      type: "button",
      "aria-label": isPlaying ? say("learn.edit", { name }) : name,
      "aria-current": isPlaying || null,
      onclick: () => (isPlaying ? edit({ ...someone }, onDeleted) : switchTo(someone.id)),
    },
    picture(someone),
    someone.name && h("span.name", {}, name),
    isPlaying && icon("pencil"),
  );
}

const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @type {(draft: Pick<Player, "id" | "name" | "picture">, onDeleted?: () => unknown) => void} */
function edit(draft, onDeleted) {
  const others = players().filter(({ id }) => id !== draft.id);
  const isHere = others.length < players().length;
  const save = () =>
    attempt(async () => {
      await savePlayer(draft);
      switchTo(draft.id);
      closeDialog();
    });
  const title = say("delete.named", { name: nameOf(draft) });
  const remove = () =>
    confirmDelete(title, () => attempt(() => deletePlayer(draft.id).then(onDeleted)));
  showDialog(() =>
    dialogFrame(
      say("setup.picture"),
      form(
        "stack",
        save,
        // Once every picture is someone's, names tell the players apart.
        pictureGrid(draft, others.length < about.pictures.length ? others : []),
        nameField(draft),
        h(
          "div.row",
          {},
          button("done", say("save"), save, { look: "gold" }),
          isHere && button("star", say("stars.take"), "#/stars", { look: "quiet" }),
          isHere && button("bin", say("delete"), remove, { look: "quiet" }),
        ),
      ),
    ),
  );
}
