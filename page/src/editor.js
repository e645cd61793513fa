// A box for a file's text, with numbered lines and a mark on the one that is at fault.

import { fill, html } from "./dom.js";

export class Editor {
  /** @param {string} label @param {string} placeholder @param {(text: string) => void} change */
  constructor(label, placeholder, change) {
    this.box = html("textarea", {
      "aria-label": label,
      placeholder,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
    });
    this.gutter = html("div", { class: "gutter", "aria-hidden": "true" });
    /** @type {number | null} */
    this.fault = null;
    this.element = html("div", { class: "editor" }, this.gutter, this.box);
    this.box.addEventListener("scroll", () => (this.gutter.scrollTop = this.box.scrollTop));
    this.box.addEventListener("input", () => {
      this.numberLines();
      change(this.box.value);
    });
  }

  /** @param {string} text */
  write(text) {
    // Setting it moves the caret, and clears what the browser can undo.
    if (this.box.value !== text) this.box.value = text;
    this.numberLines();
  }

  /** @param {number | null} line */
  markFault(line) {
    this.fault = line;
    this.numberLines();
  }

  numberLines() {
    const numbers = this.box.value.split("\n").map((_, index) => `${index + 1}\n`);
    const fault = (this.fault ?? Infinity) - 1;
    fill(
      this.gutter,
      numbers.slice(0, fault).join(""),
      fault < numbers.length && html("mark", {}, numbers[fault]),
      numbers.slice(fault + 1).join(""),
      "\n\n",
    );
    this.gutter.scrollTop = this.box.scrollTop;
  }

  /** @param {number} line */
  goTo(line) {
    const lines = this.box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    const end = start + (lines[line - 1]?.length ?? 0);
    this.box.focus();
    // Nothing is selected, since the next key would replace it.
    this.box.setSelectionRange(end, end);
    this.box.scrollTop = (this.box.scrollHeight * (line - 4)) / lines.length;
  }
}
