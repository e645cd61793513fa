// The lines on the floor: the squares, their marks, and the looped border.

import { svg } from "./dom.js";
import { SQUARE } from "./geometry.js";
import { say } from "./words.js";

/** @import { Geometry } from "./geometry.js" */

/** @param {Point} at */
export function moved({ x, y }) {
  return `translate(${x} ${y})`;
}

/** @param {Point} at @param {number} radius @param {number} petals */
function flower(at, radius, petals) {
  const breadth = (radius * 2.6) / petals;
  const d = `M0 0C${breadth} ${-0.5 * radius} ${0.4 * breadth} ${-0.85 * radius} 0 ${-radius}C${-0.4 * breadth} ${-0.85 * radius} ${-breadth} ${-0.5 * radius} 0 0`;
  const petal = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    svg("path", { d, transform: `rotate(${(360 * index) / petals})` });
  return svg("g", { class: "flower", transform: moved(at) }, ...Array.from({ length: petals }, petal));
}

/** Two lines that weave round a row of dots, from the origin to the right. @param {number} length @param {number} breadth */
function chain(length, breadth) {
  const dots = Math.max(1, Math.round(length / (1.15 * breadth)));
  const step = length / dots;
  const line = (/** @type {number} */ way) =>
    `M0 0q${step / 2} ${way * 0.62 * breadth} ${step} 0${`t${step} 0`.repeat(dots - 1)}`;
  const dot = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    svg("circle", { cx: (index + 0.5) * step, r: 0.07 * breadth });
  return [svg("path", { d: line(1) + line(-1) }), ...Array.from({ length: dots }, dot)];
}

/** @param {Geometry} geometry */
function border({ width, height, border }) {
  const out = 0.56 * border;
  const corners = [
    { x: -out, y: -out },
    { x: width + out, y: -out },
    { x: width + out, y: height + out },
    { x: -out, y: height + out },
  ];
  const sides = corners.map((corner, index) =>
    svg(
      "g",
      { transform: `${moved(corner)} rotate(${90 * index}) translate(${out} 0)` },
      ...chain(index % 2 ? height : width, border),
    ),
  );
  return svg(
    "g",
    { class: "border", "stroke-width": 0.055 * border },
    ...sides,
    ...corners.map((corner) => flower(corner, 0.52 * border, 8)),
  );
}

/** A dot for each place that is no square, as a kolam starts from dots. @param {Geometry} geometry */
function dots({ board, height }) {
  const taken = new Set(board.squares.map(({ file, rank }) => rank * board.files + file));
  const free = Array.from({ length: board.files * board.ranks }, (_, index) => index).filter(
    (index) => !taken.has(index),
  );
  return free.map((index) => {
    const [cx, cy] = [
      ((index % board.files) + 0.5) * SQUARE,
      height - (Math.floor(index / board.files) + 0.5) * SQUARE,
    ];
    return svg("circle", { class: "dot", cx, cy, r: 5 });
  });
}

/** @param {number} seat @param {boolean} isHome */
export function yardKey(seat, isHome) {
  return `${seat}-${isHome ? "home" : "waiting"}`;
}

/** @param {Geometry} geometry @param {number} seat @param {boolean} isHome */
function yard(geometry, seat, isHome) {
  const { along, length, breadth, ...at } = geometry.yard(seat, isHome);
  // Where pieces start on the board, only a hook or a set position makes one wait.
  const isSpare = !isHome && geometry.board.start.stacks.every(({ step }) => step > 0);
  return svg(
    "g",
    {
      class: `yard seat-${seat} ${isSpare ? "spare" : ""}`,
      transform: `${moved(at)} rotate(${along.y ? -90 : 0})`,
      "data-yard": yardKey(seat, isHome),
    },
    svg("rect", {
      x: -length / 2,
      y: -breadth / 2,
      width: length,
      height: breadth,
      rx: breadth / 2,
      "stroke-width": 0.035 * breadth,
      "stroke-dasharray": isHome ? null : `${breadth / 40} ${breadth / 9}`,
    }),
    svg("text", { "font-size": 0.36 * breadth }, isHome ? say("home") : say("waiting")),
  );
}

/** A curved arrow from a square that carries a piece, to where it carries it.
 * @param {Geometry} geometry @param {string} from @param {string} to */
function jumpArrow(geometry, from, to) {
  if (!geometry.squares.has(to)) return svg("g");
  const [start, end] = [geometry.centreOf(from), geometry.centreOf(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const tip = length - 22;
  return svg(
    "g",
    { class: "jump", transform: `${moved(start)} rotate(${angle})`, "data-jump": `${from} ${to}` },
    svg("circle", { r: 12 }),
    svg("path", { class: "way", d: `M0 0Q${tip / 2} ${-length / 5} ${tip} 0` }),
    svg("path", { d: "M12 0L-14 -14L-14 14Z", transform: `translate(${tip} 0) rotate(22)` }),
  );
}

/** All that stays the same throughout a game. @param {Geometry} geometry */
export function floor(geometry) {
  const { board, unit } = geometry;
  const [x, y, width, height] = geometry.frame();
  const squares = board.squares.map(({ name, earns, isGoal }) => {
    const entrant = board.seats.findIndex(({ track }) => track[0] === name) + 1;
    return svg(
      "g",
      {
        class: entrant ? `square seat-${entrant}` : "square",
        transform: moved(geometry.centreOf(name)),
        "data-square": name,
      },
      svg("rect", { x: -50, y: -50, width: SQUARE, height: SQUARE }),
      entrant > 0 && svg("rect", { class: "doorway", x: -44, y: -44, width: 88, height: 88, rx: 6 }),
      isGoal && flower({ x: 0, y: 0 }, 44, 8),
      earns && svg("circle", { class: "earns", r: 36 }),
      svg("text", { y: 45 }, name),
    );
  });
  const yards = geometry.hasYards
    ? board.seats.flatMap((_, index) => [false, true].map((isHome) => yard(geometry, index + 1, isHome)))
    : [];
  const lines = svg("g", { "stroke-width": 0.032 * unit }, ...squares);
  return svg(
    "g",
    {},
    svg("rect", { class: "floor", x, y, width, height, rx: 0.22 * unit }),
    border(geometry),
    ...dots(geometry),
    lines,
    ...board.squares.flatMap(({ name, jump }) => (jump ? [jumpArrow(geometry, name, jump)] : [])),
    ...yards,
  );
}

/** @param {Geometry} geometry @param {string[]} safe */
export function crosses(geometry, safe) {
  const cross = (/** @type {string} */ name) =>
    svg("path", {
      class: "cross",
      d: "M-50 -50L50 50M50 -50L-50 50",
      "stroke-width": 0.03 * geometry.unit,
      transform: moved(geometry.centreOf(name)),
    });
  return safe.filter((name) => geometry.squares.has(name)).map(cross);
}
