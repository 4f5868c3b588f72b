// Paints the cells and their symbols, and the ripple that carries a move out from the origin.

/** @import { BoardView, Swatch } from "../types.js" */
import { penOf } from "../dom.js";

/** How long the ripple's front takes to cross the flood, and one cell to turn. */
const CROSSING_MILLIS = 170;
const TURNING_MILLIS = 100;
export const RIPPLE_MILLIS = CROSSING_MILLIS + TURNING_MILLIS;
/** A slow frame, such as the one that lays out a result, delays the ripple and skips none of it. */
const LONGEST_STEP_MILLIS = 34;

/**
 * Stamping a picture of each symbol is several times quicker than writing thousands of them.
 * @param {Swatch} swatch
 * @param {number} side
 */
function stampOf({ symbol, ink }, side) {
  const stamp = document.createElement("canvas");
  stamp.width = stamp.height = Math.max(1, Math.floor(side));
  const pen = penOf(stamp);
  pen.font = `600 ${side * (side < 16 ? 0.85 : 0.54)}px ${getComputedStyle(document.body).fontFamily}`;
  pen.textAlign = "center";
  pen.fillStyle = ink;
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } =
    pen.measureText(symbol);
  pen.fillText(symbol, stamp.width / 2, (stamp.height + above - below) / 2);
  return stamp;
}

/**
 * Where each cell lies. Every edge is on a whole pixel and shared by the cells either side of it,
 * so there are no seams.
 * @param {BoardView} board
 * @param {{ width: number, height: number }} canvas
 */
function boxesOf(board, { width, height }) {
  const left = (/** @type {number} */ column) => Math.round((column * width) / board.width);
  const top = (/** @type {number} */ row) => Math.round((row * height) / board.height);
  return board.cells.map((_, cell) => {
    const [row, column] = [Math.floor(cell / board.width), cell % board.width];
    const [x, y] = [left(column), top(row)];
    return { x, y, width: left(column + 1) - x, height: top(row + 1) - y };
  });
}

export class Cells {
  #canvas;
  #pen;
  /** @type {BoardView | undefined} */
  #board;
  /** @type {Map<string, HTMLCanvasElement>} A picture of each symbol, if they are on. */
  #stamps = new Map();
  /** @type {(Swatch | undefined)[]} What each cell now shows, so that only changes are painted. */
  #painted = [];
  /** @type {ReturnType<typeof boxesOf>} */
  #boxes = [];
  #frame = 0;
  /** The pixels that the canvas covers on the screen. */
  room = { width: 1, height: 1 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = penOf(canvas);
  }

  /**
   * Paints all of `board` afresh, ending any ripple.
   * @param {BoardView} board
   */
  show(board) {
    // A plain cell needs one pixel, and then a frame of the ripple costs next to nothing.
    const { width, height } = board.symbols ? this.room : board;
    Object.assign(this.#canvas, { width, height });
    this.#boxes = boxesOf(board, { width, height });
    const side = width / board.width;
    const stamped = board.symbols ? board.swatches : [];
    this.#stamps = new Map(stamped.map((swatch) => [swatch.symbol, stampOf(swatch, side)]));
    this.#painted = [];
    this.step(board);
  }

  /**
   * Shows another position of the board on show, ending any ripple.
   * @param {BoardView} board
   */
  step(board) {
    cancelAnimationFrame(this.#frame);
    this.#board = board;
    board.cells.forEach((colour, cell) => {
      this.#paint(cell, board.swatches[colour]);
    });
  }

  /**
   * Ripples from the board on show to `board`, which is one move on.
   * @param {BoardView} board
   */
  ripple(board) {
    const before = this.#board ?? board;
    this.step(before);
    this.#board = board;
    const farthest = board.flood.reduce((/** @type {number} */ a, b) => Math.max(a, b ?? 0), 1);
    const to = board.swatches[board.colour];
    // Begun a little ago, so that the very first frame shows the move.
    let [time, last] = [TURNING_MILLIS / 3, performance.now()];

    const paint = () => {
      const now = performance.now();
      time += Math.min(now - last, LONGEST_STEP_MILLIS);
      last = now;
      board.flood.forEach((steps, cell) => {
        if (steps === null) return;
        const turned = (time - (steps / farthest) * CROSSING_MILLIS) / TURNING_MILLIS;
        if (turned >= 1) {
          this.#paint(cell, to);
        } else if (turned > 0) {
          this.#paint(cell, board.swatches[before.cells[cell]]);
          // A cell that joins the flood has its colour already, so it glints instead.
          if (before.flood[cell] === null) this.#tint(cell, "#fff", 0.6 * (1 - turned));
          else this.#tint(cell, to.fill, turned);
        }
      });
      if (time < RIPPLE_MILLIS) this.#frame = requestAnimationFrame(paint);
    };
    paint();
  }

  /**
   * @param {number} cell
   * @param {Swatch} swatch
   */
  #paint(cell, swatch) {
    if (this.#painted[cell]?.symbol === swatch.symbol) return;
    const { x, y } = this.#tint(cell, swatch.fill, 1);
    const stamp = this.#stamps.get(swatch.symbol);
    if (stamp) this.#pen.drawImage(stamp, x, y);
    this.#painted[cell] = swatch;
  }

  /**
   * Lays a colour over a cell, and returns the cell's box.
   * @param {number} cell
   * @param {string} fill
   * @param {number} opacity
   */
  #tint(cell, fill, opacity) {
    const box = this.#boxes[cell];
    this.#pen.globalAlpha = opacity;
    this.#pen.fillStyle = fill;
    this.#pen.fillRect(box.x, box.y, box.width, box.height);
    this.#painted[cell] = undefined;
    return box;
  }
}
