// The lesson and the puzzles, and the tutor on a guess.

import assert from "node:assert/strict";
import { test } from "node:test";
import { acting, LAPTOP, PHONE, phaseOf, piecesOf } from "./common.js";
import { open } from "./opening.js";

const CALM = { ...LAPTOP, reducedMotion: "reduce" };

test("the lesson holds a learner to its way, and leaves no past game", async (context) => {
  const { page, press } = await open(context, "", CALM);
  const card = () => page.locator(".exercise").textContent();
  await press("Learn to play");
  await phaseOf(page);
  assert.match(await card(), /a short game with set throws/);
  await acting(page, () => press("Throw"));
  assert.match(await card(), /this 2 is lost/);
  await acting(page, () => press("End turn"));
  await press("Throw");
  await page.getByText("Enter with the 1").waitFor();
  await acting(page, () => press("End turn"));
  assert.match(await card(), /try it the lesson's way.*Enter with the 1/);
  await page.locator(".exercise").getByRole("link", { name: "New game" }).click();
  await press("Learn to play");
  await page.getByText("a short game with set throws").waitFor();
  assert.equal(await piecesOf(page), "1@0 2@0");
  await page.locator("nav a[href='#/past']").click();
  await page.locator(".narrow h1").waitFor();
  assert.equal(await page.locator(".past li").count(), 0);
});

test("on a phone the lesson's first words are in view, and nobody else can be given the first turn", async (context) => {
  const { page, press } = await open(context, "", PHONE);
  await press("Learn to play");
  await phaseOf(page);
  const words = await page.locator(".exercise p").first().boundingBox();
  assert.ok(words.y + words.height <= PHONE.viewport.height, JSON.stringify(words));
  assert.equal(await page.getByText("Give first turn").count(), 0);
});

test("the lesson starts although a machine has the first seat", async (context) => {
  const { page, press } = await open(context, "", CALM);
  await page.locator(".seat-choices select").first().selectOption("easy");
  await press("Learn to play");
  await phaseOf(page);
  assert.match(await page.locator(".exercise").textContent(), /a short game with set throws/);
});

test("the seats that an earlier release stored are offered again", async (context) => {
  const { page } = await open(context, "", CALM);
  const sitters = [{ who: "hard" }, { who: "you", name: "Meena" }, { who: "easy" }, { who: "easy" }];
  const stored = JSON.stringify({ rules: "default", seats: 2, partners: false, sitters });
  await page.evaluate((text) => localStorage.setItem("thayam-chosen", text), stored);
  await page.reload();
  assert.equal(await page.locator(".seat-choices select").first().inputValue(), "hard");
  assert.equal(await page.locator(".seat-choices input").nth(1).inputValue(), "Meena");
});

test("a costly turn is set again from the review, and marked", async (context) => {
  const { page, press } = await open(context, "--position 4/14 --throws 2,3 --seed 1 --pace off", CALM);
  await phaseOf(page);
  await acting(page, () => press("Throw"));
  await acting(page, () => press("End turn"));
  await press("Resign");
  await page.locator("dialog .primary").click();
  await page.getByRole("link", { name: "Review" }).click();
  await press("Practise these turns");
  await page.getByText("Puzzle 1 of 1").waitFor();
  await acting(page, () => press("End turn"));
  assert.match(await page.locator(".exercise").textContent(), /Try again/);
  assert.equal(await acting(page, () => page.locator(".choices .choice").first().click()), "over");
  assert.match(await page.locator(".notices").textContent(), /Right: .*You solved 1 of 1/);
});

test("the tutor says why it is silent where it can only guess", async (context) => {
  const flags = "--set board.size=7 --set players.count=3 --position 4/0/0 --throws 2 --tutor --pace off";
  const { page, press } = await open(context, flags, CALM);
  await phaseOf(page);
  await acting(page, () => press("Throw"));
  await press("End turn");
  await page.locator(".notices").getByText("No play is called a mistake on a guess").waitFor();
});
