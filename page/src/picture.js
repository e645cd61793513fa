// A board's picture: the floor, with pieces and marks on it.

import { Camera } from "./camera.js";
import { fill, svg } from "./dom.js";
import { Geometry } from "./geometry.js";
import { crosses, floor, moved, yardKey } from "./kolam.js";
import { piece } from "./pieces.js";

/** @import { Placed } from "./geometry.js" */

const FINGERTIP_PIXELS = 24;

export class Picture {
  /** @param {Board} board @param {string} label What a screen reader says for it. @param {boolean} hasYards */
  constructor(board, label, hasYards = true) {
    this.geometry = new Geometry(board, hasYards);
    this.crosses = svg("g");
    this.trails = svg("g");
    this.pieces = svg("g");
    /** What lies over the pieces: where they can go, and those that are under way. */
    this.marks = svg("g");
    /** A move that is being pointed at. */
    this.preview = svg("g");
    const named = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
    const layers = [floor(this.geometry), this.crosses, this.trails, this.pieces, this.preview, this.marks];
    const scene = svg("g", { class: "scene" }, ...layers);
    const kind = this.geometry.hasSmallSquares ? "board small-squares" : "board";
    this.element = svg("svg", { class: kind, viewBox: this.geometry.frame().join(" "), ...named }, scene);
    this.camera = new Camera(this.element, scene, this.geometry);
    this.show({ ...board.start, stacks: [] });
  }

  /** @param {Position} position @param {(placed: Placed) => Attributes} [attributesOf] */
  show(position, attributesOf) {
    const drawn = (/** @type {Placed} */ placed) =>
      svg(
        "g",
        {
          transform: moved(placed),
          "data-seat": placed.seat,
          "data-step": placed.step,
          ...attributesOf?.(placed),
        },
        svg("circle", { class: "halo", r: 1.36 * placed.radius, "stroke-width": 0.13 * placed.radius }),
        piece(placed, placed.radius),
      );
    fill(this.crosses, ...crosses(this.geometry, position.safe));
    fill(this.pieces, ...this.geometry.place(position.stacks).map(drawn));
    const filled = position.stacks
      .filter(({ seat, step }) => !this.geometry.squareAt(seat, step))
      .map(({ seat, step }) => yardKey(seat, step > 0));
    for (const yard of this.element.querySelectorAll(".yard")) {
      yard.classList.toggle("filled", filled.includes(yard.getAttribute("data-yard") ?? ""));
    }
  }

  /** On a large board a piece is smaller than a fingertip, so a tap close by is meant for it.
   * @param {MouseEvent} tap @param {string} selector */
  closestTo({ clientX, clientY }, selector) {
    const near = [...this.element.querySelectorAll(selector)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { element, distance: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) };
    });
    near.sort((one, other) => one.distance - other.distance);
    return near.find(({ distance }) => distance <= FINGERTIP_PIXELS)?.element;
  }

  /** Zooms to these legs if the squares are small, and says whether anything has moved. @param {Leg[]} legs */
  zoomTo(legs) {
    return this.camera.lookAt(
      legs.flatMap(({ seat, steps }) => steps.map((step) => this.geometry.pointAt(seat, step))),
    );
  }

  /** A line along a piece's way, with an arrowhead. @param {Leg} leg @param {string} kind Its class. */
  arrow({ seat, steps }, kind) {
    const points = steps.map((step) => this.geometry.pointAt(seat, step));
    const [before, last] = [points.at(-2) ?? points[0], points[points.length - 1]];
    const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
    const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    const size = Math.sqrt(this.geometry.unit / 100);
    return svg(
      "g",
      { class: `arrow ${kind} seat-${seat}`, "stroke-width": 9 * size },
      svg("path", { class: "shaft", d }),
      svg("path", {
        class: "head",
        d: "M16 0L-16 -17L-8 0L-16 17Z",
        transform: `${moved(last)} rotate(${angle}) scale(${size})`,
      }),
    );
  }

  /** A play's arrows. One that moves nothing has rings round the pieces that stay.
   * @param {Play} play @param {number} seat @param {Position} position @param {string} kind Their class. */
  marksOf({ legs }, seat, { stacks }, kind) {
    if (legs.length) return legs.map((leg) => this.arrow(leg, kind));
    return this.geometry
      .place(stacks)
      .filter((placed) => placed.seat === seat && placed.step < this.geometry.board.home)
      .map(({ x, y, radius }) =>
        svg("circle", {
          class: `stays ${kind}`,
          cx: x,
          cy: y,
          r: 1.4 * radius,
          "stroke-width": 0.25 * radius,
        }),
      );
  }

  /** Where a piece was cut. @param {Cut} cut */
  burst({ seat, square }) {
    const rays = Array.from({ length: 16 }, (_, index) => {
      const [angle, reach] = [(index * Math.PI) / 8, index % 2 ? 38 : 56];
      return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
    });
    return svg("path", {
      class: `burst seat-${seat}`,
      d: `M${rays.join("L")}Z`,
      transform: moved(this.geometry.centreOf(square)),
    });
  }

  /** Draws the way that a seat's pieces go, a stretch at a time. @param {number} seat */
  showTrack(seat) {
    const steps = this.geometry.board.seats[seat - 1].track.map((_, index) => index + 1);
    const stretches = steps
      .filter((step) => step % 4 === 1 && step < steps.length)
      .map((step) => steps.slice(step - 1, step + 4));
    fill(this.trails, ...stretches.map((steps) => this.arrow({ seat, twin: false, steps }, "track")));
  }
}
