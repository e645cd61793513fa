// The site in Firefox, which is driven by WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { acting, onPath, phaseOf } from "./common.js";
import { Host, startGame, untilAChoice, untilReadyOffline, withoutPauses } from "./hosting.js";

test("Firefox plays a whole game with no network, and stops runaway scripts", async (context) => {
  const host = await new Host().start();
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  context.after(() => browser.close().finally(() => host.stop()));
  const page = await browser.newPage(
    // This Firefox cannot be told to feign these.
    { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null },
  );
  await page.goto(host.address);
  await page.evaluate(withoutPauses);
  await untilReadyOffline(page);
  host.stop();
  await page.reload();
  await page.getByRole("radio", { name: "Chowka Bhara", exact: true }).check();
  await page.getByRole("heading", { name: "Chowka Bhara" }).waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  for (let phase = await phaseOf(page); phase !== "over";) {
    phase =
      phase === "waiting" ? await phaseOf(page) : await acting(page, () => page.keyboard.press("Enter"));
  }
  assert.match(await page.locator(".status").textContent(), /wins?!$/);

  for (const body of ["let m = #{}; loop { m = #{k: take(m)}; }", "choose(turn)"]) {
    const draft = { opponent: `fn choose(turn) { ${body} }` };
    const game = await startGame(page, { rules: "chowka-bhara", draft }, ["draft", "you"], "1");
    assert.match((await untilAChoice(page, game)).now.notices.error, /passed the limit/);
  }
});
