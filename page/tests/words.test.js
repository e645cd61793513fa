// What the page says, and that it fits a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { phaseOf, PHONE, tapOnce } from "./common.js";
import { open } from "./opening.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Words of three Latin letters or more, but for the way back to English. Squares have shorter names. */
async function latinWordsOf(page) {
  const text = await page.locator("main").innerText();
  return text.match(/[a-z]{3,}|\b[ap]m\b/gi) ?? [];
}

test("a browser that asks for Tamil gets it, with nothing left in Latin letters or too small", async (context) => {
  const flags = "--players you,easy --position 5/3 --throws 1,4,2 --pace off";
  const { page } = await open(context, flags, { ...SMALL_PHONE, locale: "ta-IN" });
  await tapOnce(page, await phaseOf(page));
  assert.equal(await page.locator("html").getAttribute("lang"), "ta");
  assert.deepEqual(await latinWordsOf(page), []);
  const sizes = await page
    .locator(".tools button")
    .evaluateAll((tools) => tools.map((tool) => parseFloat(getComputedStyle(tool).fontSize)));
  assert.ok(Math.min(...sizes) >= 12);
  for (const [screen, selector] of [
    ["past", ".past li"],
    ["new", ".seat-choices li"],
  ]) {
    await page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
    await page.waitForSelector(selector);
    assert.deepEqual(await latinWordsOf(page), [], screen);
  }
});

test("--lang comes before the browser's wish", async (context) => {
  const { page } = await open(context, "--lang en", { locale: "ta-IN" });
  await page.getByRole("link", { name: "Workshop" }).waitFor();
});

test("a large hand lies in a row, and the buttons stay on the screen", async (context) => {
  for (const [flags, tiles] of [
    ["--throws 1,4,8,1,2", ["1", "1", "2", "4", "8"]],
    ["--position 1/0 --throws 4,4,3 --lang ta", ["3மூன்று", "4வெள்ளை", "4வெள்ளை"]],
    ["--rules dayakattai --throws 1,5,6,12,1,5,1,2", ["1×3", "2", "5×2", "6", "12"]],
  ]) {
    const { page } = await open(context, `${flags} --players you,easy --pace off`, SMALL_PHONE);
    await phaseOf(page);
    const hidden = await page
      .locator(".seats b")
      .last()
      .evaluate((name) => name.scrollWidth - name.clientWidth);
    assert.equal(hidden, 0, "the machine's name is cut short");
    await tapOnce(page, "throw");
    assert.deepEqual(await page.locator(".throw").allTextContents(), tiles);
    const tops = await page.locator(".throw").evaluateAll((throws) => throws.map((tile) => tile.offsetTop));
    assert.equal(new Set(tops).size, 1, flags);
    const { y, height } = await page.locator(".tools").boundingBox();
    assert.ok(y + height <= 640, flags);
  }
});

test("a long name widens no screen, and partners are marked", async (context) => {
  const name = "W".repeat(40);
  const flags = `--rules chowka-bhara --set players.count=4 --set players.partners=true --players you,you,medium,medium --names ${name},Ravi --throws 3 --pace off`;
  const { page, press } = await open(context, flags, SMALL_PHONE);
  const assertFits = async () => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.doesNotMatch(await page.locator("main").innerText(), /#\d/);
  };
  await tapOnce(page, await phaseOf(page));
  assert.match(await page.locator(".seats .seat-4 small").textContent(), /with Ravi/);
  await assertFits();
  await press("Resign");
  assert.equal(await page.locator("dialog").evaluate((box) => box.scrollWidth - box.clientWidth), 0);
  await page.locator("dialog .primary").click();
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator(".detail h3").waitFor();
  await assertFits();
  await page.getByRole("link", { name: "Games" }).click();
  await page.locator(".past li").waitFor();
  await assertFits();
});

test("the log is read in the order of events, and shows the latest on top", async (context) => {
  const { page } = await open(context, "--players you,you --position 5/3 --throws 2 --pace off");
  await tapOnce(page, await tapOnce(page, await phaseOf(page)));
  const lines = page.locator(".story p");
  assert.match(await lines.nth(1).textContent(), /throws 2/);
  assert.ok((await lines.nth(2).boundingBox()).y < (await lines.nth(1).boundingBox()).y);
});
