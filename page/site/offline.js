// The page's side of the service worker. A browser has one only over HTTPS, or on localhost.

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
  return new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => resolve(true));
    workers.onmessage = () => resolve(false);
    waiting.postMessage("take over");
    // A browser may put off the change, and the page must not wait for that.
    setTimeout(resolve, 3000, false);
  });
}
