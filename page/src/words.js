// The page's messages, in the language that is in use.

/** @type {Words} */
export let site;

/** @param {Words} words */
export function useWords(words) {
  site = words;
  document.documentElement.lang = site.language;
}

/** A message of `crates/session/locales/`, by its id without `page-`. @param {string} id */
export function say(id) {
  return site.words[id] ?? id;
}

/** By the 24-hour clock, since browsers write AM and PM in Latin letters even in Tamil. @param {number} milliseconds */
export function sayTime(milliseconds) {
  return new Date(milliseconds).toLocaleString(site.language, {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
  });
}
