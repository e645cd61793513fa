// The screen on which a game is played.

import { dropAdvice, showWarning } from "./advice.js";
import { NoticeList } from "./notices.js";
import { celebrate } from "./celebration.js";
import { Choosing } from "./choosing.js";
import { fallen } from "./dice.js";
import { button, fill, html, svg } from "./dom.js";
import { exerciseCard } from "./exercise.js";
import { isSameMoment, Connection } from "./connection.js";
import { Denied, STALE } from "./failures.js";
import { turnedTo } from "./geometry.js";
import { Motion } from "./motion.js";
import { Picture } from "./picture.js";
import { sign } from "./pieces.js";
import { preferences } from "./preferences.js";
import { seatCards } from "./seats.js";
import { linkTo } from "./server.js";
import { say, site } from "./words.js";
import { soundTurn } from "./sounds.js";
import { Story } from "./story.js";
import { ignoreRepeatedTaps } from "./taps.js";
import { isTableOfMachines, tools } from "./tools.js";
import { onSleepOrWake, stayAwake, untilShown } from "./waking.js";
import { toast, worded } from "./errors.js";

/** In a hurry, only so many of a view's last entries are drawn, for their trails. */
const DRAWN_IN_A_HURRY = 12;

/** A throw of the hand that cannot be tapped. @param {{ word: string }} thrown */
function throwTile({ word }) {
  return html("span", { class: "throw" }, html("b", {}, word));
}

/** @param {View} view */
function throwsByPeople({ entries, now }) {
  return entries.filter(({ casts, seat }) => casts.length && seat && !now.seats[seat - 1].machine).length;
}

/** Whether this tab may play for the mover unasked. The host may move for anyone, but leaves guests their turns.
 * @param {View} view */
function isOwnTurn({ now, mayAct, isHost, hasGuests }) {
  const people = now.seats.filter(({ machine }) => machine === null).length;
  return mayAct && (!isHost || !site.isShared || (people === 1 && !hasGuests));
}

export class GameScreen {
  /** @param {Address} address @param {AbortSignal} leaving */
  constructor(address, leaving) {
    this.address = address;
    this.leaving = leaving;
    this.parts = {
      seats: html("ul", { class: "seats" }),
      picture: html("div"),
      bubble: html("div", { class: "bubble", role: "alert" }),
      celebration: html("div"),
      spoken: html("p", { class: "unseen" }),
      status: html("h1", { class: "status", "aria-live": "polite" }),
      ending: html("span", { class: "ending" }),
      tray: html("div", { class: "tray" }),
      hand: html("div", { class: "hand", role: "group", "aria-label": say("hand") }),
      /** Throw's spot. Nothing else that plays is ever put there. */
      next: html("span", { class: "next" }),
      exercise: html("div", { class: "exercise", role: "status" }),
      advice: html("div", { class: "advice", role: "status" }),
      list: html("ul", { class: "choices", "aria-label": say("moves") }),
    };
    this.story = new Story((entry) => this.recall(entry));
    this.notices = new NoticeList((action) => this.act(action), address);
    this.areMachinesStopped = false;
    this.tools = tools(this, () => {
      this.areMachinesStopped = !this.areMachinesStopped;
      if (this.view) this.draw(this.view);
      this.stepMachines();
    });
    this.motion = new Motion(() => (leaving.aborted ? 0 : preferences().slowness));
    this.connection = new Connection(address, (view, isLate) => this.queue(view, isLate));
    /** The view that is on the screen, and can be acted on. There is none while pieces are moving. @type {View | null} */
    this.view = null;
    /** The last that has come, for what can be done while pieces move. @type {View | null} */
    this.latest = null;
    /** As it came, with the first seat at the bottom. @type {Board | null} */
    this.board = null;
    /** Is aborted when the game moves on, which ends whatever was being asked about it. */
    this.moment = new AbortController();
    /** @type {Picture | null} */
    this.picture = null;
    /** @type {Position | null} */
    this.position = null;
    /** @type {Choosing | null} */
    this.choosing = null;
    this.shown = Promise.resolve();
    /** The views that are being played, or wait to be. @type {View[]} */
    this.backlog = [];
    /** The view whose action awaits an answer. The next view may be drawn before that comes. @type {View | null} */
    this.actedOn = null;
    this.isWarned = false;
    /** The game as it stood when a turn was last announced, and whether a seat but its mover has thrown since. @type {Now | null} */
    this.announced = null;
    this.hasAnotherPlayed = false;
    /** @type {Promise<unknown>} */
    this.acted = Promise.resolve();
    this.element = this.layOut();
  }

