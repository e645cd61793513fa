// Starts the real server in an empty folder, on loopback, and Chromium to look at it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const THAYAM = process.env.THAYAM ?? fileURLToPath(new URL("../../target/debug/thayam", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 760 } };

export class Server {
  folder = mkdtempSync(join(tmpdir(), "thayam-"));
  port = "0";

  get options() {
    const folders = ["XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map((name) => [
      name,
      join(this.folder, name),
    ]);
    return { cwd: this.folder, env: { ...process.env, HOME: this.folder, ...Object.fromEntries(folders) } };
  }

  /** Started again, it has the same port and the same folder. */
  async start(flags = "") {
    const words = ["serve", "--no-open", "--port", this.port, ...flags.split(" ").filter(Boolean)];
    this.process = spawn(THAYAM, words, { ...this.options, stdio: ["ignore", "pipe", "inherit"] });
    for await (this.address of createInterface(this.process.stdout)) break;
    this.port = new URL(this.address).port;
    return this;
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Runs another command in the same folder. */
  run(words, input = "") {
    const { stdout, stderr, status } = spawnSync(THAYAM, words, { ...this.options, input, encoding: "utf8" });
    assert.equal(status, 0, stderr);
    return stdout;
  }
}

export function onPath(program) {
  return [...process.env.PATH.split(delimiter), "/usr/sbin"]
    .map((folder) => join(folder, program))
    .find(existsSync);
}

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-quic"],
};

export function launch() {
  return chromium.launch(CHROMIUM);
}

/** A browser of its own. Its `faults` are script errors, breaches of the content policy, and requests to elsewhere.
 * With `hasClock`, its time can be stopped and moved on by `page.clock`. `prepare` runs in each of its pages before their scripts. */
export async function visit(browser, address, { hasClock, prepare, ...options } = LAPTOP) {
  const page = await (await browser.newContext(options)).newPage();
  if (prepare) await page.context().addInitScript(prepare);
  if (hasClock) await page.clock.install();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(String(error)));
  page.on(
    "console",
    (said) =>
      said.type() === "error" && !said.text().startsWith("Failed to load") && page.faults.push(said.text()),
  );
  page.on(
    "request",
    (request) => new URL(request.url()).origin !== new URL(address).origin && page.faults.push(request.url()),
  );
  await page.goto(address);
  return page;
}

/** Waits until the page has nothing left to show, and gives what it awaits. */
export async function phaseOf(page) {
  const game = page.locator(".game[data-phase]:not([data-phase=moving])");
  return game.getAttribute("data-phase");
}

/** Does something, and waits for the game to be drawn afresh. */
export async function acting(page, deed) {
  await page.evaluate(() => document.querySelector(".game").removeAttribute("data-phase"));
  await deed();
  return phaseOf(page);
}

/** The middle of the last element that a selector finds. */
export async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).last().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Throws, or makes the first move, by the pointer on the board. */
export async function tapOnce(page, phase) {
  const tap = async (selector) => {
    const spot = await middleOf(page, selector);
    // It is a new tap, and not a repeat of the last, so it waits as a person would.
    await page.waitForFunction(
      (spot) => !document.elementFromPoint(...spot)?.matches(".shield, .unread"),
      spot,
    );
    await page.mouse.click(...spot);
  };
  return acting(page, async () => {
    await page.evaluate(() => scrollTo(0, 0));
    if (phase === "throw") return tap(".board");
    if (!(await page.locator(".target").count())) await tap(".movable");
    const isOne = (await page.locator(".target text").last().textContent()) !== "…";
    await tap(".target");
    if (!isOne) await page.locator(".choice").first().click();
  });
}

/** The steps of each seat's pieces, as the picture has them. */
export function piecesOf(page) {
  return page
    .locator(".board [data-step]")
    .evaluateAll((pieces) => pieces.map(({ dataset }) => `${dataset.seat}@${dataset.step}`).join(" "));
}
