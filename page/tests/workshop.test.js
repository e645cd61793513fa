// The workshop loses no text, and shows no result as if it were of other texts.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tapOnce } from "./common.js";
import { buttonOf, downloaded, open, playOut } from "./opening.js";

const NO_EIGHTS = 'fn allow(move) { if move.value == 8 { "no eights" } }';
const FIRST_MOVE = "fn choose(turn) { turn.moves[0] }";
const SMALL = 'name = "Small"\n[board]\nsize = 3';

async function openWorkshop(context) {
  const opened = await open(context, "--pace off");
  await opened.page.getByRole("link", { name: "Workshop" }).click();
  await opened.page.locator(".editor").first().waitFor();
  return opened;
}

async function write(page, tab, text) {
  await page.locator(".tabs button").getByText(tab).click();
  await page.getByRole("textbox", { name: tab }).fill(text);
}

/** The rules, the hooks and the opponent. */
function textsOf(page) {
  return page.locator("textarea").evaluateAll((boxes) => boxes.map((box) => box.value));
}

function upload(page, name, content) {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

function untilText(page, index, text) {
  return page.waitForFunction(
    ([index, text]) => document.querySelectorAll("textarea")[index]?.value === text,
    [index, text],
  );
}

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

test("an upload asks before it replaces an edit, and the edit can be brought back", async (context) => {
  const { page, press } = await openWorkshop(context);
  await write(page, "Rules", SMALL);
  await write(page, "Hooks", NO_EIGHTS);
  const edited = await textsOf(page);
  await upload(page, "Second.TOML", '\ufeffname = "Second"\r\n');
  await press("Close");
  assert.deepEqual(await textsOf(page), edited);
  await upload(page, "second.toml", '\ufeffname = "Second"\r\n');
  await press("Replace");
  assert.deepEqual(await textsOf(page), ['name = "Second"\n', "", edited[2]]);
  await page.reload();
  await press("Earlier texts");
  await press("Bring back");
  assert.deepEqual(await textsOf(page), edited);
  await upload(page, "third.toml", 'name = "Third"');
  await press("Keep the hooks");
  assert.deepEqual(await textsOf(page), ['name = "Third"', NO_EIGHTS, edited[2]]);
});

test("an upload goes to the tab of its kind, and what is no such text goes nowhere", async (context) => {
  const { page, press } = await openWorkshop(context);
  const [rules, , opponent] = await textsOf(page);
  await press("Opponent");
  const hooks = `// There is no fn choose(turn) here.\n${NO_EIGHTS}`;
  await upload(page, "house.rhai", hooks);
  await untilText(page, 1, hooks);
  for (const [name, content, why] of [
    ["board.png", [0x89, 0x50, 0x4e, 0x47, 0, 0], "not text"],
    ["bot.py", "print(1)", ".toml"],
    ["latin.toml", [0x23, 0xe9, 0x0a], "not text"],
  ]) {
    await upload(page, name, content);
    await page.locator("#toast").getByText(why).waitFor();
  }
  assert.deepEqual(await textsOf(page), [rules, hooks, opponent]);
  await upload(page, "bot.rhai.txt", FIRST_MOVE);
  await untilText(page, 2, FIRST_MOVE);
});

test("two tabs keep each other's edits, even if one has not heard of them", async (context) => {
  const { page } = await openWorkshop(context);
  const other = await page.context().newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await other.goto(page.url());
  await other.locator(".editor").first().waitFor();
  await write(page, "Rules", SMALL);
  await other.waitForFunction(() => localStorage.getItem("thayam-draft")?.includes("Small"));
  await write(other, "Opponent", FIRST_MOVE);
  await untilText(page, 2, FIRST_MOVE);
  for (const tab of [page, other]) assert.deepEqual(await textsOf(tab), [SMALL, "", FIRST_MOVE]);

  await write(page, "Rules", 'name = "Unheard"');
  await other.waitForFunction(() => localStorage.getItem("thayam-draft").includes("Unheard"));
  await write(other, "Rules", 'name = "Later"');
  await buttonOf(other, "Earlier texts").click();
  assert.equal(await other.locator("dialog pre").textContent(), 'name = "Unheard"');
});

test("the texts that release 1713df0 kept open whole", async (context) => {
  const { page } = await openWorkshop(context);
  const draft = { rules: `script = "ours.rhai"\r\n${SMALL}`, hooks: NO_EIGHTS, opponent: FIRST_MOVE };
  await page.evaluate((kept) => localStorage.setItem("thayam-draft", JSON.stringify(kept)), {
    draft,
    original: "ludo",
  });
  await page.reload();
  await page.getByText("No fault found.").waitFor();
  assert.deepEqual(await textsOf(page), [draft.rules.replace("\r", ""), NO_EIGHTS, FIRST_MOVE]);
  assert.equal(await page.getByLabel("Start from").inputValue(), "ludo");
  await page.getByText("Hooks stands in for ours.rhai").waitFor();
  const file = await downloaded(page, () => buttonOf(page, "Download").click());
  assert.equal(readFileSync(file, "utf8"), draft.rules.replace("ours", "hooks"));
});

test("a browser that will keep no text says so, and the text outlasts a change of screen", async (context) => {
  const { page } = await openWorkshop(context);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await write(page, "Rules", SMALL);
  await page.getByText("This browser cannot keep").waitFor();
  await page.getByRole("link", { name: "Games" }).click();
  await page.getByRole("heading", { name: "Past games" }).waitFor();
  await page.getByRole("link", { name: "Workshop" }).click();
  await untilText(page, 0, SMALL);
});

test("the verdict is that of check, whatever is wrong with the opponent", async (context) => {
  const { server, page } = await openWorkshop(context);
  const hooks = 'fn allow(move, position) { "never" }';
  await write(page, "Opponent", "fn choose(turn) {");
  await write(page, "Hooks", hooks);
  const fault = await page.getByRole("button", { name: /random games was won/ }).textContent();
  assert.equal(await page.locator(".tabs .faulty").count(), 2);
  writeFileSync(join(server.folder, "hooks.rhai"), hooks);
  assert.throws(
    () => server.run(["check", "hooks.rhai"]),
    (error) => error.message.includes(fault.split("\n")[0]),
  );
});

test("a tap on a fault selects nothing that a key would replace", async (context) => {
  const { page } = await openWorkshop(context);
  await write(page, "Rules", "[board]\nsize = 55\n");
  await page.locator(".problems .problem").click();
  await page.keyboard.press("Backspace");
  assert.equal((await textsOf(page))[0], "[board]\nsize = 5\n");
});

test("extends and script take effect, or it is said why not", async (context) => {
  const { page, press } = await openWorkshop(context);
  const [rules] = await textsOf(page);
  await write(
    page,
    "Rules",
    rules.replace(/# extends = "\w+"/, 'extends = "dayakattai"').replace("count = 2", "count = 3"),
  );
  await press("Comment them out");
  await page.waitForFunction(() => document.querySelectorAll(".square").length === 49);
  assert.match((await textsOf(page))[0], /^count = 3/m);
  assert.equal(await page.locator(".problems .notice").count(), 0);
  await write(page, "Hooks", NO_EIGHTS);
  await write(page, "Rules", '\nscript = ["one.rhai", "ladders", "other.rhai"]');
  await page.getByRole("button", { name: /rules.toml:2.*other.rhai. is a second file/ }).waitFor();
});

test("a result is shown only beside the texts that it is of, and outlasts a failed request", async (context) => {
  const { page, join: visit, press } = await openWorkshop(context);
  await write(page, "Rules", SMALL);
  await write(page, "Opponent", FIRST_MOVE);
  let failures = 2;
  await page.route("**/api", (route) =>
    route.request().postDataJSON().about?.ask === "progress" && failures-- > 0
      ? route.abort()
      : route.continue(),
  );
  await press("Try it against expert");
  const result = page.getByText(/of 400 games against expert/);
  await result.waitFor({ timeout: 120_000 });
  assert.ok(failures < 0);
  const elsewhere = await visit(page.url());
  await elsewhere.getByText("No fault found.").waitFor();
  assert.equal(await elsewhere.locator(".work *").count(), 0);
  for (const [tab, other, own] of [
    ["Opponent", "fn choose(turn) { () }", FIRST_MOVE],
    ["Hooks", NO_EIGHTS, ""],
    ["Rules", 'name = "Other"', SMALL],
  ]) {
    await write(page, tab, other);
    assert.equal(await result.count(), 0, tab);
    await write(page, tab, own);
    assert.equal(await result.count(), 1, tab);
  }
  await page.getByLabel("Start from").selectOption("ludo");
  await press("Replace");
  assert.equal(await result.count(), 0);
});

test("a script that fails is told its forfeits, and no strength", async (context) => {
  const { page, press } = await openWorkshop(context);
  await write(page, "Opponent", "fn choose(turn) { loop {} }");
  await press("Try it against expert");
  await page.locator(".work .problem").waitFor({ timeout: 120_000 });
  assert.match(
    await page.locator(".work p").textContent(),
    /^Your opponent failed in [1-9]\d* of \d+ games[^%]*$/,
  );
});
