// The rules as questions. Each answer edits the workshop's text, so the two are views of one file.

import { button, dialog, fill, html } from "./dom.js";
import { isAtRisk, openDrafts } from "./drafts.js";
import { attempt, toast, worded } from "./errors.js";
import { Denied } from "./failures.js";
import { askToKeep, suggestedName } from "./keeping.js";
import { QuestionRow } from "./questions.js";
import { Queue } from "./queue.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { askAsHost } from "./server.js";
import { Verdict } from "./verdict.js";
import { onSleepOrWake } from "./waking.js";
import { say } from "./words.js";
import { WorkPanel } from "./work.js";

/** @import { Drafts } from "./drafts.js" */
/** @import { Answering } from "./questions.js" */

class FormScreen {
  /** @param {Drafts} drafts @param {Form} form @param {AbortSignal} leaving */
  constructor(drafts, form, leaving) {
    this.drafts = drafts;
    this.form = form;
    this.leaving = leaving;
    /** The texts of the rules before each answer. @type {string[]} */
    this.earlier = [];
    /** Answers are put in one at a time, each into the text that the last has left. */
    this.queue = new Queue();
    const click = () => this.enlarge();
    this.picture = html("button", { type: "button", "aria-label": say("enlarge"), click });
    this.sentences = html("ul", { class: "sentences", tabindex: 0, "aria-label": say("rules"), click });
    this.verdict = new Verdict(leaving);
    this.risk = html("p", { class: "problem", role: "alert" });
    this.undo = button(
      say("undo"),
      attempt(() => this.queue.inTurn(() => this.takeBack())),
    );
    /** @type {Answering} */
    const answer = (key, parts) => this.queue.inTurn(() => this.answer(key, parts));
    const rules = () => ({ board: this.form.board, draft: drafts.current.draft });
    this.rows = form.questions.map((question) => new QuestionRow(question, answer, rules));
    this.draw(form);
  }

  /** @param {string} key @param {(chosen: string[]) => string[] | null} parts */
  async answer(key, parts) {
    const { draft } = this.drafts.current;
    const before = this.form.questions;
    const place = before.findIndex((question) => question.key === key);
    /** @type {FileText} */
    const { text } = await askAsHost({ ask: "answer", draft, key, parts: parts(before[place].chosen) });
    await this.write(text, () => this.earlier.push(draft.rules));
    // What is typed, such as the list of throws, only spells out other answers.
    const hasFollowed = (/** @type {Question} */ { answer, control }, /** @type {number} */ index) =>
      index !== place && control !== "typed" && answer !== before[index].answer;
    this.rows[place].tellOf(this.form.questions.filter(hasFollowed));
  }

  async takeBack() {
    const rules = this.earlier.at(-1);
    if (rules !== undefined) await this.write(rules, () => this.earlier.pop());
  }

  /** @param {string} rules @param {() => unknown} noteIt */
  async write(rules, noteIt) {
    /** @type {Form} */
    const form = await askAsHost({ ask: "form", draft: { ...this.drafts.current.draft, rules } });
    this.drafts.write({ rules }, form.base);
    noteIt();
    this.draw(form);
  }

  async followOtherTabs() {
    if (!this.drafts.refresh()) return;
    this.earlier = [];
    this.draw(await askAsHost({ ask: "form", draft: this.drafts.current.draft }));
  }

  /** @param {Form} form */
  draw(form) {
    const before = this.form.board.sentences;
    this.form = form;
    form.questions.forEach((question, index) => this.rows[index].update(question));
    fill(this.picture, trackPicture(form.board));
    const sentence = (/** @type {string} */ text) =>
      html("li", {}, before.includes(text) ? text : html("mark", {}, text));
    fill(this.sentences, ...form.board.sentences.map(sentence));
    const changed = this.sentences.querySelector("mark");
    if (changed) this.sentences.scrollTop = changed.offsetTop;
    this.undo.disabled = this.earlier.length === 0;
    fill(this.risk, isAtRisk() && say("not-kept"));
    this.verdict.judge(this.drafts.current.draft);
  }

  enlarge() {
    dialog(say("rules"), say("close"), trackPicture(this.form.board), ...rulesInWords(this.form.board));
  }

  async study() {
    const texts = { draft: this.drafts.current.draft, original: this.form.base };
    const work = new WorkPanel(texts, this.leaving);
    work.areChartsFolded = true;
    const refusal = html("p", { class: "notice", role: "alert" });
    const against = html("p", { class: "faint" }, `${say("compared-with")} ${this.form.baseName}`);
    const box = dialog(say("what-changes"), say("close"), against, refusal, work.element);
    const stop = () => work.isFollowing && askAsHost({ ask: "stop" }).catch(() => {});
    await work.start("study").then(
      () => box.addEventListener("close", stop),
      (error) => fill(refusal, worded(error)),
    );
  }

  layOut() {
    const titles = [...new Set(this.form.questions.map(({ group }) => group))];
    const group = (/** @type {string} */ title, /** @type {number} */ index) =>
      html(
        "details",
        { open: index === 0 },
        html("summary", {}, title),
        ...this.rows.filter(({ question }) => question.group === title).map(({ element }) => element),
      );
    const afterAnswers = (/** @type {() => Promise<void>} */ job) => attempt(() => this.queue.idle.then(job));
    const keep = () => askToKeep("rules", this.drafts.current.draft, suggestedName(this.form));
    const actions = html(
      "div",
      { class: "actions" },
      this.undo,
      button(
        say("what-changes"),
        afterAnswers(() => this.study()),
      ),
      button(say("keep-text"), afterAnswers(keep), { class: "primary" }),
    );
    const top = html(
      "div",
      { class: "spread" },
      html("h1", {}, say("ours")),
      html("a", { class: "button", href: "#/workshop" }, say("as-text")),
    );
    return html(
      "div",
      { class: "form" },
      html("section", { class: "outcome" }, this.picture, this.sentences, this.verdict.element),
      html("section", { class: "questions" }, top, this.risk, ...titles.map(group), actions),
    );
  }
}

/** @param {Element} main @param {AbortSignal} leaving */
export async function showForm(main, leaving) {
  if (!leaving.aborted) fill(main, html("p", { class: "narrow thinking" }, say("thinking")));
  const { drafts } = await openDrafts();
  /** @type {Form} */
  let form;
  try {
    form = await askAsHost({ ask: "form", draft: drafts.current.draft });
  } catch (error) {
    if (!(error instanceof Denied) || leaving.aborted) throw error;
    const why = html("p", { class: "problem", role: "alert" }, `${say("mend-text")}\n${error.message}`);
    const mend = html("a", { class: "button primary", href: "#/workshop" }, say("as-text"));
    return fill(main, html("div", { class: "narrow" }, why, mend));
  }
  if (leaving.aborted) return;
  const screen = new FormScreen(drafts, form, leaving);
  const follow = () =>
    screen.queue.inTurn(() => screen.followOtherTabs()).catch((error) => toast(worded(error)));
  addEventListener("storage", follow, { signal: leaving });
  onSleepOrWake(follow, leaving);
  fill(main, screen.layOut());
}
