// Knows when the page is out of sight and when it may have missed something, and keeps the screen on.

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
 * @param {number} [atMost] In milliseconds. @returns {Promise<void>} */
export function untilShown(atMost) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const end = () => {
      waiting.abort();
      resolve();
    };
    const look = () => isHidden() || end();
    onSleepOrWake(look, waiting.signal);
    if (atMost) setTimeout(end, atMost);
    look();
  });
}

/** In milliseconds. A game that has been left lying must not empty the battery. */
const AWAKE_FOR = 10 * 60_000;
/** @type {Promise<WakeLockSentinel | null>} */
let wakeLock = Promise.resolve(null);
let sleepTimer = 0;

/** Keeps the screen on for a while, where the browser allows. A hidden page loses that, and must ask again.
 * @param {boolean} isWanted */
export function stayAwake(isWanted) {
  clearTimeout(sleepTimer);
  if (isWanted) sleepTimer = setTimeout(stayAwake, AWAKE_FOR, false);
  wakeLock = wakeLock
    .then(async (held) => {
      if (isWanted)
        return held && !held.released ? held : ((await navigator.wakeLock?.request("screen")) ?? null);
      await held?.release();
      return null;
    })
    .catch(() => null);
}
