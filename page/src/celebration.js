// The end of a game, over the board: the winners' names, and falling petals if they sit here.

import { html } from "./dom.js";
import { sign } from "./pieces.js";
import { soundEnd } from "./sounds.js";

const PETALS = 44;

/** @param {unknown} _ @param {number} index */
function petal(_, index) {
  const element = html("i", { class: `petal-${index % 3}` });
  element.style.left = `${100 * Math.random()}%`;
  element.style.animationDelay = `${1.6 * Math.random()}s`;
  element.style.animationDuration = `${2 + 1.5 * Math.random()}s`;
  return element;
}

/** Sounds the end, and gives what to lay over the board. It takes no taps, and fades by itself. @param {View} view */
export function celebrate({ now, ownSeats, isHost, seat }) {
  const hasPlayed = (isHost && now.seats.some(({ machine }) => machine === null)) || seat !== null;
  const isWon = now.winners.some((winner) => !hasPlayed || ownSeats.includes(winner));
  soundEnd(isWon);
  return html(
    "div",
    { class: "celebration", "aria-hidden": "true" },
    ...Array.from({ length: isWon ? PETALS : 0 }, petal),
    html("div", { "data-words": now.status }, html("span", {}, ...now.winners.map(sign))),
  );
}
