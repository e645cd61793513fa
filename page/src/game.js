// The screen on which a game is played.

import { Choosing, spoken } from "./choosing.js";
import { fallen } from "./dice.js";
import { button, fill, html } from "./dom.js";
import { Line } from "./line.js";
import { Motion } from "./motion.js";
import { Picture } from "./picture.js";
import { sign } from "./pieces.js";
import { preferences } from "./preferences.js";
import { askAsHost, linkTo, say, site } from "./server.js";
import { showWarning, tools } from "./tools.js";
import { toast, worded } from "./trouble.js";

const LINES_OF_STORY = 80;

export class GameScreen {
  /** @param {Address} address @param {AbortSignal} leaving */
  constructor(address, leaving) {
    this.address = address;
    this.leaving = leaving;
    this.parts = {
      seats: html("ul", { class: "seats" }),
      picture: html("div"),
      bubble: html("div", { class: "bubble", role: "alert" }),
      spoken: html("p", { class: "unseen" }),
      status: html("h1", { class: "status", "aria-live": "polite" }),
      tray: html("div", { class: "tray" }),
      hand: html("div", { class: "hand", role: "group", "aria-label": say("hand") }),
      next: html("div", { class: "next" }),
      aside: html("div", { class: "aside", role: "status" }),
      advice: html("div", { class: "advice", role: "status" }),
      list: html("ul", { class: "choices", "aria-label": say("moves") }),
      story: html("div", { class: "story", role: "log", "aria-label": say("story"), tabindex: 0 }),
    };
    this.tools = tools(this);
    this.motion = new Motion(() => (leaving.aborted ? 0 : preferences().slowness));
    this.line = new Line(address, (view) => this.queue(view));
    /** The view that is on the screen, and can be acted on. There is none while pieces are moving. @type {View | null} */
    this.view = null;
    /** @type {Picture | null} */
    this.picture = null;
    /** @type {Position | null} */
    this.position = null;
    /** @type {Choosing | null} */
    this.choosing = null;
    this.shown = Promise.resolve();
    this.viewsWaiting = 0;
    /** The view whose action awaits an answer. The next view may be drawn before that comes. @type {View | null} */
    this.actedOn = null;
    this.isWarned = false;
    /** @type {string[]} */
    this.notices = [];
    /** @type {Promise<unknown>} */
    this.acted = Promise.resolve();
    this.element = this.layOut();
  }

  layOut() {
    const { seats, picture, bubble, spoken, status, tray, hand, next, aside, advice, list, story } =
      this.parts;
    const tap = (/** @type {Event} */ event) => {
      if (this.view?.mayAct && this.view.now.phase === "throw") this.act({ kind: "throw" });
      else if (event instanceof MouseEvent) this.choosing?.tapBoard(event);
    };
    tray.addEventListener("click", tap);
    const hurry = () => (this.motion.isHurried = this.viewsWaiting > 0);
    const keydown = (/** @type {Event} */ event) =>
      event instanceof KeyboardEvent && event.key === "Escape" && this.choosing?.letGo();
    return html(
      "div",
      { class: "game", pointerdown: hurry, keydown },
      seats,
      html("div", { class: "stage", click: tap }, picture, bubble, spoken),
      html(
        "div",
        { class: "panel" },
        status,
        html("div", { class: "mat" }, tray, hand, next),
        this.tools.element,
        aside,
        advice,
        list,
        story,
      ),
    );
  }

  /** @param {View} view */
  queue(view) {
    this.viewsWaiting += 1;
    this.view = null;
    this.shown = this.shown.then(() => this.present(view));
  }

  /** @param {View} view */
  async present(view) {
    const { parts } = this;
    this.element.setAttribute("data-phase", "moving");
    this.choosing = null;
    [parts.list, parts.bubble, parts.next].forEach((part) => fill(part));
    this.dropAdvice();
    if (view.board) this.startAfresh(view, view.board);
    for (const entry of view.board ? [] : view.entries) await this.play(entry, view.now);
    this.viewsWaiting -= 1;
    if (this.viewsWaiting > 0 || this.leaving.aborted) return;
    this.motion.isHurried = false;
    this.view = view;
    this.draw(view);
    const { phase, isForced } = view.now;
    const people = view.now.seats.filter(({ machine }) => machine === null).length;
    // The host may move for anyone, but does not unasked for those who may be on their phones.
    const isOwnTurn = view.mayAct && (!view.isHost || !site.isShared || people === 1);
    const isObvious = isOwnTurn && view.entries.length > 0 && !view.board && (phase === "throw" || isForced);
    // Not at once, since the action that brought this view may not have had its answer yet.
    this.acted.then(() => {
      if (preferences().auto && isObvious && this.view === view && !this.isWarned)
        this.act({ kind: "forced" }, false);
    });
  }

