// Release 1713df0 had one nameless draft. It becomes a kept rule set, and stays in the workshop too.

import { recall, remember } from "./kept.js";
import { carryOut, freeName, keptTexts, packed } from "./kept_texts.js";
import { askAsHost } from "./server.js";
import { say } from "./words.js";

/** @param {Draft} draft */
async function keepDraft(draft) {
  const all = await keptTexts();
  /** @type {Form | null} */
  const form = await askAsHost({ ask: "form", draft }).catch(() => null);
  // Rules with a fault have no form, and are kept all the same.
  const name = form && form.board.name !== form.baseName ? form.name : say("my-rules");
  await carryOut({ before: null, after: await packed(draft, freeName(all, "rules", name)) });
  /** @type {Draft} */
  const unedited = await askAsHost({ ask: "texts", rules: "default" });
  if (!draft.opponent.trim() || draft.opponent === unedited.opponent) return;
  const opponent = freeName(all, "opponent", say("my-opponent"));
  await carryOut({ before: null, after: { kind: "opponent", name: opponent, text: draft.opponent } });
}

/** To be called before any screen can write a draft. */
export async function migrateDraft() {
  if (recall("draft-migrated", false)) return;
  const old = recall("draft", /** @type {KeptDraft | null} */ (null));
  // It is tried once, so that no failure and no second tab makes a copy. The draft itself stays.
  remember("draft-migrated", true);
  if (old) await keepDraft(old.draft);
}
