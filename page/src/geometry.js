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

export class Geometry {
  /** @param {Board} board @param {boolean} hasYards Room beside the board for the pieces that wait, or are home. */
  constructor(board, hasYards) {
    this.board = board;
    this.hasYards = hasYards;
    this.width = board.files * SQUARE;
    this.height = board.ranks * SQUARE;
    /** The size of what lies round the board, which stays large enough to tap when the squares are small. */
    this.unit = Math.max(0.75, Math.max(board.files, board.ranks) / 8) * SQUARE;
    /** Where the squares are small, a piece fills more of one. */
    this.pieceRadius = this.unit > 1.5 * SQUARE ? 44 : 35;
    this.border = 0.4 * this.unit;
    this.squares = new Map(board.squares.map((square) => [square.name, square]));
  }

  /** Its left, top, width and height. */
  frame() {
    const margin = (/** @type {number} */ edge) =>
      this.border +
      this.unit * (this.hasYards && this.board.seats.some((seat) => seat.edge === edge) ? 0.86 : 0.12);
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
