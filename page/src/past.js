// Past games, from the page and from the terminal.

import { button, dialog, fill, html } from "./dom.js";
import { Denied } from "./failures.js";
import { download, uploader } from "./files.js";
import { askAsHost, linkTo, startGame } from "./server.js";
import { say, sayTime } from "./words.js";
import { HAS_SERVER } from "./transport.js";
import { attempt, toast } from "./errors.js";

const A_PAGE = 20;
/** Room for some thousands of games. */
const MEGABYTES_OF_ALL_GAMES = 100;

/** @param {PastGame} past */
export function pastGame({ game, began, text, isOver }) {
  const address = { game, key: "" };
  return html(
    "li",
    { class: "card" },
    html("div", {}, html("small", {}, sayTime(began)), html("p", {}, text)),
    isOver === true && html("a", { class: "button", href: linkTo("review", address) }, say("review")),
    isOver !== null &&
      html(
        "a",
        { class: isOver ? "button" : "button primary", href: linkTo("game", address) },
        isOver ? say("open") : say("go-on"),
      ),
  );
}

/** The same, with a way to delete it. @param {PastGame} past */
function deletable(past) {
  const card = pastGame(past);
  const askToDelete = () => {
    const remove = async () => {
      box.close();
      await askAsHost({ ask: "delete", game: past.game });
      card.remove();
    };
    const sure = button(say("delete"), attempt(remove), { class: "primary" });
    const box = dialog(
      say("delete-sure"),
      say("keep"),
      html("p", {}, `${sayTime(past.began)} · ${past.text}`),
      sure,
    );
  };
  card.firstChild?.after(button(say("delete"), askToDelete, { class: "quiet" }));
  return card;
}

/** @param {string} text @param {() => Promise<void>} listAfresh */
async function importAll(text, listAfresh) {
  if (HAS_SERVER) throw new Denied(say("is-a-collection"));
  /** @type {Imported} */
  const { added, known, damaged } = await askAsHost({ ask: "import", text }).finally(listAfresh);
  const counts = [
    `${say("imported-added")} ${added}`,
    known && `${say("imported-known")} ${known}`,
    damaged && `${say("imported-damaged")} ${damaged}`,
  ];
  toast(counts.filter(Boolean).join("\n"));
}

/** Only the site has these. A server's games are files already. @param {() => Promise<void>} listAfresh */
function allGames(listAfresh) {
  const exportAll = async () => {
    /** @type {FileText} */
    const { text } = await askAsHost({ ask: "export" });
    download(`thayam-games-${new Date().toISOString().slice(0, 10)}.json`, text);
  };
  return html(
    "section",
    { class: "card" },
    html("p", { class: "faint" }, say("games-are-here")),
    html(
      "div",
      { class: "row" },
      button(say("export-games"), attempt(exportAll)),
      uploader(say("import-games"), (text) => importAll(text, listAfresh), MEGABYTES_OF_ALL_GAMES),
    ),
  );
}

/** @param {Element} main @param {AbortSignal} leaving */
export async function showPast(main, leaving) {
  const list = html("ul", { class: "past" });
  /** @type {PastGame | null} */
  let last = null;
  async function addMore() {
    const before = last;
    /** @type {Past} */
    const { games, hasMore } = await askAsHost({ ask: "past", before, most: A_PAGE });
    // A second tap may have asked for the same games.
    if (before !== last) return;
    last = games[games.length - 1] ?? last;
    list.append(...games.map(deletable));
    more.hidden = !hasMore;
  }
  const more = button(say("older"), attempt(addMore));
  const listAfresh = () => showPast(main, leaving);
  const upload = uploader(say("upload-game"), async (text) => {
    // A save is TOML, and a file of all games is JSON.
    if (text.trimStart().startsWith("{")) await importAll(text, listAfresh);
    else location.hash = linkTo("game", await startGame({ from: "save", text }));
  });
  await addMore();
  if (leaving.aborted) return;
  const none = !list.hasChildNodes() && html("p", {}, say("no-games"));
  fill(
    main,
    html(
      "div",
      { class: "narrow" },
      html("div", { class: "spread" }, html("h1", {}, say("past")), upload),
      none,
      list,
      more,
      !HAS_SERVER && allGames(listAfresh),
    ),
  );
}
