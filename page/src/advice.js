// Hints and the tutor's warnings, on a sheet beside the board.

import { playInWords } from "./choosing.js";
import { button, fill, html } from "./dom.js";
import { moveButton } from "./move_button.js";
import { askGame } from "./server.js";
import { say } from "./words.js";
import { ignoreRepeatedTaps, ignoreTapsUntilRead } from "./taps.js";
import { toast } from "./errors.js";

/** @import { GameScreen } from "./game.js" */

const WAYS_SHOWN = 3;

/** On a phone, the sheet lies over the foot of the screen, and the board goes above it.
 * @param {GameScreen} screen @param {Child[]} content */
function showSheet({ parts, element }, ...content) {
  toast("");
  fill(parts.advice, ...content);
  if (getComputedStyle(parts.advice).position === "fixed") parts.picture.scrollIntoView();
  ignoreTapsUntilRead(element);
}

/** @param {GameScreen} screen */
export function dropAdvice({ parts, picture, choosing }) {
  if (!parts.advice.hasChildNodes()) return;
  fill(parts.advice);
  choosing?.draw();
  picture?.trails.querySelectorAll(".better").forEach((arrow) => arrow.remove());
  ignoreRepeatedTaps();
}

/** @param {GameScreen} screen */
export async function showHint(screen) {
  const { view, picture, parts } = screen;
  if (!view || !picture) return;
  const { signal } = screen.moment;
  fill(parts.advice, html("p", {}, say("thinking")));
  /** @type {Hint} */
  let hint;
  try {
    hint = await askGame(screen.address, { ask: "hint" }, { signal });
  } catch (error) {
    if (signal.aborted) return;
    dropAdvice(screen);
    throw error;
  }
  if (signal.aborted) return;
  const draw = (/** @type {Way} */ way) => {
    fill(picture.trails, ...picture.marksOf(way, view.now.mover, view.now.position, "better"));
    picture.zoomTo(way.legs);
  };
  const row = (/** @type {Way} */ way, /** @type {number} */ index) => {
    const move = { show: () => draw(way), hide: () => {}, play: () => screen.act({ kind: "follow", index }) };
    const content = [
      html("span", { class: "chance" }, way.chance),
      ...playInWords(way),
      html("small", {}, way.reason),
    ];
    return html("li", {}, moveButton(move, "choice way", ...content));
  };
  const close = button(say("close"), () => dropAdvice(screen));
  showSheet(
    screen,
    html("div", { class: "spread" }, html("h2", {}, say("hint-heading")), close),
    html("ol", { class: "choices" }, ...hint.ways.slice(0, WAYS_SHOWN).map(row)),
    ...hint.text.map((text) => html("p", {}, text)),
  );
  draw(hint.ways[0]);
}

/** @param {GameScreen} screen @param {Warning} warning */
export function showWarning(screen, { text, better }) {
  const { picture, view } = screen;
  const retry = button(say("retry"), () => screen.act({ kind: "retry" }), { class: "primary" });
  const keep = button(say("keep"), () => screen.act({ kind: "end" }, false));
  const hasMoved = view?.mayUndo;
  showSheet(
    screen,
    html("h2", {}, say("tutor")),
    html("p", {}, text),
    html("p", { class: "play" }, ...playInWords(better)),
    html("div", { class: "row" }, hasMoved && retry, keep),
  );
  if (picture) fill(picture.trails, ...better.legs.map((leg) => picture.arrow(leg, "better")));
  picture?.zoomTo(better.legs);
  (hasMoved ? retry : keep).focus({ preventScroll: true });
}
