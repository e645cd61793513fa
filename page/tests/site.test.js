// The site: the page with no server, and with no network.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { acting, phaseOf, PHONE, piecesOf, Server, visit } from "./common.js";
import {
  act,
  askAsHost,
  askGame,
  Host,
  SITE,
  startGame,
  untilAChoice,
  untilReadyOffline,
  withoutPauses,
} from "./hosting.js";
import { browser, buttonOf, downloaded, playOut } from "./opening.js";

/** RUNAWAYS names another folder of such scripts. */
const RUNAWAYS = process.env.RUNAWAYS ?? fileURLToPath(new URL("../../tests/data/runaway", import.meta.url));
const SMALL = { rules: "extends = 'chowka-bhara'\n[players]\npieces = 1\n[moves]\nuntil_cut = 'free'\n" };

async function openSite(context, options = {}) {
  const host = await new Host().start();
  const page = await visit(browser, host.address, { ...PHONE, prepare: withoutPauses, ...options });
  context.after(async () => {
    await page.context().close();
    host.stop();
    assert.deepEqual(page.faults, []);
  });
  await page.locator(".seat-choices li").first().waitFor();
  return { host, page, press: (name) => buttonOf(page, name).click() };
}

/** For the terminal, in an empty folder. */
function terminal(context) {
  const server = new Server();
  context.after(() => server.remove());
  return server;
}

async function show(page, game) {
  await page.evaluate((game) => (location.hash = `#/game/${game}`), game);
  return phaseOf(page);
}

const pressEnter = (page) => acting(page, () => page.keyboard.press("Enter"));

async function playAWhile(page, actions) {
  for (let done = 0; done < actions; done += 1) {
    await page.locator(".game:is([data-phase=throw], [data-phase=play])").waitFor();
    await pressEnter(page);
  }
  await page.locator(".game:is([data-phase=throw], [data-phase=play])").waitFor();
}

const savedText = async (page, game) => (await askGame(page, game, { ask: "save" })).text;

