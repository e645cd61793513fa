// Phones that share a game, sleep, and lose their connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { acting, phaseOf, PHONE, piecesOf, tapOnce } from "./common.js";
import { buttonOf, linksOf, open, settle, setVisibility } from "./opening.js";

test("two phones play one game to its end across a restart, while a third watches", async (context) => {
  const flags =
    "--rules chowka-bhara --set players.pieces=2 --position 9,13+cut/9,13+cut --players you,you --names Asha,Ravi --share 127.0.0.1 --pace off --seed 3";
  const { server, page, join } = await open(context, flags);
  const links = await linksOf(page);
  const phones = await Promise.all(links.map((link) => join(link, PHONE)));
  const agree = async (leader) => {
    const [story, pieces] = [await leader.locator(".story p").last().textContent(), await piecesOf(leader)];
    const status = await leader.locator(".status span").textContent();
    for (const phone of phones) {
      await phone.waitForFunction(
        ([story, status]) =>
          document.querySelector(".story p:last-child")?.textContent === story &&
          document.querySelector(".status span")?.textContent === status,
        [story, status],
      );
      await phaseOf(phone);
      assert.equal(await piecesOf(phone), pieces);
    }
  };
  let actions = 0;
  for (; (await phaseOf(phones[0])) !== "over"; actions += 1) {
    const phases = await Promise.all(phones.map(phaseOf));
    assert.equal(phases.filter((phase) => phase === "waiting").length, 2);
    const mover = phases.findIndex((phase) => phase !== "waiting");
    await tapOnce(phones[mover], phases[mover]);
    await agree(phones[mover]);
    if (actions === 11) {
      const before = await piecesOf(phones[0]);
      await server.kill();
      await phones[0].getByText("The connection is lost").waitFor();
      await server.start(flags);
      await Promise.all(
        phones.map((phone) => phone.getByText("The connection is lost").waitFor({ state: "hidden" })),
      );
      await phones[1].reload();
      await agree(phones[0]);
      assert.equal(await piecesOf(phones[1]), before);
    }
  }
  assert.ok(actions > 11, "the game ended before the restart");
  assert.match(await phones[2].locator(".status").textContent(), /^(Asha|Ravi) wins! You are watching\.$/);
});

const TWO_PEOPLE = "--rules dayakattai --players you,you --names Asha,Ravi --share 127.0.0.1";

/** Throws, or makes the first move, by the keyboard. */
async function advance(page, actions) {
  await page.evaluate(() =>
    localStorage.setItem("thayam-preferences", '{"tutor":false,"auto":false,"slowness":0}'),
  );
  for (let done = 0; done < actions; done += 1) await acting(page, () => page.keyboard.press("Enter"));
}

/** A guest whose waiting request is dead: nothing ever comes of it. */
async function sleeper(context, flags, linkIndex) {
  const { page, join } = await open(context, flags);
  const guest = await join((await linksOf(page)).at(linkIndex), PHONE);
  await page.reload();
  await guest.route("**/api", (route) => {
    const asked = route.request().postDataJSON().about;
    if (asked?.ask !== "view" || !asked.seen?.version) route.continue();
  });
  await guest.reload();
  await Promise.all([phaseOf(page), phaseOf(guest)]);
  await settle(guest);
  return { page, guest };
}

test("a phone that wakes shows the game as it stands, with no replay", async (context) => {
  const { page, guest } = await sleeper(context, TWO_PEOPLE, -1);
  const wakings = [
    () => setVisibility(guest, "visible"),
    () => guest.evaluate(() => dispatchEvent(new Event("online"))),
    () => guest.evaluate(() => dispatchEvent(new Event("pageshow"))),
  ];
  // With the page's timers stopped, it can neither time the dead request out nor pause between moves.
  await guest.evaluate(() => (window.setTimeout = () => 0));
  for (const wake of wakings) {
    await advance(page, 10);
    await acting(guest, wake);
    assert.equal(await piecesOf(guest), await piecesOf(page));
    const lastLine = (page) => page.locator(".story p").last().textContent();
    assert.equal(await lastLine(guest), await lastLine(page));
  }
});

test("a tap on a stale board says so, and brings it up to date", async (context) => {
  const { page, guest } = await sleeper(context, `${TWO_PEOPLE} --throws 1,2`, 0);
  await advance(page, 1);
  await buttonOf(guest, "Throw").click();
  await guest.locator("#toast").getByText("The game has moved on.").waitFor();
  await guest.locator(".game[data-phase=play]").waitFor({ timeout: 20_000 });
});

test("a watcher whose news was held up is shown no replay", async (context) => {
  const { page, join } = await open(context, TWO_PEOPLE);
  const watcher = await join((await linksOf(page)).at(-1), PHONE);
  await page.reload();
  const held = [];
  await watcher.route("**/api", (route) =>
    route.request().postDataJSON().about?.seen ? held.push(route) : route.continue(),
  );
  await watcher.reload();
  await Promise.all([phaseOf(page), phaseOf(watcher)]);
  await advance(page, 20);
  await watcher.evaluate(() => (Element.prototype.animate = () => console.error("a replay")));
  await acting(watcher, () => held.at(-1).continue());
  assert.equal(await piecesOf(watcher), await piecesOf(page));
});

test("hidden tabs leave the browser's six connections to the one in use", async (context) => {
  const { page, press } = await open(context, "--players you,you --position 5/3 --throws 2 --pace off");
  await phaseOf(page);
  const waiting = new Set();
  page.context().on("request", (request) => request.frame().page() !== page && waiting.add(request));
  page.context().on("requestfinished", (request) => waiting.delete(request));
  page.context().on("requestfailed", (request) => waiting.delete(request));
  const tabs = [];
  while (tabs.length < 7) {
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await phaseOf(tab);
    await setVisibility(tab, "hidden");
    tabs.push(tab);
  }
  await tapOnce(page, await acting(page, () => press("Throw")));
  await settle(page);
  assert.equal(waiting.size, 0);
  await acting(tabs[0], () => setVisibility(tabs[0], "visible"));
  assert.equal(await piecesOf(tabs[0]), "1@7 2@3");
});

test("a link that has gained a tail still opens, and one that was cut short is blamed", async (context) => {
  const { server, page, join } = await open(context, TWO_PEOPLE);
  const [link] = await linksOf(page);
  for (const tail of ["…", "%", ").", "%E2%80"])
    assert.equal(await phaseOf(await join(link + tail)), "throw");
  for (const damage of ["…", "%", "…0", "%zz"]) {
    const guest = await join(link.slice(0, -6) + damage);
    assert.match(await guest.locator("main .problem").textContent(), /^This link is /, damage);
  }
  // The host's key is not replaced by a damaged one.
  await page.goto(`${server.address.slice(0, -6)}…0`);
  await page.waitForURL(/#\/game\//);
  await buttonOf(page, "Invite").waitFor();
});
