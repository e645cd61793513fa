// Tells of what went wrong.

import { Denied, say, site } from "./server.js";

const SHOWN_FOR = 8000;
let timer = 0;

/** @param {unknown} error */
export function worded(error) {
  if (error instanceof Denied) return error.message;
  // That is how `fetch` says that there is no connection. Anything else is a bug of ours.
  if (!(error instanceof TypeError)) console.error(error);
  return site ? say("offline") : "The server cannot be reached.";
}

/** An empty text takes it away. @param {string} text */
export function toast(text) {
  const box = document.getElementById("toast");
  if (box) box.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => box?.replaceChildren(), SHOWN_FOR);
}

/** Does something for a tap, and tells why if it fails. Taps that come meanwhile do nothing. @param {() => Promise<unknown>} job */
export function attempt(job) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    await job().catch((error) => toast(worded(error)));
    isBusy = false;
  };
}
