// Answers that are tapped on the board: squares, jumps and a track.

import { button, dialog, fill, html, select, svg } from "./dom.js";
import { attempt, worded } from "./errors.js";
import { SQUARE } from "./geometry.js";
import { moved } from "./kolam.js";
import { Picture } from "./picture.js";
import { askAsHost } from "./server.js";
import { say } from "./words.js";

/** In pixels. A board whose squares would be smaller is scrolled. */
const SMALLEST_SQUARE = 30;
const [SMALLEST_BOARD, LARGEST_BOARD] = [2, 25];
/** How far each seat's way is drawn from the middle of its squares, so that all can be seen. */
const LANES = [-21, -7, 7, 21];

/** @typedef {(parts: string[]) => Promise<void>} GiveAnswer It fails with the reason why that cannot be. */

/** A sheet with a board whose squares are buttons. */
class Sheet {
  /** @param {Question} question @param {string} how @param {() => Promise<void>} finish @param {Child[]} tools */
  constructor(question, how, finish, ...tools) {
    this.stage = html("div", { class: "tapping" });
    this.problem = html("p", { class: "problem", role: "alert" });
    const done = attempt(() =>
      finish().then(
        () => box.close(),
        (error) => fill(this.problem, worded(error)),
      ),
    );
    const row = html("div", { class: "row" }, ...tools, button(say("done"), done, { class: "primary" }));
    const box = dialog(question.label, say("close"), html("p", {}, how), this.stage, this.problem, row);
  }

  /** @param {Board} board @param {string[]} marked @param {(square: string) => unknown} tap */
  show(board, marked, tap) {
    const picture = new Picture(board, say("track"), false);
    const spot = (/** @type {Square} */ { name }) =>
      svg("rect", {
        class: "spot",
        transform: moved(picture.geometry.centreOf(name)),
        x: -SQUARE / 2,
        y: -SQUARE / 2,
        width: SQUARE,
        height: SQUARE,
        role: "button",
        tabindex: 0,
        "aria-label": name,
        "aria-pressed": String(marked.includes(name)),
        click: () => tap(name),
        keydown: (event) => event instanceof KeyboardEvent && event.key === "Enter" && tap(name),
      });
    fill(picture.marks, ...board.squares.map(spot));
    picture.element.setAttribute("role", "group");
    picture.element.style.minWidth = `${board.files * SMALLEST_SQUARE}px`;
    const focused = this.stage.querySelector(":focus")?.getAttribute("aria-label");
    const { scrollLeft: left, scrollTop: top } = this.stage;
    fill(this.stage, picture.element);
    fill(this.problem);
    this.stage.scrollTo({ left, top });
    const again = this.stage.querySelector(`.spot[aria-label="${focused}"]`);
    if (again instanceof SVGElement) again.focus({ preventScroll: true });
    return picture;
  }
}

/** @param {Question} question @param {Board} board @param {GiveAnswer} give */
export function tapSquares(question, board, give) {
  let squares = question.chosen;
  const sheet = new Sheet(question, `${question.help} ${say("tap-squares")}`, () => give(squares));
  const draw = () => {
    // A square that is no longer chosen must not keep its cross.
    const safe = board.start.safe.filter((name) => squares.includes(name) || !question.chosen.includes(name));
    sheet.show({ ...board, start: { ...board.start, safe } }, squares, (name) => {
      squares = squares.includes(name) ? squares.filter((other) => other !== name) : [...squares, name];
      draw();
    });
  };
  draw();
}

/** @param {Question} question @param {Board} board @param {GiveAnswer} give */
export function tapJumps(question, board, give) {
  const { chosen } = question;
  const jumps = new Map(chosen.flatMap((from, index) => (index % 2 ? [] : [[from, chosen[index + 1]]])));
  let from = "";
  const sheet = new Sheet(question, say("tap-jumps"), () => give([...jumps].flat()));
  const tap = (/** @type {string} */ name) => {
    if (from && from !== name) jumps.set(from, name);
    from = from || jumps.delete(name) ? "" : name;
    draw();
  };
  const draw = () => {
    const squares = board.squares.map((square) => ({ ...square, jump: jumps.get(square.name) ?? null }));
    sheet.show({ ...board, squares }, [from], tap);
  };
  draw();
}

/** A board with a square in every place. @param {Board} board @param {number} files @param {number} ranks
 * @param {string[][]} ways @returns {Board} */
function blankBoard(board, files, ranks, ways) {
  const square = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const [file, rank] = [index % files, Math.floor(index / files)];
    const name = `${String.fromCharCode("a".charCodeAt(0) + file)}${rank + 1}`;
    return { name, file, rank, earns: false, isGoal: false, jump: null };
  };
  const seats = ways.map((track, edge) => ({ edge, edgeName: "", track }));
  const squares = Array.from({ length: files * ranks }, square);
  return { ...board, files, ranks, squares, seats, start: { ...board.start, safe: [] } };
}

/** @param {Question} question @param {Board} board @param {Draft} draft @param {GiveAnswer} give */
export function drawTrack(question, board, draft, give) {
  const size = { files: board.files, ranks: board.ranks };
  /** @type {string[]} */
  let corners = [];
  const parts = () => [String(size.files), String(size.ranks), ...corners];
  const change = async (/** @type {string[]} */ tapped) => {
    corners = tapped;
    try {
      /** @type {Ways} */
      const { ways } = tapped.length ? await askAsHost({ ask: "ways", draft, parts: parts() }) : { ways: [] };
      if (corners === tapped) draw(ways);
    } catch (error) {
      fill(sheet.problem, worded(error));
    }
  };
  const draw = (/** @type {string[][]} */ ways) => {
    const tap = (/** @type {string} */ name) => name !== corners.at(-1) && change([...corners, name]);
    const picture = sheet.show(blankBoard(board, size.files, size.ranks, ways), corners.slice(-1), tap);
    const lane = (/** @type {string[]} */ way, /** @type {number} */ index) =>
      svg(
        "g",
        { transform: moved({ x: LANES[index], y: LANES[index] }) },
        picture.arrow({ seat: index + 1, twin: false, steps: way.map((_, step) => step + 1) }, "way-of-seat"),
      );
    fill(picture.trails, ...ways.map(lane).reverse());
  };
  const sides = Array.from({ length: LARGEST_BOARD - SMALLEST_BOARD + 1 }, (_, index) => {
    const side = String(SMALLEST_BOARD + index);
    return { key: side, name: side };
  });
  const side = (/** @type {"files" | "ranks"} */ which, /** @type {string} */ label) => {
    const resize = (/** @type {string} */ length) => {
      size[which] = Number(length);
      change([]);
    };
    return html("label", { class: "field" }, label, select(sides, String(size[which]), resize));
  };
  const sheet = new Sheet(
    question,
    say("tap-track"),
    async () => (corners.length ? give(parts()) : undefined),
    side("files", say("across")),
    side("ranks", say("down")),
    button(say("undo"), () => change(corners.slice(0, -1))),
  );
  draw([]);
}
