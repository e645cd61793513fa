// The editor for rules, hooks and an opponent, beside a board that follows what is typed.

import { button, dialog, fill, html, select } from "./dom.js";
import { Editor } from "./editor.js";
import { download, uploader } from "./files.js";
import { recall, remember } from "./kept.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { askAsHost, say, startGame } from "./server.js";
import { attempt, toast, worded } from "./trouble.js";
import { WorkPanel } from "./work.js";

/** After the last key, in milliseconds: for a quick look, and then for sample games. */
const [LOOK_AFTER, PLAY_AFTER] = [150, 900];
/** @type {{ part: keyof Draft, file: string }[]} */
const FILES = [
  { part: "rules", file: "rules.toml" },
  { part: "hooks", file: "hooks.rhai" },
  { part: "opponent", file: "mine.rhai" },
];

const EXAMPLE_HOOK = 'fn allow(move) {\n    if move.value == 8 { "no eights" }\n}';

class Workshop {
  /** @param {Draft} draft @param {string} original The key of the rules that it started from. @param {AbortSignal} leaving */
  constructor(draft, original, leaving) {
    this.draft = draft;
    this.original = original;
    this.open = 0;
    this.timer = 0;
    /** Counts the changes, so that an answer about an earlier text is dropped. */
    this.changes = 0;
    this.isChecking = false;
    const labels = [say("rules"), say("hooks"), say("opponent")];
    this.editors = FILES.map(
      ({ part }, index) =>
        new Editor(labels[index], part === "hooks" ? `${say("hooks-empty")}\n${EXAMPLE_HOOK}` : "", (text) =>
          this.change({ [part]: text }),
        ),
    );
    this.tabs = labels.map((label, index) => button(label, () => this.show(index)));
    this.problems = html("div", { class: "problems", role: "status" });
    this.picture = html("div");
    this.words = html("div");
    this.work = new WorkPanel(leaving, (problem) => this.problem(problem));
    this.write(draft);
    this.show(0);
  }

  /** @param {number} open */
  show(open) {
    this.open = open;
    this.editors.forEach((editor, index) => (editor.element.hidden = index !== open));
    this.tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(index === open)));
  }

  /** @param {Partial<Draft>} texts */
  write(texts) {
    FILES.forEach(({ part }, index) => texts[part] !== undefined && this.editors[index].write(texts[part]));
    this.change(texts);
  }

  /** @param {Partial<Draft>} texts */
  change(texts) {
    this.draft = { ...this.draft, ...texts };
    this.changes += 1;
    remember("draft", { draft: this.draft, original: this.original });
    this.checkSoon(false);
  }

  /** @param {boolean} byPlaying */
  checkSoon(byPlaying) {
    clearTimeout(this.timer);
    const check = () => this.check(byPlaying).catch((error) => toast(worded(error)));
    this.timer = setTimeout(check, byPlaying ? PLAY_AFTER : LOOK_AFTER);
  }

  /** Sample games may take long, so only one lot is out at a time. @param {boolean} byPlaying */
  async check(byPlaying) {
    if (byPlaying && this.isChecking) return this.checkSoon(true);
    const { changes, draft } = this;
    this.isChecking ||= byPlaying;
    /** @type {Checked} */
    const { board, problems } = await askAsHost({ ask: "check", draft, by_playing: byPlaying }).finally(
      () => (this.isChecking &&= !byPlaying),
    );
    if (changes !== this.changes) return;
    this.picture.classList.toggle("outdated", !board);
    if (board && !byPlaying) {
      fill(this.picture, trackPicture(board));
      fill(this.words, ...rulesInWords(board));
    }
    FILES.forEach(({ file }, index) => {
      const own = problems.find((problem) => problem.file === file);
      this.editors[index].markFault(own?.line ?? null);
      this.tabs[index].classList.toggle("faulty", own !== undefined);
    });
    fill(
      this.problems,
      ...(problems.length
        ? problems.map((problem) => this.problem(problem))
        : [html("p", { class: "sound" }, say("sound"))]),
    );
    if (!byPlaying && !problems.length) this.checkSoon(true);
  }

  /** A tap on it goes to its line. @param {Problem} problem */
  problem({ file, line, text }) {
    const index = FILES.findIndex((known) => known.file === file);
    const goThere = () => {
      this.show(index);
      this.editors[index].goTo(line ?? 1);
    };
    return button(text, goThere, { class: "problem" });
  }

  download() {
    const { part, file } = FILES[this.open];
    // On disk the rules must name their hooks, which here they need not.
    const isToName = part === "rules" && this.draft.hooks.trim() !== "";
    download(
      file,
      isToName
        ? `script = "${FILES[1].file}"\n${this.draft.rules.replace(/^\s*script\s*=.*\n?/im, "")}`
        : this.draft[part],
    );
  }

  /** Rules go to their own tab, and a script to the open one if that can take it. @param {string} text @param {string} name */
  upload(text, name) {
    const isRules = /\.toml(\.txt)?$/i.test(name);
    this.show(isRules ? 0 : this.open || (/fn\s+(choose|score)\b/.test(text) ? 2 : 1));
    this.write({ [FILES[this.open].part]: text });
  }

  /** @param {string} original */
  async startFrom(original) {
    /** @type {Draft} */
    const { rules, hooks } = await askAsHost({ ask: "texts", rules: original });
    this.original = original;
    this.work.forget();
    this.write({ rules, hooks });
  }

  /** @param {string} who The key of the opponent. */
  async play(who) {
    const pick = { rules: "draft", draft: this.draft };
    /** @type {Board} */
    const { seats } = await askAsHost({ ask: "board", pick });
    location.hash = await startGame({
      from: "pick",
      pick,
      sitters: seats.map((_, index) => ({ who: index ? who : "you" })),
    });
  }
}

