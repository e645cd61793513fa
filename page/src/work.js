// The editor's long work: its progress, stopping it, and what came of it.

import { button, fill, html, sleep } from "./dom.js";
import { askAsHost, say } from "./server.js";
import { studyInPictures } from "./study.js";
import { attempt } from "./trouble.js";

const ASK_EVERY = 400;

export class WorkPanel {
  /** @param {AbortSignal} leaving @param {(problem: Problem) => Node} showProblem */
  constructor(leaving, showProblem) {
    this.leaving = leaving;
    this.showProblem = showProblem;
    this.element = html("section", { class: "card work" });
  }

  /** @param {"study" | "learn" | "match"} kind @param {Draft} draft @param {string} original */
  async start(kind, draft, original) {
    await this.follow(await askAsHost({ ask: "work", kind, draft, original }), true);
  }

  /** What came of other rules would mislead. Work that is running stays in view. */
  forget() {
    if (!this.element.querySelector("progress")) fill(this.element);
  }

  /** Work goes on while the page is away, so it is looked for on coming back. */
  async takeUp() {
    await this.follow(await askAsHost({ ask: "progress" }), false);
  }

  /** @param {Work} work @param {boolean} isAskedFor */
  async follow(work, isAskedFor) {
    const [bar, doing] = [html("progress", { "aria-label": say("progress") }), html("span")];
    const stop = button(
      say("stop"),
      attempt(() => askAsHost({ ask: "stop" })),
    );
    fill(this.element, html("div", { class: "spread" }, doing, stop), bar);
    if (isAskedFor) this.element.scrollIntoView({ block: "nearest" });
    while (work.running && !this.leaving.aborted) {
      bar.value = work.running.done;
      fill(doing, `${work.running.doing}… ${Math.round(100 * work.running.done)}%`);
      await sleep(ASK_EVERY);
      work = await askAsHost({ ask: "progress" });
    }
    const text = (work.text ?? []).map((text) => html("p", { role: "status" }, text));
    fill(
      this.element,
      ...text,
      work.problem && this.showProblem(work.problem),
      ...(work.study ? studyInPictures(work.study) : []),
    );
  }
}
