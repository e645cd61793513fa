// Requests about a game. Each reads its save, asks the engine, and stores what comes back before the page sees it.

import { askApart, sharedEngine } from "./engine.js";
import { Denied, Offline, STALE } from "./failures.js";
import { keepForOffline } from "./offline.js";
import { deleteGame, isUnsaved, newName, readGame, saveTheUnsaved, writeGame } from "./stored_games.js";
import { say } from "./words.js";

/** Says that a game may have changed, in this tab or in another. */
const changes = new EventTarget();
const otherTabs = new BroadcastChannel("thayam-games");
otherTabs.onmessage = () => changes.dispatchEvent(new Event("change"));
document.addEventListener("visibilitychange", () => sharedEngine.inTurn(saveTheUnsaved));

/** @template T @param {string} game @param {AboutGame} about @param {string} language @returns {Promise<T>} */
function askRoom(game, about, language) {
  return sharedEngine.inTurn(async () => {
    const kept = await readGame(game);
    try {
      const { answer, save } = await sharedEngine.ask(
        { ask: "game", game, save: kept?.text, about },
        language,
      );
      if (kept && save !== null) {
        if (!(await writeGame({ ...kept, text: save }, kept.text)))
          throw new Denied(say("moved-on"), { cause: STALE });
        otherTabs.postMessage(game);
      }
      return /** @type {T} */ (answer);
    } finally {
      // Not before the action, which would then be about a view that the new engine has never given.
      if (sharedEngine.hasLeaked && about.ask === "act") sharedEngine.stop();
    }
  });
}

/** @param {View} view @param {string} game */
function withSaving(view, game) {
  view.now.notices.isUnsaved ||= isUnsaved(game);
  return view;
}

/** Waits until there is something that the page has not seen. Each asking lets a machine play one roll.
 * @param {string} game @param {AboutGame} about @param {string} language @param {AbortSignal} [signal] */
async function news(game, about, language, signal) {
  while (!signal?.aborted) {
    const waiting = new AbortController();
    const changed = new Promise((wake) => {
      changes.addEventListener("change", wake, { signal: waiting.signal });
      signal?.addEventListener("abort", wake, { signal: waiting.signal });
    });
    try {
      /** @type {View | null} */
      const view = await askRoom(game, about, language);
      if (view) return withSaving(view, game);
      await changed;
    } catch (error) {
      // Another tab has played that roll first.
      if (!(error instanceof Denied && error.cause === STALE)) throw error;
    } finally {
      waiting.abort();
    }
  }
  throw new Offline("no longer wanted");
}

/** @param {string} game @param {AboutGame} about @param {string} language */
async function act(game, about, language) {
  try {
    /** @type {Acted} */
    const { view, warning } = await askRoom(game, about, language);
    return { view: withSaving(view, game), warning };
  } finally {
    changes.dispatchEvent(new Event("change"));
    keepForOffline();
  }
}

/** @param {string} game @param {AboutGame} about @param {string} language @param {AbortSignal} [signal] */
export async function aboutGame(game, about, language, signal) {
  if (about.ask === "view") return news(game, about, language, signal);
  if (about.ask === "act") return act(game, about, language);
  if (about.ask === "review")
    return askApart(
      "play-engine",
      { ask: "game", game, save: (await readGame(game))?.text, about },
      language,
      signal,
    );
  return askRoom(game, about, language);
}

/** @param {string} text Its save. @returns {Promise<Started>} */
export async function addGame(text) {
  const began = Date.now();
  const game = newName(began);
  await writeGame({ game, began, text });
  // Or the browser may clear the games when it is short of room.
  navigator.storage?.persist?.().catch(() => {});
  return { game };
}

/** @param {string} game */
export async function removeGame(game) {
  await sharedEngine.inTurn(() => deleteGame(game));
  otherTabs.postMessage(game);
}
