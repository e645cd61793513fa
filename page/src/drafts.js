// The workshop's texts, as the browser keeps them for all its tabs, and the texts that have been replaced.

import { isUnsaved, recall, remember } from "./kept.js";
import { askAsHost } from "./server.js";

export const OPPONENT_FILE = "mine.rhai";
/** @type {{ part: keyof Draft, file: string }[]} */
export const FILES = [
  { part: "rules", file: "rules.toml" },
  { part: "hooks", file: "hooks.rhai" },
  { part: "opponent", file: OPPONENT_FILE },
];
const MOST_EARLIER = 30;

/** @typedef {{ time: number, texts: Partial<Draft>, original: string }} Earlier */

/** @param {Partial<Draft>} texts */
export function filesOf(texts) {
  return FILES.filter(({ part }) => texts[part] !== undefined);
}

/** The latest first. @returns {Earlier[]} */
export function earlierTexts() {
  return recall("earlier-texts", []);
}

/** Whether closing the page would lose a text. */
export function isAtRisk() {
  return ["draft", "earlier-texts", "kept-changes"].some(isUnsaved);
}

addEventListener("beforeunload", (event) => {
  if (isAtRisk()) event.preventDefault();
});

/** Adds some parts of a draft to the earlier texts. @param {KeptDraft} kept @param {{ part: keyof Draft }[]} files */
function setAside({ draft, original }, files) {
  const texts = Object.fromEntries(files.map(({ part }) => [part, draft[part]]));
  if (Object.values(texts).every((text) => text.trim() === "")) return;
  const others = earlierTexts().filter((earlier) => JSON.stringify(earlier.texts) !== JSON.stringify(texts));
  remember("earlier-texts", [{ time: Date.now(), texts, original }, ...others].slice(0, MOST_EARLIER));
}

export class Drafts {
  /** @param {KeptDraft} fresh For a browser that has kept none. @param {string[]} games The keys of those on offer. */
  constructor(fresh, games) {
    this.fresh = fresh;
    this.games = games;
    /** What this tab shows. */
    this.current = this.stored();
  }

  /** @returns {KeptDraft} */
  stored() {
    const { draft, original } = recall("draft", this.fresh);
    return { draft, original: this.games.includes(original) ? original : this.fresh.original };
  }

  /** Whether the user has begun any texts. */
  isWritten() {
    return this.current.draft !== this.fresh.draft;
  }

  /** Takes up what another tab has written, and says whether there was any. */
  refresh() {
    const stored = this.stored();
    if (JSON.stringify(stored) === JSON.stringify(this.current)) return false;
    this.current = stored;
    return true;
  }

  /** Writes only these texts, since another tab may have changed the others.
   * @param {Partial<Draft>} texts @param {string} [original] */
  write(texts, original) {
    const stored = this.stored();
    const unseen = filesOf(texts).filter(({ part }) => stored.draft[part] !== this.current.draft[part]);
    if (unseen.length) setAside(stored, unseen);
    this.current = { draft: { ...stored.draft, ...texts }, original: original ?? stored.original };
    remember("draft", this.current);
  }

  /** The same, but what it replaces can be brought back. @param {Partial<Draft>} texts @param {string} [original] */
  replace(texts, original) {
    setAside(this.current, filesOf(texts));
    this.write(texts, original);
  }
}

export async function openDrafts() {
  /** @type {Offer} */
  const offer = await askAsHost({ ask: "offer" });
  /** @type {Draft} */
  const draft = await askAsHost({ ask: "texts", rules: offer.usual });
  const games = offer.games.map(({ key }) => key);
  return { drafts: new Drafts({ draft, original: offer.usual }, games), offer };
}
