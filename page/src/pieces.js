// Pieces. Each seat has a shape of its own, so that nothing rests on colour.

import { svg } from "./dom.js";

/** A circle, a square, a diamond and a star, each about 10 from its centre to its edge. */
const SHAPES = [
  "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0",
  "M-6 -9h12q3 0 3 3v12q0 3 -3 3h-12q-3 0 -3 -3v-12q0 -3 3 -3",
  "M0 -11.5L11.5 0L0 11.5L-11.5 0Z",
  "M0 -12L4.1 -4.9L11.8 -3L6.6 3L7.3 11L0 7.8L-7.3 11L-6.6 3L-11.8 -3L-4.1 -4.9Z",
];

/** @param {number} seat @param {string} transform */
function shape(seat, transform) {
  const d = SHAPES[seat - 1];
  return svg(
    "g",
    { transform },
    svg("path", { class: "shade", d, transform: "translate(0.7 1.6)" }),
    svg("path", { class: "body", d }),
    svg("path", { class: "inlay", d, transform: "scale(0.58)" }),
  );
}

/** A stack shows its count, and twins are two pieces in one band. @param {{ seat: number, twin: boolean, count: number }} stack @param {number} radius */
export function piece({ seat, twin, count }, radius) {
  const twins = [
    svg("rect", { class: "band", x: -13.5, y: -8.5, width: 27, height: 17, rx: 8.5 }),
    shape(seat, "translate(-5.5 0) scale(0.62)"),
    shape(seat, "translate(5.5 0) scale(0.62)"),
  ];
  const pile = [count > 1 && shape(seat, "translate(1.4 2.2)"), shape(seat, "")];
  const number =
    count > 1 &&
    svg(
      "g",
      { class: "count" },
      svg("circle", { r: 6.6 }),
      svg("text", { "font-size": count > 9 ? 9 : 12.5 }, String(count)),
    );
  return svg(
    "g",
    { class: `piece seat-${seat}`, transform: `scale(${radius / 10})` },
    ...(twin ? twins : pile),
    number,
  );
}

/** A seat's piece, to stand beside its name. @param {number} seat */
export function sign(seat) {
  return svg(
    "svg",
    { class: "sign", viewBox: "-14 -14 28 28", "aria-hidden": "true" },
    piece({ seat, twin: false, count: 1 }, 10),
  );
}
