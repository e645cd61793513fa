// The start screen: the game, the seats, and who fills each.

import { button, checkbox, fill, html } from "./dom.js";
import { startLesson } from "./exercise.js";
import { recall, remember } from "./kept.js";
import { pastGame } from "./past.js";
import { Picture } from "./picture.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { PERSON, seatRow } from "./seat_choice.js";
import { HAS_SERVER } from "./transport.js";
import { askAsHost, linkTo, startGame } from "./server.js";
import { say } from "./words.js";
import { attempt, worded } from "./errors.js";

const SEATS = [2, 3, 4];

/** @typedef {{ rules: string, seats: number, partners: boolean, seatChoices: SeatChoice[] }} Chosen */

/** @param {string} name @param {boolean} checked @param {() => unknown} change @param {Child[]} label */
function radio(name, checked, change, ...label) {
  return html(
    "label",
    {},
    html("input", { type: "radio", name, checked, change }),
    html("span", {}, ...label),
  );
}

/** What was last played here, as far as it is still on offer. Flags that name other rules come first. @param {Offer} offer @returns {Chosen} */
function usual({ games, usual, opponents }) {
  const seatChoices = [{ who: PERSON }, { who: "medium" }, { who: "medium" }, { who: "medium" }];
  const { board } = games.find(({ key }) => key === usual) ?? games[0];
  const fresh = { rules: usual, seats: board.seats.length, partners: board.partners, seatChoices };
  // Earlier releases stored the seats as `sitters`.
  const { sitters, ...stored } = recall("chosen", { ...fresh, sitters: seatChoices });
  const last = { ...stored, seatChoices: stored.seatChoices ?? sitters };
  const isOffered = (/** @type {SeatChoice} */ { who }) =>
    who === PERSON || opponents.some(({ key }) => key === who);
  const chosen = usual === "default" && games.some(({ key }) => key === last.rules) ? last : fresh;
  return {
    ...chosen,
    seatChoices: last.seatChoices.map((choice) => (isOffered(choice) ? choice : { who: "medium" })),
  };
}

/** Says so once the site needs no network. */
function offlineNote() {
  const note = html("p", { class: "faint offline-note" });
  if (!HAS_SERVER) navigator.serviceWorker?.ready.then(() => fill(note, say("ready-offline")));
  return note;
}

/** @param {Element} main @param {boolean} mayOpen Whether to go straight to the game that the flags describe. @param {AbortSignal} leaving */
export async function showStart(main, mayOpen, leaving) {
  /** @type {[Offer, Past]} */
  const [offer, past] = await Promise.all([askAsHost({ ask: "offer" }), askAsHost({ ask: "past", most: 1 })]);
  if (offer.hasOpening && mayOpen)
    return location.replace(linkTo("game", await startGame({ from: "flags" }, "flags")));
  const chosen = usual(offer);
  const [counts, seats, rules] = [
    html("div", { class: "row" }),
    html("ul", { class: "seat-choices" }),
    html("section", { class: "card about" }),
  ];
  const problem = html("p", { class: "problem", role: "alert" });
  const seed = html("input", { type: "text", inputmode: "numeric", maxlength: 20 });
  const sameDice = html(
    "details",
    {},
    html("summary", {}, say("same-dice")),
    html("label", { class: "field" }, say("seed"), seed),
  );
  const start = async () => {
    remember("chosen", chosen);
    const seatChoices = chosen.seatChoices.slice(0, chosen.seats);
    location.hash = linkTo(
      "game",
      await startGame({ from: "pick", pick: chosen, seatChoices, seed: seed.value }),
    );
  };
  const play = button(say("play"), attempt(start), { class: "primary large" });
  const learn = button(say("lesson"), attempt(startLesson));
  const partners = html("span");

  async function update() {
    const asked = JSON.stringify([chosen.rules, chosen.seats, chosen.partners]);
    const isStillAsked = () => asked === JSON.stringify([chosen.rules, chosen.seats, chosen.partners]);
    partners.hidden = chosen.seats !== 4;
    try {
      /** @type {Board} */
      const board = await askAsHost({ ask: "board", pick: chosen });
      if (!isStillAsked()) return;
      fill(
        seats,
        ...board.seats.map(({ edgeName }, index) =>
          seatRow(offer.opponents, chosen.seatChoices[index], index + 1, edgeName),
        ),
      );
      fill(
        rules,
        html("h2", {}, board.name),
        html("p", {}, board.aim),
        trackPicture(board),
        ...rulesInWords(board),
      );
      fill(problem);
    } catch (error) {
      if (isStillAsked()) fill(problem, worded(error));
    }
    play.disabled = problem.hasChildNodes();
  }

  /** @param {Partial<Chosen>} change */
  const choose = (change) => Object.assign(chosen, change) && update();
  const games = offer.games.map(({ key, board }) =>
    radio(
      "game",
      key === chosen.rules,
      () => choose({ rules: key }),
      new Picture(board, "", false).element,
      board.name,
    ),
  );
  fill(
    partners,
    checkbox(say("partners"), chosen.partners, (partners) => choose({ partners })),
  );
  const count = (/** @type {number} */ seats) =>
    radio("seats", seats === chosen.seats, () => choose({ seats }), String(seats));
  fill(
    counts,
    html(
      "div",
      { class: "segments", role: "radiogroup", "aria-label": say("how-many") },
      ...SEATS.map(count),
    ),
    partners,
  );
  await update();
  if (leaving.aborted) return;
  const unfinished = past.games.find((game) => game.isOver === false);
  fill(
    main,
    html(
      "div",
      { class: "start" },
      html("h1", { class: "unseen" }, say("new-game")),
      unfinished && html("ul", { class: "past" }, pastGame(unfinished)),
      html("fieldset", { class: "games" }, html("legend", {}, say("which-game")), html("div", {}, ...games)),
      html(
        "section",
        { class: "card" },
        html("h2", {}, say("how-many")),
        counts,
        seats,
        problem,
        play,
        learn,
        sameDice,
        offlineNote(),
      ),
      rules,
    ),
  );
  const strip = main.querySelector(".games div");
  strip?.scrollTo({
    left: (strip.querySelector("label:has(:checked)")?.getBoundingClientRect().left ?? 0) - 120,
  });
}
