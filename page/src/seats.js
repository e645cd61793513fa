// The cards of a game's seats.

import { html } from "./dom.js";
import { sign } from "./pieces.js";
import { say } from "./words.js";

/**
 * @param {View} view @param {number | null} active The seat to mark.
 * @param {((seat: number) => unknown) | null} letStart Gives a seat the first turn, if that can be done.
 */
export function seatCards({ now, seat: own }, active, letStart) {
  return now.seats.map(({ name, machine, notes }, index) => {
    const seat = index + 1;
    const details = [
      seat === own && say("your-seat"),
      now.winners.includes(seat) && say("winner"),
      machine,
      ...notes,
    ];
    const mayStart = letStart !== null && seat !== now.mover;
    const parts = [...details, mayStart && html("em", {}, say("let-start"))].filter(Boolean);
    const line = parts.flatMap((part, index) => (index ? [" · ", part] : [part]));
    const words = html("span", {}, html("b", {}, name), html("small", {}, ...line));
    const card = mayStart
      ? html("button", { type: "button", click: () => letStart(seat) }, sign(seat), words)
      : html("div", {}, sign(seat), words);
    return html("li", { class: `seat-${seat}`, "aria-current": seat === active && "true" }, card);
  });
}
