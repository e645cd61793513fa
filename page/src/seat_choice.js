// Who is to fill a seat: at the start, or when it is handed over.

import { button, dialog, html, select } from "./dom.js";
import { keptOpponents, keptTexts, withScript } from "./kept_texts.js";
import { sign } from "./pieces.js";
import { askAsHost } from "./server.js";
import { say } from "./words.js";

export const PERSON = "you";

/** A row that changes `choice` as it is edited.
 * @param {OfferedOpponent[]} others All that is on offer but a person. @param {SeatChoice} choice
 * @param {number} seat @param {string} label */
export function seatRow(others, choice, seat, label) {
  const name = html("input", {
    type: "text",
    maxlength: 40,
    value: choice.name ?? "",
    placeholder: say("name"),
    "aria-label": `${label}: ${say("name")}`,
    hidden: choice.who !== PERSON,
  });
  name.addEventListener("input", () => (choice.name = name.value));
  const change = (/** @type {string} */ who) => {
    choice.who = who;
    name.hidden = who !== PERSON;
  };
  const who = select([{ key: PERSON, name: say("a-person") }, ...others], choice.who, change, {
    "aria-label": label,
  });
  return html("li", {}, sign(seat), html("b", {}, label), html("div", {}, who, name));
}

/** Asks who is to play each seat from now on. @param {SeatCard[]} seats @param {(action: Action) => Promise<unknown>} act */
export async function handOverSeats(seats, act) {
  /** @type {Offer} */
  const { opponents } = await askAsHost({ ask: "offer" });
  const kept = await keptTexts();
  const others = [...opponents, ...keptOpponents(kept), { key: "", name: say("no-change") }];
  const choices = seats.map(() => ({ who: "" }));
  const handOver = async () => {
    box.close();
    for (const [index, choice] of choices.entries()) {
      if (choice.who) await act({ kind: "fill", seat: index + 1, choice: withScript(kept, choice) });
    }
  };
  const rows = seats.map(({ name }, index) => seatRow(others, choices[index], index + 1, name));
  const box = dialog(
    say("hand-over"),
    say("close"),
    html("ul", { class: "seat-choices" }, ...rows),
    button(say("change-seats"), handOver, { class: "primary" }),
  );
}
