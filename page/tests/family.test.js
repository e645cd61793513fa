// A family's rules: stated by tapping, kept, and sent. The same tests run under `thayam serve` and on the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { phaseOf, PHONE, visit } from "./common.js";
import { askAsHost, Host } from "./hosting.js";
import { browser, buttonOf, downloaded, open } from "./opening.js";

async function openServed(context, options) {
  return open(context, "--pace off", { ...PHONE, ...options });
}

async function openSite(context, options) {
  const host = await new Host().start();
  const page = await visit(browser, host.address, { ...PHONE, ...options });
  context.after(async () => {
    await page.context().close();
    host.stop();
    assert.deepEqual(page.faults, []);
  });
  return { page, press: (name) => buttonOf(page, name).click() };
}

function go(page, hash) {
  return page.evaluate((hash) => (location.hash = hash), hash);
}

function draftOf(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("thayam-draft")).draft);
}

function linkTo(rules) {
  return `#/rules/${deflateSync(rules).toString("base64url")}/v1`;
}

async function startFrom(page, game) {
  await page.getByRole("link", { name: "Your family's rules" }).click();
  await buttonOf(page, game).click();
  await page.locator(".question").first().waitFor();
}

function question(page, key) {
  return page.locator(`.question[data-key="${key}"]`);
}

/** Does something, and says whether the text has changed by it, or it was refused. */
async function answering(page, deed) {
  const before = (await draftOf(page)).rules;
  await page.evaluate(() =>
    document.querySelectorAll(".question .problem").forEach((p) => p.replaceChildren()),
  );
  await deed();
  await page.waitForFunction(
    (before) =>
      JSON.parse(localStorage.getItem("thayam-draft")).draft.rules !== before ||
      document.querySelector(":is(.question, dialog) .problem:not(:empty)"),
    before,
  );
  return (await draftOf(page)).rules !== before;
}

async function tap(page, key, squares) {
  await question(page, key).getByRole("button", { name: "Tap on the board" }).click();
  for (const square of squares) await buttonOf(page, square).click();
  await buttonOf(page, "Done").click();
}

async function keepAs(page, name) {
  await buttonOf(page, "Keep").click();
  await page.locator("dialog input").fill(name);
  await page.locator("dialog .primary").click();
  await page.locator(".kept h3").getByText(name, { exact: true }).waitFor();
}

async function untilKept(page, names) {
  await page.waitForFunction(
    (names) => [...document.querySelectorAll(".kept h3")].map((h) => h.textContent).join() === names.join(),
    names,
  );
}

/** Learning would take the processor from the rest of a test. */
async function stopLearning(page) {
  await page.locator("progress").waitFor();
  await buttonOf(page, "Stop").click();
  await page.locator("progress").waitFor({ state: "detached" });
}

const TYPED = {
  name: "Ours",
  "players.start": "[1, 1, 2, 3, 4, 5]",
  "dice.names": '{ 1 = "ondru" }',
  "dice.throws": "[{ value = 1, weight = 1 }, { value = 5, weight = 2 }]",
};
const TAPPED = { squares: ["b1"], jumps: ["b1", "c1"], track: ["d1", "g1", "g7", "a7", "a4", "d4"] };
/** The answers without which another cannot be given. */
const NEEDED = {
  "players.partners": "players.count = 4",
  "players.throw_for_partner": "players.count = 4\nplayers.partners = true",
  "dice.mouth_up": "dice.cowries = 6",
  "moves.finish_together": "moves.finish_with = [1]",
  "moves.gatti": "moves.twins = true",
};

/** Tries the answers on offer until one is taken. */
async function changeAnswer(page, { key, control, options, chosen }) {
  const row = question(page, key);
  if (control in TAPPED) return answering(page, () => tap(page, key, TAPPED[control]));
  if (control === "typed")
    return answering(page, () =>
      row
        .locator("input")
        .fill(TYPED[key])
        .then(() => page.keyboard.press("Enter")),
    );
  for (const [index, { value }] of options.entries()) {
    const choose = async () =>
      (await row.locator("select").count())
        ? row.locator("select").selectOption({ index })
        : row.locator("input, [aria-pressed]").nth(index).click();
    if ((control === "many" || value !== chosen[0]) && (await answering(page, choose))) return true;
  }
  return false;
}