test("after one visit, every game is played with no network, and one of them to its end", async (context) => {
  const { host, page, press } = await openSite(context);
  await page.getByText("Every game now works with no network").waitFor();
  const { installabilityErrors } = await (
    await page.context().newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  host.stop();
  await page.reload();
  await page.locator(".seat-choices li").first().waitFor();
  for (const { key } of (await askAsHost(page, { ask: "offer" })).games) {
    for (const seats of key === "ur" ? [2] : [2, 4]) {
      const game = await startGame(
        page,
        { rules: key, seats },
        ["you", "easy", "medium", "hard"].slice(0, seats),
        "1",
      );
      await untilAChoice(page, game);
      const hint = await askGame(page, game, { ask: "hint" });
      assert.match(hint.text.join(), key === "default" && seats === 2 ? /exact/ : /exact|learned/, key);
    }
  }
  await page.getByRole("radio", { name: "Chowka Bhara", exact: true }).check();
  await page.getByRole("heading", { name: "Chowka Bhara" }).waitFor();
  await press("Play");
  await playOut(page, pressEnter);
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator(".detail h3").waitFor();
});

test("a seed gives the game and the hints that it gives at the terminal", async (context) => {
  const { page } = await openSite(context);
  const native = terminal(context);
  const log = (save) => save.slice(save.indexOf("events = "));
  for (const [rules, players] of [
    ["default", ["hard", "easy"]],
    ["dayakattai", ["hard", "medium"]],
    ["chowka-bhara", ["easy", "hard", "medium", "hard"]],
  ]) {
    const game = await startGame(page, { rules, seats: players.length }, players, "7");
    let view = await askGame(page, game, { ask: "view", seen: null });
    while (view.now.phase !== "over") view = await act(page, game, view, { kind: "step" });
    native.run(["--rules", rules, "--players", players.join(), "--seed", "7"], `save ${rules}.toml\n`);
    const saved = await savedText(page, game);
    assert.match(log(saved), /"roll [^]*"move /);
    assert.equal(log(saved), log(readFileSync(join(native.folder, `${rules}.toml`), "utf8")));

    const own = await startGame(page, { rules }, ["you", "hard"], "7");
    for (let turn = 0; turn < 5; turn += 1) {
      view = await untilAChoice(page, own);
      const { ways } = await askGame(page, own, { ask: "hint" });
      writeFileSync(join(native.folder, "own.toml"), await savedText(page, own));
      const said = native.run([], "load own.toml\nhint\n");
      const chances =
        said.slice(said.lastIndexOf("hint")).match(/^ *\d*\W*?~?\d+\.\d+%/gm) ?? said.match(/~?\d+\.\d+%/g);
      assert.deepEqual(
        ways.map(({ chance }) => chance),
        chances.slice(0, ways.length).map((line) => line.match(/~?\d+\.\d+%/)[0]),
        said,
      );
      await act(page, own, view, { kind: "follow", index: 0 });
    }
  }
});

test("a game outlasts a killed tab, and two tabs play it as one", async (context) => {
  const { page } = await openSite(context);
  const game = await startGame(page, { rules: "chowka-bhara" }, ["you", "you"]);
  const [killed, other] = [await page.context().newPage(), await page.context().newPage()];
  await killed.goto(`${page.url()}#/game/${game}`);
  await playAWhile(killed, 9);
  const [address, pieces] = [killed.url(), await piecesOf(killed)];
  await killed.close({ runBeforeUnload: false });
  await Promise.all([other.goto(address), show(page, game)]);
  await phaseOf(other);
  assert.equal(await piecesOf(other), pieces);

  for (let races = 0; races < 6; races += 1) {
    const views = await Promise.all(
      [page, other].map((tab) => askGame(tab, game, { ask: "view", seen: null })),
    );
    const action = views[0].now.phase === "throw" ? { kind: "throw" } : { kind: "choose", index: 0 };
    const tries = await Promise.allSettled(
      [page, other].map((tab, index) => act(tab, game, views[index], action)),
    );
    const done = tries.filter(({ status }) => status === "fulfilled");
    assert.equal(done.length, 1);
    for (const tab of [page, other])
      assert.deepEqual((await askGame(tab, game, { ask: "view", seen: null })).now, done[0].value.now);
  }
  await playAWhile(page, 4);
  const lastLine = await page.locator(".story p").last().textContent();
  await other.waitForFunction(
    (line) => document.querySelector(".story p:last-child").textContent === line,
    lastLine,
  );
});

test("when storage is full the player is told, can download the game, and loses nothing once there is room", async (context) => {
  const { page, press } = await openSite(context);
  const game = await startGame(page, { rules: "chowka-bhara" }, ["you", "easy"], "3");
  await show(page, game);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    // As a full disk does, it fails the whole transaction.
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await playAWhile(page, 6);
  await page.locator(".problem").getByText("This browser cannot save the game").waitFor();
  const file = await downloaded(page, () => press("Download this game"));
  assert.ok(JSON.parse(terminal(context).run(["replay", file, "--json"])).turns.length > 2);
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await page.locator(".next .primary, .choices .choice").first().focus();
  await playAWhile(page, 1);
  assert.equal(await page.locator(".problem").count(), 0);
  const pieces = await piecesOf(page);
  await page.reload();
  await phaseOf(page);
  assert.equal(await piecesOf(page), pieces);
});

test("a browser that refuses all storage still plays, and says so", async (context) => {
  const prepare = () => {
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("refused", "SecurityError");
        },
      });
  };
  const { page, press } = await openSite(context, { prepare, reducedMotion: "reduce" });
  await press("Play");
  await playAWhile(page, 2);
  await page.locator(".problem").getByText("This browser cannot save the game").waitFor();
  assert.match((await askAsHost(page, { ask: "export" })).refused, /cannot be read/);
});

