// The user's named rule sets and opponents. Every change to them can be taken back.

import { Denied } from "./failures.js";
import { recall, remember } from "./kept.js";
import { askAsHost } from "./server.js";
import { say } from "./words.js";

export const LONGEST_NAME = 60;
const MOST_UNDONE = 20;

/** With no `before` a text was added, and with no `after` it was deleted.
 * @typedef {{ before: KeptText | null, after: KeptText | null }} KeptChange */

/** @returns {Promise<KeptText[]>} */
export function keptTexts() {
  return askAsHost({ ask: "kept" });
}

/** Letter case does not tell two names apart. @param {KeptText[]} all @param {{ kind: KeptKind, name: string }} wanted */
export function namesake(all, { kind, name }) {
  return all.find((kept) => kept.kind === kind && kept.name.toLowerCase() === name.trim().toLowerCase());
}

/** This name, with a number if it is taken. @param {KeptText[]} all @param {KeptKind} kind @param {string} wanted */
export function freeName(all, kind, wanted) {
  const upTo = (/** @type {number} */ length) => [...wanted].slice(0, length).join("").trim();
  let name = upTo(LONGEST_NAME);
  for (let number = 2; namesake(all, { kind, name }); number++)
    name = `${upTo(LONGEST_NAME - ` ${number}`.length)} ${number}`;
  return name;
}

/** The rules and the hooks as one file. @param {Partial<Draft>} draft @param {string} name @returns {Promise<KeptText>} */
export async function packed(draft, name) {
  /** @type {FileText} */
  const { text } = await askAsHost({ ask: "pack", draft, name });
  return { kind: "rules", name, text };
}

/** @param {string} text A rule set as one file. */
export async function unpacked(text) {
  /** @type {Draft} */
  const { rules, hooks } = await askAsHost({ ask: "unpack", text });
  return { rules, hooks };
}

/** A rule set's name is in its text too. @param {KeptText} kept @param {string} name */
export async function renamed(kept, name) {
  return kept.kind === "rules" ? packed(await unpacked(kept.text), name) : { ...kept, name };
}

/** It is refused if another tab, or an editor, has changed the text meanwhile. @param {KeptChange} change */
export async function carryOut({ before, after }) {
  const present = before && namesake(await keptTexts(), before);
  if (before && present?.text !== before.text) throw new Denied(`${say("kept-changed")} ${before.name}`);
  const isInPlace = before && after && namesake([before], after);
  // The new one is written first, so that a failure loses neither.
  if (after) await askAsHost({ ask: "keep", kept: after, replaces: isInPlace ? before.text : null });
  if (before && !isInPlace) await askAsHost({ ask: "discard", kind: before.kind, name: before.name });
}

/** The latest first. @returns {KeptChange[]} */
export function keptChanges() {
  return recall("kept-changes", []);
}

/** @param {KeptText | null} before @param {KeptText | null} after */
export async function changeKept(before, after) {
  await carryOut({ before, after });
  remember("kept-changes", [{ before, after }, ...keptChanges()].slice(0, MOST_UNDONE));
}

/** Gives what was undone, unless a text has been written since that could not make way for it. */
export async function undoKeptChange() {
  const [{ before, after }, ...earlier] = keptChanges();
  const all = await keptTexts();
  const isChangedSince = after && namesake(all, after)?.text !== after.text;
  const isTakenSince = before && namesake(all, before) && !(after && namesake([before], after));
  // What has been written since then stays, and the old text comes back beside it.
  const isExact = !isChangedSince && !isTakenSince;
  if (isExact) await carryOut({ before: after, after: before });
  else if (before)
    await carryOut({ before: null, after: await renamed(before, freeName(all, before.kind, before.name)) });
  remember("kept-changes", earlier);
  return isExact ? { before, after } : null;
}

/** Its key in a list of games or of players. @param {KeptText} kept */
export function keyOf({ name }) {
  return `kept ${name}`;
}

/** @param {KeptText[]} all @returns {OfferedOpponent[]} */
export function keptOpponents(all) {
  return all.filter(({ kind }) => kind === "opponent").map((kept) => ({ key: keyOf(kept), name: kept.name }));
}

/** A kept opponent is sent whole. @param {KeptText[]} all @param {SeatChoice} choice @returns {SeatChoice} */
export function withScript(all, choice) {
  const kept = all.find((kept) => kept.kind === "opponent" && keyOf(kept) === choice.who);
  return kept ? { who: choice.who, name: kept.name, script: kept.text } : choice;
}
