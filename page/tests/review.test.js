// The review of a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { phaseOf, PHONE, tapOnce } from "./common.js";
import { open } from "./opening.js";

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
