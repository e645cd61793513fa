// The start screen: the game, the seats, and who fills each.

import { button, checkbox, fill, html } from "./dom.js";
import { startLesson } from "./exercise.js";
import { recall, remember } from "./kept.js";
import { keptOpponents, keptTexts, keyOf, withScript } from "./kept_texts.js";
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

/** The kept rule set or opponent that the next start screen is to choose. @type {KeptText | null} */
let wanted = null;

/** @param {KeptText} kept */
export function startWith(kept) {
  wanted = kept;
  location.hash = "#/new";
}

/** A kept rule set is sent whole. @param {KeptText} kept */
function pickOf({ text }) {
  return { rules: "draft", draft: { rules: text } };
}

/** @param {string} name @param {boolean} checked @param {() => unknown} change @param {Child[]} label */
function radio(name, checked, change, ...label) {
  return html(
    "label",
    {},
    html("input", { type: "radio", name, checked, change }),
    html("span", {}, ...label),
  );
}

/** What was last played here, as far as it is still on offer. Flags that name other rules come first.
 * @param {Offer} offer @param {KeptText[]} sets @returns {Chosen} */
function usual({ games, usual, opponents }, sets) {
  const seatChoices = [{ who: PERSON }, { who: "medium" }, { who: "medium" }, { who: "medium" }];
  const { board } = games.find(({ key }) => key === usual) ?? games[0];
  const fresh = { rules: usual, seats: board.seats.length, partners: board.partners, seatChoices };
  // Earlier releases stored the seats as `sitters`.
  const { sitters, ...stored } = recall("chosen", { ...fresh, sitters: seatChoices });
  const last = { ...stored, seatChoices: stored.seatChoices ?? sitters };
  const isOffered = (/** @type {SeatChoice} */ { who }) =>
    who === PERSON || opponents.some(({ key }) => key === who);
  const keys = [...games.map(({ key }) => key), ...sets.map(keyOf)];
  const chosen = usual === "default" && keys.includes(last.rules) ? last : fresh;
  return {
    ...chosen,
    seatChoices: last.seatChoices.map((choice) => (isOffered(choice) ? choice : { who: "medium" })),
  };
}

/** There is none if its rules have a fault. @param {KeptText} set @returns {Promise<Board | null>} */
function boardOf(set) {
  return askAsHost({ ask: "board", pick: pickOf(set) }).catch(() => null);
}

/** Its picture follows, so that many sets do not hold up the screen.
 * @param {KeptText} set @param {boolean} checked @param {() => unknown} change */
function setTile(set, checked, change) {
  const place = html("i", { class: "board" });
  boardOf(set).then((board) => board && place.replaceWith(new Picture(board, "", false).element));
  return radio("game", checked, change, place, set.name);
}

/** Says so once the site needs no network. */
function offlineNote() {
  const note = html("p", { class: "faint offline-note" });
  if (!HAS_SERVER) navigator.serviceWorker?.ready.then(() => fill(note, say("ready-offline")));
  return note;
}

/** @param {Element} main @param {boolean} mayOpen Whether to go straight to the game that the flags describe. @param {AbortSignal} leaving */
export async function showStart(main, mayOpen, leaving) {
  /** @type {[Offer, Past, KeptText[]]} */
  const [offer, past, kept] = await Promise.all([
    askAsHost({ ask: "offer" }),
    askAsHost({ ask: "past", most: 1 }),
    keptTexts(),
  ]);
  if (offer.hasOpening && mayOpen)
    return location.replace(linkTo("game", await startGame({ from: "flags" }, "flags")));
  offer.opponents.push(...keptOpponents(kept));
  const sets = kept.filter(({ kind }) => kind === "rules");
  const chosen = usual(offer, sets);
  const chosenSet = () => sets.find((set) => keyOf(set) === chosen.rules);
  const pick = (set = chosenSet()) => ({ ...chosen, ...(set && pickOf(set)) });
  const verdict = sets.length ? new (await import("./verdict.js")).Verdict(leaving) : null;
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
    const seatChoices = chosen.seatChoices.slice(0, chosen.seats).map((choice) => withScript(kept, choice));
    location.hash = linkTo(
      "game",
      await startGame({ from: "pick", pick: pick(), seatChoices, seed: seed.value }),
    );
  };
  const play = button(say("play"), attempt(start), { class: "primary large" });
  const learn = button(say("lesson"), attempt(startLesson));

  async function update() {
    const asked = JSON.stringify([chosen.rules, chosen.seats, chosen.partners]);
    const isStillAsked = () => asked === JSON.stringify([chosen.rules, chosen.seats, chosen.partners]);
    drawCounts();
    const set = chosenSet();
    if (set) verdict?.judge({ rules: set.text, hooks: "" });
    verdict?.element.toggleAttribute("hidden", !set);
    try {
      /** @type {Board} */
      const board = await askAsHost({ ask: "board", pick: pick() });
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

  function drawCounts() {
    const count = (/** @type {number} */ seats) =>
      radio("seats", seats === chosen.seats, () => choose({ seats }), String(seats));
    if (!counts.hasChildNodes())
      fill(
        counts,
        html(
          "div",
          { class: "segments", role: "radiogroup", "aria-label": say("how-many") },
          ...SEATS.map(count),
        ),
        checkbox(say("partners"), chosen.partners, (partners) => choose({ partners })),
      );
    counts.lastElementChild?.toggleAttribute("hidden", chosen.seats !== 4);
  }

  /** A family's rules bring their usual seats. @param {KeptText} set */
  async function chooseSet(set) {
    chosen.rules = keyOf(set);
    const board = await boardOf(set);
    if (chosen.rules !== keyOf(set)) return;
    if (board) Object.assign(chosen, { seats: board.seats.length, partners: board.partners });
    fill(counts);
    await update();
  }

  const asked = wanted;
  wanted = null;
  if (asked?.kind === "opponent") chosen.seatChoices[1] = { who: keyOf(asked) };
  await (asked?.kind === "rules" ? chooseSet(asked) : update());
  if (leaving.aborted) return;
  const bundled = offer.games.map(({ key, board }) =>
    radio(
      "game",
      key === chosen.rules,
      () => choose({ rules: key }),
      new Picture(board, "", false).element,
      board.name,
    ),
  );
  const games = [...sets.map((set) => setTile(set, set === chosenSet(), () => chooseSet(set))), ...bundled];
  const unfinished = past.games.find((game) => game.isOver === false);
  fill(
    main,
    html(
      "div",
      { class: "start" },
      html("h1", { class: "unseen" }, say("new-game")),
      unfinished && html("ul", { class: "past" }, pastGame(unfinished)),
      html(
        "fieldset",
        { class: "games" },
        html("legend", {}, say("which-game")),
        html("div", {}, ...games),
        html("a", { class: "button", href: "#/ours" }, say("ours")),
      ),
      html(
        "section",
        { class: "card" },
        html("h2", {}, say("how-many")),
        counts,
        seats,
        problem,
        verdict?.element,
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