  layOut() {
    const { seats, picture, bubble, spoken, status, ending, tray, hand, next, advice, list } = this.parts;
    const tap = (/** @type {Event} */ event) => {
      this.recall(null);
      if (this.view?.mayAct && this.view.now.phase === "throw") this.act({ kind: "throw" });
      else if (event instanceof MouseEvent) this.choosing?.tapBoard(event);
    };
    tray.addEventListener("click", tap);
    const hurry = () => {
      if (this.backlog.length) this.motion.hurry();
    };
    const escape = (/** @type {KeyboardEvent} */ { key }) => {
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      dropAdvice(this);
      this.choosing?.letGo();
    };
    // A click on a piece leaves the focus outside the game.
    addEventListener("keydown", escape, { signal: this.leaving });
    const zoomOut = (/** @type {Event} */ event) => {
      event.stopPropagation();
      this.picture?.zoomTo([]);
      ignoreRepeatedTaps();
    };
    const lensWithMinus = svg("path", { d: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0 -14 0M7 10h6M15 15l6 6" });
    const wholeBoard = html(
      "button",
      { type: "button", class: "whole-board", "aria-label": say("whole-board"), click: zoomOut },
      svg("svg", { viewBox: "0 0 24 24" }, lensWithMinus),
    );
    return html(
      "div",
      { class: "game", pointerdown: hurry },
      seats,
      html(
        "div",
        { class: "stage", click: tap },
        picture,
        wholeBoard,
        bubble,
        this.parts.celebration,
        spoken,
      ),
      html(
        "div",
        { class: "panel" },
        html("div", { class: "headline" }, status, ending),
        html("div", { class: "mat" }, tray, hand, next),
        this.parts.exercise,
        this.tools.element,
        advice,
        list,
        this.notices.element,
        this.story.element,
      ),
    );
  }

  /** @param {View} view @param {boolean} isLate */
  queue(view, isLate) {
    const hasMovedOn = !this.latest || !isSameMoment(this.latest, view);
    this.latest = view;
    if (this.view && !hasMovedOn && !view.board) {
      this.view = view;
      this.notices.draw(view);
      this.tools.update(view);
      this.stepMachines();
      return;
    }
    if (hasMovedOn) {
      this.moment.abort();
      this.moment = new AbortController();
    }
    this.view = null;
    this.backlog.push(view);
    // A replay of what was missed would pass for the game as it stands.
    const throwsBehind = this.backlog.reduce((sum, waiting) => sum + throwsByPeople(waiting), 0);
    if (isLate || throwsBehind > 1) this.motion.hurry();
    this.shown = this.shown.then(() => this.present(view));
  }

  /** @param {View} view */
  async present(view) {
    this.takeControlsAway();
    if (view.board) this.startAfresh(view, view.board);
    else await this.playEntries(view);
    this.backlog.shift();
    if (this.backlog.length || this.leaving.aborted) return;
    this.motion.calm();
    this.view = view;
    this.draw(view);
    this.announce(view);
    // What comes next is under the board, if the page is still scrolled to the last list of moves.
    const { phase, isForced, notices } = view.now;
    if (phase === "over" || (view.mayAct && (phase === "throw" || notices.exercise))) scrollTo(0, 0);
    this.stepMachines();
    const isNews = view.entries.length > 0 && !view.board && !view.now.notices.exercise;
    const isObvious = isNews && (phase === "throw" || isForced);
    const { signal } = this.moment;
    // Not at once, since the action that brought this view may not have had its answer yet.
    this.acted.then(() => {
      if (preferences().auto && isObvious && isOwnTurn(view) && !signal.aborted && !this.isWarned)
        this.act({ kind: "forced" }, false);
    });
  }

  /** Tells of a turn that has come to this device, and of the game's end. @param {View} view */
  announce(view) {
    const { now, ownSeats } = view;
    const last = this.announced;
    this.announced = now;
    const isHere = ownSeats.includes(now.mover) && now.phase !== "over";
    const call = ownSeats.length > 1 ? now.status : say("your-move");
    document.title = `${isHere ? `● ${call} · ` : ""}${this.board?.name}`;
    stayAwake(now.phase !== "over");
    if (!last || last.phase === "over" || now.notices.exercise?.isPuzzle) return;
    const haveOthersPlayed = last.mover !== now.mover || this.hasAnotherPlayed;
    this.hasAnotherPlayed = false;
    if (now.phase === "over") fill(this.parts.celebration, celebrate(view));
    else if (isHere && haveOthersPlayed) soundTurn();
  }

  /** A table of machines plays each roll when the host's tab has shown the last. */
  async stepMachines() {
    await untilShown();
    const { view } = this;
    if (!view?.isHost || this.areMachinesStopped || this.leaving.aborted) return;
    if (view.now.phase === "machine" && isTableOfMachines(view.now) && !view.now.notices.error)
      this.act({ kind: "step" });
  }

  /** Shows a line of the story on the board, or takes it away. @param {Entry | null} entry */
  recall(entry) {
    const { picture } = this;
    if (!picture || !this.view || (!entry && !picture.preview.querySelector(".recalled"))) return;
    const arrows = entry?.legs.map((leg) => picture.arrow(leg, "preview recalled")) ?? [];
    fill(picture.preview, ...arrows, ...(entry?.cuts.map((cut) => picture.burst(cut)) ?? []));
    if (entry) picture.zoomTo([]);
  }

  takeControlsAway() {
    const { list, bubble, ending, next, hand, celebration } = this.parts;
    this.element.style.setProperty("--slowness", String(preferences().slowness));
    this.picture?.zoomTo([]);
    this.picture?.preview.replaceChildren();
    this.element.setAttribute("data-phase", "moving");
    if (this.choosing) {
      fill(hand, ...this.choosing.now.hand.map(throwTile));
      this.picture?.show(this.choosing.now.position);
    }
    this.choosing = null;
    [list, bubble, ending, next, celebration].forEach((part) => fill(part));
    this.tools.disable();
    dropAdvice(this);
  }

  /** @param {View} view @param {Board} board */
  startAfresh({ entries, now, seat, ownSeats }, board) {
    this.board = board;
    const nearest = seat ?? (ownSeats.length === 1 ? ownSeats[0] : null);
    this.picture = new Picture(nearest ? turnedTo(board, nearest) : board, board.name);
    this.position = now.position;
    fill(this.parts.picture, this.picture.element);
    this.story.begin(board.aim);
    entries.forEach((entry) => this.story.tell(entry));
    const thrown = entries.findLast((entry) => entry.casts.length);
    fill(this.parts.tray, thrown && fallen(thrown.casts[thrown.casts.length - 1], thrown.index));
  }

  /** @param {View} view */
  async playEntries(view) {
    for (const [index, entry] of view.entries.entries()) {
      const isSkipped = this.motion.isHurried() && index < view.entries.length - DRAWN_IN_A_HURRY;
      if (isSkipped) this.story.tell(entry);
      else await this.play(entry, view);
      this.position = entry.position;
      this.hasAnotherPlayed ||= entry.casts.length > 0 && entry.seat !== this.announced?.mover;
    }
  }

  /** @param {Entry} entry @param {View} view */
  async play(entry, view) {
    const { picture, parts, motion } = this;
    if (!picture) return;
    const actor = view.now.seats[(entry.seat ?? view.now.mover) - 1];
    fill(picture.marks);
    if (entry.casts.length) {
      fill(parts.hand);
      fill(parts.seats, ...seatCards(view, entry.seat, null));
      fill(parts.status, entry.seat !== null && sign(entry.seat), actor.name);
    }
    for (const [index, cast] of entry.casts.entries()) {
      const dice = fallen(cast, entry.index + index);
      fill(parts.tray, dice);
      await motion.fall(dice, cast);
      parts.hand.append(...cast.words.map((word) => throwTile({ word })));
    }
    if (entry.casts.length) await motion.look();
    // The trails show what the others have done since a seat last moved.
    if (entry.legs.length && actor.machine === null) fill(picture.trails);
    if (entry.casts.length && isTableOfMachines(view.now)) fill(picture.trails);
    this.story.tell(entry);
    await motion.move(picture, this.position ?? entry.position, entry);
  }

  /** @param {View} view */
  draw(view) {
    const { now, mayAct } = view;
    const { parts, picture } = this;
    if (!picture) return;
    const isOver = now.phase === "over";
    this.position = now.position;
    const letStart = (/** @type {number} */ seat) => this.act({ kind: "first", seat });
    const active = isOver ? (now.winners[0] ?? null) : now.mover;
    const mayLetStart = mayAct && !now.hasBegun && !now.notices.exercise;
    fill(parts.seats, ...seatCards(view, active, mayLetStart ? letStart : null));
    const isWatcher = !view.isHost && view.seat === null;
    const aboutYou = isWatcher ? say("watching") : !view.isHost && mayAct && say("your-move");
    // Where people share the device, the board and the dice take the mover's colour.
    this.element.className = !isOver && view.ownSeats.length > 1 ? `game shared seat-${now.mover}` : "game";
    fill(
      parts.status,
      active !== null && sign(active),
      html("span", {}, now.status),
      aboutYou && html("small", {}, ` ${aboutYou}`),
    );
    fill(parts.spoken, now.spoken.join(" "));
    fill(picture.marks);
    if (mayAct && now.phase === "play") {
      this.choosing = new Choosing(picture, now, parts, (index) => this.act({ kind: "choose", index }));
      const label = now.throwsAgain ? say("move-no-more") : say("end-turn");
      fill(parts.ending, now.canEnd && button(label, () => this.act({ kind: "end" })));
    } else {
      picture.show(now.position);
      fill(parts.hand, ...(isOver ? [] : now.hand).map(throwTile));
    }
    fill(parts.next, ...this.nextSteps(view));
    parts.next.toggleAttribute("data-fixture", !parts.next.querySelector("a"));
    fill(
      parts.exercise,
      exerciseCard(view, (action) => this.act(action)),
    );
    this.notices.draw(view);
    this.tools.update(view);
    this.element.setAttribute("data-phase", mayAct || isOver ? now.phase : "waiting");
    // Whoever plays by keyboard has just lost the button that they pressed.
    if (!document.activeElement?.closest("button:enabled, a, input, select, dialog, .story")) {
      const first = parts.list.querySelector("button") ?? parts.next.querySelector("button, a");
      (first ?? parts.ending.querySelector("button"))?.focus({ preventScroll: true });
    }
    ignoreRepeatedTaps();
  }

  /** @param {View} view */
  nextSteps({ now, mayAct, isHost }) {
    if (now.phase === "over" && !now.notices.exercise) {
      return [
        html("a", { class: "button primary", href: linkTo("review", this.address) }, say("review")),
        isHost && html("a", { class: "button", href: "#/new" }, say("new-game")),
      ];
    }
    if (now.phase === "machine" && !now.notices.error && !(this.areMachinesStopped && isTableOfMachines(now)))
      return [html("span", { class: "thinking" }, say("thinking"))];
    if (now.phase === "throw" && mayAct)
      return [button(say("throw"), () => this.act({ kind: "throw" }), { class: "primary" })];
    return [];
  }

  /** @param {Action} action @param {boolean} tutor */
  async act(action, tutor = preferences().tutor) {
    const { view } = this;
    if (!view || view === this.actedOn) return;
    this.actedOn = view;
    const answer = this.connection.act(action, view, tutor).catch((error) => {
      // Another tab may be stepping the same machines.
      if (!(action.kind === "step" && error instanceof Denied && error.cause === STALE)) toast(worded(error));
    });
    const acted = answer.then((warning) => {
      if (this.actedOn !== view) return;
      this.actedOn = null;
      this.isWarned = Boolean(warning);
    });
    this.acted = acted;
    const warning = await answer;
    await this.shown;
    // After a later action, the warning would be about another position.
    if (warning && this.view && this.acted === acted) showWarning(this, warning);
  }

  /** For what means the same whoever is to move, and even while pieces are moving. @param {Action} action */
  async actAtAnyTime(action) {
    if (this.latest)
      await this.connection.act(action, this.latest, false).catch((error) => toast(worded(error)));
  }
}

/** @param {Element} main @param {Address} address @param {AbortSignal} leaving */
export async function showGame(main, address, leaving) {
  const screen = new GameScreen(address, leaving);
  const offline = html("p", { class: "notice offline", role: "status" });
  fill(main, offline, screen.element);
  onSleepOrWake(() => {
    stayAwake(screen.latest?.now.phase !== "over");
    screen.stepMachines();
  }, leaving);
  leaving.addEventListener("abort", () => stayAwake(false));
  await screen.connection.listen(leaving, (isOnline) => fill(offline, !isOnline && say("reconnecting")));
}
