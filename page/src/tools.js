// What is a tap away during a game, apart from the moves.

import { showHint } from "./advice.js";
import { button, dialog, html } from "./dom.js";
import { attempt } from "./errors.js";
import { downloadGame } from "./files.js";
import { invite } from "./invite.js";
import { prefer, preferenceControls, preferences } from "./preferences.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { handOverSeats } from "./seat_choice.js";
import { linkTo } from "./server.js";
import { HAS_SERVER } from "./transport.js";
import { say } from "./words.js";

/** @import { GameScreen } from "./game.js" */

/** @param {Now} now */
export function isTableOfMachines({ seats }) {
  return seats.every(({ machine }) => machine !== null);
}

/** Each seat has its own button, since the turn may pass meanwhile. @param {GameScreen} screen @param {View} view */
function askToResign(screen, { now, mayResign }) {
  const answer = (/** @type {number} */ seat) => {
    const resign = () => {
      box.close();
      screen.actAtAnyTime({ kind: "resign", seat });
    };
    const label = mayResign.length > 1 ? `${say("resign")}: ${now.seats[seat - 1].name}` : say("resign");
    return button(label, resign, { class: (mayResign.length === 1 || seat === now.mover) && "primary" });
  };
  const box = dialog(say("resign-sure"), say("play-on"), ...mayResign.map(answer));
}

/** @param {GameScreen} screen @param {View} view @param {Board} board */
function showMore(screen, { isHost, now }, board) {
  const { address } = screen;
  const isLesson = now.notices.exercise?.isPuzzle === false;
  const mayTakeAway = !isLesson && (isHost || now.phase === "over");
  const handOver = () => {
    box.close();
    return handOverSeats(now.seats, (action) => screen.actAtAnyTime(action));
  };
  const row = html(
    "div",
    { class: "row" },
    mayTakeAway &&
      now.hasBegun &&
      html("a", { class: "button", href: linkTo("review", address) }, say("review")),
    mayTakeAway &&
      button(
        say("download-game"),
        attempt(() => downloadGame(address)),
      ),
    isHost && now.phase !== "over" && !now.notices.exercise && button(say("hand-over"), attempt(handOver)),
  );
  const box = dialog(
    board.name,
    say("close"),
    row,
    ...preferenceControls(),
    html("h3", {}, say("rules")),
    trackPicture(board),
    ...rulesInWords(board),
  );
}

/** The buttons, and functions that bring them up to date. @param {GameScreen} screen @param {() => void} stopOrGoOn For a table of machines. */
export function tools(screen, stopOrGoOn) {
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
  const resign = button(say("resign"), () => screen.latest && askToResign(screen, screen.latest));
  const stop = button(say("stop"), () => {
    stopOrGoOn();
    stop.textContent = screen.areMachinesStopped ? say("go-on") : say("stop");
  });
  const share = button(
    say("invite"),
    attempt(() => invite(screen.address)),
  );
  const more = button(
    say("more"),
    () => screen.latest && screen.board && showMore(screen, screen.latest, screen.board),
  );
  const update = (/** @type {View} */ { now, mayAct, mayUndo, mayResign, isHost, seat }) => {
    const areMachinesMoving = now.phase === "machine" && !now.notices.error;
    undo.disabled = !mayUndo || areMachinesMoving;
    hint.disabled = !mayAct || now.phase !== "play";
    resign.disabled = mayResign.length === 0;
    const onlyWatches = (!isHost && seat === null) || isTableOfMachines(now);
    [undo, hint, tutor, resign].forEach((tool) => (tool.hidden = onlyWatches));
    stop.hidden = !isHost || !isTableOfMachines(now) || now.phase === "over";
    share.hidden = !HAS_SERVER || !isHost || now.notices.exercise !== null;
  };
  const disable = () => [undo, hint].forEach((tool) => (tool.disabled = true));
  const buttons = [undo, hint, tutor, resign, stop, share, more];
  buttons.forEach((tool) => tool.toggleAttribute("data-fixture", true));
  return { element: html("div", { class: "tools" }, ...buttons), update, disable };
}
