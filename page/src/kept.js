// What this browser keeps between visits. One that keeps nothing still works.

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`thayam-${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`thayam-${name}`, JSON.stringify(value));
  } catch {
    // It is then forgotten at the next visit.
  }
}
