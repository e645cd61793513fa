// A tap never plays what the player did not choose.

import assert from "node:assert/strict";
import { test } from "node:test";
import { acting, middleOf, phaseOf, PHONE, piecesOf, tapOnce } from "./common.js";
import { actionsOf, buttonOf, downloaded, linksOf, open, settle } from "./opening.js";

test("a tap beside a small piece picks it", async (context) => {
  const { page } = await open(
    context,
    "--rules ludo --position 0,0,5,30/0,0,0,0 --throws 2 --pace off",
    PHONE,
  );
  await tapOnce(page, await phaseOf(page));
  // The piece stands by the spot of that tap, so a touch there at once would count as its repeat.
  await page.locator(".shield").waitFor({ state: "detached" });
  const { x, y, width, height } = await page.locator('.own[data-step="5"]').boundingBox();
  await page.touchscreen.tap(x + width + 5, y + height / 2);
  assert.equal(await page.locator(".picked").getAttribute("data-step"), "5");
});

test("a tap counts although the last one's answer is late, and a double tap counts once", async (context) => {
  const { page } = await open(context, "--position 4/15 --throws 3 --players you,you --pace off");
  const actions = [];
  await page.route("**/api", async (route) => {
    const asked = route.request().postDataJSON()?.about;
    if (asked?.ask !== "act") return route.continue();
    actions.push(asked.action.kind);
    // The server hears of it, and its answer goes nowhere.
    await route.fetch();
  });
  await phaseOf(page);
  const twice = (tray) => [tray.click(), tray.click()];
  await tapOnce(page, await acting(page, () => page.locator(".tray").evaluate(twice)));
  assert.deepEqual(actions.slice(0, 2), ["throw", "choose"]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

async function tapAgainAndAgain(page, spot, times, pause) {
  for (let taps = 0; taps < times; taps += 1) {
    await page.touchscreen.tap(...spot);
    await page.waitForTimeout(pause);
  }
}

const PHONE_WITH_CLOCK = { ...PHONE, hasClock: true };

/** By the page's own clock the taps are just `pause` apart, however busy the machine is. */
async function tapQuickly(page, spot, times, pause) {
  // The clock runs on until it is told, and can be stopped only at a time that is still to come.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  for (let taps = 0; taps < times; taps += 1) {
    await page.touchscreen.tap(...spot);
    // The server's answer takes real time.
    await page.waitForTimeout(pause);
    await page.clock.runFor(pause);
  }
  await page.clock.resume();
}

test("Throw's spot only ever throws, however slowly it is tapped", async (context) => {
  const { page } = await open(context, "--players you,easy --position 5/0 --throws 3,2", PHONE);
  await phaseOf(page);
  const actions = actionsOf(page);
  const spot = await middleOf(page, ".next button");
  await tapAgainAndAgain(page, spot, 3, 500);
  await tapAgainAndAgain(page, spot, 2, 900);
  await buttonOf(page, "End turn").waitFor();
  assert.deepEqual(actions, ["throw"]);
});

test("taps that throw on the board do not go on to play the move that appears under them", async (context) => {
  const flags = "--players you,you --position 5/0 --throws 3,2 --pace off";
  const { page } = await open(context, flags, PHONE);
  await phaseOf(page);
  await acting(page, () => page.keyboard.press("Enter"));
  const spot = await middleOf(page, ".target");
  const second = await open(context, flags, PHONE_WITH_CLOCK);
  await phaseOf(second.page);
  const actions = actionsOf(second.page);
  await tapQuickly(second.page, spot, 4, 250);
  await second.page.locator(".target").last().waitFor();
  assert.deepEqual(actions, ["throw"]);
  await second.page.locator(".shield").waitFor({ state: "detached" });
  await acting(second.page, () => second.page.touchscreen.tap(...spot));
  assert.equal(await piecesOf(second.page), "1@8 2@0");
});

test("a double tap on a move plays one move", async (context) => {
  const flags = "--players you,easy --position 5/0 --throws 1,4,2 --pace off";
  const { page } = await open(context, flags, PHONE_WITH_CLOCK);
  await tapOnce(page, await phaseOf(page));
  const actions = actionsOf(page);
  const first = ".panel > .choices li:first-child";
  await page.locator(first).scrollIntoViewIfNeeded();
  await tapQuickly(page, await middleOf(page, first), 2, 300);
  assert.deepEqual(actions, ["choose"]);
});

test("a hint that opens under the finger plays no way", async (context) => {
  const flags = "--players you,easy --position 5/3 --throws 1,4,2 --pace off";
  const { page } = await open(context, flags, PHONE_WITH_CLOCK);
  await tapOnce(page, await phaseOf(page));
  const actions = actionsOf(page);
  const [x, y] = await middleOf(page, ".tools button:nth-child(2)");
  await tapQuickly(page, [x, y], 4, 250);
  const sheet = await page.locator(".advice .choices").boundingBox();
  assert.ok(sheet.y < y && y < sheet.y + sheet.height, "the ways are not where Hint was");
  assert.deepEqual(actions, []);
});

test("a tap on a reason takes it away, and plays nothing that it hides", async (context) => {
  const flags =
    "--players you,easy --rules dayakattai --position 0,0,0,0,0,1/0,0,0,0,0,0 --throws 2,3 --pace off";
  const { page } = await open(context, flags, PHONE_WITH_CLOCK);
  await tapOnce(page, await phaseOf(page));
  const actions = actionsOf(page);
  await page.locator('.own[data-step="0"]').first().tap();
  const [x, y] = await middleOf(page, ".target");
  const bubble = await page.locator(".bubble").boundingBox();
  assert.ok(x < bubble.x + bubble.width && bubble.y < y && y < bubble.y + bubble.height, "it hides no move");
  await tapQuickly(page, [x, y], 2, 250);
  assert.equal(await page.locator(".bubble *").count(), 0);
  assert.deepEqual(actions, []);
});

test("a tap on a piece, or beside it, means that piece, although another could move there", async (context) => {
  const flags = "--players you,easy --rules ludo --position 0,0,52,55/0,0,0,0 --throws 3,2 --pace off";
  const { page } = await open(context, flags, PHONE);
  await tapOnce(page, await phaseOf(page));
  const actions = actionsOf(page);
  const [x, y] = await middleOf(page, '.own[data-step="55"]');
  await page.locator(".shield").waitFor({ state: "detached" });
  for (const shift of [0, 18]) {
    await page.mouse.click(x + shift, y);
    assert.match(await page.locator(".bubble").textContent(), /A 3 /);
    await page.keyboard.press("Escape");
  }
  assert.deepEqual(actions, []);
  await page.locator('.own[data-step="52"]').tap();
  await page.locator('.target[data-to="55"]').tap();
  await page.locator('[data-seat="1"][data-step="52"]').waitFor({ state: "detached" });
});

test("a key that is held down presses one button", async (context) => {
  const { page } = await open(context, "--players you,easy --position 5/0 --throws 3 --pace off");
  await phaseOf(page);
  const actions = actionsOf(page);
  await acting(page, () => page.keyboard.down("Enter"));
  await page.keyboard.down("Enter");
  await settle(page);
  assert.deepEqual(actions, ["throw"]);
});

test("the host's tab plays unasked for itself, but never for a guest", async (context) => {
  const flags = "--players you,easy --position 5/0 --throws 2,2,2,2,2,2,2,2 --share 127.0.0.1 --pace off";
  const { page, join, press } = await open(context, flags);
  const actions = actionsOf(page);
  await phaseOf(page);
  await press("More");
  await page.getByRole("checkbox", { name: "Throw for me" }).check();
  await press("Close");
  const [link] = await linksOf(page);
  const guest = await join(link, PHONE);
  await tapOnce(guest, await tapOnce(guest, await phaseOf(guest)));
  await buttonOf(guest, "Throw").waitFor();
  await settle(page);
  assert.deepEqual(actions, []);

  const alone = await open(context, `${flags.replace("5/0", "0/0")} --auto`);
  const unasked = alone.page.waitForRequest((request) => request.postData()?.includes('"forced"'));
  // A 2 brings no piece in, so the turn passes to the machine and back.
  await alone.press("Throw");
  await unasked;
});

test("Undo and Hint look disabled while the machine moves", async (context) => {
  const { page } = await open(context, "--players you,easy --position 5/3 --throws 2,3");
  await tapOnce(page, await phaseOf(page));
  await page.locator(".game").evaluate((game) => {
    window.enabled = new Set();
    const look = () => {
      if (!["moving", "waiting"].includes(game.dataset.phase)) return;
      game
        .querySelectorAll(".panel button:enabled:not([hidden])")
        .forEach((button) => window.enabled.add(button.textContent));
    };
    new MutationObserver(look).observe(game, { attributes: true, subtree: true });
  });
  await page.locator(".target").click();
  await buttonOf(page, "Throw").waitFor();
  assert.deepEqual(await page.evaluate(() => [...window.enabled]), ["Tutor", "Resign", "Invite", "More"]);
  assert.ok(await buttonOf(page, "Undo").isEnabled());
});

test("a guest's hint and question outlast a download, and the question a restart", async (context) => {
  const flags = "--players you,you --position 5/3 --throws 1,4,2 --share 127.0.0.1 --pace off";
  const { server, page, join, press } = await open(context, flags);
  const guest = await join((await linksOf(page))[0]);
  await tapOnce(guest, await phaseOf(guest));
  await buttonOf(guest, "Hint").click();
  await guest.locator(".way").first().waitFor();
  await buttonOf(guest, "Resign").click();
  await press("More");
  await downloaded(page, () => press("Download this game"));
  await settle(guest);
  assert.equal(await guest.locator(".way").count(), 3);
  await server.kill();
  await guest.getByText("The connection is lost").waitFor();
  await server.start(flags);
  await guest.getByText("The connection is lost").waitFor({ state: "hidden" });
  await guest.locator("dialog .primary").click();
  await guest.locator(".game[data-phase=over]").waitFor();
});
