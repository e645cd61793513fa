// Builds elements. Text only ever goes in as text.

import { ignoreRepeatedTaps, ignoreTapsUntilRead } from "./taps.js";

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children.filter((child) => child !== null && child !== undefined && child !== false),
  );
}

/**
 * An attribute that is a function listens for that event.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} label @param {() => unknown} click @param {Attributes} attributes */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, label);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function checkbox(label, checked, change) {
  const box = html("input", { type: "checkbox", checked });
  box.addEventListener("change", () => change(box.checked));
  return html("label", { class: "check" }, box, label);
}

/**
 * @param {{ key: string, name: string }[]} items @param {string} chosen
 * @param {(key: string) => unknown} change @param {Attributes} attributes
 */
export function select(items, chosen, change, attributes = {}) {
  const options = items.map(({ key, name }) =>
    html("option", { value: key, selected: key === chosen }, name),
  );
  const list = html("select", attributes, ...options);
  list.addEventListener("change", () => change(list.value));
  return list;
}

/** @param {string[]} headings @param {Child[][]} rows Each starts with its own heading. */
export function table(headings, rows) {
  const row = (/** @type {Child[]} */ [heading, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, heading), ...cells.map((cell) => html("td", {}, cell)));
  const head = html(
    "tr",
    {},
    ...headings.map((heading) => html(heading ? "th" : "td", { scope: heading && "col" }, heading)),
  );
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows.map(row)));
}

/** Shows something over the screen until it is closed. @param {string} title @param {string} close @param {Child[]} children */
export function dialog(title, close, ...children) {
  const box = html("dialog", { "aria-label": title });
  const top = html(
    "div",
    { class: "spread" },
    html("h2", {}, title),
    button(close, () => box.close()),
  );
  fill(box, top, ...children);
  box.addEventListener("close", () => {
    box.remove();
    ignoreRepeatedTaps();
  });
  document.querySelector("main")?.append(box);
  box.showModal();
  ignoreTapsUntilRead(box);
  return box;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

/** @param {number} chance */
export function percent(chance) {
  return `${(chance * 100).toFixed(1)}%`;
}

/** A listener for pointer events that ignores a finger, which enters and leaves with every tap.
 * @param {() => unknown} then */
export function byMouse(then) {
  return (/** @type {Event} */ event) =>
    event instanceof PointerEvent && event.pointerType === "mouse" && then();
}
