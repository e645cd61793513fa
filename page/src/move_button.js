// A button that shows its move on the board before it plays it.

import { byMouse, html } from "./dom.js";
import { say } from "./words.js";

/** A mouse shows it by pointing, and a keyboard by the focus. A finger shows it with one tap, and plays it with another.
 * @param {{ show: (isTapped: boolean) => unknown, hide: () => unknown, play: () => unknown }} move
 * @param {string} kind Its class. @param {Child[]} content */
export function moveButton({ show, hide, play }, kind, ...content) {
  let isFinger = false;
  const click = () => {
    const mustShow = isFinger && !button.classList.contains("shown");
    isFinger = false;
    if (!mustShow) return play();
    document.querySelectorAll(".shown").forEach((other) => other.classList.remove("shown"));
    button.classList.add("shown");
    return show(true);
  };
  const events = {
    click,
    pointerdown: (/** @type {Event} */ event) =>
      (isFinger = event instanceof PointerEvent && event.pointerType !== "mouse"),
    keydown: () => (isFinger = false),
    pointerenter: byMouse(() => show(false)),
    pointerleave: byMouse(hide),
    // After a tap the first move is given the focus too, but has not been picked.
    focus: () => button.matches(":focus-visible") && show(false),
    blur: () => button.classList.contains("shown") || hide(),
  };
  /** @type {HTMLButtonElement} */
  const button = html(
    "button",
    { type: "button", class: kind, ...events },
    ...content,
    html("em", { class: "confirm" }, say("play-it")),
  );
  return button;
}
