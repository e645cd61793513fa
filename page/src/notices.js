// What a game has to say beside its moves: notices, a machine's failure, and a seat to fill.

import { button, fill, html } from "./dom.js";
import { askAsHost } from "./server.js";
import { say } from "./words.js";
import { downloadGame } from "./files.js";
import { HAS_SERVER } from "./transport.js";
import { attempt, toast, worded } from "./errors.js";

export class NoticeList {
  /** @param {(action: Action) => unknown} act @param {Address} address */
  constructor(act, address) {
    this.act = act;
    this.address = address;
    this.element = html("div", { class: "notices", role: "status" });
    /** Those that have been shown. @type {string[]} */
    this.notices = [];
  }

  /** @param {View} view */
  draw({ now: { notices, seats, phase }, isHost }) {
    // On a phone they may be below the fold.
    const unsaved = HAS_SERVER ? say("unsaved") : say("unsaved-here");
    const all = notices.isUnsaved ? [unsaved, ...notices.messages] : notices.messages;
    const news = all.filter((notice) => !this.notices.includes(notice));
    if (news.length) toast(news.join("\n"));
    this.notices = all;
    const rescue =
      isHost &&
      button(
        say("download-game"),
        attempt(() => downloadGame(this.address)),
      );
    const remedies = isHost && phase === "machine" && this.remedies();
    const vacant = seats.findIndex((seat) => seat.isVacant) + 1;
    fill(
      this.element,
      notices.error && html("div", { class: "problem" }, html("p", {}, notices.error), remedies),
      notices.isUnsaved && html("div", { class: "problem" }, html("p", {}, unsaved), rescue),
      isHost && vacant > 0 && phase !== "over" && this.vacancy(vacant),
      ...notices.messages.map((notice) => html("p", { class: "notice" }, notice)),
      notices.remarks.length > 0 && html("pre", {}, notices.remarks.join("\n")),
    );
  }

  remedies() {
    return html(
      "div",
      { class: "row" },
      button(say("try-again"), () => this.act({ kind: "again" })),
      button(say("stand-in"), () => this.act({ kind: "stand-in" })),
      button(say("give-up"), () => this.act({ kind: "forfeit" })),
    );
  }

  /** @param {number} seat */
  vacancy(seat) {
    const row = html("div", { class: "row" });
    const offer = (/** @type {Offer} */ { opponents }) => {
      const all = [{ key: "you", name: say("a-person") }, ...opponents];
      fill(
        row,
        ...all.map(({ key, name }) =>
          button(name, () => this.act({ kind: "fill", seat, choice: { who: key } })),
        ),
      );
    };
    askAsHost({ ask: "offer" }).then(offer, (error) => toast(worded(error)));
    return html("div", { class: "notice" }, html("p", {}, say("vacant")), row);
  }
}
