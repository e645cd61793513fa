// Past games, and their reviews.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { phaseOf, PHONE, tapOnce } from "./common.js";
import { buttonOf, open } from "./opening.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

async function resignAndReview(page, press) {
  await press("Resign");
  await page.locator("dialog .primary").click();
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator(".detail h3").waitFor();
}

test("a turn that was resigned says so, and the chart names every seat", async (context) => {
  const flags = "--players you,you --names Asha,Ravi --position 5/3 --throws 2 --pace off";
  const { page, press } = await open(context, flags);
  await tapOnce(page, await phaseOf(page));
  await resignAndReview(page, press);
  assert.match(await page.locator(".detail").textContent(), /^Turn 1: Asha[^.]*Asha resigns\.$/);
  assert.deepEqual(await page.locator(".legend > span").allTextContents(), ["Asha", "Ravi"]);
  // The winner's line ends at the top.
  assert.match(await page.locator(".course.seat-2").getAttribute("d"), / 0$/);
  assert.doesNotMatch(await page.locator("table").textContent(), /[-−]0\.0%/);
});

test("a costly turn is shown with its better play in view, and waiting has a mark", async (context) => {
  const { page, press } = await open(
    context,
    "--players you,you --position 13/4 --throws 3,2 --pace off",
    SMALL_PHONE,
  );
  await tapOnce(page, await tapOnce(page, await phaseOf(page)));
  await resignAndReview(page, press);
  await page.locator(".review .choice").first().tap();
  assert.match(await page.locator(".detail").textContent(), /Better \+.*waits/);
  for (const shown of [".stays.better", ".detail"]) {
    const { y, height } = await page.locator(shown).boundingBox();
    assert.ok(y >= 0 && y + height <= 640, shown);
  }
});

test("a review that rests on guesses shows no luck or skill", async (context) => {
  for (const [table, shown] of [
    ["", 1],
    ["--no-table", 0],
  ]) {
    const flags = `--set moves.blocking=false --players you,you --position 5/3 --throws 2 --pace off ${table}`;
    const { page, press } = await open(context, flags);
    await tapOnce(page, await tapOnce(page, await phaseOf(page)));
    await resignAndReview(page, press);
    assert.equal(await page.getByRole("heading", { name: "Luck or skill" }).count(), shown);
  }
});

test("older games go on from the last one listed, although another has begun", async (context) => {
  const { server, page, press } = await open(context, "--pace off");
  server.run([], "save game.toml\n");
  const folder = join(server.folder, "XDG_DATA_HOME", "thayam", "games");
  mkdirSync(folder, { recursive: true });
  const shelve = (minute) =>
    copyFileSync(
      join(server.folder, "game.toml"),
      join(folder, `${1_700_000_000_000 + minute * 60_000}-1.toml`),
    );
  for (let minute = 1; minute <= 22; minute += 1) shelve(minute);
  await page.getByRole("link", { name: "Games" }).click();
  await page.locator(".past li").first().waitFor();
  shelve(23);
  await press("Older games");
  await buttonOf(page, "Older games").waitFor({ state: "hidden" });
  const links = await page
    .locator('.past a[href*="/1700"]')
    .evaluateAll((all) => all.map(({ href }) => href));
  assert.deepEqual([links.length, new Set(links).size], [22, 22]);
});

test("the only person among four resigns, and the game is over", async (context) => {
  const flags =
    "--rules chowka-bhara --set players.count=4 --players you,easy,easy,easy --throws 3 --pace off";
  const { page, press } = await open(context, flags);
  await tapOnce(page, await phaseOf(page));
  await press("Resign");
  await page.locator("dialog .primary").click();
  await page.getByRole("link", { name: "New game" }).waitFor();
  assert.doesNotMatch(await page.locator(".status").textContent(), /draw/i);
});