/** Asks first if that would replace rules which have been edited. @param {Workshop} workshop @param {Offer} offer */
function startingPoint(workshop, { games }) {
  const list = select(
    games.map(({ key, board }) => ({ key, name: board.name })),
    workshop.original,
    () => change(),
  );
  const change = attempt(async () => {
    const [wanted, { draft }] = [list.value, workshop];
    /** @type {Draft} */
    const unedited = await askAsHost({ ask: "texts", rules: workshop.original });
    if (unedited.rules === draft.rules && unedited.hooks === draft.hooks) return workshop.startFrom(wanted);
    list.value = workshop.original;
    const replace = attempt(async () => {
      box.close();
      list.value = wanted;
      await workshop.startFrom(wanted);
    });
    const box = dialog(
      say("start-from"),
      say("close"),
      html("p", {}, say("replace-sure")),
      button(say("replace"), replace, { class: "primary" }),
    );
  });
  return html("label", { class: "field" }, say("start-from"), list);
}

/** @param {Element} main @param {AbortSignal} leaving */
export async function showWorkshop(main, leaving) {
  /** @type {Offer} */
  const offer = await askAsHost({ ask: "offer" });
  const kept = recall("draft", /** @type {{ draft: Draft, original: string } | null} */ (null));
  const original = offer.games.find(({ key }) => key === kept?.original)?.key ?? offer.usual;
  /** @type {Draft} */
  const draft = kept?.draft ?? (await askAsHost({ ask: "texts", rules: original }));
  if (leaving.aborted) return;
  const workshop = new Workshop(draft, original, leaving);
  leaving.addEventListener("abort", () => clearTimeout(workshop.timer));
  const work = (/** @type {"study" | "learn" | "match"} */ kind) =>
    attempt(() => workshop.work.start(kind, workshop.draft, workshop.original));
  const files = [
    button(say("download"), () => workshop.download()),
    uploader(say("upload"), (text, name) => workshop.upload(text, name)),
  ];
  const actions = html(
    "div",
    { class: "row" },
    button(
      say("play-rules"),
      attempt(() => workshop.play("hard")),
      { class: "primary" },
    ),
    button(say("study"), work("study")),
    button(say("learn"), work("learn")),
    button(
      say("play-script"),
      attempt(() => workshop.play("draft")),
    ),
    button(say("match"), work("match")),
  );
  fill(
    main,
    html(
      "div",
      { class: "workshop" },
      html("div", { class: "spread" }, html("h1", {}, say("workshop")), startingPoint(workshop, offer)),
      html(
        "section",
        { class: "writing" },
        html(
          "div",
          { class: "spread" },
          html("div", { class: "tabs" }, ...workshop.tabs),
          html("div", { class: "row" }, ...files),
        ),
        ...workshop.editors.map((editor) => editor.element),
        workshop.problems,
        actions,
        workshop.work.element,
      ),
      html("section", { class: "card about" }, workshop.picture, workshop.words),
    ),
  );
  await workshop.work.takeUp().catch((error) => toast(worded(error)));
}
