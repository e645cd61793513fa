// Shows the rules in a link, and asks before keeping them.

import { button, fill, html } from "./dom.js";
import { attempt } from "./errors.js";
import { keepAndShow, suggestedName } from "./keeping.js";
import { freeName, keptTexts, packed } from "./kept_texts.js";
import { rulesInWords, trackPicture } from "./rules.js";
import { askAsHost } from "./server.js";
import { Verdict } from "./verdict.js";
import { say } from "./words.js";

/** @param {Difference} difference */
function differenceItem({ question, was, now }) {
  return html("li", {}, question, html("b", {}, now), html("small", {}, `${say("in-place-of")} ${was}`));
}

/** @param {Element} main @param {AbortSignal} leaving */
export async function showReceived(main, leaving) {
  /** @type {Draft} */
  const draft = await askAsHost({ ask: "open-link", link: location.hash });
  /** @type {[Form, KeptText[]]} */
  const [form, all] = await Promise.all([askAsHost({ ask: "form", draft }), keptTexts()]);
  const wanted = await packed(draft, freeName([], "rules", suggestedName(form)));
  if (leaving.aborted) return;
  const isKept = all.some(({ text }) => text === wanted.text);
  const name = freeName(all, "rules", wanted.name);
  const keep = async () => keepAndShow(null, await packed(draft, freeName(await keptTexts(), "rules", name)));
  const verdict = new Verdict(leaving);
  verdict.judge(draft);
  const { differences, baseName, board } = form;
  const hooks = html("details", {}, html("summary", {}, say("hooks")), html("pre", {}, draft.hooks));
  const asking = html(
    "section",
    { class: "card" },
    html("h2", {}, `${differences.length ? say("differs-from") : say("same-as")} ${baseName}`),
    html("ul", { class: "differences" }, ...differences.map(differenceItem)),
    draft.hooks.trim() !== "" && hooks,
    verdict.element,
    html("p", {}, isKept ? say("kept-before") : say("keep-these")),
    !isKept && name !== wanted.name && html("p", { class: "notice" }, `${say("kept-beside")} ${name}`),
  );
  const answers = html(
    "div",
    { class: "actions" },
    html("a", { class: "button", href: "#/ours" }, isKept ? say("ours") : say("no-thanks")),
    !isKept && button(say("keep-text"), attempt(keep), { class: "primary" }),
  );
  const about = html("section", { class: "card about" }, ...rulesInWords(board));
  const title = html("h1", {}, wanted.name);
  fill(main, html("div", { class: "narrow received" }, title, trackPicture(board), asking, about, answers));
}
