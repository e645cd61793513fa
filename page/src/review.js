// Was it luck or skill? The chances turn by turn, and any turn on the board.

import { playInWords } from "./choosing.js";
import { button, fill, html, percent, svg, table } from "./dom.js";
import { startPractice } from "./exercise.js";
import { turnedTo } from "./geometry.js";
import { Picture } from "./picture.js";
import { piece, sign } from "./pieces.js";
import { askGame, linkTo } from "./server.js";
import { say } from "./words.js";
import { attempt } from "./errors.js";

const [WIDTH, HEIGHT] = [400, 150];
const COSTLIEST = 6;

/** What rounds to nothing has no sign. @param {number} change */
function signed(change) {
  const size = percent(Math.abs(change));
  if (size === percent(0)) return size;
  return `${change < 0 ? "−" : "+"}${size}`;
}

/** A line for each seat, ending in its piece. @param {Review} review @param {(number: number) => void} pick */
function chart({ seats, turns }, pick) {
  const [x, y] = [
    (/** @type {number} */ turn) => (turn / Math.max(1, turns.length)) * WIDTH,
    (/** @type {number} */ chance) => (1 - chance) * HEIGHT,
  ];
  const lines = seats.flatMap(({ course }, index) => {
    const end = svg(
      "g",
      { transform: `translate(${WIDTH + 12} ${y(course[course.length - 1])})` },
      piece({ seat: index + 1, twin: false, count: 1 }, 7),
    );
    return [
      svg("path", {
        class: `course seat-${index + 1}`,
        d: `M${course.map((chance, turn) => `${x(turn)} ${y(chance)}`).join("L")}`,
      }),
      end,
    ];
  });
  const levels = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "level", d: `M0 ${y(chance)}H${WIDTH}` }),
    svg("text", { x: -6, y: y(chance), "text-anchor": "end" }, `${100 * chance}%`),
  ]);
  const cursor = svg("path", { class: "cursor" });
  const area = svg("rect", { class: "area", width: WIDTH, height: HEIGHT });
  const element = svg(
    "svg",
    {
      class: "chart",
      viewBox: `-42 -12 ${WIDTH + 66} ${HEIGHT + 24}`,
      role: "img",
      "aria-label": say("chances"),
    },
    area,
    ...levels,
    cursor,
    ...lines,
  );
  element.addEventListener("click", ({ clientX }) => {
    const { left, width } = area.getBoundingClientRect();
    pick(Math.round(((clientX - left) / width) * turns.length));
  });
  return {
    element,
    pointAt: (/** @type {number} */ turn) => cursor.setAttribute("d", `M${x(turn)} 0V${HEIGHT}`),
  };
}

/** @param {Element} main @param {Address} address @param {AbortSignal} leaving */
export async function showReview(main, address, leaving) {
  const stop = html("a", { class: "button", href: linkTo("game", address) }, say("stop"));
  fill(
    main,
    html(
      "div",
      { class: "narrow" },
      html(
        "div",
        { class: "spread" },
        html("p", { class: "thinking", role: "status" }, say("reviewing")),
        stop,
      ),
    ),
  );
  /** @type {Review} */
  const review = await askGame(address, { ask: "review" }, { signal: leaving });
  const { board, seats, turns } = review;
  const people = seats.flatMap(({ isPerson }, index) => (isPerson ? [index + 1] : []));
  const nearest = review.seat ?? (people.length === 1 ? people[0] : null);
  const picture = new Picture(nearest ? turnedTo(board, nearest) : board, board.name);
  const detail = html("div", { class: "detail", "aria-live": "polite" });
  const slider = html("input", { type: "range", min: 1, max: turns.length, "aria-label": say("turn") });
  const graph = chart(review, pick);

  /** @param {number} wanted */
  function pick(wanted) {
    const turn = turns[Math.min(turns.length, Math.max(1, wanted)) - 1];
    if (!turn) return picture.show(board.start);
    const { number, seat, title, position, played, better, loss, isGivenUp, resignations } = turn;
    slider.value = String(number);
    graph.pointAt(number);
    picture.show(position);
    fill(
      picture.marks,
      ...(isGivenUp ? [] : picture.marksOf(played, seat, position, "preview")),
      ...(better ? picture.marksOf(better, seat, position, "better") : []),
    );
    const line = (/** @type {string} */ kind, /** @type {string} */ label, /** @type {Play} */ play) =>
      html("p", { class: "play" }, html("span", { class: `key ${kind}` }, label), ...playInWords(play));
    fill(
      detail,
      html("h3", {}, sign(seat), title),
      !isGivenUp && line("preview", say("played"), played),
      better && line("better", `${say("better")} ${signed(loss ?? 0)}`, better),
      !better && !isGivenUp && html("p", {}, say("no-better")),
      ...resignations.map((text) => html("p", {}, text)),
    );
  }

  slider.addEventListener("input", () => pick(slider.valueAsNumber));
  const step = (/** @type {string} */ sign, /** @type {string} */ label, /** @type {number} */ by) =>
    button(sign, () => pick(slider.valueAsNumber + by), { "aria-label": label });
  const mistakes = turns.filter(
    (turn) => turn.loss !== null && (seats[turn.seat - 1].isPerson || !seats.some((seat) => seat.isPerson)),
  );
  const costliest = mistakes.sort((one, other) => (other.loss ?? 0) - (one.loss ?? 0)).slice(0, COSTLIEST);
  const costly = (/** @type {ReviewedTurn} */ { number, seat, title, loss }) => {
    const click = () => {
      pick(number);
      // If the two do not fit on the screen together, the words come first.
      picture.element.scrollIntoView({ block: "nearest" });
      detail.scrollIntoView({ block: "nearest" });
    };
    return html(
      "li",
      {},
      html(
        "button",
        { type: "button", class: "choice", click },
        html("span", { class: "chance" }, signed(-(loss ?? 0))),
        sign(seat),
        title,
      ),
    );
  };
  const rows = seats.map(({ name, luck, skill, givenAway }, index) => [
    html("span", {}, sign(index + 1), name),
    signed(luck),
    signed(skill),
    percent(givenAway),
  ]);
  fill(
    main,
    html(
      "div",
      { class: "review" },
      html(
        "div",
        { class: "spread" },
        html("h1", {}, say("review")),
        html("a", { class: "button", href: linkTo("game", address) }, say("back-to-game")),
      ),
      html("div", { class: "stage" }, picture.element),
      html(
        "div",
        { class: "panel" },
        html(
          "section",
          { class: "card" },
          html(
            "div",
            { class: "scrubber" },
            step("‹", say("earlier"), -1),
            slider,
            step("›", say("later"), 1),
          ),
          detail,
          html("h2", {}, say("chances")),
          graph.element,
          html(
            "p",
            { class: "row legend" },
            ...seats.map(({ name }, index) => html("span", {}, sign(index + 1), name)),
          ),
        ),
        html(
          "section",
          { class: "card" },
          !review.isGuess && html("h2", {}, say("luck-or-skill")),
          !review.isGuess && table(["", say("luck"), say("skill"), say("gave-away")], rows),
          ...review.text.map((text) => html("p", { class: "faint" }, text)),
        ),
        costliest.length > 0 &&
          html(
            "section",
            { class: "card" },
            html("h2", {}, say("costliest")),
            html("ol", { class: "choices" }, ...costliest.map(costly)),
            review.mayPractise &&
              button(
                say("practise"),
                attempt(() => startPractice(address)),
              ),
          ),
      ),
    ),
  );
  pick(costliest[0]?.number ?? 1);
}
