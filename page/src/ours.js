// The kept rule sets and opponents, and the ways to get another.

import { button, dialog, fill, html } from "./dom.js";
import { openDrafts } from "./drafts.js";
import { action, attempt } from "./errors.js";
import { uploader } from "./files.js";
import { askName, beingLearned, learn } from "./keeping.js";
import {
  changeKept,
  freeName,
  keptChanges,
  keptTexts,
  renamed,
  undoKeptChange,
  unpacked,
} from "./kept_texts.js";
import { Picture } from "./picture.js";
import { askAsHost } from "./server.js";
import { downloadKept, linkOfRules, share } from "./sharing.js";
import { startWith } from "./start.js";
import { HAS_SERVER } from "./transport.js";
import { say } from "./words.js";
import { WorkPanel } from "./work.js";

/** @import { Drafts } from "./drafts.js" */
/** @import { KeptChange } from "./kept_texts.js" */

/** @param {string} link Perhaps broken over lines, or with words round it. */
async function openLink(link) {
  await askAsHost({ ask: "open-link", link });
  location.hash = link.slice(link.indexOf("#/rules/")).replace(/\s/g, "");
}

/** @param {KeptChange} change */
function inWords({ before, after }) {
  if (!after) return `${say("last-deleted")} ${before?.name}`;
  return `${before ? say("last-changed") : say("last-added")} ${after.name}`;
}

class KeptList {
  /** @param {Drafts} drafts @param {AbortSignal} leaving */
  constructor(drafts, leaving) {
    this.drafts = drafts;
    /** @type {KeptText[]} */
    this.all = [];
    this.list = html("ul", { class: "past kept" });
    this.history = html("div", { class: "row history" });
    /** @type {KeptChange | null} */
    this.undone = null;
    this.work = new WorkPanel(beingLearned, leaving);
  }

  async draw() {
    this.all = await keptTexts();
    this.drawHistory();
    fill(this.list, ...this.all.map((kept) => this.card(kept)));
  }

  drawHistory() {
    const [[last], { undone }] = [keptChanges(), this];
    const undo = async () => {
      this.undone = await undoKeptChange();
      await this.draw();
    };
    fill(
      this.history,
      last && html("small", {}, inWords(last)),
      last && action(say("undo"), undo),
      undone && action(say("redo"), () => this.change(undone.before, undone.after)),
    );
  }

  /** @param {KeptText | null} before @param {KeptText | null} after */
  change(before, after) {
    this.undone = null;
    return changeKept(before, after).finally(() => this.draw());
  }

  /** @param {KeptText} kept */
  async edit({ kind, text }) {
    this.drafts.replace(kind === "rules" ? await unpacked(text) : { opponent: text });
    location.hash = kind === "rules" ? "#/form" : "#/workshop/opponent";
  }

  /** @param {KeptText} kept */
  async learn(kept) {
    await learn(kept);
    this.work.setTexts(beingLearned);
    this.work.follow(true);
  }

  /** @param {KeptText} kept */
  showMore(kept) {
    const choice = (/** @type {string} */ label, /** @type {() => unknown} */ job) =>
      action(label, async () => {
        box.close();
        await job();
      });
    const rename = async (/** @type {string} */ name) => this.change(kept, await renamed(kept, name));
    const copy = async () => this.change(null, await renamed(kept, freeName(this.all, kept.kind, kept.name)));
    const box = dialog(
      kept.name,
      say("close"),
      choice(say("rename"), () => askName(say("rename"), kept.name, () => false, rename)),
      choice(say("make-copy"), copy),
      choice(say("download"), () => downloadKept(kept)),
      kept.kind === "rules" && choice(say("let-learn"), () => this.learn(kept)),
      choice(say("delete"), () => this.change(kept, null)),
    );
  }

  /** @param {KeptText} kept */
  card(kept) {
    const isRules = kept.kind === "rules";
    return html(
      "li",
      { class: "card" },
      html("div", {}, html("h3", {}, kept.name), !isRules && html("small", {}, say("opponent"))),
      button(say("play"), () => startWith(kept), { class: "primary" }),
      isRules && action(say("share"), () => share(kept)),
      action(say("edit"), () => this.edit(kept)),
      button(say("more"), () => this.showMore(kept)),
    );
  }

  /** @param {string} text @param {string} file Its name. */
  async takeFile(text, file) {
    const [, script] = /^(.+)\.rhai$/i.exec(file) ?? [];
    if (!script) return openLink((await linkOfRules(text)).url);
    await this.change(null, { kind: "opponent", name: freeName(this.all, "opponent", script), text });
  }

  receiving() {
    const link = html("input", { type: "text", "aria-label": say("link"), placeholder: say("paste-link") });
    const open = action(say("open"), () => openLink(link.value));
    link.addEventListener("keydown", ({ key }) => key === "Enter" && open.click());
    const file = uploader(say("open-file"), (text, name) => this.takeFile(text, name));
    const row = html("div", { class: "row" }, link, open, file);
    return html("section", { class: "card receiving" }, html("h2", {}, say("were-sent")), row);
  }
}

/** @param {Drafts} drafts @param {Offer} offer */
function startingPoints(drafts, { games }) {
  const tile = (/** @type {OfferedGame} */ { key, board }) => {
    const begin = async () => {
      // The rules of the command line are no game that a file can extend.
      /** @type {{ rules: string, hooks: string }} */
      const { rules, hooks } =
        key === "asked"
          ? await askAsHost({ ask: "texts", rules: key })
          : { rules: `extends = "${key}"\n`, hooks: "" };
      drafts.replace({ rules, hooks }, key);
      location.hash = "#/form";
    };
    const picture = new Picture(board, "", false).element;
    return html("button", { type: "button", click: attempt(begin) }, picture, board.name);
  };
  return html(
    "section",
    { class: "card" },
    html("h2", {}, say("make-your-own")),
    html("p", {}, say("nearest-game")),
    html("div", { class: "tiles" }, ...games.map(tile)),
    drafts.isWritten() && html("a", { class: "button", href: "#/form" }, say("go-on-draft")),
  );
}

/** @param {Element} main @param {AbortSignal} leaving */
export async function showOurs(main, leaving) {
  const { drafts, offer } = await openDrafts();
  const kept = new KeptList(drafts, leaving);
  await kept.draw();
  if (leaving.aborted) return;
  fill(
    main,
    html(
      "div",
      { class: "narrow" },
      html("h1", {}, say("ours")),
      kept.list,
      html("p", { class: "faint while-learning" }, say("while-learning")),
      kept.work.element,
      kept.history,
      startingPoints(drafts, offer),
      kept.receiving(),
      !HAS_SERVER && html("p", { class: "faint" }, say("rules-are-here")),
    ),
  );
  await kept.work.follow(false);
}
