// What is a tap away during a game, apart from the moves.

import { playInWords } from "./choosing.js";
import { button, dialog, fill, html } from "./dom.js";
import { download } from "./files.js";
import { invite } from "./invite.js";
import { prefer, preferenceControls, preferences } from "./preferences.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { askGame, linkTo, say } from "./server.js";
import { attempt, toast } from "./trouble.js";

/** @import { GameScreen } from "./game.js" */

/** On a phone, advice lies over the foot of the screen, and the board goes above it. @param {GameScreen} screen */
function makeRoomForAdvice({ parts }) {
  toast("");
  if (getComputedStyle(parts.advice).position === "fixed") parts.picture.scrollIntoView();
}

/** @param {GameScreen} screen @param {Way} way */
function showWay({ picture }, way) {
  if (picture) fill(picture.trails, ...way.legs.map((leg) => picture.arrow(leg, "better")));
}

/** @param {GameScreen} screen */
async function showHint(screen) {
  const { view, parts } = screen;
  fill(parts.advice, html("p", {}, say("thinking")));
  /** @type {Hint} */
  const hint = await askGame(screen.address, { ask: "hint" }).finally(() => fill(parts.advice));
  if (view !== screen.view) return;
  const row = (/** @type {Way} */ way, /** @type {number} */ index) => {
    const show = () => showWay(screen, way);
    const events = { click: () => screen.act({ kind: "follow", index }), pointerenter: show, focus: show };
    const chance = html("span", { class: "chance" }, way.chance);
    return html(
      "li",
      {},
      html(
        "button",
        { type: "button", class: "choice way", ...events },
        chance,
        ...playInWords(way),
        html("small", {}, way.reason),
      ),
    );
  };
  fill(
    parts.advice,
    html(
      "div",
      { class: "spread" },
      html("h2", {}, say("hint-heading")),
      button(say("close"), () => screen.dropAdvice()),
    ),
    html("ol", { class: "choices" }, ...hint.ways.slice(0, 3).map(row)),
    ...hint.text.map((text) => html("p", {}, text)),
  );
  showWay(screen, hint.ways[0]);
  makeRoomForAdvice(screen);
}

/** @param {GameScreen} screen @param {Warning} warning */
export function showWarning(screen, { text, better }) {
  const retry = button(say("retry"), () => screen.act({ kind: "retry" }), { class: "primary" });
  const keep = button(say("keep"), () => screen.act({ kind: "end" }, false));
  const hasMoved = screen.view?.mayUndo;
  fill(
    screen.parts.advice,
    html("h2", {}, say("tutor")),
    html("p", {}, text),
    html("p", { class: "play" }, ...playInWords(better)),
    html("div", { class: "row" }, hasMoved && retry, keep),
  );
  showWay(screen, better);
  makeRoomForAdvice(screen);
  (hasMoved ? retry : keep).focus({ preventScroll: true });
}

/** @param {GameScreen} screen */
function askToResign(screen) {
  const { view } = screen;
  if (!view) return;
  const resign = () => {
    box.close();
    // The turn may have passed to someone else meanwhile.
    if (screen.view === view) screen.act({ kind: "resign" });
  };
  const box = dialog(
    `${say("resign")}: ${view.now.seats[view.now.mover - 1].name}`,
    say("play-on"),
    html("p", {}, say("resign-sure")),
    button(say("resign"), resign, { class: "primary" }),
  );
}

/** @param {GameScreen} screen @param {View} view @param {Board} board */
function showMore({ address }, { isHost, now }, board) {
  const save = async () => {
    /** @type {{ text: string }} */
    const { text } = await askGame(address, { ask: "save" });
    download(`thayam-${address.game}.toml`, text);
  };
  const mayTakeAway = isHost || now.phase === "over";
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

/** The buttons, and a function that brings them up to date. @param {GameScreen} screen */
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
    const { now, mayAct, mayUndo, isHost, seat } = view;
    lastDrawn = view;
    [undo.disabled, hint.disabled, resign.disabled] = [!mayUndo, !mayAct || now.phase !== "play", !mayAct];
    [undo, hint, tutor, resign].forEach((tool) => (tool.hidden = !isHost && seat === null));
    share.hidden = !isHost;
  };
  return { element: html("div", { class: "tools" }, undo, hint, tutor, resign, share, more), update };
}
