// The site in Firefox. Playwright drives only a Firefox of its own making, so this has Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "./common.js";
import { Host, startGame, untilAChoice, untilReadyOffline, withoutPauses } from "./hosting.js";

test("Firefox plays a whole game with no network, and stops runaway scripts", async (context) => {
  const host = await new Host().start();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  context.after(() => browser.close().finally(() => host.stop()));
  const page = await browser.newPage();
  await page.goto(host.address);
  await page.evaluate(withoutPauses);
  await untilReadyOffline(page);
  host.stop();
  await page.goto("about:blank");
  await page.goto(host.address);
  await page.locator(".games label:nth-child(3) input").click();
  await page.locator(".about h2::-p-text(Chowka Bhara)").wait();
  await page.locator(".primary.large").click();
  const awaited = ".game:is([data-phase=throw], [data-phase=play], [data-phase=over])";
  const takePhase = (game) => [game.dataset.phase, delete game.dataset.phase][0];
  while ((await (await page.waitForSelector(awaited)).evaluate(takePhase)) !== "over")
    await page.keyboard.press("Enter");
  assert.match(await page.$eval(".status", (status) => status.textContent), /wins?!$/);

  for (const body of ["let m = #{}; loop { m = #{k: take(m)}; }", "choose(turn)"]) {
    const draft = { opponent: `fn choose(turn) { ${body} }` };
    const game = await startGame(page, { rules: "chowka-bhara", draft }, ["draft", "you"], "1");
    assert.match((await untilAChoice(page, game)).now.notices.error, /passed the limit/);
  }
});
