// The log of a game. Lines are added at its end, for a screen reader, and the style sheet shows the latest on top.

import { spoken } from "./choosing.js";
import { fill, html } from "./dom.js";
import { sign } from "./pieces.js";
import { say } from "./server.js";

const MOST_LINES = 80;

export class Story {
  constructor() {
    this.lines = html("div");
    this.element = html(
      "div",
      { class: "story", role: "log", "aria-label": say("story"), tabindex: 0 },
      this.lines,
    );
  }

  /** @param {string} firstLine */
  begin(firstLine) {
    fill(this.lines, html("p", {}, firstLine));
  }

  /** @param {Entry} entry */
  tell({ text, seat, casts }) {
    for (const [index, line] of text.entries()) {
      const opensATurn = index === 0 && casts.length > 0;
      const words = html("span", {}, ...spoken(line));
      this.lines.append(html("p", { class: opensATurn && "opens" }, seat !== null && sign(seat), words));
    }
    [...this.lines.children].slice(0, -MOST_LINES).forEach((line) => line.remove());
  }
}
