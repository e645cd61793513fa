// Picking a move by touch: a piece, a throw, or both, and then where it goes. The server has listed every choice.

import { fill, html, svg } from "./dom.js";
import { moved } from "./kolam.js";
import { moveButton } from "./move_button.js";
import { say } from "./words.js";
import { ignoreRepeatedTaps } from "./taps.js";

/** @import { Picture } from "./picture.js" */
/** @typedef {{ from: number, twin: boolean }} Piece */

/** @param {Piece} one @param {Piece} other */
function isSame(one, other) {
  return one.from === other.from && one.twin === other.twin;
}

/** A screen reader would call the arrow an arrow. @param {string} text */
export function spoken(text) {
  const parts = text.split(" → ");
  const arrow = () => [
    html("span", { "aria-hidden": "true" }, "\u00a0→\u00a0"),
    html("span", { class: "unseen" }, ` ${say("to")} `),
  ];
  return parts.flatMap((part, index) => (index ? [...arrow(), part] : [part]));
}

/** A play's throws and its words. @param {Play} play */
export function playInWords({ throws, text }) {
  return [
    throws.length > 0 && html("b", { class: "throws" }, throws.join("+")),
    html("span", {}, ...spoken(text)),
  ];
}

/** A phone has room for five tiles in a row, or three with names. In a larger hand, equal throws share a tile.
 * @param {Throw[]} hand @returns {Throw[]} */
function tilesOf(hand) {
  if (hand.length <= 3) return hand;
  if (hand.length <= 5) return hand.map(({ word }) => ({ word, name: null }));
  return [...new Set(hand.map(({ word }) => word))].map((word) => {
    const count = hand.filter((thrown) => thrown.word === word).length;
    return { word, name: count > 1 ? `×${count}` : null };
  });
}

export class Choosing {
  /**
   * @param {Picture} picture @param {Now} now
   * @param {{ hand: Element, list: Element, bubble: HTMLElement }} parts @param {(index: number) => unknown} choose
   */
  constructor(picture, now, parts, choose) {
    this.picture = picture;
    this.now = now;
    this.parts = parts;
    this.choose = (/** @type {Choice} */ choice) => choose(now.choices.indexOf(choice));
    /** @type {Piece | null} */
    this.piece = null;
    /** @type {string | null} */
    this.word = null;
    this.throws = tilesOf(now.hand).map(({ word, name }) =>
      html(
        "button",
        { type: "button", class: "throw", "data-value": word, click: () => this.tapThrow(word) },
        html("b", {}, word),
        name && html("small", {}, name),
      ),
    );
    fill(parts.hand, ...this.throws);
    this.draw();
  }

  /** @param {Piece | null} piece @param {string | null} word */
  fitting(piece, word) {
    const fits = (/** @type {Choice} */ choice) =>
      (!piece || isSame(choice, piece)) &&
      (word === null || (choice.throws.length === 1 && choice.throws[0] === word));
    return this.now.choices.filter(fits);
  }

  /** @param {Piece} piece */
  tapPiece(piece) {
    this.pick(piece, this.word, this.word !== null || (this.piece !== null && isSame(piece, this.piece)));
  }

  /** @param {string} word */
  tapThrow(word) {
    this.pick(this.piece, word, this.piece !== null || this.word === word);
  }

  /** @param {Piece | null} piece @param {string | null} word @param {boolean} isSecondTap */
  pick(piece, word, isSecondTap) {
    const choices = this.fitting(piece, word);
    if (choices.length === 1 && isSecondTap && choices[0].legs.length) return void this.choose(choices[0]);
    const isUndone = choices.length === 0 || (isSecondTap && (piece === null || word === null));
    [this.piece, this.word] = isUndone ? [null, null] : [piece, word];
    this.draw();
    if (choices.length === 0) this.refuse(piece, word);
  }

  /** Pieces and targets answer the taps that hit them. This is for those that miss. @param {MouseEvent} tap */
  tapBoard(tap) {
    if (!(tap.target instanceof Element) || tap.target.closest(".own, .target")) return;
    if (tap.target.closest(".bubble")) {
      fill(this.parts.bubble);
      return ignoreRepeatedTaps();
    }
    // A near miss plays only the move of a piece that has been picked, and a tap on a rival's piece is no miss.
    const mayPlay = this.piece !== null && !tap.target.closest("[data-seat]");
    const meant = this.picture.closestTo(tap, mayPlay ? ".own, .target" : ".own");
    if (!meant) return this.letGo();
    if (meant.matches(".target")) return void meant.dispatchEvent(new MouseEvent("click"));
    const piece = { from: Number(meant.getAttribute("data-step")), twin: meant.hasAttribute("data-twin") };
    this.pick(piece, this.word, false);
  }

  letGo() {
    [this.piece, this.word] = [null, null];
    this.draw();
  }

