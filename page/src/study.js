// A study of edited rules beside the original: its figures, the lengths of its games, and where pieces are cut.

import { fill, html, svg, table } from "./dom.js";
import { moved } from "./kolam.js";
import { Picture } from "./picture.js";
import { say } from "./words.js";

const [WIDTH, HEIGHT, MOST_BARS] = [400, 130, 14];

/** @param {Subject[]} subjects */
function lengths(subjects) {
  const all = subjects.flatMap((subject) => subject.lengths).sort(([one], [other]) => one - other);
  const games = all.reduce((sum, [, count]) => sum + count, 0);
  // The longest fiftieth of the games share the last bar.
  let counted = 0;
  const [longest] = all.find(([, count]) => (counted += count) >= 0.98 * games) ?? [1];
  const span =
    [1, 10, 100, 1000, 10_000]
      .flatMap((power) => [power, 2 * power, 5 * power])
      .find((span) => span * MOST_BARS > longest) ?? 1;
  const bars = Math.floor(longest / span) + 1;
  const heights = subjects.map((subject) => {
    const counts = Array.from({ length: bars }, () => 0);
    subject.lengths.forEach(
      ([turns, count]) => (counts[Math.min(bars - 1, Math.floor(turns / span))] += count),
    );
    return counts;
  });
  const [tallest, room] = [Math.max(1, ...heights.flat()), WIDTH / bars];
  const drawn = heights.flatMap((counts, index) =>
    counts.map((count, bar) => {
      const height = (HEIGHT * count) / tallest;
      return svg("rect", {
        class: index ? "original" : "yours",
        x: room * (bar + 0.1 + 0.42 * index),
        y: HEIGHT - height,
        width: 0.38 * room,
        height,
      });
    }),
  );
  const labels = heights[0].map(
    (_, bar) =>
      bar % 2 === 0 &&
      svg("text", { x: room * bar, y: HEIGHT + 12, "text-anchor": "middle" }, String(bar * span)),
  );
  const key = html(
    "p",
    { class: "row" },
    html("span", { class: "key yours" }, say("yours")),
    html("span", { class: "key original" }, say("original")),
  );
  const axis = svg("path", { class: "level", d: `M0 ${HEIGHT}H${WIDTH}` });
  return [
    svg(
      "svg",
      {
        class: "chart",
        viewBox: `-14 -6 ${WIDTH + 28} ${HEIGHT + 30}`,
        role: "img",
        "aria-label": say("lengths"),
      },
      axis,
      ...drawn,
      ...labels,
    ),
    key,
  ];
}

/** @param {Subject} subject @param {string} name */
function heatMap({ board, cuts }, name) {
  const counts = Object.entries(cuts).sort(([, one], [, other]) => other - one);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const picture = new Picture(
    board,
    `${name}: ${counts
      .slice(0, 5)
      .map(([square]) => square)
      .join(", ")}`,
    false,
  );
  const spots = counts.map(([square, count]) =>
    svg(
      "g",
      { class: "heat", transform: moved(picture.geometry.centreOf(square)) },
      svg("rect", { x: -48, y: -48, width: 96, height: 96, opacity: (0.95 * count) / counts[0][1] }),
      svg("text", {}, ((100 * count) / total).toFixed(0)),
    ),
  );
  fill(picture.marks, ...spots);
  return html("figure", {}, picture.element, html("figcaption", {}, name));
}

/** @param {Study} study */
export function studyInPictures({ rows, subjects }) {
  const cells = rows.map(({ label, values, difference, isReal }) => [
    label,
    ...values,
    isReal ? html("b", {}, `${difference}\u00a0✱`) : difference,
  ]);
  return [
    table(["", say("yours"), say("original"), say("difference")], cells),
    html("p", { class: "faint" }, say("difference-means")),
    html("h3", {}, say("lengths")),
    ...lengths(subjects),
    html("h3", {}, say("where-cut")),
    html(
      "div",
      { class: "pair" },
      ...subjects.map((subject, index) => heatMap(subject, index ? say("original") : say("yours"))),
    ),
  ];
}
