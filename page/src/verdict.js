// Says whether some rules can be won, and how long a game takes, from sample games.

import { Checker } from "./checker.js";
import { fill, html } from "./dom.js";
import { OPPONENT_FILE } from "./drafts.js";
import { worded } from "./errors.js";
import { say } from "./words.js";

export class Verdict {
  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.element = html("div", { class: "verdict", role: "status" });
    /** What was found by reading the text, which is for its editor and says nothing of a game. @type {Problem[]} */
    this.ofTheText = [];
    this.checker = new Checker(
      (checked, isFinal) => (isFinal ? this.draw(checked) : (this.ofTheText = checked.warnings)),
      (error) => fill(this.element, html("p", { class: "problem" }, worded(error))),
      leaving,
    );
  }

  /** @param {{ rules: string, hooks: string }} texts */
  judge({ rules, hooks }) {
    fill(this.element, html("p", { class: "thinking" }, say("checking")));
    this.checker.check({ draft: { rules, hooks, opponent: "" }, original: "default" });
  }

  /** @param {Checked} checked */
  draw({ summary, problems, warnings }) {
    const ofRules = (/** @type {Problem[]} */ all, /** @type {string} */ kind) =>
      all.filter(({ file }) => file !== OPPONENT_FILE).map(({ text }) => html("p", { class: kind }, text));
    const isOfGames = (/** @type {Problem} */ { text }) =>
      this.ofTheText.every((known) => known.text !== text);
    fill(
      this.element,
      ...ofRules(problems, "problem"),
      ...ofRules(warnings.filter(isOfGames), "notice"),
      summary && html("p", { class: "sound" }, summary),
    );
  }
}
