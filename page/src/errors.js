// Tells of what went wrong.

import { button } from "./dom.js";
import { Denied, Offline } from "./failures.js";
import { say, site } from "./words.js";
import { ignoreRepeatedTaps } from "./taps.js";

const SHOWN_FOR = 8000;
/** Until the words have come, the language is not known. */
const UNLOADED = "Thayam could not be loaded. Reload the page.\nதாயத்தை ஏற்ற முடியவில்லை. பக்கத்தை மீண்டும் ஏற்றுங்கள்.";
let timer = 0;

/** @param {unknown} error */
export function worded(error) {
  if (error instanceof Denied) return error.message;
  if (error instanceof Offline) return site ? say("offline") : UNLOADED;
  console.error(error);
  return `${site ? say("bug") : UNLOADED} ${error}`;
}

// It takes the taps that hit it, so that they play nothing which it hides.
document.getElementById("toast")?.addEventListener("click", () => {
  toast("");
  ignoreRepeatedTaps();
});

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

/** A button that makes such an attempt. @param {string} label @param {() => Promise<unknown>} job */
export function action(label, job) {
  return button(label, attempt(job));
}
