// Links and QR codes for the seats of a game.

import { dialog, html, svg } from "./dom.js";
import { sign } from "./pieces.js";
import { askGame } from "./server.js";
import { say } from "./words.js";

/** The clear margin that a scanner needs. */
const QUIET = 4;

/** @param {boolean[][]} rows */
export function qrCode(rows) {
  const size = rows.length + 2 * QUIET;
  const d = rows
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x + QUIET} ${y + QUIET}h1v1h-1z` : "")))
    .join("");
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": say("qr") },
    svg("path", { d }),
  );
}

/** @param {Address} address */
export async function invite(address) {
  /** @type {Link[]} */
  const links = await askGame(address, { ask: "links" });
  const card = (/** @type {Link} */ { seat, name, url, code }) =>
    html(
      "li",
      {},
      html("h3", {}, seat !== null && sign(seat), name ?? say("to-watch")),
      qrCode(code),
      html("a", { href: url, target: "_blank" }, url),
    );
  const cards = html("ul", { class: "links" }, ...links.map(card));
  dialog(
    say("invite"),
    say("close"),
    html("p", {}, links.length ? say("invite-how") : say("invite-needs-share")),
    links[0]?.url.startsWith("http:") && html("p", {}, say("invite-same-network")),
    cards,
  );
}
