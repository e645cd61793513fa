// Keeps one release of the site whole, and serves only from that. `cargo xtask site` puts RELEASE before this text.
// A newer release waits until a page that has just been opened, and is the only one, asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on this host have caches too. */
const PREFIX = `thayam ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install() {
  const cache = await caches.open(CACHE);
  // One at a time, which leaves a slow network to the game. Some hosts redirect `index.html` to its folder.
  for (const file of RELEASE.files) {
    const request = new Request(file === "index.html" ? "./" : file, { cache: "no-cache" });
    if (!(await cache.match(request))) await cache.add(request);
  }
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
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
