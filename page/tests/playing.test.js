// Whole games, and what is a tap away during one.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { acting, LAPTOP, phaseOf, PHONE, piecesOf, tapOnce } from "./common.js";
import { downloaded, open, playOut } from "./opening.js";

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
  await page.getByRole("slider").fill("1");
  assert.match(await page.locator(".detail").textContent(), /^Turn 1:.*Played/);
  await page.locator(".chart").click();
  assert.match(await page.locator(".detail h3").textContent(), /^Turn \d\d+:/);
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

test("a warning that comes after its move was undone is not shown", async (context) => {
  const flags = "--position 13/4 --throws 3 --opponent greedy --tutor --pace off";
  const { page, press } = await open(context, flags);
  await tapOnce(page, await phaseOf(page));
  const before = await piecesOf(page);
  const held = new Promise((resolve) =>
    page.route("**/api", async (route) => {
      if (route.request().postDataJSON()?.about?.action?.kind !== "choose") return route.continue();
      resolve({ route, response: await route.fetch() });
    }),
  );
  await acting(page, () => page.locator(".choices .choice").first().click());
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
  server.run([], `load ${file}\nroll\nmove 3\nend\nsave back.toml\n`);
  await press("Close");
  await page.getByRole("link", { name: "Games" }).click();
  await page.locator("input[type=file]").setInputFiles(join(server.folder, "back.toml"));
  assert.equal(await phaseOf(page), "throw");
  assert.equal(await piecesOf(page), "1@6 2@23");
});

test("Escape lets go of a piece that was clicked, and closes a hint", async (context) => {
  const { page, press } = await open(
    context,
    "--rules chowka-bhara --position 1,2,5,7/1,1,1,1 --throws 3 --pace off",
  );
  await tapOnce(page, await phaseOf(page));
  await page.locator('.own[data-step="2"]').click();
  assert.equal(await page.locator(".picked").count(), 1);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".picked").count(), 0);
  await press("Hint");
  await page.locator(".way").first().waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".advice *, .better").count(), 0);
});

test("dice show the faces that fell, and a sonal is a tile of its own", async (context) => {
  const position = "--position 0,0,0,5/0,0,0,0";
  const { page } = await open(context, `--rules tayam-sonalu ${position} --throws 0+4,2+2 --pace off`, PHONE);
  await tapOnce(page, await phaseOf(page));
  const tiles = page.locator("button.throw");
  assert.deepEqual(await tiles.evaluateAll((all) => all.map((tile) => tile.dataset.value)), ["4", "sonal"]);
  const pipsOf = (dice) => dice.map((die) => die.parentNode.querySelectorAll(".pip").length);
  assert.deepEqual(await page.locator(".die").evaluateAll(pipsOf), [2, 2]);
  // Only the sonal enters a piece.
  await tiles.nth(0).click();
  assert.equal(await page.locator('.own.movable[data-step="0"]').count(), 0);
  await tiles.nth(1).click();
  assert.ok((await page.locator('.own.movable[data-step="0"]').count()) > 0);
});

test("a jump is drawn, and carries a piece", async (context) => {
  const flags = `--set board.jumps={e1="e4"} --position 1/0 --throws 2 --players you,you --pace off`;
  const { page } = await open(context, flags, PHONE);
  await page.locator('[data-jump="e1 e4"]').waitFor();
  await tapOnce(page, await phaseOf(page));
  assert.equal(await page.locator(".target").getAttribute("data-to"), "6");
});
