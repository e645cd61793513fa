// The lesson and the puzzles. Each takes the place of a game for a while.

import { button, html } from "./dom.js";
import { askGame, linkTo, say } from "./server.js";

/** Starts one from another screen, and goes to the board. @param {Address} address @param {"learn" | "practise"} kind */
export async function startExercise(address, kind) {
  /** @type {View} */
  let view = await askGame(address, { ask: "view", seen: null });
  const act = async (/** @type {Action} */ action) => {
    /** @type {{ view: View }} */
    const answer = await askGame(address, {
      ask: "act",
      action,
      version: view.version,
      tutor: false,
      seen: null,
    });
    view = answer.view;
  };
  const { exercise } = view.now.notices;
  if (exercise && exercise.isPuzzle !== (kind === "practise")) await act({ kind: "back" });
  if (!view.now.notices.exercise) await act({ kind });
  location.hash = linkTo("game", address);
}

/** What to do now, and the ways out. @param {View} view @param {(action: Action) => unknown} act */
export function exerciseCard({ now, isHost, seat }, act) {
  const { exercise } = now.notices;
  if (!exercise) return null;
  const buttons = html(
    "div",
    { class: "row" },
    isHost && exercise.isPuzzle && button(say("show-answer"), () => act({ kind: "skip" })),
    button(say("back-to-game"), () => act({ kind: "back" })),
  );
  return html(
    "div",
    { class: "notice" },
    ...exercise.text.map((text) => html("p", {}, text)),
    (isHost || seat !== null) && buttons,
  );
}
