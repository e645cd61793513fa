// The editor's long work: its progress, stopping it, and what came of it.

import { button, fill, html, sleep } from "./dom.js";
import { Offline } from "./failures.js";
import { askAsHost } from "./server.js";
import { say } from "./words.js";
import { studyInPictures } from "./study.js";
import { attempt, toast, worded } from "./errors.js";
import { untilShown } from "./waking.js";

/** In milliseconds. */
const ASK_EVERY = 400;
const PATIENCE = 3000;

/** Whether the last work that this tab began was the learning of a kept rule set. */
let isInBackground = false;

/** Work in the background makes way for any other. @param {WorkOrder} order */
export async function startWork(order, inBackground = false) {
  if (isInBackground) {
    await askAsHost({ ask: "stop" });
    while (/** @type {Work} */ (await askAsHost({ ask: "progress" })).running) await sleep(ASK_EVERY);
    isInBackground = false;
  }
  await askAsHost({ ask: "work", ...order });
  isInBackground = inBackground;
}

/** Whether some work was done on these texts, as far as they bear on it. @param {WorkOrder} order @param {KeptDraft} texts */
function isAbout(order, { draft, original }) {
  if (order.kind === "study" && order.original !== original) return false;
  if (order.kind === "match" && order.draft.opponent !== draft.opponent) return false;
  return order.draft.rules === draft.rules && order.draft.hooks === draft.hooks;
}

export class WorkPanel {
  /** @param {KeptDraft} texts @param {AbortSignal} leaving @param {(problem: Problem) => Node} [showProblem] */
  constructor(texts, leaving, showProblem = ({ text }) => html("p", { class: "problem" }, text)) {
    this.texts = texts;
    this.leaving = leaving;
    this.showProblem = showProblem;
    this.element = html("section", { class: "card work" });
    /** @type {Work["done"]} */
    this.done = null;
    this.isFollowing = false;
    this.areChartsFolded = false;
    /** Whether this tab has started work or shown a result, so that its absence needs a word. */
    this.isExpected = false;
  }

  /** @param {WorkOrder["kind"]} kind */
  async start(kind) {
    try {
      await startWork({ kind, ...this.texts });
      this.isExpected = true;
    } finally {
      // If it was refused because other work is running, that is shown, with its Stop.
      this.follow(true);
    }
  }

  /** @param {KeptDraft} texts Those that the editor now has. */
  setTexts(texts) {
    this.texts = texts;
    if (!this.isFollowing) this.drawResult();
  }

  /** Shows the progress of any work until it ends, and then its result. @param {boolean} scrollsToIt */
  async follow(scrollsToIt) {
    if (this.isFollowing) return;
    this.isFollowing = true;
    const bar = html("progress", { "aria-label": say("progress") });
    const doing = html("span");
    const stop = button(
      say("stop"),
      attempt(() => askAsHost({ ask: "stop" }, { patience: PATIENCE })),
    );
    const showProgress = (/** @type {string} */ text) => {
      fill(doing, text);
      if (bar.isConnected) return;
      fill(this.element, html("div", { class: "spread" }, doing, stop), bar);
      if (scrollsToIt) this.element.scrollIntoView({ block: "nearest" });
    };
    for (await untilShown(); !this.leaving.aborted; await untilShown()) {
      try {
        /** @type {Work} */
        const { running, done } = await askAsHost({ ask: "progress" }, { patience: PATIENCE });
        this.done = done;
        if (!running) break;
        bar.value = running.done;
        showProgress(`${running.doing}… ${Math.round(100 * running.done)}%`);
      } catch (error) {
        if (!(error instanceof Offline)) {
          toast(worded(error));
          break;
        }
        fill(doing, worded(error));
      }
      await sleep(ASK_EVERY);
    }
    this.isFollowing = false;
    this.drawResult();
  }

  drawResult() {
    if (!this.done) return fill(this.element);
    if (!isAbout(this.done.subject, this.texts))
      return fill(this.element, this.isExpected && html("p", { class: "faint" }, say("result-outdated")));
    this.isExpected = true;
    const { text, problem, study } = this.done.report;
    fill(
      this.element,
      ...text.map((line) => html("p", { role: "status" }, line)),
      problem && this.showProblem(problem),
      study &&
        html(
          "details",
          { open: !this.areChartsFolded },
          html("summary", {}, say("all-figures")),
          html("div", { class: "narrow" }, ...studyInPictures(study)),
        ),
    );
  }
}
