// Keeps one release of the site whole, and serves only from that. `cargo xtask site` puts RELEASE before this text.
// A newer release waits until a page that has just been opened, and is the only one, asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on this host have caches too. */
const PREFIX = `thayam ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/** @param {Response} response */
async function sha256(response) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** It fails while a host has half of one release and half of another, and the next visit tries again. */
async function install() {
  const cache = await caches.open(CACHE);
  // One at a time, which leaves a slow network to the game.
  for (const [file, hash] of Object.entries(RELEASE.files)) {
    // Some hosts redirect `index.html` to its folder, or add to it.
    const isPage = file === "index.html";
    const request = new Request(isPage ? "./" : file, { cache: "no-cache" });
    if (await cache.match(request)) continue;
    const response = await fetch(request);
    if (!response.ok || !(isPage || (await sha256(response.clone())) === hash))
      throw new Error(`${file} is not of this release`);
    await cache.put(request, response);
  }
  if (!(await caches.has(CACHE))) throw new Error("another release has cleared the cache");
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // One of them is a later release's, if there is one. That clears up when its turn comes.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** @param {ExtendableMessageEvent["source"]} page */
async function takeOver(page) {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = all.filter(({ url }) => url.startsWith(worker.registration.scope));
  if (tabs.length <= 1) await worker.skipWaiting();
  else page?.postMessage("not now");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.source)));
