// Knows when the page is out of sight, and when it may have missed something.

export function isHidden() {
  return document.visibilityState === "hidden";
}

/** Calls when the page is hidden or shown, is gone back to, or has a network again.
 * @param {() => void} listener @param {AbortSignal} leaving */
export function onSleepOrWake(listener, leaving) {
  document.addEventListener("visibilitychange", listener, { signal: leaving });
  addEventListener("pageshow", listener, { signal: leaving });
  addEventListener("online", listener, { signal: leaving });
}

/** A browser has six connections to a server for all its tabs, so a hidden one asks for nothing.
 * @returns {Promise<void>} */
export function untilShown() {
  return new Promise((resolve) => {
    const shown = new AbortController();
    const look = () => {
      if (isHidden()) return;
      shown.abort();
      resolve();
    };
    onSleepOrWake(look, shown.signal);
    look();
  });
}
