// Every text that a player sees, from the catalogue that the server uses too.

import { about } from "./about.js";
import { ApiError, fetchAddress } from "./client.js";

/** Every language has the same keys. @type {Record<string, string | Record<string, string>>} */
const catalogue = {};

const current = { plurals: new Intl.PluralRules() };

export const language = () => document.documentElement.lang;

/** @param {string} chosen with none, the first of the browser's languages that we have */
export async function loadLanguage(chosen) {
  const wanted = [chosen, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  const code = wanted.find((each) => Object.hasOwn(about.languages, each)) ?? "en";
  Object.assign(catalogue, await (await fetchAddress(`languages/${code}.json`)).json());
  current.plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
  document.title = say("title");
}

/** @param {string} key */
export const hasMessage = (key) => key in catalogue;

/**
 * @param {string} key
 * @param {Record<string, string | number>} [params] `count` chooses the plural form
 * @returns {string}
 */
export function say(key, params = {}) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`No message for ${key}`);
  const text =
    typeof entry === "string"
      ? entry
      : (entry[current.plurals.select(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = params[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * A number with a true minus sign, which is easier to see and is read aloud rightly.
 * @param {number} number
 */
export const formatNumber = (number) => String(number).replace("-", "−");

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(language()).format(items);

/** @param {number} seconds since 1970 */
export const formatTime = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof ApiError)) throw error;
  if (!hasMessage(`error.${error.code}`)) return error.message;
  const { cause } = error.params;
  const why = hasMessage(`error.${cause}`) && { why: say(`error.${cause}`, error.params) };
  const text = say(`error.${error.code}`, { ...error.params, ...why });
  const places = ["line", "round", "move", "player"]
    .filter((place) => place in error.params)
    .map((place) => say(`place.${place}`, error.params));
  return places.length ? say("place.of_error", { place: places.join(", "), error: text }) : text;
}
