// A plain web host for the site that `cargo xtask site` has made, on loopback and under a path.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const SITE = fileURLToPath(new URL("../../target/site", import.meta.url));
const PATH = "/our family/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class Host {
  /** Each gives a file's text in a later release, from its text in this one. */
  edits = {};
  /** The name and the bytes of each file that has been sent. */
  sent = [];
  port = 0;

  async start() {
    this.server = createServer((request, response) => {
      const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
      const name = path.slice(PATH.length) || "index.html";
      if (!path.startsWith(PATH) || !existsSync(join(SITE, name))) return response.writeHead(404).end();
      const file = readFileSync(join(SITE, name));
      const bytes = this.edits[name]?.(String(file)) ?? file;
      this.sent.push([name, bytes]);
      response
        .writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
        .end(bytes);
    });
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    this.address = `http://127.0.0.1:${this.port}${encodeURI(PATH)}`;
    return this;
  }

  /** There is then really no network. */
  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  gzippedBytesSent() {
    return this.sent.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
  }
}

/** For `prepare`. */
export function withoutPauses() {
  localStorage.setItem("thayam-preferences", '{"tutor":false,"auto":false,"slowness":0}');
}

/** Asks as the page's own scripts do. A refusal comes back as `{ refused }`. */
export function askAsHost(page, about) {
  return page.evaluate(async (about) => {
    const { askAsHost } = await import(new URL("server.js", location.href).href);
    return askAsHost(about).catch((error) => ({ refused: error.message }));
  }, about);
}

export function askGame(page, game, about) {
  return page.evaluate(
    async ([game, about]) =>
      (await import(new URL("server.js", location.href).href)).askGame({ game, key: "" }, about),
    [game, about],
  );
}

/** Starts a game without showing it, and gives its name. */
export async function startGame(page, pick, players, seed = "") {
  const start = { from: "pick", pick, seatChoices: players.map((who) => ({ who })), seed };
  const { game, refused } = await askAsHost(page, { ask: "start", ticket: String(Math.random()), start });
  if (refused) throw new Error(refused);
  return game;
}

export async function act(page, game, { version }, action) {
  return (await askGame(page, game, { ask: "act", action, version, tutor: false, seen: null })).view;
}

/** Throws, and waits for the machines, until a person has a hand to play or the game cannot go on. */
export async function untilAChoice(page, game) {
  let view = await askGame(page, game, { ask: "view", seen: null });
  while (["throw", "machine"].includes(view.now.phase) && !view.now.notices.error) {
    const { version, since, length } = view;
    view = await (view.now.phase === "throw"
      ? act(page, game, view, { kind: "throw" })
      : askGame(page, game, { ask: "view", seen: { version, since, length } }));
  }
  return view;
}

export async function untilReadyOffline(page) {
  await page.evaluate(async () => (await import(new URL("offline.js", location.href).href)).keepForOffline());
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
