// The lesson and the puzzles. Each takes the place of a game for a while.

import { button, html } from "./dom.js";
import { askGame, linkTo, say } from "./server.js";

/** Starts one from another screen, and goes to the board. @param {Address} address @param {"learn" | "practise"} kind */
export async function startExercise(address, kind) {
  /** @type {View} */
  const { version, now } = await askGame(address, { ask: "view", seen: null });
  if (!now.aside.exercise) {
    await askGame(address, { ask: "act", action: { kind }, version, tutor: false, seen: null });
  }
  location.hash = linkTo("game", address);
}

/** What to do now, and the ways out. @param {View} view @param {(action: Action) => unknown} act */
export function exerciseCard({ now, isHost }, act) {
  const { exercise } = now.aside;
  if (!exercise) return null;
  const buttons = html(
    "div",
    { class: "row" },
    exercise.isPuzzle && button(say("show-answer"), () => act({ kind: "skip" })),
    button(say("back-to-game"), () => act({ kind: "back" })),
  );
  return html(
    "div",
    { class: "notice" },
    ...exercise.text.map((text) => html("p", {}, text)),
    isHost && buttons,
  );
}
