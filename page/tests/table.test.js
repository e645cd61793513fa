// At the table: each phone's side, sounds, small squares, and what can be done at any time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { acting, middleOf, phaseOf, PHONE, piecesOf, tapOnce } from "./common.js";
import { actionsOf, buttonOf, linksOf, open, settle, setVisibility } from "./opening.js";

const TWO = "--players you,you --names Asha,Ravi --position 5/3 --pace off";

/** For `prepare`. It notes what would be heard and felt, and whether the screen is kept on. */
function listen() {
  window.heard = { notes: 0, vibrations: 0, isAwake: false };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.heard.notes += 1;
    start.call(this, time);
  };
  navigator.vibrate = () => (window.heard.vibrations += 1);
  navigator.wakeLock.request = async () => {
    window.heard.isAwake = true;
    return { released: false, release: async () => (window.heard.isAwake = false) };
  };
}

const heard = (page) => page.evaluate(() => window.heard);

test("each phone has its own side at the bottom, and a shared one shows whose turn it is", async (context) => {
  const flags = "--rules dayakattai --players you,you,you,you --share 127.0.0.1";
  const { page, join } = await open(context, flags);
  const links = await linksOf(page);
  assert.equal(await page.locator(".game.shared.seat-1").count(), 1);
  assert.match(await page.title(), /^● South's turn/);
  for (const seat of [1, 2, 3, 4]) {
    const phone = await join(links[seat - 1], PHONE);
    await phaseOf(phone);
    const entries = await Promise.all([1, 2, 3, 4].map((one) => middleOf(phone, `.square.seat-${one}`)));
    assert.equal(entries.findIndex(([, y]) => y === Math.max(...entries.map(([, y]) => y))) + 1, seat);
    // The next seat sits to the right, as it does at a real board.
    assert.ok(entries[seat % 4][0] > entries[seat - 1][0]);
  }
});

test("a hidden phone hears that its turn has come", async (context) => {
  const { page, join } = await open(context, `${TWO} --throws 2,3 --share 127.0.0.1`);
  const guest = await join((await linksOf(page))[1], { ...PHONE, prepare: listen });
  await phaseOf(guest);
  await guest.locator(".status").tap();
  assert.deepEqual([await guest.title(), (await heard(guest)).isAwake], ["Tamil Thayam", true]);
  await setVisibility(guest, "hidden");
  await tapOnce(page, await tapOnce(page, await phaseOf(page)));
  await guest.waitForFunction(() => document.title.startsWith("● Your move!"), null, { polling: 100 });
  assert.deepEqual(await heard(guest), { notes: 2, vibrations: 1, isAwake: true });
});

test("shells, a cut and a win are heard, unless sound is off", async (context) => {
  const flags =
    "--set script=first-home --set players.pieces=2 --position 5,25/0,15 --throws 2,3,1,2 --opponent greedy --pace off";
  for (const isOn of [true, false]) {
    const { page, press } = await open(context, flags, { ...PHONE, prepare: listen });
    await phaseOf(page);
    await press("More");
    await page.getByRole("checkbox", { name: "Sound" }).setChecked(isOn);
    await press("Close");
    const notes = [];
    for (const action of [
      ".next button",
      '.choice:has-text("cuts")',
      ".next button",
      '.choice:has-text("home")',
    ]) {
      const before = (await heard(page)).notes;
      await page.locator(action).first().focus();
      await acting(page, () => page.keyboard.press("Enter"));
      await page.locator(".game:not([data-phase=moving], [data-phase=waiting])").waitFor();
      notes.push((await heard(page)).notes > before);
    }
    assert.deepEqual(notes, [isOn, isOn, isOn, isOn]);
    assert.equal(await page.locator(".celebration div").getAttribute("data-words"), "You win!");
    assert.ok((await page.locator(".celebration i").count()) > 0);
    await page.waitForFunction(() => !window.heard.isAwake);
  }
});

test("on a cross, a phone zooms to the piece that is picked, and no step is named", async (context) => {
  for (const [rules, position] of [
    ["ludo", "0,0,5,30/0,0,0,0"],
    ["pachisi", "0,0,3,40/0,0,0,0"],
  ]) {
    const { page, press } = await open(
      context,
      `--rules ${rules} --position ${position} --throws 2 --pace off`,
      PHONE,
    );
    await tapOnce(page, await phaseOf(page));
    const square = async () => (await page.locator(".square rect").first().boundingBox()).width;
    if (await page.locator(".zoomed").count()) await press("Whole board");
    const whole = await square();
    assert.ok(whole > 17, `${whole}`);
    assert.doesNotMatch(await page.locator(".panel").innerText(), /@/);
    await page.locator(".movable").first().dispatchEvent("click");
    assert.ok((await square()) >= 40);
    const [board, [x, y]] = [await page.locator(".board").boundingBox(), await middleOf(page, ".target")];
    assert.ok(x > board.x && x < board.x + board.width && y > board.y && y < board.y + board.height);
    await press("Whole board");
    assert.equal(await square(), whole);
  }
});

test("a finger sees a button's move before it plays it, and a line of the story afterwards", async (context) => {
  const { page } = await open(context, `${TWO} --throws 1,4,2,3`, PHONE);
  await tapOnce(page, await phaseOf(page));
  const actions = actionsOf(page);
  const [first, last] = [page.locator(".choice").first(), page.locator(".choice").last()];
  for (const choice of [first, last]) {
    await choice.tap();
    assert.ok(await page.locator(".arrow.preview").count());
    assert.ok((await page.locator(".board").boundingBox()).y > -1, "the board is out of sight");
  }
  assert.deepEqual(actions, []);
  await acting(page, () => last.tap());
  assert.deepEqual(actions, ["choose"]);
  assert.equal(await page.locator(".recalled").count(), 0);
  await page.locator(".shield").waitFor({ state: "detached" });
  await page.locator(".story [data-move]").last().tap();
  await page.mouse.move(1, 1);
  assert.equal(await page.locator(".recalled").count(), 1, "a mouse elsewhere took the arrow away");
  await page.locator(".story [data-move]").last().hover();
  await page.mouse.move(1, 1);
  assert.equal(await page.locator(".recalled").count(), 0);
});

test("a guest resigns while another is to move", async (context) => {
  const { page, join } = await open(context, `${TWO} --share 127.0.0.1`);
  const guest = await join((await linksOf(page))[1], PHONE);
  await phaseOf(guest);
  await buttonOf(guest, "Resign").click();
  await guest.locator("dialog .primary").click();
  await page.locator(".status").getByText("Asha wins!").waitFor();
});

test("a seat is handed to a machine, whose table can be stopped, and then to another person", async (context) => {
  const { page, press } = await open(context, "--rules dayakattai --players you,easy --seed 1 --pace off");
  await phaseOf(page);
  const handOver = async (who, name) => {
    await press("More");
    await press("Hand over a seat");
    await page.locator("dialog select").first().selectOption(who);
    if (name) await page.locator("dialog input").first().fill(name);
    await press("Hand over");
  };
  await handOver("easy");
  await page.locator(".story p").nth(4).waitFor({ state: "attached" });
  await press("Stop");
  await settle(page);
  const stopped = [await piecesOf(page), await page.locator(".story").textContent()];
  await settle(page);
  assert.deepEqual([await piecesOf(page), await page.locator(".story").textContent()], stopped);
  await handOver("you", "Meena");
  await page.locator(".story").getByText("The South seat goes to Meena.").waitFor();
  await buttonOf(page, "Throw").waitFor();
});

test("a game is deleted only after a question", async (context) => {
  const { server, page, press } = await open(context, TWO);
  await phaseOf(page);
  await page.getByRole("link", { name: "Games" }).click();
  const games = () => JSON.parse(server.run(["games", "--json"])).games.length;
  await press("Delete");
  await press("Keep it");
  assert.equal(games(), 1);
  await press("Delete");
  await page.locator("dialog .primary").click();
  await page.locator(".past li").waitFor({ state: "detached" });
  assert.equal(games(), 0);
});
