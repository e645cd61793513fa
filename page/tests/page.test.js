// The page in a real browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { acting, LAPTOP, launch, phaseOf, PHONE, piecesOf, Server, tapOnce, visit } from "./common.js";

const browser = await launch();
after(() => browser.close());

async function open(context, flags, options) {
  const server = await new Server().start(flags);
  const page = await visit(browser, server.address, options);
  context.after(async () => {
    await page.context().close();
    await server.remove();
    assert.deepEqual(page.faults, []);
  });
  return { server, page, press: (name) => page.getByRole("button", { name, exact: true }).first().click() };
}

async function playOut(page, act) {
  for (let phase = await phaseOf(page); phase !== "over";) {
    phase = phase === "waiting" ? await phaseOf(page) : await act(page, phase);
  }
}

async function downloaded(page, deed) {
  const [download] = await Promise.all([page.waitForEvent("download"), deed()]);
  return download.path();
}

test("a game on a square board is picked, played out by touch on a phone, and reviewed", async (context) => {
  const { server, page, press } = await open(context, "--pace off", PHONE);
  await page.getByRole("radio", { name: "Chowka Bhara", exact: true }).check();
  await page.getByRole("heading", { name: "Chowka Bhara" }).waitFor();
  await page.getByLabel("South: Name").fill("<b>Asha</b>");
  await press("Play");
  await playOut(page, tapOnce);
  assert.equal(await page.locator(".seats b").first().textContent(), "<b>Asha</b>");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const [{ winners }] = JSON.parse(server.run(["games", "--json"])).games;
  assert.equal(
    await page.locator(".status").textContent(),
    ["You win!", "The machine wins!"][winners[0] - 1],
  );
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator(".choices .choice").first().click();
  assert.match(await page.locator(".detail").textContent(), /Played.*Better \+\d/);
  const costliest = await page.locator(".detail h3").textContent();
  await page.locator(".chart").click({ position: { x: 34, y: 50 } });
  assert.notEqual(await page.locator(".detail h3").textContent(), costliest);
});

test("a game on a cross is played out by keyboard alone, in Tamil", async (context) => {
  const { page } = await open(
    context,
    "--rules ludo --set players.pieces=2 --opponent easy --seed 1 --pace off --lang ta",
  );
  await playOut(page, () => acting(page, () => page.keyboard.press("Enter")));
  assert.match(await page.locator(".status").textContent(), /[\u0b80-\u0bff]/);
  assert.match(await page.locator(".stage .unseen").textContent(), /2 பழம்/);
  assert.equal(await page.locator("html").getAttribute("lang"), "ta");
});

