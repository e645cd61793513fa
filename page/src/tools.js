// What is a tap away during a game, apart from the moves.

import { showHint } from "./advice.js";
import { button, dialog, html } from "./dom.js";
import { download } from "./files.js";
import { invite } from "./invite.js";
import { prefer, preferenceControls, preferences } from "./preferences.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { askGame, linkTo, say } from "./server.js";
import { attempt } from "./errors.js";

/** @import { GameScreen } from "./game.js" */

/** @param {GameScreen} screen */
function askToResign(screen) {
  const { view } = screen;
  if (!view) return;
  const resign = () => {
    box.close();
    screen.act({ kind: "resign" });
  };
  const box = dialog(
    `${say("resign")}: ${view.now.seats[view.now.mover - 1].name}`,
    say("play-on"),
    html("p", {}, say("resign-sure")),
    button(say("resign"), resign, { class: "primary" }),
  );
  // The turn may pass to someone else meanwhile.
  screen.moment.signal.addEventListener("abort", () => box.close());
}

/** @param {GameScreen} screen @param {View} view @param {Board} board */
function showMore({ address }, { isHost, now }, board) {
  const save = async () => {
    /** @type {{ text: string }} */
    const { text } = await askGame(address, { ask: "save" });
    download(`thayam-${address.game}.toml`, text);
  };
  const isLesson = now.notices.exercise?.isPuzzle === false;
  const mayTakeAway = !isLesson && (isHost || now.phase === "over");
  const row = html(
    "div",
    { class: "row" },
    mayTakeAway &&
      now.hasBegun &&
      html("a", { class: "button", href: linkTo("review", address) }, say("review")),
    mayTakeAway && button(say("download-game"), attempt(save)),
  );
  dialog(
    board.name,
    say("close"),
    row,
    ...preferenceControls(),
    html("h3", {}, say("rules")),
    trackPicture(board),
    ...rulesInWords(board),
  );
}

/** The buttons, and functions that bring them up to date. @param {GameScreen} screen */
export function tools(screen) {
  const tutor = button(say("tutor"), () => {
    prefer({ tutor: !preferences().tutor });
    tutor.setAttribute("aria-pressed", String(preferences().tutor));
  });
  tutor.setAttribute("aria-pressed", String(preferences().tutor));
  const undo = button(say("undo"), () => screen.act({ kind: "undo" }));
  const hint = button(
    say("hint"),
    attempt(() => showHint(screen)),
  );
  const resign = button(say("resign"), () => askToResign(screen));
  const share = button(
    say("invite"),
    attempt(() => invite(screen.address)),
  );
  /** The screen has no view while pieces move, and that is when someone looks for the pace. @type {View | null} */
  let lastDrawn = null;
  const more = button(
    say("more"),
    () => lastDrawn && screen.picture && showMore(screen, lastDrawn, screen.picture.geometry.board),
  );
  const update = (/** @type {View} */ view) => {
    const { now, mayAct, mayUndo, mayResign, isHost, seat } = view;
    lastDrawn = view;
    const areMachinesMoving = now.phase === "machine" && !now.notices.error;
    undo.disabled = !mayUndo || areMachinesMoving;
    hint.disabled = !mayAct || now.phase !== "play";
    resign.disabled = !mayResign;
    [undo, hint, tutor, resign].forEach((tool) => (tool.hidden = !isHost && seat === null));
    share.hidden = !isHost || now.notices.exercise !== null;
  };
  const disable = () => [undo, hint, resign].forEach((tool) => (tool.disabled = true));
  const buttons = [undo, hint, tutor, resign, share, more];
  buttons.forEach((tool) => tool.toggleAttribute("data-fixture", true));
  return { element: html("div", { class: "tools" }, ...buttons), update, disable };
}
