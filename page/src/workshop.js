// The editor for rules, hooks and an opponent, beside a board that follows what is typed.

import { Checker } from "./checker.js";
import { button, fill, html, select } from "./dom.js";
import { earlierTexts, FILES, isAtRisk, openDrafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { download, uploader } from "./files.js";
import { askToKeep, suggestedName } from "./keeping.js";
import { showReference } from "./reference.js";
import { showEarlierTexts, startFrom, upload } from "./replacing.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { askAsHost, linkTo, startGame } from "./server.js";
import { say } from "./words.js";
import { action, attempt, worded } from "./errors.js";
import { onSleepOrWake } from "./waking.js";
import { WorkPanel } from "./work.js";

/** @import { Drafts } from "./drafts.js" */

const EXAMPLE_HOOK = 'fn allow(move) {\n    if move.value == 8 { "no eights" }\n}';

export class Workshop {
  /** @param {Drafts} drafts @param {Offer} offer @param {AbortSignal} leaving */
  constructor(drafts, offer, leaving) {
    this.drafts = drafts;
    const labels = { rules: say("rules"), hooks: say("hooks"), opponent: say("opponent") };
    this.files = FILES.map(({ part, file }) => {
      const placeholder = part === "hooks" ? `${say("hooks-empty")}\n${EXAMPLE_HOOK}` : "";
      const editor = new Editor(labels[part], placeholder, (text) => this.write({ [part]: text }));
      return { part, file, editor, tab: button(labels[part], () => this.show(part)) };
    });
    this.open = this.files[0];
    const games = offer.games.map(({ key, board }) => ({ key, name: board.name }));
    this.games = select(games, drafts.current.original, (game) => {
      // The list follows once the texts have been replaced.
      this.games.value = drafts.current.original;
      attempt(() => startFrom(this, game))();
    });
    this.earlier = button(say("earlier-texts"), () => showEarlierTexts(this));
    this.risk = html("p", { class: "problem", role: "alert" });
    this.problems = html("div", { class: "problems", role: "status" });
    this.verdict = html("p", { role: "status" });
    this.about = html("section", { class: "card about" });
    this.work = new WorkPanel(drafts.current, leaving, (problem) => this.problem(problem));
    this.checker = new Checker(
      (checked, isFinal) => this.drawChecked(checked, isFinal),
      (error) => this.drawUnchecked(error),
      leaving,
    );
    this.show("rules");
    this.draw();
  }

  /** @param {keyof Draft} part */
  show(part) {
    for (const file of this.files) {
      if (file.part === part) this.open = file;
      file.editor.element.hidden = file.part !== part;
      file.tab.setAttribute("aria-pressed", String(file.part === part));
    }
  }

  /** @param {Partial<Draft>} texts @param {string} [original] The key of the game that they come from. */
  write(texts, original) {
    this.drafts.write(texts, original);
    this.draw();
  }

  /** The same, but what it replaces is kept among the earlier texts. @param {Partial<Draft>} texts @param {string} [original] */
  replace(texts, original) {
    this.drafts.replace(texts, original);
    this.draw();
  }

  draw() {
    const { current } = this.drafts;
    this.files.forEach(({ part, editor }) => editor.write(current.draft[part]));
    this.games.value = current.original;
    this.earlier.hidden = earlierTexts().length === 0;
    fill(this.risk, isAtRisk() && say("not-kept"));
    fill(this.verdict, html("span", { class: "thinking" }, say("checking")));
    this.work.setTexts(current);
    this.checker.check(current);
  }

  /** @param {unknown} error */
  drawUnchecked(error) {
    this.about.classList.add("outdated");
    fill(this.problems);
    fill(this.verdict, html("span", { class: "problem" }, worded(error)));
  }

  /** @param {Checked} checked @param {boolean} isFinal */
  drawChecked({ board, problems, warnings, notes }, isFinal) {
    this.about.classList.toggle("outdated", !board);
    if (board) fill(this.about, trackPicture(board), ...rulesInWords(board));
    for (const { file, editor, tab } of this.files) {
      const own = problems.find((problem) => problem.file === file);
      editor.markFault(own?.line ?? null);
      tab.classList.toggle("faulty", own !== undefined);
    }
    const { current } = this.drafts;
    const note = (/** @type {Note} */ { text, mended }) => {
      // The note stays a moment after a key, when its remedy is of an older text.
      const mend = () =>
        mended !== null && current === this.drafts.current && this.replace({ rules: mended });
      return html(
        "div",
        { class: "notice" },
        html("p", {}, text),
        mended !== null && button(say("comment-out"), mend),
      );
    };
    fill(
      this.problems,
      ...problems.map((problem) => this.problem(problem)),
      ...warnings.map((warning) => this.problem(warning, "notice")),
      ...notes.map(note),
    );
    if (isFinal) fill(this.verdict, problems.length === 0 && html("span", { class: "sound" }, say("sound")));
  }

  /** A tap on it goes to its line. @param {Problem} problem @param {string} kind Its class. */
  problem({ file, line, text }, kind = "problem") {
    const { part, editor } = this.files.find((known) => known.file === file) ?? this.files[0];
    const goThere = () => {
      this.show(part);
      editor.goTo(line ?? 1);
    };
    return button(text, goThere, { class: kind });
  }

  async download() {
    const { part, file } = this.open;
    const { draft } = this.drafts.current;
    let text = draft[part];
    try {
      // On disk the rules must name their hooks, which here they need not.
      if (part === "rules" && draft.hooks.trim()) ({ text } = await askAsHost({ ask: "rules-file", draft }));
    } finally {
      // A text can be saved even when the server has stopped.
      download(file, text);
    }
  }

  /** Keeps the opponent if that is open, and else the rules with their hooks. */
  async keep() {
    const { draft } = this.drafts.current;
    if (this.open.part === "opponent") return askToKeep("opponent", draft, say("my-opponent"));
    return askToKeep("rules", draft, suggestedName(await askAsHost({ ask: "form", draft })));
  }

  showReference() {
    const { part } = this.open;
    return showReference(part, (text) => this.replace({ [part]: text }));
  }

  /** @param {string} who The key of the opponent. */
  async play(who) {
    const pick = { rules: "draft", draft: this.drafts.current.draft };
    /** @type {Board} */
    const { seats } = await askAsHost({ ask: "board", pick });
    const seatChoices = seats.map((_, index) => ({ who: index ? who : "you" }));
    location.hash = linkTo("game", await startGame({ from: "pick", pick, seatChoices }));
  }

  layOut() {
    const files = [
      action(say("download"), () => this.download()),
      uploader(say("upload"), (text, name) => upload(this, text, name)),
      this.earlier,
      action(say("reference"), () => this.showReference()),
    ];
    const actions = [
      button(
        say("play-rules"),
        attempt(() => this.play("hard")),
        { class: "primary" },
      ),
      action(say("keep-text"), () => this.keep()),
      action(say("study"), () => this.work.start("study")),
      action(say("learn"), () => this.work.start("learn")),
      action(say("play-script"), () => this.play("draft")),
      action(say("match"), () => this.work.start("match")),
    ];
    const tabs = html("div", { class: "tabs" }, ...this.files.map(({ tab }) => tab));
    const writing = html(
      "section",
      { class: "writing" },
      html("div", { class: "spread" }, tabs, html("div", { class: "row" }, ...files)),
      this.risk,
      ...this.files.map(({ editor }) => editor.element),
      this.problems,
      this.verdict,
      html("div", { class: "row" }, ...actions),
      this.work.element,
    );
    const start = html("label", { class: "field" }, say("start-from"), this.games);
    const asQuestions = html("a", { class: "button", href: "#/form" }, say("as-questions"));
    const top = html("div", { class: "spread" }, html("h1", {}, say("workshop")), asQuestions, start);
    return html("div", { class: "workshop" }, top, writing, this.about);
  }
}

/** @param {Element} main @param {string} part The text to show first. @param {AbortSignal} leaving */
export async function showWorkshop(main, part, leaving) {
  const { drafts, offer } = await openDrafts();
  if (leaving.aborted) return;
  const workshop = new Workshop(drafts, offer, leaving);
  if (part === "opponent") workshop.show(part);
  const followOtherTabs = () => {
    if (drafts.refresh()) workshop.draw();
  };
  addEventListener("storage", followOtherTabs, { signal: leaving });
  onSleepOrWake(followOtherTabs, leaving);
  fill(main, workshop.layOut());
  // Work goes on while the page is away.
  await workshop.work.follow(false);
}
