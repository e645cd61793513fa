// All the games in one file, to keep or to take to another browser. People have such files stored, so their form must last.

import { askApart } from "./engine.js";
import { Denied } from "./failures.js";
import { allGames, isUnsaved, newName, writeGame } from "./stored_games.js";
import { say } from "./words.js";

const FORMAT = "thayam games 1";
/** The last that a name has room for, in milliseconds since 1970. */
const LATEST_TIME = 1e13 - 1;

function everyGame() {
  return allGames().catch(() => Promise.reject(new Denied(say("storage-unread"))));
}

/** @returns {Promise<FileText>} */
export async function exportGames() {
  const games = (await everyGame()).map(({ began, text }) => ({ began, text }));
  return { text: JSON.stringify({ format: FORMAT, games }, null, 1) };
}

/** Their names are made here, since the file may be a stranger's. @param {string} file @returns {KeptGame[]} */
function gamesIn(file) {
  let collection;
  try {
    collection = JSON.parse(file);
  } catch {
    throw new Denied(say("not-a-collection"));
  }
  if (collection?.format !== FORMAT || !Array.isArray(collection.games))
    throw new Denied(say("not-a-collection"));
  return collection.games.map((/** @type {Partial<KeptGame> | null} */ game) => {
    const began = Math.min(LATEST_TIME, Math.max(0, Math.trunc(Number(game?.began)) || 0));
    return { game: newName(began), began, text: String(game?.text) };
  });
}

/** Adds the games that are not here just so. None is replaced.
 * @param {string} file @param {string} language @returns {Promise<Imported>} */
export async function importGames(file, language) {
  const all = gamesIn(file);
  const known = new Set((await everyGame()).map(({ text }) => text));
  const games = all.filter(({ text }) => !known.has(text) && known.add(text));
  /** @type {PastGame[]} */
  const listed = await askApart("play-engine", { ask: "describe", games }, language);
  const sound = games.filter((_, index) => listed[index].isOver !== null);
  for (const game of sound) await writeGame(game);
  if (sound.some(({ game }) => isUnsaved(game))) throw new Denied(say("imported-unsaved"));
  return { added: sound.length, known: all.length - games.length, damaged: games.length - sound.length };
}
