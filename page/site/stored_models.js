// The models that this browser has trained, by the key of their rules.

import { resultOf, transact } from "./database.js";

/** They can be made again, so those that the browser would not take just last until the page is closed.
 * @type {Map<string, Uint8Array>} */
const unsaved = new Map();

/** @returns {Promise<Uint8Array[]>} */
export async function trainedModels() {
  const stored = await transact("models", "readonly", (store) => resultOf(store.getAll())).catch(() => []);
  return [...unsaved.values(), ...stored];
}

/** No bytes remove them. @param {string} key @param {Uint8Array} bytes */
export async function keepModels(key, bytes) {
  unsaved.set(key, bytes);
  try {
    await transact("models", "readwrite", async (store) =>
      bytes.length ? store.put(bytes, key) : store.delete(key),
    );
    if (unsaved.get(key) === bytes) unsaved.delete(key);
  } catch {
    // It stays among the unsaved.
  }
}
