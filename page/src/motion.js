// Plays a game's entries one by one: dice fall, pieces walk, and cut pieces fly back.

import { fill, sleep, svg } from "./dom.js";
import { piece } from "./pieces.js";
import { soundCut, soundFall } from "./sounds.js";
import { isHidden } from "./waking.js";

/** @import { Picture } from "./picture.js" */

/** In milliseconds, at the usual pace. */
const [A_STEP, LONGEST_WALK, A_FALL, A_FLIGHT, A_LOOK] = [150, 1300, 450, 650, 350];

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The position with one piece, or one pair of twins, lifted off it. @param {Position} position @param {Leg} leg */
function without(position, { seat, twin, steps }) {
  const isIt = (/** @type {Stack} */ stack) =>
    stack.seat === seat && stack.step === steps[0] && stack.twin === twin;
  const stacks = position.stacks.map((stack) => (isIt(stack) ? { ...stack, count: stack.count - 1 } : stack));
  return { ...position, stacks: stacks.filter((stack) => stack.count > 0) };
}

export class Motion {
  /** @param {() => number} slowness 1 is the usual pace, and 0 no pause at all. */
  constructor(slowness) {
    this.slowness = slowness;
    this.pauses = new AbortController();
  }

  /** Ends what is moving now, and leaves out every pause until `calm`. */
  hurry() {
    this.pauses.abort();
  }

  calm() {
    this.pauses = new AbortController();
  }

  isHurried() {
    return this.pauses.signal.aborted || isHidden();
  }

  /** @param {Promise<unknown>} pause */
  unlessHurried(pause) {
    const { signal } = this.pauses;
    return Promise.race([pause, new Promise((resolve) => signal.addEventListener("abort", resolve))]);
  }

  /** @param {number} usual */
  time(usual) {
    return this.isHurried() ? 0 : usual * this.slowness();
  }

  /** With reduced motion nothing moves, but each thing still stays a moment to be seen.
   * @param {Element} element @param {Keyframe[]} frames @param {number} usual */
  async animate(element, frames, usual) {
    const duration = this.time(usual);
    if (duration > 0 && !stillness.matches) {
      const animation = element.animate(frames, { duration, easing: "ease-in-out", fill: "forwards" });
      await this.unlessHurried(animation.finished.catch(() => {}));
      animation.finish();
    }
  }

  async look() {
    if (this.time(A_LOOK) > 0)
      await this.unlessHurried(sleep(this.time(stillness.matches ? 2 * A_LOOK : A_LOOK)));
  }

  /** @param {Element} dice @param {Cast} cast */
  async fall(dice, cast) {
    if (!this.isHurried()) soundFall(cast);
    const falls = [...dice.querySelectorAll(".falling")].map((thing, index) => {
      const spin = index % 2 ? 1 : -1;
      const frames = [
        { transform: `translate(${12 * spin}px, -46px) rotate(${300 * spin}deg) scale(1.4)`, opacity: 0 },
        { transform: `rotate(${25 * spin}deg)`, opacity: 1, offset: 0.6 },
        { transform: `translateY(-7px) rotate(${-8 * spin}deg)`, offset: 0.8 },
        { transform: "none" },
      ];
      return this.animate(thing, frames, A_FALL + 25 * index);
    });
    await Promise.all(falls);
    await this.look();
  }

  /** @param {Picture} picture @param {Leg} leg @param {Point[]} points @param {number} usual */
  async carry(picture, leg, points, usual) {
    const carried = svg("g", { opacity: 0 }, piece({ ...leg, count: 1 }, picture.geometry.pieceRadius));
    const at = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ size) => ({
      transform: `translate(${x}px, ${y}px) scale(${size})`,
      opacity: 1,
    });
    // It is lifted between one square and the next.
    const frames = points.flatMap(({ x, y }, index) => {
      const before = points[index - 1];
      return before ? [at((x + before.x) / 2, (y + before.y) / 2, 1.25), at(x, y, 1)] : [at(x, y, 1)];
    });
    picture.marks.append(carried);
    await this.animate(carried, frames, usual);
  }

  /** @param {Picture} picture @param {Position} before @param {Entry} entry */
  async move(picture, before, { legs, cuts, position }) {
    const { geometry } = picture;
    picture.show(legs.reduce(without, before));
    const walks = legs.map((leg) => {
      const points = leg.steps.map((step) => geometry.pointAt(leg.seat, step));
      return this.carry(picture, leg, points, Math.min(LONGEST_WALK, A_STEP * (points.length + 0.5)));
    });
    await Promise.all(walks);
    if (cuts.length && !this.isHurried()) soundCut();
    fill(picture.marks);
    picture.trails.append(
      ...legs.map((leg) => picture.arrow(leg, "trail")),
      ...cuts.map((cut) => picture.burst(cut)),
    );
    const start = (/** @type {number} */ seat) =>
      Math.min(...position.stacks.filter((stack) => stack.seat === seat).map((stack) => stack.step));
    const victims = cuts.map(({ seat }) => ({ seat, twin: false, steps: [start(seat)] }));
    picture.show(victims.reduce(without, position));
    const flights = victims.map((victim, index) =>
      this.carry(
        picture,
        victim,
        [geometry.centreOf(cuts[index].square), geometry.pointAt(victim.seat, victim.steps[0])],
        A_FLIGHT,
      ),
    );
    await Promise.all(flights);
    fill(picture.marks);
    picture.show(position);
    if (stillness.matches || cuts.length) await this.look();
  }
}
