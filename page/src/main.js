// Picks the screen that the address names, such as `#/game/ID/KEY`, `#/rules/DATA/v1` or `#/new`.

import { button, fill, html } from "./dom.js";
import { showGame } from "./game.js";
import { migrateDraft } from "./migration.js";
import { showPast } from "./past.js";
import { showReview } from "./review.js";
import { Denied } from "./failures.js";
import { becomeHost, loadWords } from "./server.js";
import { say, site } from "./words.js";
import { showStart } from "./start.js";
import { attempt, toast, worded } from "./errors.js";

const header = document.querySelector("header") ?? html("header");
const main = document.querySelector("main") ?? html("main");
let screen = new AbortController();

/** @param {string} open The screen that is open. */
function drawHeader(open) {
  const link = (/** @type {string} */ name, /** @type {string} */ label) =>
    html("a", { href: `#/${name}`, "aria-current": name === open && "page" }, label);
  const links =
    site.isHost &&
    html(
      "nav",
      {},
      link("new", say("new")),
      link("past", say("past-short")),
      link("workshop", say("workshop")),
    );
  const others = site.languages.filter(({ code }) => code !== site.language);
  const languages = others.map(({ code, name }) =>
    button(
      name,
      attempt(() => loadWords(code).then(route)),
      { lang: code, class: "language" },
    ),
  );
  fill(
    header,
    html("span", { class: "brand" }, html("img", { src: "icon.svg", alt: "" }), html("b", {}, say("thayam"))),
    links,
    ...languages,
  );
  document.title = say("thayam");
}

/** A link that was passed on in a message may have gained a full stop or "…", or have been cut short at a "%". */
function partsOfAddress() {
  const whole = location.hash.replace(/(%[\da-f]{0,2}|[^\w%])+$/i, "");
  try {
    return whole.split("/").map(decodeURIComponent);
  } catch {
    throw new Denied(say("damaged-link"));
  }
}

async function route() {
  screen.abort();
  toast("");
  screen = new AbortController();
  const { signal } = screen;
  try {
    if (!site) await loadWords();
    const [, name = "", game = "", key = ""] = partsOfAddress();
    if (name === "host") {
      // The key leaves the address, where anyone who looks at the screen could read it.
      await becomeHost(game);
      await loadWords();
      return location.replace("#/");
    }
    if (site.isHost) await migrateDraft().catch((error) => toast(worded(error)));
    drawHeader(name || "new");
    fill(main);
    scrollTo(0, 0);
    if (name === "game") await showGame(main, { game, key }, signal);
    else if (name === "review") await showReview(main, { game, key }, signal);
    else if (name === "past") await showPast(main, signal);
    else if (name === "workshop") await (await import("./workshop.js")).showWorkshop(main, game, signal);
    else if (name === "ours") await (await import("./ours.js")).showOurs(main, signal);
    else if (name === "form") await (await import("./form.js")).showForm(main, signal);
    else if (name === "rules") await (await import("./received.js")).showReceived(main, signal);
    else await showStart(main, name === "", signal);
  } catch (error) {
    if (signal.aborted) return;
    const again = site && button(say("try-again"), route);
    fill(
      main,
      html("div", { class: "narrow" }, html("p", { class: "problem", role: "alert" }, worded(error)), again),
    );
  }
}

addEventListener("hashchange", () => {
  route();
  main.focus({ preventScroll: true });
});
route();