test("every key can be set from the form, and survives its text and a link", async (context) => {
  const { page } = await openServed(context);
  await startFrom(page, "Dayakattai");
  const formOf = (draft) => askAsHost(page, { ask: "form", draft });
  const { questions } = await formOf(await draftOf(page));
  const inTheEditor = questions.filter(({ control }) => control === "editor").map(({ key }) => key);
  assert.deepEqual(inTheEditor.sort(), ["example", "hooks"]);
  await page.locator("details").evaluateAll((groups) => groups.forEach((group) => (group.open = true)));
  const unset = [];
  for (const { key } of questions.filter(({ key }) => !inTheEditor.includes(key))) {
    const rules = `# Paatti's\nextends = "dayakattai" # from her\n${NEEDED[key] ?? ""}\n`;
    await page.evaluate((rules) => {
      const draft = { rules, hooks: "", opponent: "" };
      localStorage.setItem("thayam-draft", JSON.stringify({ draft, original: "dayakattai" }));
      document.querySelector(".outcome figure").remove();
      dispatchEvent(new Event("storage"));
    }, `${rules}# ${key}\n`);
    await page.locator(".outcome figure").waitFor();
    const find = (form) => form.questions.find((question) => question.key === key);
    const before = find(await formOf(await draftOf(page)));
    if (!(await changeAnswer(page, before))) {
      unset.push(`${key}: ${await page.locator(".problem:not(:empty)").allTextContents()}`);
      await page.keyboard.press("Escape");
      continue;
    }
    const draft = await draftOf(page);
    const form = await formOf(draft);
    assert.notDeepEqual(find(form).chosen, before.chosen, key);
    assert.match(draft.rules, /^# Paatti's\n.* # from her\n/, key);
    const { url } = await askAsHost(page, { ask: "link", text: draft.rules, page: "" });
    assert.deepEqual(await formOf(await askAsHost(page, { ask: "open-link", link: url })), form, key);
  }
  assert.deepEqual(unset, []);
});

for (const [where, opener] of [
  ["under serve", openServed],
  ["on the site", openSite],
]) {
  test(`${where}, rules are tapped in, kept, sent and played`, async (context) => {
    const { page, press } = await opener(context);
    await startFrom(page, "Chowka Bhara");
    await answering(page, () => question(page, "players.pieces").locator("select").selectOption("2"));
    assert.match(await page.locator(".outcome mark").first().textContent(), /2 pieces|two pieces/);
    await answering(page, () => tap(page, "board.safe", ["a1"]));
    assert.equal(await page.locator(".outcome .cross").count(), 6);
    const { y, height } = await page.locator(".outcome .board").boundingBox();
    assert.ok(y >= 0 && y + height < PHONE.viewport.height / 2, "the board is in view");
    await page.locator(".verdict .sound").waitFor({ timeout: 60_000 });
    await keepAs(page, "Paatti");
    await stopLearning(page);
    await press("Share");
    await page.locator(".qr").waitFor();
    const link = await page.locator("dialog input").inputValue();
    const file = readFileSync(await downloaded(page, () => press("Download as a file")), "utf8");
    assert.match(file, /name = "Paatti"/);

    const other = await opener(context);
    await other.page.locator(".seat-choices li").first().waitFor();
    await askAsHost(other.page, { ask: "keep", kept: { kind: "rules", name: "paatti", text: "# mine" } });
    await go(other.page, new URL(link).hash);
    await other.page.getByText("so these will be called: Paatti 2").waitFor();
    assert.match(
      await other.page.locator(".differences").textContent(),
      /each player have\?2In that game: 4/,
    );
    await other.press("Keep");
    await stopLearning(other.page);
    const kept = await askAsHost(other.page, { ask: "kept" });
    assert.equal(kept.find(({ name }) => name === "paatti").text, "# mine");
    await other.page.locator(".kept li", { hasText: "Paatti 2" }).getByText("Play").click();
    await other.page.locator(".about h2").getByText("Paatti 2").waitFor();
    await other.page.getByRole("radio", { name: "3" }).check();
    await other.page.locator(".seat-choices li").nth(2).waitFor();
    await other.press("Play");
    await phaseOf(other.page);
    assert.equal(await other.page.locator(".seats li").count(), 3);
    assert.equal(await other.page.locator(".cross").count(), 6);
  });

  test(`${where}, the draft of 1713df0 is kept once, and every change can be undone`, async (context) => {
    const prepare = () => {
      const hooks = "fn safe(square) { true }";
      const draft = { rules: "# old\nname = 'Old'\n", hooks, opponent: "fn choose(turn) { turn.moves[0] }" };
      if (!localStorage.length)
        localStorage.setItem("thayam-draft", JSON.stringify({ draft, original: "default" }));
    };
    const { page, press } = await opener(context, { prepare });
    await page.getByRole("radio", { name: "Old" }).waitFor();
    await page.reload();
    await page.getByRole("link", { name: "Your family's rules" }).click();
    await untilKept(page, ["Old", "My opponent"]);
    const original = await askAsHost(page, { ask: "kept" });
    assert.match(original[0].text, /# old[^]*fn safe/);
    const more = (name) => press("More").then(() => press(name));
    await more("Make a copy");
    await untilKept(page, ["Old", "Old 2", "My opponent"]);
    await more("Rename");
    await page.locator("dialog input").fill("old 2");
    await page.locator("dialog .primary").click();
    await page.getByText("this one is taken").waitFor();
    await page.locator("dialog input").fill("<b>New</b>");
    await page.locator("dialog .primary").click();
    await untilKept(page, ["<b>New</b>", "Old 2", "My opponent"]);
    await more("Delete");
    await untilKept(page, ["Old 2", "My opponent"]);
    await page.reload();
    for (const names of [["<b>New</b>", "Old 2"], ["Old", "Old 2"], ["Old"]]) {
      await press("Undo");
      await untilKept(page, [...names, "My opponent"]);
    }
    assert.deepEqual(await askAsHost(page, { ask: "kept" }), original);
    await press("Redo");
    await untilKept(page, ["Old", "Old 2", "My opponent"]);
    await more("Rename");
    await page.locator("dialog input").fill("OLD");
    await page.locator("dialog .primary").click();
    await untilKept(page, ["OLD", "Old 2", "My opponent"]);
    await page.locator(".kept li").last().getByText("Play").click();
    await page.locator(".seat-choices li").first().waitFor();
    await press("Play");
    await page.locator(".seats").getByText("My opponent").waitFor();
  });

  test(`${where}, a stranger's link stays text, and a bad one is refused`, async (context) => {
    const { page } = await opener(context);
    await page.locator(".seat-choices li").first().waitFor();
    const markup = linkTo(
      `name = "<img src=x>"\nhooks = "// <img src=y>\\nfn after(move, position) { loop {} }"`,
    );
    await go(page, markup);
    await page.locator(".verdict .problem").waitFor({ timeout: 60_000 });
    assert.equal(await page.locator("h1").textContent(), "<img src=x>");
    assert.equal(await page.locator("main img").count(), 0);
    for (const [link, why] of [
      [markup.slice(0, -9), /cut short/],
      [linkTo(" ".repeat(50_000_000)), /limit of 256 KB/],
      [markup.replace("/v1", "/v2"), /later release/],
    ]) {
      await go(page, link);
      await page.getByRole("alert").getByText(why).waitFor();
    }
    assert.deepEqual(await askAsHost(page, { ask: "kept" }), []);
  });
}

test("the form says why an answer cannot be, and flags rules that nobody can win", async (context) => {
  const { page, press, server } = await openServed(context);
  await startFrom(page, "Chowka Bhara");
  await page.locator("details").evaluateAll((groups) => groups.forEach((group) => (group.open = true)));
  await question(page, "players.partners").getByText("Yes").click();
  await question(page, "players.partners").getByText("How many usually play?").waitFor();
  const outerRing = "a1 b1 d1 e1 e2 e4 e5 d5 b5 a5 a4 a2".split(" ");
  await tap(page, "board.safe", outerRing);
  await page.locator("dialog .problem").getByText("A game can never end").waitFor();
  await press("Close");
  const pieces = question(page, "players.pieces").locator("select");
  await answering(page, () => pieces.selectOption("1"));
  await answering(page, () => pieces.selectOption("6"));
  await answering(page, () => press("Undo"));
  await keepAs(page, "One piece");
  await page.locator("progress").waitFor();
  await press("Change");
  await press("What does this change?");
  await page
    .locator("dialog .work p")
    .getByText(/shorter/)
    .waitFor({ timeout: 180_000 });
  await press("Close");
  assert.equal(JSON.parse(server.run(["rules", "--rules", "one piece", "--json"])).pieces, 1);
  const stuck = { kind: "rules", name: "Stuck", text: `hooks = 'fn allow(move) { move.to < 9 }'` };
  await askAsHost(page, { ask: "keep", kept: stuck });
  await go(page, "#/new");
  await page.getByRole("radio", { name: "Stuck" }).check();
  await page.locator(".verdict .problem").waitFor({ timeout: 60_000 });
});

test("the text editor offers the keys, and examples that can be taken back", async (context) => {
  const { page, press } = await openServed(context);
  await page.getByRole("link", { name: "Workshop" }).click();
  await press("What can I write?");
  await page.locator("dt").getByText("moves.until_cut").waitFor();
  await press("Close");
  await press("Hooks");
  await page.getByRole("textbox", { name: "Hooks" }).fill("// mine");
  await press("What can I write?");
  await page.locator("dt").getByText("allow(").first().waitFor();
  await page.getByText("Examples").click();
  await press("Put it in");
  assert.match((await draftOf(page)).hooks, /fn \w+\(/);
  await press("Earlier texts");
  await press("Bring back");
  assert.equal((await draftOf(page)).hooks, "// mine");
});
