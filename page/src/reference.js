// What can be written in one of the workshop's texts, and examples to start from.

import { button, dialog, html } from "./dom.js";
import { askAsHost } from "./server.js";
import { say } from "./words.js";

/** @param {keyof Draft} part @param {(text: string) => void} take */
export async function showReference(part, take) {
  /** @type {Reference} */
  const reference = await askAsHost({ ask: "reference" });
  const { terms, examples } = reference[part];
  const example = (/** @type {Example} */ { name, meaning, text }) => {
    const use = () => {
      box.close();
      take(text);
    };
    return html(
      "li",
      { class: "card" },
      html("div", {}, html("b", {}, name), html("p", {}, meaning)),
      button(say("put-in"), use),
    );
  };
  const term = (/** @type {Term} */ { name, meaning }) => [html("dt", {}, name), html("dd", {}, meaning)];
  const offered = html(
    "details",
    {},
    html("summary", {}, say("examples")),
    html("p", { class: "faint" }, say("replace-sure")),
    html("ul", { class: "past" }, ...examples.map(example)),
  );
  const box = dialog(
    say("reference"),
    say("close"),
    examples.length > 0 && offered,
    html("dl", { class: "terms" }, ...terms.flatMap(term)),
  );
}
