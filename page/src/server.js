// Asks the server, and holds the words that it has sent.

import { recall, remember } from "./kept.js";

/** What was asked for cannot be done, and the message says why. */
export class Denied extends Error {}

/** No answer came. */
export class Offline extends Error {}

/** `patience` is how many milliseconds to wait. @typedef {{ signal?: AbortSignal, patience?: number }} Limits */

let hostKey = recall("host-key", "");
let language = recall("language", "");
/** @type {Words} */
export let site;

/** @template T @param {object} request @param {string} key @param {Limits} limits @returns {Promise<T>} */
async function ask(request, key, { signal, patience } = {}) {
  const headers = {
    "content-type": "application/json",
    // A damaged link may have letters that a header cannot.
    "thayam-key": encodeURIComponent(key || hostKey || "none"),
    "thayam-language": language,
  };
  const body = JSON.stringify(request);
  const call = new AbortController();
  const giveUp = () => call.abort();
  const timer = patience === undefined ? undefined : setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  let response;
  let answer;
  try {
    response = await fetch("api", { method: "POST", headers, body, signal: call.signal });
    answer = await response.json();
  } catch (cause) {
    throw new Offline("no answer", { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  if (!response.ok) throw new Denied(answer.error, { cause: response.status });
  return answer;
}

/** @template T @param {object} about @param {Limits} [limits] @returns {Promise<T>} */
export function askAsHost(about, limits) {
  return ask({ ask: "host", about }, "", limits);
}

/** @template T @param {Address} address @param {object} about @param {Limits} [limits] @returns {Promise<T>} */
export function askGame({ game, key }, about, limits) {
  return ask({ ask: "game", game, about }, key, limits);
}

/** A wrong key does not replace the one that is kept. @param {string} key */
export async function becomeHost(key) {
  /** @type {Words} */
  const words = await ask({ ask: "words" }, key);
  if (words.isHost && key) {
    hostKey = key;
    remember("host-key", key);
  }
}

/** @param {string} [code] Another language, to keep to from now on. */
export async function loadWords(code) {
  if (code) {
    language = code;
    remember("language", code);
  }
  site = await ask({ ask: "words", wanted: language ? [] : navigator.languages }, "");
  language = site.language;
  document.documentElement.lang = site.language;
}

/** A message of `crates/session/locales/`, by its id without `page-`. @param {string} id */
export function say(id) {
  return site.words[id] ?? id;
}

/** By the 24-hour clock, since browsers write AM and PM in Latin letters even in Tamil. @param {number} milliseconds */
export function sayTime(milliseconds) {
  return new Date(milliseconds).toLocaleString(site.language, {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
  });
}

/** Starts a game, and gives its address. @param {object} start @param {string} ticket The same again gives the same game. */
export async function startGame(start, ticket = String(Math.random())) {
  /** @type {Started} */
  const { game } = await askAsHost({ ask: "start", ticket, start });
  return { game, key: "" };
}

/** @param {"game" | "review"} screen @param {Address} address */
export function linkTo(screen, { game, key }) {
  return `#/${screen}/${encodeURIComponent(game)}${key && "/"}${key}`;
}
