// The user's rule sets and opponents, which under `thayam serve` are files.

import { resultOf, transact } from "./database.js";
import { Denied } from "./failures.js";
import { say } from "./words.js";

/** @param {{ kind: KeptKind, name: string }} kept */
function keyOf({ kind, name }) {
  return [kind, name.trim().toLowerCase()];
}

function refuse() {
  return Promise.reject(new Denied(say("not-kept")));
}

/** A browser that keeps nothing has none. @returns {Promise<KeptText[]>} */
export async function storedTexts() {
  /** @type {KeptText[]} */
  const all = await transact("texts", "readonly", (store) => resultOf(store.getAll())).catch(() => []);
  return ["rules", "opponent"].flatMap((kind) => all.filter((kept) => kept.kind === kind));
}

/** @param {KeptText} kept @param {string | null} replaces The text that one of this name must have, if there is one. */
export async function storeText(kept, replaces) {
  const isStored = await transact("texts", "readwrite", async (store) => {
    const present = await resultOf(store.get(keyOf(kept)));
    if (present && present.text !== replaces) return false;
    store.put(kept, keyOf(kept));
    return true;
  }).catch(refuse);
  if (!isStored) throw new Denied(`${say("kept-already")} ${kept.name}`);
  // Without this a browser may clear the site's storage when its disk fills.
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {{ kind: KeptKind, name: string }} kept */
export async function discardText(kept) {
  await transact("texts", "readwrite", (store) => resultOf(store.delete(keyOf(kept)))).catch(refuse);
}
