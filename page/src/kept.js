// What this browser keeps between visits. One that keeps nothing still works.

/** What the browser would not take lasts until the page is closed. @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(`thayam-${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`thayam-${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} name */
export function isUnsaved(name) {
  return unsaved.has(name);
}
