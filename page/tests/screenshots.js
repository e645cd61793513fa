// Photographs every screen, light and dark and in both languages: node tests/screenshots.js FOLDER

import { join } from "node:path";
import { acting, LAPTOP, launch, phaseOf, PHONE, Server, tapOnce, visit } from "./common.js";

const GAME =
  "--rules dayakattai --seed 7000000007 --throws 1,5,3 --position 0,1,9,13,37,50+cut/0,0,1,5,17,29+cut --names Meena";
const browser = await launch();

async function photograph(name, options, language) {
  const server = await new Server().start(`${GAME} --share 127.0.0.1 --pace off --lang ${language}`);
  const page = await visit(browser, server.address, options);
  const shot = (screen) =>
    page.screenshot({ path: join(process.argv[2], `${screen}-${name}-${language}.png`) });
  const tool = (index) => page.locator(".tools button").nth(index).click();
  const goTo = async (hash, selector) => {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.waitForSelector(selector);
  };
  let phase = await tapOnce(page, await phaseOf(page));
  await page.locator('.own[data-step="13"]').click();
  await shot("game");
  await tool(1);
  await page.waitForSelector(".advice .choice");
  await shot("hint");
  await page.locator(".advice .spread button").click();
  for (const [index, screen] of [
    [5, "invite"],
    [6, "more"],
  ]) {
    await tool(index);
    await page.waitForSelector("dialog");
    await shot(screen);
    await page.keyboard.press("Escape");
  }
  await tool(6);
  await page.locator("dialog .row button").last().click();
  await page.waitForSelector("dialog select");
  await shot("hand-over");
  await page.keyboard.press("Escape");
  for (let taps = 0; taps < 40 && phase !== "over"; taps += 1) {
    phase =
      phase === "waiting"
        ? await phaseOf(page)
        : await acting(page, () => page.locator(".next .primary, .panel > .choices button").last().click());
  }
  await page.evaluate(() => scrollTo(0, 0));
  await shot("later");
  await goTo(new URL(page.url()).hash.replace("game", "review"), ".detail h3");
  await shot("review");
  await page.locator(".chart").evaluate((chart) => chart.scrollIntoView());
  await shot("review-chart");
  await goTo("#/past", ".past li");
  await shot("past");
  await goTo("#/new", ".seat-choices li");
  await shot("start");
  await page.locator(".games label").nth(7).click();
  await page.locator(".segments label").last().click();
  await page.waitForSelector(".seat-choices li:nth-child(4)");
  await page.locator(".large").click();
  await tapOnce(page, await phaseOf(page));
  await shot("cross");
  await page
    .locator(".movable")
    .first()
    .dispatchEvent("click", {}, { timeout: 500 })
    .catch(() => {});
  await shot("cross-zoomed");
  await tool(3);
  await shot("resign");
  await page.locator("dialog .primary").click();
  await page.waitForSelector(".celebration");
  await page.waitForTimeout(1200);
  await shot("end");
  await goTo("#/workshop", ".sound");
  await page.locator(".field select").selectOption("default");
  await page.waitForFunction(() => !document.querySelector("textarea").value.includes("Dayakattai"));
  await page.locator("textarea").first().fill('name = "Ours"\n\n[board]\nsize = 8');
  await page.waitForSelector(".problems .problem");
  await shot("workshop");
  await page.locator("textarea").first().fill('name = "Ours"\n\n[moves]\nblocking = false');
  await page.locator(".writing > .row button").nth(1).click();
  await page.waitForSelector(".heat", { timeout: 120_000 });
  await page.locator(".work").screenshot({ path: join(process.argv[2], `study-${name}-${language}.png`) });
  console.log(name, language, page.faults);
  await server.remove();
}

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
for (const language of ["en", "ta"]) {
  await photograph("phone", SMALL_PHONE, language);
  await photograph("dark-phone", { ...SMALL_PHONE, colorScheme: "dark" }, language);
}
await photograph("laptop", LAPTOP, "en");

// The picture in the README.
const server = await new Server().start(`${GAME} --pace off`);
const page = await visit(browser, server.address);
await tapOnce(page, await phaseOf(page));
await page.locator('.own[data-step="13"]').click();
await page.screenshot({ path: join(process.argv[2], "browser.png") });
await server.remove();
await browser.close();
