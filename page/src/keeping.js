// Keeps a text under a name, and has the machine learn rules that have been kept.

import { button, dialog, fill, html } from "./dom.js";
import { attempt, toast, worded } from "./errors.js";
import { changeKept, keptTexts, LONGEST_NAME, namesake, packed, unpacked } from "./kept_texts.js";
import { say } from "./words.js";
import { startWork } from "./work.js";

/** The texts that this tab last asked the machine to learn. @type {KeptDraft} */
export let beingLearned = { draft: { rules: "", hooks: "", opponent: "" }, original: "default" };

/** @param {KeptText} kept */
export async function learn({ text }) {
  const texts = { ...beingLearned, draft: { ...(await unpacked(text)), opponent: "" } };
  await startWork({ kind: "learn", ...texts }, true);
  beingLearned = texts;
}

/** Keeps it, and goes to the list. @param {KeptText | null} before @param {KeptText} kept */
export async function keepAndShow(before, kept) {
  await changeKept(before, kept);
  const refusal = kept.kind === "rules" && (await learn(kept).catch(worded));
  if (refusal) addEventListener("hashchange", () => toast(refusal), { once: true });
  location.hash = "#/ours";
}

/** The rules' own name, unless that is still the bundled game's. @param {Form} form */
export function suggestedName({ name, baseName, board, questions }) {
  const isOwn = questions.some(({ key, isInText }) => key === "name" && isInText) && board.name !== baseName;
  return isOwn ? name : `${say("our")} ${baseName}`;
}

/** @param {string} title @param {string} suggestion @param {(name: string) => boolean} replaces
 * @param {(name: string) => Promise<void>} take */
export function askName(title, suggestion, replaces, take) {
  const name = html("input", { type: "text", value: suggestion, maxlength: LONGEST_NAME });
  const notice = html("p", { class: "notice", role: "status" });
  const problem = html("p", { class: "problem", role: "alert" });
  const confirm = attempt(async () => {
    try {
      await take(name.value.trim());
      box.close();
    } catch (error) {
      fill(problem, worded(error));
    }
  });
  const done = button(title, confirm, { class: "primary" });
  const follow = () => {
    done.disabled = !name.value.trim();
    fill(done, replaces(name.value) ? say("replace") : title);
    fill(notice, replaces(name.value) && say("will-replace"));
    fill(problem);
  };
  name.addEventListener("input", follow);
  name.addEventListener("keydown", ({ key }) => key === "Enter" && done.click());
  follow();
  const field = html("label", { class: "named" }, say("name"), name);
  const box = dialog(title, say("close"), field, notice, problem, done);
}

/** @param {KeptKind} kind @param {Draft} draft @param {string} suggestion */
export async function askToKeep(kind, draft, suggestion) {
  const all = await keptTexts();
  const keep = async (/** @type {string} */ name) =>
    keepAndShow(
      namesake(all, { kind, name }) ?? null,
      kind === "rules" ? await packed(draft, name) : { kind, name, text: draft.opponent },
    );
  askName(say("keep-text"), suggestion, (name) => namesake(all, { kind, name }) !== undefined, keep);
}