  /** Says why, beside the piece. @param {Piece | null} piece @param {string | null} word */
  refuse(piece, word) {
    const { geometry } = this.picture;
    const all = this.now.refusals.filter(
      (refusal) => (!piece || isSame(refusal, piece)) && (word === null || refusal.word === word),
    );
    const refusals = all.filter((refusal) => piece || refusal.from < geometry.board.home);
    const down = this.picture.camera.percentDown(
      geometry.pointAt(this.now.mover, refusals.at(-1)?.from ?? 0),
    );
    const { bubble } = this.parts;
    Object.assign(
      bubble.style,
      down < 50 ? { top: `${down + 6}%`, bottom: "" } : { top: "", bottom: `${106 - down}%` },
    );
    const reasons = [...new Set(refusals.map((refusal) => refusal.why))];
    fill(bubble, ...(reasons.length ? reasons : [say("not-now")]).slice(-3).map((why) => html("p", {}, why)));
  }

  draw() {
    const { picture, now, parts, piece } = this;
    fill(parts.bubble);
    picture.show(now.position, ({ seat, step, twin }) => {
      if (seat !== now.mover) return {};
      const own = { from: step, twin };
      const state =
        piece && isSame(own, piece) ? "picked" : this.fitting(own, this.word).length ? "movable" : "stuck";
      return { class: `own ${state}`, "data-twin": twin, click: () => this.tapPiece(own) };
    });
    for (const tile of this.throws) {
      const word = tile.dataset.value ?? "";
      tile.setAttribute("aria-pressed", String(word === this.word));
      tile.classList.toggle("idle", !now.choices.some((choice) => choice.throws.includes(word)));
    }
    const choices = this.fitting(piece, this.word);
    const isOnePiece = choices.every((choice) => isSame(choice, choices[0]));
    this.showChoices(choices, piece !== null || this.word !== null || isOnePiece);
  }

  /** @param {Choice[]} choices @param {boolean} hasTargets */
  showChoices(choices, hasTargets) {
    const { picture, parts } = this;
    const row = (/** @type {Choice} */ choice) => {
      const show = (/** @type {boolean} */ isTapped) => {
        fill(picture.preview, ...picture.marksOf(choice, this.now.mover, this.now.position, "preview"));
        if (isTapped) picture.zoomTo(choice.legs);
      };
      const move = { show, hide: () => fill(picture.preview), play: () => this.choose(choice) };
      return html("li", {}, moveButton(move, "choice", ...playInWords(choice)));
    };
    fill(picture.preview);
    // What was under the finger is elsewhere now.
    if (picture.zoomTo(choices.flatMap(({ legs }) => legs))) ignoreRepeatedTaps();
    fill(parts.list, ...choices.map(row));
    const place = (/** @type {Choice} */ choice) =>
      picture.geometry.squareAt(this.now.mover, choice.to) ?? choice.to;
    const ownSquares = this.now.position.stacks
      .filter(({ seat }) => seat === this.now.mover)
      .map(({ seat, step }) => picture.geometry.squareAt(seat, step));
    // Until a piece is picked, a tap on one's own piece means that piece, and not a move on to its square.
    const hidesAPiece = (/** @type {Choice} */ choice) =>
      !this.piece && ownSquares.some((square) => square === place(choice));
    const going = hasTargets ? choices.filter((choice) => choice.legs.length && !hidesAPiece(choice)) : [];
    const groups = [...new Set(going.map(place))].map((at) => going.filter((choice) => place(choice) === at));
    fill(picture.marks, ...groups.map((group) => this.target(group)));
  }

  /** Where some choices end. If they are several, a tap leaves just those on the list. @param {Choice[]} choices */
  target(choices) {
    const [{ to, throws, cuts }] = choices;
    const { geometry } = this.picture;
    const label = choices.length > 1 ? "…" : throws.length > 3 ? `${throws[0]}+…` : throws.join("+");
    const width = 18 + 19 * label.length;
    const narrow = () => {
      this.showChoices(choices, true);
      this.parts.list.querySelector("button")?.focus();
      ignoreRepeatedTaps();
    };
    const click = () => (choices.length > 1 ? narrow() : this.choose(choices[0]));
    const square = geometry.squareAt(this.now.mover, to);
    const size = square ? 1 : (0.8 * geometry.unit) / 100;
    const isTaken =
      square && this.now.position.stacks.some(({ seat, step }) => geometry.squareAt(seat, step) === square);
    return svg(
      "g",
      {
        class: cuts ? "target cuts" : "target",
        transform: `${moved(geometry.pointAt(this.now.mover, to))} scale(${size})`,
        "data-to": to,
        click,
      },
      svg("rect", { class: "reach", x: -50, y: -50, width: 100, height: 100 }),
      svg("circle", { class: "ring", r: 42 }),
      svg(
        "g",
        // The pieces that stand there, and their count, are not to be hidden.
        {
          transform: `translate(0 ${isTaken ? -33 : 0}) scale(${Math.min(isTaken ? 0.85 : 1, 3.6 / label.length)})`,
        },
        svg("rect", { class: "tag", x: -width / 2, y: -19, width, height: 38, rx: 19 }),
        svg("text", { "font-size": 31 }, label),
      ),
    );
  }
}
