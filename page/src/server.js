// Asks the server, and holds the words that it has sent.

import { recall, remember } from "./kept.js";

/** The server has said no, and why. Any other error is a lost connection. */
export class Denied extends Error {}

let hostKey = recall("host-key", "");
let language = recall("language", "");
/** @type {Words} */
export let site;

/** @param {string} key */
export function becomeHost(key) {
  hostKey = key;
  remember("host-key", key);
}

/** @template T @param {object} request @param {string} key @param {AbortSignal} [signal] @returns {Promise<T>} */
async function ask(request, key, signal) {
  const headers = {
    "content-type": "application/json",
    "thayam-key": key || hostKey || "none",
    "thayam-language": language,
  };
  const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(request), signal });
  const answer = await response.json();
  if (!response.ok) throw new Denied(answer.error, { cause: response.status });
  return answer;
}

/** @template T @param {object} about @returns {Promise<T>} */
export function askAsHost(about) {
  return ask({ ask: "host", about }, "");
}

/** @template T @param {Address} address @param {object} about @param {AbortSignal} [signal] @returns {Promise<T>} */
export function askGame({ game, key }, about, signal) {
  return ask({ ask: "game", game, about }, key, signal);
}

/** @param {string} [code] Another language, to keep to from now on. */
export async function loadWords(code) {
  if (code) remember("language", (language = code));
  site = await ask({ ask: "words" }, "");
  document.documentElement.lang = site.language;
}

/** A message of `locales/`, by its id without `page-`. @param {string} id */
export function say(id) {
  return site.words[id] ?? id;
}

/** Starts a game, and gives its link. @param {object} start @param {string} ticket The same again gives the same game. */
export async function startGame(start, ticket = String(Math.random())) {
  /** @type {{ game: string }} */
  const { game } = await askAsHost({ ask: "start", ticket, start });
  return `#/game/${encodeURIComponent(game)}`;
}

/** @param {"game" | "review"} screen @param {Address} address */
export function linkTo(screen, { game, key }) {
  return `#/${screen}/${encodeURIComponent(game)}${key && "/"}${key}`;
}
