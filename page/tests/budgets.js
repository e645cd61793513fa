// The site's benchmark, in Chromium: node tests/budgets.js
// Chromium's own throttle does not slow workers, so the whole browser is stopped for three quarters of the time.

import { chromium } from "playwright-core";
import { CHROMIUM, phaseOf, PHONE, visit } from "./common.js";
import { act, askGame, Host, startGame, untilReadyOffline } from "./hosting.js";

/** In milliseconds. */
const [RUNS_FOR, STOPS_FOR] = [5, 14];
const VISITS = 5;
const GAMES = [
  ["default", 2],
  ["chowka-bhara", 2],
  ["dayakattai", 2],
  ["dayakattai", 4],
];
const TURNS = 25;

const server = await chromium.launchServer(CHROMIUM);
const browser = await chromium.connect(server.wsEndpoint());
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

async function timed(job) {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** It gives a function that ends the slowing. */
function slowDown() {
  let isOn = true;
  const group = -server.process().pid;
  const loop = async () => {
    while (isOn) {
      process.kill(group, "SIGSTOP");
      await sleep(STOPS_FOR);
      process.kill(group, "SIGCONT");
      await sleep(RUNS_FOR);
    }
  };
  const ended = loop();
  return () => ((isOn = false), ended);
}

function countToMany(page) {
  return timed(() =>
    page.evaluate(() => {
      let sum = 0;
      for (let count = 0; count < 2e8; count += 1) sum = (sum + count) % 7;
      return sum;
    }),
  );
}

async function megabytesBeforeTheFirstThrow(rules, seats) {
  const host = await new Host().start();
  const page = await visit(browser, host.address, PHONE);
  await page.locator(".seat-choices li").first().waitFor();
  const game = await startGame(page, { rules, seats }, ["you", "hard", "hard", "hard"].slice(0, seats));
  await page.evaluate((game) => (location.hash = `#/game/${game}`), game);
  await page.locator(".next .primary").waitFor();
  await page.context().close();
  host.stop();
  return host.gzippedBytesSent() / 1e6;
}

/** The slowest of `hard`'s rolls and of the hints, over some turns. Each is timed from the asking to the answer. */
async function slowest(page, game) {
  const [rolls, hints] = [[], []];
  let view = await askGame(page, game, { ask: "view", seen: null });
  while (hints.length < TURNS && view.now.phase !== "over") {
    const { version, since, length, now } = view;
    if (now.phase === "machine")
      rolls.push(
        await timed(
          async () => (view = await askGame(page, game, { ask: "view", seen: { version, since, length } })),
        ),
      );
    else if (now.phase === "throw") view = await act(page, game, view, { kind: "throw" });
    else {
      hints.push(await timed(() => askGame(page, game, { ask: "hint" })));
      view = await act(page, game, view, { kind: "follow", index: 0 });
    }
  }
  return [rolls, hints].map((times) => Math.max(...times));
}

for (const [rules, seats] of [...GAMES, ["dayam-cross", 4]])
  console.log(
    `${rules}, ${seats} seats: ${(await megabytesBeforeTheFirstThrow(rules, seats)).toFixed(2)} MB before the first throw`,
  );

const host = await new Host().start();
const page = await visit(browser, host.address, PHONE);
await untilReadyOffline(page);
host.stop();
await countToMany(page);
const atFullSpeed = await countToMany(page);
const endSlowing = slowDown();
console.log(`The processor is slowed ${((await countToMany(page)) / atFullSpeed).toFixed(1)}×.`);
for (const [rules, seats] of GAMES) {
  const game = await startGame(
    page,
    { rules, seats },
    ["you", "hard", "hard", "hard"].slice(0, seats),
    "101",
  );
  const visits = [];
  while (visits.length < VISITS) {
    await page.goto("about:blank");
    visits.push(await timed(() => page.goto(`${host.address}#/game/${game}`).then(() => phaseOf(page))));
  }
  await page.goto(`${host.address}#/past`);
  const [roll, hint] = await slowest(page, game);
  const ready = visits.sort((one, other) => one - other)[Math.floor(VISITS / 2)];
  console.log(
    `| \`${rules}\` | ${seats} | ${[ready, roll, hint].map((time) => `${(time / 1000).toFixed(2)} s`).join(" | ")} |`,
  );
}
await endSlowing();
await server.close();
