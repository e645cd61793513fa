// A question of the form, with the control that its kind of answer needs.

import { button, checkbox, fill, html, select } from "./dom.js";
import { worded } from "./errors.js";
import { drawTrack, tapJumps, tapSquares } from "./tapping.js";
import { say } from "./words.js";

/** More answers than this go into a list that drops down. */
const MOST_BUTTONS = 5;

/** The parts are worked out when the answer's turn comes, from those then chosen. None take the key out.
 * @typedef {(key: string, parts: (chosen: string[]) => string[] | null) => Promise<void>} Answering */

export class QuestionRow {
  /** @param {Question} question @param {Answering} answer @param {() => { board: Board, draft: Draft }} rules As they now are. */
  constructor(question, answer, rules) {
    this.question = question;
    this.answer = answer;
    this.rules = rules;
    this.controls = html("div", { class: "row" });
    this.refusal = html("p", { class: "problem", role: "alert" });
    this.notice = html("p", { class: "notice", role: "status" });
    this.element = html(
      "fieldset",
      { class: "question", "data-key": question.key },
      html("legend", {}, question.label),
      html("p", { class: "faint" }, question.help),
      this.controls,
      this.refusal,
      this.notice,
    );
    this.draw();
  }

  /** @param {Question} question */
  update(question) {
    const isSame = JSON.stringify(question) === JSON.stringify(this.question);
    this.question = question;
    fill(this.refusal);
    fill(this.notice, question.whyIdle);
    if (!isSame) this.draw();
  }

  /** @param {Question[]} others Those whose answers have changed with this one's. */
  tellOf(others) {
    const lines = others.map(({ label, answer }) => `\n${label} ${answer}`);
    if (lines.length) fill(this.notice, say("also-changed"), ...lines);
  }

  draw() {
    const focusable = () => [...this.controls.querySelectorAll("button, input, select")];
    const focused = focusable().findIndex((control) => control === document.activeElement);
    const canReset = this.question.isInText && this.question.control !== "editor";
    const reset = canReset && button(say("reset"), () => this.give(() => null), { class: "quiet" });
    fill(this.controls, ...this.control(), reset);
    const again = focusable()[focused];
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** @param {(chosen: string[]) => string[] | null} parts */
  async give(parts) {
    try {
      await this.answer(this.question.key, parts);
    } catch (error) {
      // What was typed stays, to be mended.
      if (this.question.control !== "typed") this.draw();
      fill(this.refusal, worded(error));
      this.refusal.scrollIntoView({ block: "nearest" });
    }
  }

  /** @returns {Child[]} */
  control() {
    const { question } = this;
    const give = (/** @type {string[]} */ parts) => this.answer(question.key, () => parts);
    const onBoard = (/** @type {() => void} */ open) => [
      button(say("tap-board"), open),
      html("span", { class: "answer" }, question.answer),
    ];
    switch (question.control) {
      case "one":
        return this.oneOf();
      case "many":
        return question.options.map((option) => this.tick(option));
      case "squares":
        return onBoard(() => tapSquares(question, this.rules().board, give));
      case "jumps":
        return onBoard(() => tapJumps(question, this.rules().board, give));
      case "track":
        return onBoard(() => drawTrack(question, this.rules().board, this.rules().draft, give));
      case "typed":
        return [this.typed()];
      case "editor":
        return [
          html("a", { class: "button", href: "#/workshop" }, say("as-text")),
          html("span", { class: "answer" }, question.answer),
        ];
    }
  }

  oneOf() {
    const { options, chosen, label } = this.question;
    // The same size again would still clear the board.
    const choose = (/** @type {string} */ value) => value !== chosen[0] && this.give(() => [value]);
    if (options.length <= MOST_BUTTONS)
      return options.map(({ value, label }) =>
        button(label, () => choose(value), { "aria-pressed": String(value === chosen[0]) }),
      );
    const items = options.map(({ value, label }) => ({ key: value, name: label }));
    return [select(items, chosen[0], choose, { "aria-label": label })];
  }

  /** @param {Answer} option */
  tick({ value, label }) {
    const change = (/** @type {boolean} */ isTicked) =>
      this.give((chosen) => [...chosen.filter((other) => other !== value), ...(isTicked ? [value] : [])]);
    return checkbox(label, this.question.chosen.includes(value), change);
  }

  typed() {
    const { chosen, label } = this.question;
    const box = html("input", { type: "text", value: chosen[0], "aria-label": label, autocapitalize: "off" });
    box.addEventListener("change", () => this.give(() => [box.value]));
    return box;
  }
}
