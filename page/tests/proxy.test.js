// A guest far away: the server behind nginx and TLS, on loopback, by the recipe in the manual.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { onPath, phaseOf, PHONE, piecesOf, tapOnce } from "./common.js";
import { linksOf, open } from "./opening.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function untilListening(port) {
  for (;;) {
    const socket = connect(port, "127.0.0.1");
    if (await once(socket, "connect").catch(() => null)) return socket.destroy();
    await new Promise((wake) => setTimeout(wake, 50));
  }
}

function startNginx(context, folder, port, serversPort) {
  const [certificate, key] = ["fullchain.pem", "privkey.pem"].map((name) => join(folder, name));
  const subject = ["-subj", "/CN=localhost", "-days", "1", "-nodes", "-newkey", "rsa:2048"];
  execFileSync("openssl", ["req", "-x509", ...subject, "-out", certificate, "-keyout", key], {
    stdio: "ignore",
  });
  const manual = readFileSync(new URL("../../docs/sharing.md", import.meta.url), "utf8");
  const recipe = manual
    .match(/```nginx\n([^`]*)```/)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(":8421", `:${serversPort}`)
    .replaceAll(/\/etc\S*\//g, `${folder}/`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const settings = `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join(" ")} ${recipe} }`;
  writeFileSync(join(folder, "nginx.conf"), settings);
  const nginx = spawn(onPath("nginx"), ["-e", "stderr", "-c", join(folder, "nginx.conf")], {
    stdio: "inherit",
  });
  context.after(() => nginx.kill());
  return untilListening(port);
}

test(
  "a guest plays through the proxy, and is not the host for coming from this machine",
  { timeout: 120_000 },
  async (context) => {
    const port = await freePort();
    const url = `https://localhost:${port}/thayam/`;
    const { server, page, join } = await open(
      context,
      `--players you,you --position 5/3 --throws 2,3 --pace off --share --url ${url}`,
    );
    await startNginx(context, server.folder, port, server.port);
    const [link] = await linksOf(page);
    assert.ok(link.startsWith(`${url}#/game/`), link);
    const selfSigned = { ...PHONE, ignoreHTTPSErrors: true };
    const guest = await join(link, selfSigned);
    await tapOnce(guest, await tapOnce(guest, await phaseOf(guest)));
    await page.locator('[data-seat="1"][data-step="7"]').waitFor();
    assert.equal(await piecesOf(guest), "1@7 2@3");

    const stranger = await join(url, selfSigned);
    await stranger.getByText("Only the host can do that").waitFor();
    const hostAbroad = await join(url + new URL(server.address).hash, selfSigned);
    await hostAbroad.getByRole("link", { name: "Workshop" }).waitFor();
  },
);
