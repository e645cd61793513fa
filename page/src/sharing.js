// Sends a rule set: as a link, its QR code, or a file.

import { button, dialog, fill, html } from "./dom.js";
import { download } from "./files.js";
import { qrCode } from "./invite.js";
import { askAsHost } from "./server.js";
import { HAS_SERVER } from "./transport.js";
import { say } from "./words.js";

/** @param {string} text A rule set as one file. @returns {Promise<Link>} */
export function linkOfRules(text) {
  return askAsHost({ ask: "link", text, page: location.origin + location.pathname });
}

/** @param {KeptText} kept */
export function downloadKept({ kind, name, text }) {
  download(`${name}.${kind === "rules" ? "toml" : "rhai"}`, text);
}

/** @param {KeptText} kept */
export async function share(kept) {
  const { url, code } = await linkOfRules(kept.text);
  const box = html("input", { type: "text", readonly: true, value: url, "aria-label": say("link") });
  const status = html("p", { role: "status" });
  const copy = async () => {
    box.select();
    // A page that is not secure has no clipboard, and the selected link is then copied by hand.
    await navigator.clipboard?.writeText(url);
    if (navigator.clipboard) fill(status, say("copied"));
  };
  // It fails when the user closes the phone's list of apps.
  const send = () => navigator.share({ title: kept.name, url }).catch(() => {});
  dialog(
    kept.name,
    say("close"),
    html("p", {}, HAS_SERVER ? say("share-how-served") : say("share-how")),
    html("div", { class: "code" }, code.length ? qrCode(code) : say("too-long-for-qr")),
    box,
    html(
      "div",
      { class: "row" },
      "share" in navigator && button(say("send"), send, { class: "primary" }),
      button(say("copy-link"), () => copy().catch(() => {})),
      button(say("as-file"), () => downloadKept(kept)),
    ),
    status,
  );
}
