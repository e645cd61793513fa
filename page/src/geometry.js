// Where things lie in a board's picture. A square is 100 across, and the north-west corner is at 0, 0.

export const SQUARE = 100;

/** The way out from the board at each edge. @type {Point[]} */
const OUTWARD = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

/** @typedef {Stack & Point & { radius: number }} Placed */

/** The same board, turned so that this seat sits at the bottom. @param {Board} board @param {number} seat */
export function turnedTo(board, seat) {
  let turned = board;
  while (turned.seats[seat - 1].edge !== 0) {
    const { files, ranks, squares, seats } = turned;
    turned = {
      ...turned,
      files: ranks,
      ranks: files,
      squares: squares.map((square) => ({ ...square, file: square.rank, rank: files - 1 - square.file })),
      seats: seats.map((route) => ({ ...route, edge: (route.edge + 3) % 4 })),
    };
  }
  return turned;
}

/** How many squares across the empty corners of a cross are. @param {Board} board */
function freeCorner({ files, ranks, squares }) {
  const fromCorner = (/** @type {Square} */ { file, rank }) =>
    Math.max(Math.min(file, files - 1 - file), Math.min(rank, ranks - 1 - rank));
  return Math.min(...squares.map(fromCorner));
}

export class Geometry {
  /** @param {Board} board @param {boolean} hasYards Room beside the board for the pieces that wait, or are home. */
  constructor(board, hasYards) {
    this.board = board;
    this.hasYards = hasYards;
    this.width = board.files * SQUARE;
    this.height = board.ranks * SQUARE;
    /** The size of what lies round the board, which stays large enough to tap when the squares are small. */
    this.unit = Math.max(0.75, Math.max(board.files, board.ranks) / 8) * SQUARE;
    this.hasSmallSquares = this.unit > 1.5 * SQUARE;
    /** Where the squares are small, a piece fills more of one. */
    this.pieceRadius = this.hasSmallSquares ? 44 : 35;
    this.border = (this.hasSmallSquares ? 0.24 : 0.4) * this.unit;
    const corner = freeCorner(board) * SQUARE;
    /** The size of the corners that hold the yards, or 0 if those lie beside the board. */
    this.corner = corner >= 2.4 * this.unit ? corner : 0;
    this.squares = new Map(board.squares.map((square) => [square.name, square]));
  }

  /** Its left, top, width and height. */
  frame() {
    const hasYard = (/** @type {number} */ edge) =>
      this.hasYards && !this.corner && this.board.seats.some((seat) => seat.edge === edge);
    const margin = (/** @type {number} */ edge) =>
      this.border + (hasYard(edge) ? 0.86 * this.unit : 0.12 * SQUARE);
    const [south, east, north, west] = [0, 1, 2, 3].map(margin);
    return [-west, -north, this.width + west + east, this.height + north + south];
  }

  /** @param {string} name @returns {Point} */
  centreOf(name) {
    const { file, rank } = this.squares.get(name) ?? { file: 0, rank: 0 };
    return { x: (file + 0.5) * SQUARE, y: this.height - (rank + 0.5) * SQUARE };
  }

  /** There is none for a piece that waits, or is home. @param {number} seat @param {number} step @returns {string | undefined} */
  squareAt(seat, step) {
    return this.board.seats[seat - 1].track[step - 1];
  }

  /** A seat has two yards at its edge: for waiting pieces on its left, and for those that are home on its right.
   * @param {number} seat @param {boolean} isHome */
  yard(seat, isHome) {
    if (this.corner) return this.yardInCorner(seat, isHome);
    const out = OUTWARD[this.board.seats[seat - 1].edge];
    const along = { x: out.y, y: -out.x };
    const side = out.x ? this.height : this.width;
    const [shift, depth] = [((isHome ? 1 : -1) * side) / 4, this.border + 0.41 * this.unit];
    return {
      x: this.width / 2 + out.x * (this.width / 2 + depth) + along.x * shift,
      y: this.height / 2 + out.y * (this.height / 2 + depth) + along.y * shift,
      along,
      length: side / 2 - 0.15 * this.unit,
      breadth: 0.68 * this.unit,
    };
  }

  /** Every seat has the corner on the same hand, which is that on which the first enters.
   * @param {number} seat @param {boolean} isHome */
  yardInCorner(seat, isHome) {
    const [first] = this.board.seats;
    const [entry, firstOut] = [this.centreOf(first.track[0]), OUTWARD[first.edge]];
    const toTheRight = (entry.x - this.width / 2) * firstOut.y - (entry.y - this.height / 2) * firstOut.x;
    const hand = toTheRight > 0 ? 1 : -1;
    const out = OUTWARD[this.board.seats[seat - 1].edge];
    const toward = { x: out.x + hand * out.y, y: out.y - hand * out.x };
    const breadth = Math.min(0.3 * this.corner, 0.7 * this.unit);
    return {
      x: this.width / 2 + (toward.x * (this.width - this.corner)) / 2,
      y: this.height / 2 + toward.y * ((this.height - this.corner) / 2 + (isHome ? -0.65 : 0.65) * breadth),
      along: { x: 1, y: 0 },
      length: 0.88 * this.corner,
      breadth,
    };
  }

  /** @param {number} seat @param {number} step @returns {Point} */
  pointAt(seat, step) {
    const square = this.squareAt(seat, step);
    return square ? this.centreOf(square) : this.yard(seat, step > 0);
  }

  /** Stacks that share a square lie side by side, and a yard's pieces in a row. @param {Stack[]} stacks @returns {Placed[]} */
  place(stacks) {
    return stacks.flatMap((stack) => {
      const square = this.squareAt(stack.seat, stack.step);
      if (!square) return this.hasYards ? this.inYard(stack) : [];
      const sharing = stacks.filter((other) => this.squareAt(other.seat, other.step) === square);
      const [across, index] = [Math.ceil(Math.sqrt(sharing.length)), sharing.indexOf(stack)];
      const cell = sharing.length === 2 ? 3 * index : index;
      const offset = (/** @type {number} */ place) =>
        (place - (across - 1) / 2) * (across === 2 ? 44 : 92 / across);
      const { x, y } = this.centreOf(square);
      const alone = this.pieceRadius;
      const radius = sharing.length === 2 ? 0.75 * alone : ([0, alone, 22][across] ?? 44 / across);
      return [{ ...stack, x: x + offset(cell % across), y: y + offset(Math.floor(cell / across)), radius }];
    });
  }

  /** @param {Stack} stack @returns {Placed[]} */
  inYard(stack) {
    const { x, y, along, length, breadth } = this.yard(stack.seat, stack.step > 0);
    const spacing = Math.min(0.9 * breadth, (length - breadth) / Math.max(1, stack.count - 1));
    const [radius, isCrowded] = [0.38 * breadth, spacing < 0.4 * breadth];
    if (isCrowded) return [{ ...stack, x, y, radius }];
    return Array.from({ length: stack.count }, (_, index) => {
      const shift = (index - (stack.count - 1) / 2) * spacing;
      return { ...stack, count: 1, x: x + along.x * shift, y: y + along.y * shift, radius };
    });
  }
}
