// Past games, from the page and from the terminal.

import { button, fill, html } from "./dom.js";
import { uploader } from "./files.js";
import { askAsHost, linkTo, say, sayTime, startGame } from "./server.js";
import { attempt } from "./errors.js";

const A_PAGE = 20;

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
    list.append(...games.map(pastGame));
    more.hidden = !hasMore;
  }
  const more = button(say("older"), attempt(addMore));
  const upload = uploader(
    say("upload-game"),
    async (text) => (location.hash = linkTo("game", await startGame({ from: "save", text }))),
  );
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
    ),
  );
}
