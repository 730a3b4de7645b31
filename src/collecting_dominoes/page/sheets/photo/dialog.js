// Entering a hand from a photograph. The hand changes only when the person agrees.

import { h } from "../../core/dom.js";
import { say } from "../../core/messages.js";
import { closeDialog, showDialog } from "../../core/render.js";
import { counts, player } from "../../players/store.js";
import { button } from "../../ui/button.js";
import { dialogFrame } from "../../ui/dialog.js";
import { pickFile } from "../../ui/files.js";
import { wholeSet } from "../hand/picker.js";
import { drawScore } from "../hand/score.js";
import { PhotoCheck } from "./check.js";
import { outlinedPhoto } from "./outlines.js";

/** @import { PickedHand } from "../hand/picked-hand.js" */

/**
 * It opens the camera at once. Whoever closes that can choose a photograph instead.
 * @param {PickedHand} hand
 * @param {Map<string, string>} [heldBy] the name of whoever else holds a tile
 */
export function photoButton(hand, heldBy = new Map()) {
  function open() {
    const check = new PhotoCheck(heldBy);
    showDialog(
      () => dialogFrame(say("photo"), content(check, hand)),
      () => check.forget(),
    );
    pick(check, true);
  }

  return button("camera", say("photo.take"), open, { look: "round gold" });
}

/** @type {(check: PhotoCheck, byCamera: boolean) => void} */
const pick = (check, byCamera) => pickFile("image/*", (file) => check.read(file), byCamera);

/** @type {(check: PhotoCheck, hand: PickedHand) => import("../../core/dom.js").Child} */
function content(check, hand) {
  const { tiles, isReading } = check;
  const grouping = check.scored.grouping?.best ?? null;
  const total = counts(player()) ? null : (grouping?.score ?? null);
  return h(
    "div.photo-check",
    { class: tiles.length > 0 && "has-tiles" },
    h("p.photo-prompt", { role: "status" }, check.prompt),
    outlinedPhoto(check),
    tiles.length > 0 && [
      wholeSet(check, check.heldBy),
      drawScore(say("real.best"), "", { tiles, grouping, total }),
    ],
    h("div.picker-actions", {}, !isReading && actions(check, hand)),
  );
}

/** @type {(check: PhotoCheck, hand: PickedHand) => import("../../core/dom.js").Child} */
function actions(check, hand) {
  const { tiles, chosen } = check;
  const gold = { look: "gold", next: true };
  if (chosen) {
    return [
      button("close", say("photo.no_tile"), () => check.remove(chosen)),
      button("keep", say("photo.yes"), () => check.toggle(chosen.tile), gold),
    ];
  }
  if (!tiles.length) {
    return [
      button("upload", say("photo.choose"), () => pick(check, false)),
      button("camera", say("photo.take"), () => pick(check, true), gold),
    ];
  }
  const agree = () => {
    hand.hold(tiles);
    closeDialog();
  };
  return [
    button("restart", say("photo.again"), () => check.forget()),
    button("done", say("photo.use"), agree, gold),
  ];
}
