// The lesson, which is a game of its own, and the puzzles, which take the place of a game for a while.

import { button, html } from "./dom.js";
import { askAsHost, askGame, linkTo } from "./server.js";
import { say } from "./words.js";

export async function startLesson() {
  /** @type {Started} */
  const { game } = await askAsHost({ ask: "lesson" });
  location.hash = linkTo("game", { game, key: "" });
}

/** Sets the first puzzle, unless one is set already, and goes to the board. @param {Address} address */
export async function startPractice(address) {
  /** @type {View} */
  const { now, version } = await askGame(address, { ask: "view", seen: null });
  if (!now.notices.exercise)
    await askGame(address, { ask: "act", action: { kind: "practise" }, version, tutor: false, seen: null });
  location.hash = linkTo("game", address);
}

/** What to do now, and the ways out. @param {View} view @param {(action: Action) => unknown} act */
export function exerciseCard({ now }, act) {
  const { exercise } = now.notices;
  if (!exercise) return null;
  const waysOut = exercise.isPuzzle
    ? [
        button(say("show-answer"), () => act({ kind: "skip" })),
        button(say("back-to-game"), () => act({ kind: "back" })),
      ]
    : [
        html(
          "a",
          { class: now.phase === "over" ? "button primary" : "button quiet", href: "#/new" },
          say("new-game"),
        ),
      ];
  return html(
    "div",
    { class: "notice" },
    ...exercise.text.map((text) => html("p", {}, text)),
    html("div", { class: "row" }, ...waysOut),
  );
}
