// Keeps a tap from landing on something that was not there when the finger set out.

/** In milliseconds. Taps on one spot that come closer together than this were all meant for the same thing. */
const REPEAT_WITHIN = 800;
/** In milliseconds. Nobody reads a sheet and aims at it sooner. */
const READING_TIME = 400;

/** An unseen patch over the last tap's spot, which takes the repeats. */
const shield = document.createElement("span");
shield.className = "shield";
// A browser would pass a touch on something that takes no clicks to a button nearby.
shield.addEventListener("click", (event) => event.stopPropagation());
let timer = 0;

/** `fixture` is the control that was tapped, if that keeps its place and its meaning.
 * @type {{ x: number, y: number, time: number, fixture: Element | null }} */
let last = { x: 0, y: 0, time: -Infinity, fixture: null };

/** @param {EventTarget | null} target */
function fixtureOf(target) {
  return target instanceof Element ? target.closest("[data-fixture]") : null;
}

/** To be called when the controls on the screen have changed. */
export function ignoreRepeatedTaps() {
  const { x, y, time, fixture } = last;
  const timeLeft = time + REPEAT_WITHIN - performance.now();
  shield.remove();
  if (timeLeft <= 0) return;
  if (fixture && fixture === fixtureOf(document.elementFromPoint(x, y))) return;
  shield.style.left = `${x}px`;
  shield.style.top = `${y}px`;
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  lowerShieldAfter(timeLeft);
}

/** @param {number} milliseconds */
function lowerShieldAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), milliseconds);
}

/** For what opens over other controls, perhaps while a finger is on its way to one of them. @param {Element} element */
export function ignoreTapsUntilRead(element) {
  element.classList.add("unread");
  setTimeout(() => element.classList.remove("unread"), READING_TIME);
  ignoreRepeatedTaps();
}

addEventListener(
  "pointerdown",
  ({ clientX, clientY, target }) => {
    last = { x: clientX, y: clientY, time: performance.now(), fixture: fixtureOf(target) };
    if (target === shield) lowerShieldAfter(REPEAT_WITHIN);
    else shield.remove();
  },
  { capture: true },
);

// The focus moves on to the next move, which a key that is held down would play too.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
    event.preventDefault();
});
