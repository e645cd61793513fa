// Zooms a board whose squares are too small for a finger.

import { SQUARE } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */

/** In pixels: squares this large need no zoom, and a zoom makes them no larger than this. */
const [LARGE_ENOUGH, LARGEST] = [30, 42];
/** What stays in view round the points that are asked for. */
const SURROUNDINGS = 1.4 * SQUARE;
/** Less would move everything, and make nothing clearer. */
const LEAST_ZOOM = 1.15;

export class Camera {
  /** @param {SVGSVGElement} board @param {SVGGElement} scene All that is on it. @param {Geometry} geometry */
  constructor(board, scene, geometry) {
    this.board = board;
    this.scene = scene;
    this.frame = geometry.frame();
    this.view = { zoom: 1, x: 0, y: 0 };
  }

  /** The zoom and the shift that bring these points as close as they can come. @param {Point[]} points */
  viewOf(points) {
    const [left, top, width, height] = this.frame;
    const box = this.board.getBoundingClientRect();
    const pixels = SQUARE * Math.min(box.width / width, box.height / height);
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const room = (/** @type {number[]} */ all) => Math.max(...all) - Math.min(...all) + 2 * SURROUNDINGS;
    const zoom = Math.min(LARGEST / pixels, width / room(xs), height / room(ys));
    if (!points.length || pixels >= LARGE_ENOUGH || zoom < LEAST_ZOOM) return { zoom: 1, x: 0, y: 0 };
    const shift = (/** @type {number[]} */ all, /** @type {number} */ start, /** @type {number} */ size) => {
      const wanted = (Math.max(...all) + Math.min(...all) - size / zoom) / 2;
      return start - zoom * Math.max(start, Math.min(start + size - size / zoom, wanted));
    };
    return { zoom, x: shift(xs, left, width), y: shift(ys, top, height) };
  }

  /** With no points it shows the whole board. It says whether anything has moved. @param {Point[]} points */
  lookAt(points) {
    const [before, view] = [this.view, this.viewOf(points)];
    this.view = view;
    this.scene.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.zoom})`;
    this.board.classList.toggle("zoomed", view.zoom > 1);
    return JSON.stringify(before) !== JSON.stringify(view);
  }

  /** How far down the picture a point is shown, in percent. @param {Point} point */
  percentDown({ y }) {
    const [, top, , height] = this.frame;
    return Math.max(0, Math.min(100, (100 * (y * this.view.zoom + this.view.y - top)) / height));
  }
}
