// What the page asks of the server, or on the site of the engine that stands for it.

import { recall, remember } from "./kept.js";
import { send } from "./transport.js";
import { site, useWords } from "./words.js";

let hostKey = recall("host-key", "");
let language = recall("language", "");

/** @template T @param {object} request @param {string} key @param {Limits} limits @returns {Promise<T>} */
function ask(request, key, limits = {}) {
  return send(request, { key: key || hostKey, language }, limits);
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
  useWords(await ask({ ask: "words", wanted: language ? [] : navigator.languages }, ""));
  language = site.language;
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