test("all games go to another browser in one file, and none is replaced or doubled", async (context) => {
  const { page, press } = await openSite(context);
  for (const rules of ["ur", "dayakattai"])
    await untilAChoice(page, await startGame(page, { rules }, ["you", "easy"]));
  await page.getByRole("link", { name: "Games" }).click();
  const file = readFileSync(await downloaded(page, () => press("Export all games")), "utf8");
  const listed = await page.locator(".past li div").allTextContents();

  const { page: other } = await openSite(context);
  await other.getByRole("link", { name: "Games" }).click();
  const bringBack = async (text, said) => {
    await other
      .locator("section input[type=file]")
      .setInputFiles({ name: "games.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    await other.locator("#toast").getByText(said).waitFor();
  };
  await bringBack(`\ufeff${file.replaceAll("\n", "\r\n")}`, "Games brought back: 2");
  await bringBack(
    file.replace('"games": [', '"games": [null, {"began": "x", "text": "["},'),
    /back: 0\sHere already: 2\s.*read: 2/,
  );
  await bringBack(file.slice(0, 200), "is damaged");
  assert.deepEqual(await other.locator(".past li div").allTextContents(), listed);

  await buttonOf(other, "Delete").click();
  await other.locator("dialog .primary").click();
  await other.locator(".past li").nth(1).waitFor({ state: "detached" });
  await other.reload();
  await other.locator(".past li").waitFor();
  assert.deepEqual(await other.locator(".past li div").allTextContents(), listed.slice(1));
});

test("an update waits for the game, and for every other tab", async (context) => {
  const { host, page } = await openSite(context);
  await untilReadyOffline(page);
  await show(page, await startGame(page, { rules: "ludo" }, ["you", "medium"]));
  const boot = readFileSync(join(SITE, "boot.js"), "utf8");
  const later = `${boot}window.isLater = true;`;
  const [hash, laterHash] = [boot, later].map((text) => createHash("sha256").update(text).digest("hex"));
  const update = () =>
    page.evaluate(async () => {
      window.hasStayed = true;
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });
  host.edits["service-worker.js"] = (text) =>
    text.replace('"version":"', '"version":"later').replace(hash, laterHash);
  assert.equal(await update(), "redundant", "half of a release was taken");
  host.edits["boot.js"] = () => later;
  assert.equal(await update(), "installed");
  const second = await page.context().newPage();
  await second.goto(host.address);
  await second.locator(".seat-choices li").first().waitFor();
  assert.equal(await second.evaluate(() => window.isLater), undefined);
  await second.close();
  await playAWhile(page, 8);
  assert.ok(await page.evaluate(() => window.hasStayed));
  const story = await page.locator(".story p").last().textContent();
  host.stop();
  // A browser may put off an update, and the page then takes it at a later visit.
  const isLater = () => page.evaluate(() => window.isLater);
  for (let visits = 0; visits < 3 && !(await isLater()); visits += 1) {
    await page.reload();
    await phaseOf(page);
  }
  assert.ok(await isLater(), "the update was never taken");
  assert.equal(await page.locator(".story p").last().textContent(), story);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("a model that cannot be fetched is an error, and never a weaker machine", async (context) => {
  const { host, page } = await openSite(context, { serviceWorkers: "block" });
  const game = await startGame(page, { rules: "bell" }, ["hard", "you"]);
  host.edits["models/bell-2.model"] = (text) => text.slice(0, 9000);
  await page.evaluate((game) => (location.hash = `#/game/${game}`), game);
  await page.getByText("could not be fetched").waitFor();
  host.edits = {};
  await buttonOf(page, "Try again").click();
  await phaseOf(page);
});

test("every runaway script and hook gives the terminal's message, and its game goes on", async (context) => {
  const { page } = await openSite(context);
  const native = await terminal(context).start();
  const served = await visit(browser, native.address);
  context.after(() => served.context().close());
  const verdict = async (page, draft) => {
    const { problems, refused } = await askAsHost(page, {
      ask: "check",
      draft,
      original: "default",
      by_playing: true,
    });
    return refused ?? problems[0].text.split("\n")[0];
  };
  const opponent = "fn choose(turn) { turn.moves[0] }";
  for (const name of readdirSync(RUNAWAYS)) {
    const script = readFileSync(join(RUNAWAYS, name), "utf8");
    const drafts = [{ opponent: script }];
    if (!/turn\.|remember|score/.test(script))
      drafts.push({ opponent, hooks: `${script}\nfn allow(move, position) { choose(()) }` });
    for (const draft of drafts) {
      const [here, there] = await Promise.all([verdict(page, draft), verdict(served, draft)]);
      // Which limit comes first depends on the size of a pointer, and on the speed.
      const kind = (message) => message.replace(/^.*passed the limit of.*/, "a limit");
      assert.equal(kind(here), kind(there), `${name}: ${here}`);
    }
    const game = await startGame(
      page,
      { rules: "chowka-bhara", draft: drafts[0] },
      ["draft", "you"],
      "1",
    ).catch(() => null);
    if (!game) continue;
    const view = await untilAChoice(page, game);
    assert.match(view.now.notices.error, /^mine\.rhai:/, name);
    await act(page, game, view, { kind: "stand-in" });
    assert.ok((await askGame(page, game, { ask: "view", seen: null })).length > view.length, name);
  }
});

test("an honest script may recurse, and the page answers while a slow one runs", async (context) => {
  const { page, press } = await openSite(context);
  const deep =
    "fn down(n) { if n == 0 { 0 } else { 1 + down(n - 1) } } fn choose(turn) { turn.moves[down(60) - 60] }";
  const honest = await startGame(
    page,
    { rules: "chowka-bhara", draft: { opponent: deep } },
    ["draft", "you"],
    "1",
  );
  assert.equal((await untilAChoice(page, honest)).now.notices.error, null);

  const slow = "fn choose(turn) { loop { turn.position.rollout(1000); } }";
  await show(
    page,
    await startGame(page, { rules: "chowka-bhara", draft: { opponent: slow } }, ["draft", "you"], "1"),
  );
  await press("More");
  await page.getByRole("heading", { name: "Rules" }).waitFor();
  assert.equal(await page.locator(".problem").count(), 0);
});

test("the workshop studies, plays a match and trains, and its work can be stopped", async (context) => {
  const { page, press } = await openSite(context);
  await page.getByRole("link", { name: "Workshop" }).click();
  const rules = page.locator("textarea").first();
  await rules.fill("extends = 'dayakattai'");
  await press("Study the change");
  await press("Stop");
  await page.locator(".work progress").waitFor({ state: "detached" });
  await rules.fill(SMALL.rules);
  await press("Try it against expert");
  await page.getByText(/Your opponent won .* of 400 games/).waitFor({ timeout: 120_000 });
  await press("Study the change");
  await page.locator(".heat").first().waitFor({ timeout: 240_000 });

  const draft = {
    rules:
      "extends = 'chowka-bhara'\n[board]\nsafe = ['c1', 'e3', 'c5', 'a3', 'c3', 'a1', 'e1', 'e5', 'a5']\n",
  };
  const basis = async () => {
    const game = await startGame(page, { rules: "draft", draft }, ["you", "easy"], "1");
    await untilAChoice(page, game);
    return (await askGame(page, game, { ask: "hint" })).text.join();
  };
  assert.match(await basis(), /guess/);
  await rules.fill(draft.rules);
  await press("Learn them");
  await page.getByText("An equal would win").first().waitFor({ timeout: 240_000 });
  assert.match(await basis(), /learned/);
  await page.reload();
  assert.match(await basis(), /learned/);
});
