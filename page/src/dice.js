// Shells and long dice, as they fell.

import { svg } from "./dom.js";

const ROOM = 34;
/** Where the pips of each score lie, along a die and across it. */
const PIPS = [
  [],
  [[0, 0]],
  [
    [-10, 0],
    [10, 0],
  ],
  [
    [-13, 0],
    [0, 0],
    [13, 0],
  ],
  [
    [-8, -4],
    [-8, 4],
    [8, -4],
    [8, 4],
  ],
  [
    [-12, -4],
    [-12, 4],
    [0, 0],
    [12, -4],
    [12, 4],
  ],
  [
    [-12, -4],
    [-12, 4],
    [0, -4],
    [0, 4],
    [12, -4],
    [12, 4],
  ],
];

/** @param {number} score 1 is mouth up. */
function shell(score) {
  const teeth = [-10, -6, -2, 2, 6, 10].map((y) => `M-4.5 ${y}h9`).join("");
  const mouth = [
    svg("path", { class: "teeth", d: teeth }),
    svg("path", { class: "mouth", d: "M0 -16Q4 0 0 16Q-3 0 0 -16" }),
  ];
  const back = [svg("ellipse", { class: "hump", cy: 1, rx: 7.5, ry: 11.5 })];
  return [
    svg("path", {
      class: score ? "shell" : "shell back",
      d: "M0 -19C9 -18 14 -4 13 5C12 14 6 19 0 19C-6 19 -12 14 -13 5C-14 -4 -9 -18 0 -19",
    }),
    ...(score ? mouth : back),
  ];
}

/** @param {number} score */
function longDie(score) {
  const pips = PIPS[score]
    ? PIPS[score].map(([cx, cy]) => svg("circle", { class: "pip", cx, cy, r: 3 }))
    : [svg("text", {}, String(score))];
  return [
    svg("rect", { class: "die", x: -28, y: -10, width: 56, height: 20, rx: 4 }),
    svg("path", { class: "groove", d: "M-22 -10v20M22 -10v20" }),
    ...pips,
  ];
}

/** Dice of no known kind are drawn as their number. @param {Cast} cast @param {number} variety Tilts them. */
export function fallen({ value, areShells, scores }, variety) {
  const room = areShells ? ROOM : 1.85 * ROOM;
  const things = scores.length
    ? scores.map(areShells ? shell : longDie)
    : [[svg("circle", { class: "die", r: 18 }), svg("text", {}, String(value))]];
  const placed = things.map((parts, index) => {
    const tilt = ((((variety + 3) * (index + 2) * 37) % 50) - 25) * (scores.length ? 1 : 0);
    return svg(
      "g",
      { transform: `translate(${(index + 0.5) * room} 24) rotate(${tilt})` },
      svg("g", { class: "falling" }, ...parts),
    );
  });
  return svg(
    "svg",
    { class: "dice", viewBox: `0 0 ${things.length * room} 48`, "aria-hidden": "true" },
    ...placed,
  );
}
