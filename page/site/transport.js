// Answers the page's requests in the browser, where `thayam serve` has a server.

import { exportGames, gamesNamed, importGames } from "./collection.js";
import { askApart, sharedEngine } from "./engine.js";
import { jobStatus, startJob, stopJob } from "./jobs.js";
import { aboutGame, addGame, removeGame } from "./playing.js";
import { namesOfGames } from "./stored_games.js";

/** @type {boolean} */
export const HAS_SERVER = false;

/** @template T @param {object} request @param {string} language @returns {Promise<T>} */
function askShared(request, language) {
  return sharedEngine.inTurn(async () => {
    const hadLeaked = sharedEngine.hasLeaked;
    try {
      return /** @type {T} */ ((await sharedEngine.ask(request, language)).answer);
    } finally {
      if (sharedEngine.hasLeaked && !hadLeaked) sharedEngine.stop();
    }
  });
}

/** @param {PastGame | null} before @param {number} most @param {string} language @returns {Promise<Past>} */
async function pastGames(before, most, language) {
  const names = (await namesOfGames()).filter((name) => !before || name < before.game);
  const games = await gamesNamed(names.slice(0, most));
  return { games: await askShared({ ask: "describe", games }, language), hasMore: names.length > most };
}

/** @param {ForHost} about @param {string} language @param {AbortSignal} [signal] */
async function forHost(about, language, signal) {
  switch (about.ask) {
    case "start":
      return addGame(/** @type {FileText} */ (await askShared(about, language)).text);
    case "past":
      return pastGames(about.before, about.most, language);
    case "delete":
      return removeGame(about.game);
    case "export":
      return exportGames();
    case "import":
      return importGames(about.text, language);
    case "check":
      return about.by_playing ? askApart(about, language, signal) : askShared(about, language);
    case "work":
      return startJob(about, language);
    case "progress":
      return jobStatus(language);
    case "stop":
      return stopJob();
    default:
      return askShared(about, language);
  }
}

/** No connection can die, so it needs no patience.
 * @template T @param {object} request @param {Sender} sender @param {Limits} limits @returns {Promise<T>} */
export async function send(request, { language }, { signal }) {
  const asked = /** @type {PageRequest} */ (request);
  if (asked.ask === "words") return askShared(asked, language);
  const answer =
    asked.ask === "game"
      ? aboutGame(asked.game, asked.about, language, signal)
      : forHost(asked.about, language, signal);
  return /** @type {Promise<T>} */ (answer);
}