  dropAdvice() {
    fill(this.parts.advice);
    this.picture?.trails.querySelectorAll(".better").forEach((arrow) => arrow.remove());
  }

  /** @param {View} view @param {Board} board */
  startAfresh({ entries, now }, board) {
    this.picture = new Picture(board, board.name);
    this.position = now.position;
    fill(this.parts.picture, this.picture.element);
    fill(this.parts.story, html("p", {}, board.aim));
    entries.forEach((entry) => this.tell(entry));
    const thrown = entries.findLast((entry) => entry.casts.length);
    fill(this.parts.tray, thrown && fallen(thrown.casts[thrown.casts.length - 1], thrown.index));
    document.title = board.name;
  }

  /** @param {Entry} entry */
  tell({ text, seat, casts }) {
    const { story } = this.parts;
    const opens = (/** @type {number} */ index) => index === 0 && casts.length > 0;
    story.prepend(
      ...text
        .map((line, index) =>
          html(
            "p",
            { class: opens(index) && "opens" },
            seat !== null && sign(seat),
            html("span", {}, ...spoken(line)),
          ),
        )
        .reverse(),
    );
    [...story.children].slice(LINES_OF_STORY).forEach((line) => line.remove());
  }

  /** @param {Entry} entry @param {Now} now */
  async play(entry, now) {
    const { picture, parts, motion } = this;
    if (!picture) return;
    fill(picture.marks);
    if (entry.casts.length) {
      fill(parts.hand);
      this.drawSeats(now, entry.seat);
      fill(parts.status, now.seats[(entry.seat ?? now.mover) - 1].name);
    }
    for (const [index, cast] of entry.casts.entries()) {
      const dice = fallen(cast, entry.index + index);
      fill(parts.tray, dice);
      await motion.fall(dice);
      parts.hand.append(html("span", { class: "throw" }, html("b", {}, String(cast.value))));
    }
    if (entry.casts.length) await motion.look();
    // The trails show what the others have done since a seat last moved.
    if (entry.legs.length && now.seats[(entry.seat ?? 1) - 1].machine === null) fill(picture.trails);
    this.tell(entry);
    await motion.move(picture, this.position ?? entry.position, entry);
    this.position = entry.position;
  }

  /** @param {Now} now @param {number | null} active */
  drawSeats({ seats, winners, hasBegun, mover }, active) {
    const card = (
      /** @type {Now["seats"][number]} */ { name, machine, notes },
      /** @type {number} */ index,
    ) => {
      const seat = index + 1;
      const details = [
        seat === this.view?.seat && say("your-seat"),
        winners.includes(seat) && say("winner"),
        machine,
        ...notes,
      ];
      const content = [
        sign(seat),
        html("span", {}, html("b", {}, name), html("small", {}, details.filter(Boolean).join(" · "))),
      ];
      const mayStart = !hasBegun && seat !== mover && this.view?.mayAct;
      const start =
        mayStart &&
        html(
          "button",
          { type: "button", click: () => this.act({ kind: "first", seat }) },
          ...content,
          html("small", { class: "start" }, say("let-start")),
        );
      return html(
        "li",
        { class: `seat-${seat}`, "aria-current": seat === active && "true" },
        start || html("div", {}, ...content),
      );
    };
    fill(this.parts.seats, ...seats.map(card));
  }

