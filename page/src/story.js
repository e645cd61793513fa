// The log of a game. Lines are added at its end, for a screen reader, and the style sheet shows the latest on top.

import { spoken } from "./choosing.js";
import { byMouse, fill, html } from "./dom.js";
import { sign } from "./pieces.js";
import { say } from "./words.js";

const MOST_LINES = 80;

export class Story {
  /** @param {(entry: Entry | null) => void} show Draws an entry on the board, or takes that away. */
  constructor(show) {
    this.show = show;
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
  tell(entry) {
    const { text, seat, casts, legs } = entry;
    const pointing = legs.length > 0 && {
      "data-move": true,
      click: () => this.show(entry),
      pointerenter: byMouse(() => this.show(entry)),
      pointerleave: byMouse(() => this.show(null)),
    };
    for (const [index, line] of text.entries()) {
      const opensATurn = index === 0 && casts.length > 0;
      const words = html("span", {}, ...spoken(line));
      this.lines.append(
        html("p", { class: opensATurn && "opens", ...pointing }, seat !== null && sign(seat), words),
      );
    }
    [...this.lines.children].slice(0, -MOST_LINES).forEach((line) => line.remove());
  }
}
