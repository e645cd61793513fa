// Downloads and uploads.

import { button, html } from "./dom.js";
import { Denied } from "./failures.js";
import { askGame } from "./server.js";
import { say } from "./words.js";
import { attempt } from "./errors.js";

const MEGABYTE = 1_000_000;
const USUAL_LIMIT = 3;

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Address} address */
export async function downloadGame(address) {
  /** @type {FileText} */
  const { text } = await askGame(address, { ask: "save" });
  download(`thayam-${address.game}.toml`, text);
}

/** A file's text, in whichever encoding its byte-order mark says. @param {File} file @param {number} megabytes @returns {Promise<string>} */
function textOf(file, megabytes) {
  return new Promise((resolve, reject) => {
    if (file.size > megabytes * MEGABYTE) throw new Denied(`${say("too-large")} ${megabytes} MB`);
    const reader = new FileReader();
    reader.onload = () => {
      const text = String(reader.result);
      // The reader puts U+FFFD in place of what it cannot decode.
      if (text.includes("\0") || text.includes("\ufffd")) reject(new Denied(say("not-text")));
      else resolve(text.replace(/\r\n?/g, "\n"));
    };
    reader.onerror = () => reject(new Denied(String(reader.error)));
    reader.readAsText(file);
  });
}

/** A button that asks for a file. @param {string} label @param {(text: string, name: string) => unknown} take
 * @param {number} megabytes The most that it may have. */
export function uploader(label, take, megabytes = USUAL_LIMIT) {
  const picker = html("input", { type: "file", hidden: true });
  const read = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) await take(await textOf(file, megabytes), file.name);
  };
  picker.addEventListener("change", attempt(read));
  return html(
    "span",
    { class: "uploader" },
    button(label, () => picker.click()),
    picker,
  );
}