  /** @param {View} view */
  draw(view) {
    const { now, mayAct } = view;
    const { parts, picture } = this;
    if (!picture) return;
    this.position = now.position;
    this.drawSeats(now, now.phase === "over" ? (now.winners[0] ?? null) : now.mover);
    const isWatcher = !view.isHost && view.seat === null;
    const aboutYou = isWatcher ? say("watching") : !view.isHost && mayAct && say("your-move");
    fill(parts.status, html("span", {}, now.status), aboutYou && html("small", {}, ` ${aboutYou}`));
    fill(parts.spoken, now.spoken.join(" "));
    fill(picture.marks);
    if (mayAct && now.phase === "play") {
      this.choosing = new Choosing(picture, now, parts, (index) => this.act({ kind: "choose", index }));
    } else {
      picture.show(now.position);
      fill(
        parts.hand,
        ...(now.phase === "over" ? [] : now.hand).map(({ value }) =>
          html("span", { class: "throw" }, html("b", {}, String(value))),
        ),
      );
    }
    fill(parts.next, ...this.nextSteps(view));
    this.drawAside(view);
    this.tools.update(view);
    this.element.setAttribute("data-phase", mayAct || now.phase === "over" ? now.phase : "waiting");
    // Whoever plays by keyboard has just lost the button that they pressed.
    if (!document.activeElement?.closest("button:enabled, a, input, select, dialog, .story")) {
      (parts.list.querySelector("button") ?? parts.next.querySelector("button, a"))?.focus({
        preventScroll: true,
      });
    }
  }

  /** @param {View} view */
  nextSteps({ now, mayAct, isHost }) {
    if (now.phase === "over") {
      return [
        html("a", { class: "button primary", href: linkTo("review", this.address) }, say("review")),
        isHost && html("a", { class: "button", href: "#/new" }, say("new-game")),
      ];
    }
    if (!mayAct)
      return [
        now.phase === "machine" && !now.aside.trouble && html("span", { class: "thinking" }, say("thinking")),
      ];
    if (now.phase === "throw")
      return [button(say("throw"), () => this.act({ kind: "throw" }), { class: "primary" })];
    return [
      now.canEnd &&
        button(now.throwsAgain ? say("move-no-more") : say("end-turn"), () => this.act({ kind: "end" })),
    ];
  }

  /** @param {View} view */
  drawAside({ now: { aside, seats, phase }, isHost }) {
    const action = (/** @type {string} */ label, /** @type {string} */ kind) =>
      button(label, () => this.act({ kind }));
    const remedies =
      isHost &&
      phase === "machine" &&
      html(
        "div",
        { class: "row" },
        action(say("try-again"), "again"),
        action(say("stand-in"), "stand-in"),
        action(say("give-up"), "resign"),
      );
    // On a phone they may be below the fold.
    const news = aside.notices.filter((notice) => !this.notices.includes(notice));
    if (news.length) toast(news.join("\n"));
    this.notices = aside.notices;
    const vacant = seats.findIndex((seat) => seat.isVacant) + 1;
    const fillers = html("div", { class: "row" });
    fill(
      this.parts.aside,
      ...aside.notices.map((notice) => html("p", { class: "notice" }, notice)),
      aside.trouble && html("div", { class: "problem" }, html("p", {}, aside.trouble), remedies),
      isHost &&
        vacant > 0 &&
        phase !== "over" &&
        html("div", { class: "notice" }, html("p", {}, say("vacant")), fillers),
      aside.remarks.length > 0 && html("pre", {}, aside.remarks.join("\n")),
    );
    if (!fillers.isConnected) return;
    /** @type {Promise<Offer>} */ (askAsHost({ ask: "offer" })).then(
      ({ opponents }) => {
        const all = [{ key: "you", name: say("a-person") }, ...opponents];
        fill(
          fillers,
          ...all.map(({ key, name }) =>
            button(name, () => this.act({ kind: "fill", seat: vacant, sitter: { who: key } })),
          ),
        );
      },
      (error) => toast(worded(error)),
    );
  }

  /** @param {Action} action @param {boolean} tutor */
  async act(action, tutor = preferences().tutor) {
    const { view } = this;
    if (!view || view === this.actedOn) return;
    this.actedOn = view;
    const answer = this.line.act(action, view.stamp, tutor).catch((error) => void toast(worded(error)));
    const acted = answer.then((warning) => {
      if (this.actedOn === view) [this.actedOn, this.isWarned] = [null, Boolean(warning)];
    });
    this.acted = acted;
    const warning = await answer;
    await this.shown;
    // After a later action, the warning would be about another position.
    if (warning && this.view && this.acted === acted) showWarning(this, warning);
  }
}

/** @param {Element} main @param {Address} address @param {AbortSignal} leaving */
export async function showGame(main, address, leaving) {
  const screen = new GameScreen(address, leaving);
  const offline = html("p", { class: "notice offline", role: "status" });
  fill(main, offline, screen.element);
  await screen.line.listen(leaving, (isOnline) => fill(offline, !isOnline && say("reconnecting")));
}
