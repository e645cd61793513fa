// The page's side of the service worker. A browser has one only over HTTPS, or on localhost.

/** In milliseconds. A browser may put off an update, and the page does not wait longer for it. */
const LONGEST_WAIT = 8000;
let isRegistered = false;

/** Has the browser fetch and keep every file of the site, or look for a newer release. */
export function keepForOffline() {
  if (isRegistered) return;
  isRegistered = true;
  // With no network or no room, the site still plays, and the next visit tries again.
  navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
}

/** Lets a release that has been fetched take over, if no other tab is open. It says whether one has.
 * @returns {Promise<boolean>} */
export async function takeUpdate() {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return false;
  // The change waits until the old release has no request in hand.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  return new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => {
      resolve(true);
      // If it came too late for that, the page is renewed when the player next leaves a screen.
      addEventListener("hashchange", () => location.reload());
    });
    workers.onmessage = () => resolve(false);
    waiting.postMessage("take over");
    setTimeout(resolve, LONGEST_WAIT, false);
  });
}
