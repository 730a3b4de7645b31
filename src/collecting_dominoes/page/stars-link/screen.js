// Taking stars to another device by a link, and bringing in stars or cards from one.

import { couldBeHomeScreenApp, isHomeScreenApp } from "../core/apple.js";
import { ask } from "../core/client.js";
import { h } from "../core/dom.js";
import { say } from "../core/messages.js";
import { showDialog } from "../core/render.js";
import { frame } from "../frame/bar.js";
import { addCards, addWorks } from "../players/cards.js";
import { importPlayers, player, players, whenPlayersKnown } from "../players/store.js";
import { button, MAIN } from "../ui/button.js";
import { dialogFrame } from "../ui/dialog.js";
import { attempt, load } from "../ui/error-notice.js";
import { form, textField } from "../ui/fields.js";
import { nameOf, picture } from "../ui/player.js";
import { sharing } from "../ui/share.js";
import { starCount } from "../ui/stars.js";

/** @import { Card, NewPlayer, Transfer } from "../types.d.ts" */

/** @param {string} code or any text with the link in it */
export const readLink = (code) => ask("POST", "/api/players/link/look", { body: { code } });

/** Cards, and the work that they are of. @param {Card[]} cards */
export function collectCards(cards) {
  addCards(cards);
  addWorks(cards.map(({ code }) => code));
}

/** @param {string} [code] */
export function starsScreen(code = "") {
  /** @type {Transfer | null} */
  let found = null;
  let typed = "";

  /** @param {string} text */
  async function look(text) {
    found = await readLink(text);
  }

  async function paste() {
    typed = await (navigator.clipboard?.readText?.() ?? Promise.reject()).catch(() => typed);
    if (typed) await look(typed);
    else document.querySelector("main")?.querySelector("input")?.focus();
  }

  const bringing = () =>
    form(
      "card.stack",
      () => attempt(() => look(typed)),
      h("h2", {}, say("stars.bring")),
      h("p", {}, say(isHomeScreenApp() ? "stars.bring.from_safari" : "stars.bring.how")),
      button("download", say("stars.paste"), () => attempt(paste), {
        look: isHomeScreenApp() ? "gold" : "",
      }),
      textField(say("challenge.link"), typed, (text) => {
        typed = text;
        if (text.includes("#/stars/")) attempt(() => look(text));
      }),
    );

  load(() => (code ? look(code) : whenPlayersKnown()));
  function draw() {
    const ways = isHomeScreenApp() ? [bringing(), taking()] : [taking(), bringing()];
    return frame(
      { name: "listing narrow", title: say(found?.cards.length ? "collect" : "stars.link") },
      found ? (found.cards.length ? handedIn(found.cards) : arriving(found.players)) : ways,
    );
  }

  return { draw };
}

const taking = () =>
  h(
    "section.card.stack",
    {},
    h("h2", {}, say("stars.take")),
    h("p", {}, say("stars.take.how")),
    button("star", say("stars.of", { name: nameOf(player()) }), () => showLink([player()]), {
      look: "gold",
    }),
    players().length > 1 && button("people", say("stars.of_everyone"), () => showLink(players())),
  );

/** @param {{ id: string }[]} chosen */
export async function starsRoute(chosen) {
  await whenPlayersKnown();
  const body = { ids: chosen.map(({ id }) => id) };
  return `stars/${(await ask("POST", "/api/players/link", { body })).code}`;
}

/** @param {{ id: string }[]} chosen */
const showLink = (chosen) =>
  attempt(async () => {
    const draw = sharing(await starsRoute(chosen), say("stars.link"), () => "stars.reach");
    showDialog(() => dialogFrame(say("stars.take"), draw()));
  });

/** @param {NewPlayer[]} newcomers */
function arriving(newcomers) {
  const bring = () =>
    attempt(async () => {
      await importPlayers(newcomers);
      location.replace("#/");
    });
  return [
    h("ul.newcomers", {}, newcomers.map(playerCard)),
    button("done", say("stars.bring_here"), bring, MAIN),
    h("p.soft", {}, say(couldBeHomeScreenApp() ? "stars.for_the_app" : "stars.only_adds")),
  ];
}

/** @param {Card[]} cards */
function handedIn(cards) {
  const collect = () => {
    collectCards(cards);
    location.replace("#/teacher");
  };
  const pupils = [...new Map(cards.map((card) => [card.id, card])).values()];
  return [
    button("done", say("stars.bring_here"), collect, MAIN),
    h("p.how", {}, say("hand_in.cards", { count: cards.length })),
    h(
      "ul.newcomers",
      {},
      pupils.map((pupil) => h("li.card", {}, picture(pupil), h("strong.name", {}, nameOf(pupil)))),
    ),
  ];
}

/** @param {NewPlayer} newcomer */
function playerCard({ name, picture: animal = "fox", stars = {} }) {
  const count = Object.values(stars).reduce((sum, each) => sum + each, 0);
  return h(
    "li.card",
    {},
    picture({ picture: animal }),
    h("strong.name", {}, nameOf({ name, picture: animal })),
    starCount(count),
  );
}
