// Answers the page's requests in the browser, where `thayam serve` has a server.

import { exportGames, importGames } from "./collection.js";
import { askApart, sharedEngine, workshopEngine } from "./engine.js";
import { jobStatus, startJob, stopJob, takeNewsOfTraining } from "./jobs.js";
import { aboutGame, addGame, removeGame } from "./playing.js";
import { namesOfGames, readGame } from "./stored_games.js";
import { discardText, storedTexts, storeText } from "./stored_texts.js";

/** @type {boolean} */
export const HAS_SERVER = false;

/** @template T @param {object} request @param {string} language @returns {Promise<T>} */
function askShared(request, language, engine = sharedEngine) {
  return engine.inTurn(async () => {
    const hadLeaked = engine.hasLeaked;
    try {
      return /** @type {T} */ ((await engine.ask(request, language)).answer);
    } finally {
      if (engine.hasLeaked && !hadLeaked) engine.stop();
    }
  });
}

/** @param {PastGame | null} before @param {number} most @param {string} language @returns {Promise<Past>} */
async function pastGames(before, most, language) {
  const names = (await namesOfGames()).filter((name) => !before || name < before.game);
  const games = (await Promise.all(names.slice(0, most).map(readGame))).filter(Boolean);
  return { games: await askShared({ ask: "describe", games }, language), hasMore: names.length > most };
}

/** @param {ForHost} about @param {string} language @param {AbortSignal} [signal] */
async function forHost(about, language, signal) {
  switch (about.ask) {
    case "start":
      // An engine reads the models when it starts. Not before a new game, since it may hold a lesson or a puzzle.
      if (takeNewsOfTraining()) await sharedEngine.inTurn(async () => sharedEngine.stop());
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
      return about.by_playing
        ? askApart("workshop-engine", about, language, signal)
        : askShared(about, language, workshopEngine);
    case "texts":
    case "rules-file":
    case "form":
    case "answer":
    case "ways":
    case "pack":
    case "unpack":
    case "open-link":
    case "link":
    case "reference":
      return askShared(about, language, workshopEngine);
    case "kept":
      return storedTexts();
    case "keep":
      return storeText(about.kept, about.replaces);
    case "discard":
      return discardText(about);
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
