// The games in this browser. A game is replaced only by a tab that has seen it as it stands, so two cannot spoil it.

import { resultOf, transact } from "./database.js";

/** What the browser would not take lasts until the page is closed. `stored` is the text that it does have.
 * @type {Map<string, { kept: KeptGame, stored: string | undefined }>} */
const unsaved = new Map();
/** The game that was last read or written, in case the database cannot be read at all any more. @type {KeptGame | undefined} */
let latest;

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

/** There may be room again. No game may be written meanwhile. */
export async function saveTheUnsaved() {
  for (const { kept } of [...unsaved.values()]) await writeGame(kept);
}

/** Every game, the newest first. Unlike the other readers it fails if some cannot be read, as a copy must.
 * @returns {Promise<KeptGame[]>} */
export async function allGames() {
  const stored = await transact("games", "readonly", (store) => resultOf(store.getAll()));
  const games = new Map(
    [...stored, ...[...unsaved.values()].map(({ kept }) => kept)].map((kept) => [kept.game, kept]),
  );
  return [...games.values()].sort((one, other) => other.began - one.began);
}

/** A name that sorts by the time. @param {number} began */
export function newName(began) {
  return `${String(began).padStart(13, "0")}-${Math.floor(Math.random() * 1e6)}`;
}

/** @param {string} game */
export function isUnsaved(game) {
  return unsaved.has(game);
}

/** @param {string} game @returns {Promise<KeptGame | undefined>} */
export async function readGame(game) {
  const known = latest?.game === game ? latest : undefined;
  latest =
    unsaved.get(game)?.kept ??
    (await transact("games", "readonly", (store) => resultOf(store.get(game))).catch(() => known));
  return latest;
}

/** The newest first. */
export async function namesOfGames() {
  const stored = await transact("games", "readonly", (store) => resultOf(store.getAllKeys())).catch(() => []);
  return [...new Set([...stored.map(String), ...unsaved.keys()])].sort().reverse();
}

/** Says whether it did, which it does not if another tab has changed or deleted the game.
 * @param {KeptGame} kept @param {string} [earlier] The text that it replaces. A new game has none. */
export async function writeGame(kept, earlier) {
  const { game } = kept;
  const behind = unsaved.get(game);
  const expected = behind ? behind.stored : earlier;
  let isWritten;
  try {
    isWritten = await transact("games", "readwrite", async (store) => {
      const isAsExpected = (await resultOf(store.get(game)))?.text === expected;
      if (isAsExpected) store.put(kept);
      // This tab has moves that were never stored, so they go on as a game of their own.
      else if (behind) store.put({ ...kept, game: newName(kept.began) });
      return isAsExpected;
    });
  } catch {
    unsaved.set(game, { kept, stored: expected });
    return true;
  }
  unsaved.delete(game);
  if (isWritten) latest = kept;
  return isWritten;
}

/** @param {string} game */
export async function deleteGame(game) {
  const behind = unsaved.get(game);
  if (!behind || behind.stored !== undefined)
    await transact("games", "readwrite", async (store) => store.delete(game));
  unsaved.delete(game);
  latest = undefined;
  await saveTheUnsaved();
}
