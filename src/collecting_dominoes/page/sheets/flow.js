// The screen on which a round is entered: a player's tiles, Next, and so on round the table.

import { h } from "../core/dom.js";
import { figure, say } from "../core/messages.js";
import { redraw } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { confirmDone } from "../ui/board/done-button.js";
import { button } from "../ui/button.js";
import { shortName } from "../ui/short-name.js";
import { drawTile } from "../ui/tile.js";
import { drawAnswer } from "./answer.js";
import { drawBoard } from "./board.js";
import { numberPad, pointsLine, pressPadKey } from "./pad.js";
import { typingLine, wholeSet } from "./picker.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Overlay } from "../core/overlay.js" */
/** @import { Round } from "./round.js" */

/**
 * @typedef {object} Flow
 * @property {Round} round
 * @property {string[]} names
 * @property {Overlay} board
 * @property {Child} tools
 * @property {() => unknown} save
 */

/** @param {Flow} flow */
export function drawFlow(flow) {
  const { round, names, board, tools } = flow;
  const name = names[round.player];
  const title = say("sheet.cell", { name, round: round.number });
  const [prompt, finish] = [say("real.group_for", { name }), () => leaveBoard(flow)];
  return board.isOpen
    ? drawBoard(board, round.entry.hand, { title, prompt, finish })
    : frame({ name: "real picking", title, tools, fills: true }, picking(flow));
}

/** @param {Flow} flow */
async function goOn(flow) {
  const { round, board, save } = flow;
  const { entry } = round;
  if (!(await entry.read())) return;
  if (entry.needsGrouping) return board.open();
  const passOn = () => {
    const next = round.nextPlayer;
    board.close();
    if (next === undefined) return save();
    round.turnTo(next);
  };
  return entry.awaitsAdding ? entry.hand.addUp(passOn) : passOn();
}

/** @param {Flow} flow */
function leaveBoard(flow) {
  const { entry } = flow.round;
  const { loose } = entry.hand;
  const finish = () => {
    entry.callGrouped();
    return goOn(flow);
  };
  return confirmDone(loose.trays, () => (entry.change ? loose.couldJoin : 0), finish);
}

/** @param {Flow} flow */
function picking(flow) {
  const { round, names } = flow;
  const { entry } = round;
  const { hand, onPad, tiles, grouping, total } = entry;
  const name = names[round.player];
  const heldBy = new Map(round.holders.map(([tile, at]) => [tile, names[at]]));
  const prompt = say(onPad ? "real.points_for" : "real.tap_for", { name, round: round.number });
  const onEnter = () => goOn(flow);
  return h(
    "div.picker",
    { onkeydown: onPad && ((/** @type {KeyboardEvent} */ key) => pressPadKey(entry, key)) },
    playerTabs(flow),
    onPad ? numberPad(entry) : wholeSet(hand, heldBy),
    drawAnswer({ heading: shortName(name, names), prompt, tiles, grouping, total }),
    onPad
      ? pointsLine(entry, onEnter, otherWay(round))
      : typingLine(hand, onEnter, otherWay(round)),
    h("div.picker-actions", {}, !onPad && shortCuts(flow), mainButton(flow)),
  );
}

/** @param {Flow} flow */
function playerTabs({ round, names }) {
  const tabs = round.entries.map(({ total, isEmpty }, at) => {
    const name = names[at];
    const props = {
      type: "button",
      "aria-label": total === null ? name : `${name}: ${say("points", { count: total })}`,
      "aria-current": at === round.player,
      onclick: () => round.turnTo(at),
    };
    const score = total === null ? (isEmpty ? "·" : "?") : figure(total);
    return h("button.player-tab", props, shortName(name, names), h("strong", {}, score));
  });
  return h("div.picker-top", { role: "group", "aria-label": say("players") }, tabs);
}

/** @param {Round} round */
function otherWay({ entry }) {
  const word = say(entry.onPad ? "sheet.by_tiles" : "sheet.by_points");
  const turn = () => {
    entry.onPad = !entry.onPad;
    redraw();
  };
  const props = { kind: word, type: "button", title: word, "aria-label": word, onclick: turn };
  return h("button.button.quiet.other-way", props, entry.onPad ? drawTile("5-3") : "123");
}

/** @param {Flow} flow */
function shortCuts({ round, board }) {
  const { entry, rest } = round;
  const { hand, tiles } = entry;
  const regroup = async () => (await entry.read()) && board.open();
  if (hand.isOwn && tiles.length && !entry.needsGrouping) {
    return button("trays", say("real.group"), regroup, { look: "quiet" });
  }
  if (!rest?.length) return null;
  return rest.length > tiles.length
    ? button("plus", say("real.rest"), () => hand.hold(rest))
    : h("p.soft", { role: "status" }, say("real.drop_dead"));
}

/** @param {Flow} flow */
function mainButton(flow) {
  const isLast = flow.round.nextPlayer === undefined && !flow.round.entry.needsGrouping;
  const [picture, word] = isLast ? ["done", "save"] : ["forward", "next"];
  return button(picture, say(word), () => goOn(flow), { look: "gold main" });
}
