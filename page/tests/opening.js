// What every test file does: one browser for the file, and a server and a page for each test.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, phaseOf, Server, visit } from "./common.js";

export const browser = await launch();
after(() => browser.close());

/** `join` opens an address in a browser of its own, as a guest would. All is closed when the test ends. */
export async function open(context, flags, options) {
  const server = await new Server().start(flags);
  const pages = [];
  const join = async (address, options) => {
    pages.push(await visit(browser, address, options));
    return pages.at(-1);
  };
  context.after(async () => {
    await Promise.all(pages.map((page) => page.context().close()));
    await server.remove();
    assert.deepEqual(
      pages.flatMap((page) => page.faults),
      [],
    );
  });
  const page = await join(server.address, options);
  return { server, page, join, press: (name) => buttonOf(page, name).click() };
}

export function buttonOf(page, name) {
  return page.getByRole("button", { name, exact: true }).first();
}

/** The links of the people's seats, and then the one for watching. */
export async function linksOf(page) {
  await phaseOf(page);
  await buttonOf(page, "Invite").click();
  await page.locator(".qr").first().waitFor();
  const links = await page.locator(".links a").allTextContents();
  await page.keyboard.press("Escape");
  return links;
}

export async function playOut(page, act) {
  for (let phase = await phaseOf(page); phase !== "over";) {
    phase = phase === "waiting" ? await phaseOf(page) : await act(page, phase);
  }
}

export async function downloaded(page, deed) {
  const [download] = await Promise.all([page.waitForEvent("download"), deed()]);
  return download.path();
}

/** The kinds of the actions that a page sends from now on. */
export function actionsOf(page) {
  const actions = [];
  page.on("request", (request) => {
    const action = request.postDataJSON()?.about?.action;
    if (action) actions.push(action.kind);
  });
  return actions;
}

/** A headless browser hides no tab, so the page is told that it has been. */
export function setVisibility(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}

/** For where nothing is to happen, so that there is nothing to wait for. */
export function settle(page) {
  return page.waitForTimeout(500);
}
