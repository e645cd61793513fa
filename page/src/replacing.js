// Replaces the workshop's texts: from a file, from another game, or by earlier ones. No edit is lost by it.

import { button, dialog, html } from "./dom.js";
import { earlierTexts, FILES, filesOf } from "./drafts.js";
import { Denied } from "./failures.js";
import { unpacked } from "./kept_texts.js";
import { askAsHost } from "./server.js";
import { say, sayTime } from "./words.js";

/** @import { Earlier } from "./drafts.js" */
/** @import { Workshop } from "./workshop.js" */

const PREVIEWED_LINES = 3;

/** Which text a file is, by its name if that tells, or else by its functions.
 * @param {string} name @param {string} text @returns {keyof Draft} */
function partOf(name, text) {
  // Notepad adds that ending.
  const file = name.toLowerCase().replace(/\.txt$/, "");
  const isPlainText = file !== name.toLowerCase();
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  if (file.endsWith(".toml")) return "rules";
  if (!file.endsWith(".rhai") && !isPlainText) throw new Denied(say("wrong-kind"));
  if (/\bfn\s+(choose|score)\s*\(/.test(code)) return "opponent";
  const namesake = FILES.find((known) => known.file === file);
  if (namesake) return namesake.part;
  return file.endsWith(".rhai") || /\bfn\s+\w+\s*\(/.test(code) ? "hooks" : "rules";
}

/** The files among these whose texts the user has written or uploaded. @param {Workshop} workshop @param {Partial<Draft>} texts */
async function editedAmong({ drafts }, texts) {
  /** @type {Draft} */
  const unedited = await askAsHost({ ask: "texts", rules: drafts.current.original });
  const { draft } = drafts.current;
  return filesOf(texts).filter(({ part }) => ![unedited[part], texts[part], ""].includes(draft[part]));
}

/** @param {{ file: string }[]} files @param {[label: string, choose: () => void][]} answers The first is the usual one. */
function askToReplace(files, ...answers) {
  const buttons = answers.map(([label, choose], index) => {
    const answer = () => {
      box.close();
      choose();
    };
    return button(label, answer, { class: index === 0 && "primary" });
  });
  const box = dialog(
    files.map(({ file }) => file).join(", "),
    say("close"),
    html("p", {}, say("replace-sure")),
    html("div", { class: "row" }, ...buttons),
  );
}

/** @param {Workshop} workshop @param {string} text @param {string} name */
export async function upload(workshop, text, name) {
  const part = partOf(name, text);
  const take = (/** @type {Partial<Draft>} */ texts) => {
    workshop.replace(texts);
    workshop.show(part);
  };
  // Hooks belong to their rules, so new rules come with only those that their file holds.
  /** @type {Partial<Draft>} */
  const texts = part === "rules" ? await unpacked(text) : { [part]: text };
  const edited = await editedAmong(workshop, texts);
  if (!edited.length) return take(texts);
  /** @type {[string, () => void][]} */
  const answers = [[say("replace"), () => take(texts)]];
  if (texts.hooks === "" && part === "rules" && edited.some((file) => file.part === "hooks"))
    answers.push([say("keep-hooks"), () => take({ rules: text })]);
  askToReplace(edited, ...answers);
}

/** @param {Workshop} workshop @param {string} game Its key. */
export async function startFrom(workshop, game) {
  /** @type {Draft} */
  const { rules, hooks } = await askAsHost({ ask: "texts", rules: game });
  const edited = await editedAmong(workshop, { rules, hooks });
  if (edited.length) askToReplace(edited, [say("replace"), () => workshop.replace({ rules, hooks }, game)]);
  else workshop.write({ rules, hooks }, game);
}

/** @param {Workshop} workshop */
export function showEarlierTexts(workshop) {
  const card = (/** @type {Earlier} */ { time, texts, original }) => {
    const files = filesOf(texts);
    const bringBack = () => {
      box.close();
      workshop.replace(texts, texts.rules === undefined ? undefined : original);
      workshop.show(files[0].part);
    };
    const lines = files.flatMap(({ part }) => texts[part]?.split("\n") ?? []);
    const telling = lines.filter((line) => !/^\s*(#|\/\/|$)/.test(line)).slice(0, PREVIEWED_LINES);
    const heading = `${sayTime(time)} · ${files.map(({ file }) => file).join(", ")}`;
    return html(
      "li",
      { class: "card" },
      html("div", {}, html("small", {}, heading), html("pre", {}, telling.join("\n"))),
      button(say("bring-back"), bringBack),
    );
  };
  const box = dialog(
    say("earlier-texts"),
    say("close"),
    html("ul", { class: "past" }, ...earlierTexts().map(card)),
  );
}