test("two phones play one game to its end across a restart, while a third watches", async (context) => {
  const flags =
    "--rules chowka-bhara --set players.pieces=2 --position 9,13+cut/9,13+cut --players you,you --names Asha,Ravi --share 127.0.0.1 --pace off --seed 3";
  const { server, page, press } = await open(context, flags);
  await press("Invite");
  await page.locator(".qr").first().waitFor();
  const links = await page.locator(".links a").allTextContents();
  const phones = await Promise.all(links.map((link) => visit(browser, link, PHONE)));
  const agree = async (leader) => {
    const [story, pieces] = [await leader.locator(".story p").first().textContent(), await piecesOf(leader)];
    const status = await leader.locator(".status span").textContent();
    for (const phone of phones) {
      await phone.waitForFunction(
        ([story, status]) =>
          document.querySelector(".story p")?.textContent === story &&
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
  assert.deepEqual(
    phones.flatMap((phone) => phone.faults),
    [],
  );
  await Promise.all(phones.map((phone) => phone.context().close()));
});

test("a refusal, a hint, the tutor, undo and resigning are each a tap away", async (context) => {
  const { page, press } = await open(context, "--position 4/15 --throws 4,3 --opponent greedy --tutor", {
    ...LAPTOP,
    reducedMotion: "reduce",
  });
  await phaseOf(page);
  await acting(page, () => press("Throw"));
  await page.locator('.throw[data-value="4"]').click();
  assert.match(await page.locator(".bubble").textContent(), /^A 4 is blocked: the machine's piece stands on/);
  await press("Hint");
  assert.match(await page.locator(".advice .choice").first().textContent(), /cuts the machine's piece/);
  await press("End turn");
  await page.getByText("That leaves you").waitFor();
  await acting(page, () => page.locator('.target[data-to="7"]').click());
  assert.equal(await piecesOf(page), "1@7 2@0");
  await acting(page, () => press("Undo"));
  assert.equal(await piecesOf(page), "1@4 2@15");
  await press("Resign");
  assert.equal(await acting(page, () => page.locator("dialog .primary").click()), "over");
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test("on a phone, advice shares the screen with the whole board, and goes with its turn", async (context) => {
  const flags = "--rules chowka-bhara --set players.count=4 --players you,you,you,you --throws 3 --pace off";
  const { page, press } = await open(context, flags, PHONE);
  await tapOnce(page, await phaseOf(page));
  assert.equal(await page.locator(".arrow").count(), 0);
  await press("Hint");
  const way = page.locator(".advice .choice").first();
  const [first, advice, board] = [
    await way.boundingBox(),
    await page.locator(".advice").boundingBox(),
    await page.locator(".board").boundingBox(),
  ];
  assert.ok(
    board.y > -1 && board.y + board.height < advice.y && first.y + first.height < PHONE.viewport.height,
  );
  assert.equal(await page.locator(".arrow.better").count(), 1);
  await acting(page, () => way.click());
  assert.equal(await page.locator(".arrow.better, .advice *").count(), 0);
});

test("a tap beside a small piece picks it", async (context) => {
  const { page } = await open(
    context,
    "--rules ludo --position 0,0,5,30/0,0,0,0 --throws 2 --pace off",
    PHONE,
  );
  await tapOnce(page, await phaseOf(page));
  const { x, y, width, height } = await page.locator('.own[data-step="5"]').boundingBox();
  await page.touchscreen.tap(x + width + 5, y + height / 2);
  assert.equal(await page.locator(".picked").getAttribute("data-step"), "5");
});

test("pieces walk their track", async (context) => {
  const { page } = await open(context, "--position 4/15 --throws 3 --players you,you");
  await tapOnce(page, await phaseOf(page));
  // The page keeps the record, since a slow test would miss what lasts a moment.
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      if (this.closest(".board")) window.walk ??= frames;
      return animate.call(this, frames, options);
    };
  });
  await acting(page, () => page.locator(".target").click());
  assert.equal(await page.evaluate(() => window.walk.length), 2 * 3 + 1);
  assert.equal(await page.locator(".burst").count(), 1);
});

test("More opens while pieces move", async (context) => {
  const { page } = await open(context, "--position 4/15 --throws 3 --players you,you");
  await tapOnce(page, await phaseOf(page));
  await page.locator(".game").evaluate((game) => {
    const press = () =>
      game.dataset.phase === "moving" && game.querySelector(".tools button:last-child").click();
    new MutationObserver(press).observe(game, { attributeFilter: ["data-phase"] });
  });
  await acting(page, () => page.locator(".target").click());
  assert.equal(await page.locator("dialog[open]").count(), 1);
});

test("a tap counts although the last one's answer is late, and a double tap counts once", async (context) => {
  const { page } = await open(context, "--position 4/15 --throws 3 --players you,you --pace off");
  const actions = [];
  await page.route("**/api", async (route) => {
    const asked = route.request().postDataJSON()?.about;
    if (asked?.ask !== "act") return route.continue();
    actions.push(asked.action.kind);
    // The server hears of it, and its answer goes nowhere.
    await route.fetch();
  });
  await phaseOf(page);
  const twice = (tray) => [tray.click(), tray.click()];
  await tapOnce(page, await acting(page, () => page.locator(".tray").evaluate(twice)));
  assert.deepEqual(actions.slice(0, 2), ["throw", "choose"]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a warning that comes after its move was undone is not shown", async (context) => {
  const flags = "--set players.pieces=2 --position 1,4/0,15 --throws 3 --opponent greedy --tutor --pace off";
  const { page, press } = await open(context, flags);
  await tapOnce(page, await phaseOf(page));
  const before = await piecesOf(page);
  const held = new Promise((resolve) =>
    page.route("**/api", async (route) => {
      if (route.request().postDataJSON()?.about?.action?.kind !== "choose") return route.continue();
      resolve({ route, response: await route.fetch() });
    }),
  );
  await acting(page, () => page.locator(".choices .choice").filter({ hasNotText: "cut" }).first().click());
  const { route, response } = await held;
  assert.ok((await response.json()).warning);
  await acting(page, () => press("Undo"));
  assert.equal(await piecesOf(page), before);
  await route.fulfill({ response });
  // Nothing is to happen, so there is nothing to wait for.
  await page.waitForTimeout(500);
  assert.equal(await page.locator(".advice *").count(), 0);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a target leaves a stack's count in view, and a yard that no piece uses is not drawn", async (context) => {
  const flags = "--rules chowka-bhara --position 1,2,5,5/1,1,1,1 --throws 3 --pace off";
  const { page } = await open(context, flags);
  await tapOnce(page, await phaseOf(page));
  await page.locator('.own[data-step="2"]').click();
  const tag = await page.locator('.target[data-to="5"] .tag').boundingBox();
  const count = await page.locator('.own[data-step="5"] .count circle').boundingBox();
  assert.ok(tag.y + tag.height < count.y + count.height / 4);
  assert.equal(await page.locator(".yard:visible").count(), 2);
});

test("a game goes to the REPL and back as a save", async (context) => {
  const { server, page, press } = await open(
    context,
    "--position 4/20 --throws 2,3,3 --players you,you --pace off",
  );
  await tapOnce(page, await tapOnce(page, await phaseOf(page)));
  await press("More");
  const file = await downloaded(page, () => press("Download this game"));
  await page.locator("#toast").getByText("The host has a copy of this game").waitFor();
  server.run([], `load ${file}\nroll\nmove 3\nend\nsave back.toml\n`);
  await press("Close");
  await page.getByRole("link", { name: "Games" }).click();
  await page.locator("input[type=file]").setInputFiles(join(server.folder, "back.toml"));
  assert.equal(await phaseOf(page), "throw");
  assert.equal(await piecesOf(page), "1@6 2@23");
});

test("the workshop redraws, points at faults, studies, stops, and plays", async (context) => {
  const { page, press } = await open(context, "--pace off");
  await page.getByRole("link", { name: "Workshop" }).click();
  const [rules, hooks, opponent] = ["Rules", "Hooks", "Opponent"].map((name) =>
    page.getByRole("textbox", { name }),
  );
  await rules.fill('name = "Ours"\n[board]\nsize = 7');
  await page.waitForFunction(() => document.querySelectorAll(".square").length === 49);
  await rules.fill('name = "Ours"\n[board]\nsise = 3');
  assert.equal(await page.locator(".gutter mark").textContent(), "3\n");
  await rules.fill('name = "Ours"\n[board]\nsize = 3');
  await press("Hooks");
  await hooks.fill('fn after(move, position) {\n  throw "<img src=x>";\n}');
  await page.getByRole("button", { name: /hooks.rhai:2:3: <img src=x>/ }).waitFor();
  await hooks.fill("");
  await press("Study the change");
  await page.locator(".heat").first().waitFor({ timeout: 120_000 });
  assert.match(await page.getByRole("row", { name: /^Turns \d/ }).textContent(), /✱/);
  await press("Learn them");
  await press("Stop");
  await page.locator("progress").waitFor({ state: "detached" });
  await press("Opponent");
  const script = "fn choose(turn) { turn.moves[0] }";
  await page.locator("input[type=file]").setInputFiles({
    name: "bot.rhai",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${script}`, "utf16le"),
  });
  await page.waitForFunction((script) => document.querySelectorAll("textarea")[2].value === script, script);
  assert.equal(
    readFileSync(await downloaded(page, () => press("Download")), "utf8"),
    await opponent.inputValue(),
  );
  await press("Try it against expert");
  await page.getByText(/of 400 games against expert/).waitFor();
  await press("Play your opponent");
  await playOut(page, tapOnce);
  assert.equal(await page.locator(".square").count(), 9);
});
