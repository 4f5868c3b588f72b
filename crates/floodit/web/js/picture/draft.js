// A board while it is being drawn or corrected. A change makes a new draft, so Undo keeps the old.

/** @import { Colour } from "../types.js" */

/**
 * @typedef {object} Draft
 * @property {number} width
 * @property {number} height
 * @property {Colour[]} cells
 * @property {string[]} fills
 * @property {number} origin
 * @property {number[]} doubts The cells that the player should check.
 * @property {boolean} [isDoubtful] Whether to check the size and the number of colours too.
 * @property {number[]} [bounds] Its left, top, width and height in the picture that it came from.
 */

/**
 * @param {string[]} fills
 * @returns {Draft}
 */
export function blank(fills, { width, height } = { width: 8, height: 8 }) {
  return { width, height, cells: Array(width * height).fill(0), fills, origin: 0, doubts: [] };
}

/**
 * @param {Draft} draft
 * @param {number} cell
 * @param {Colour} colour
 * @returns {Draft}
 */
export function painted(draft, cell, colour) {
  const doubts = draft.doubts.filter((doubt) => doubt !== cell);
  return { ...draft, cells: draft.cells.with(cell, colour), doubts };
}

/**
 * Cuts or extends a draft at its right and its foot, and takes colours away or adds them.
 * In a picture's board, the cells that this makes up are doubts.
 * @param {Draft} draft
 * @param {{ width: number, height: number, colours: number }} shape
 * @param {string[]} spare Fills for the colours that are added.
 * @returns {Draft}
 */
export function reshaped(draft, { width, height, colours }, spare) {
  const sources = Array.from({ length: width * height }, (_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const source = row < draft.height && column < draft.width ? row * draft.width + column : -1;
    return draft.cells[source] < colours ? source : -1;
  });
  const doubted = new Set(draft.bounds ? [-1, ...draft.doubts] : []);
  const [across, down] = [width / draft.width, height / draft.height];
  return {
    width,
    height,
    cells: sources.map((source) => draft.cells[source] ?? 0),
    fills: [...new Set([...draft.fills, ...spare])].slice(0, colours),
    origin: originWithin(draft, width, height),
    doubts: sources.flatMap((source, cell) => (doubted.has(source) ? [cell] : [])),
    bounds: draft.bounds?.map((length, at) => length * [1, 1, across, down][at]),
  };
}

/**
 * The cell nearest to a draft's origin on a board of another size.
 * @param {Draft} draft
 * @param {number} width
 * @param {number} height
 */
export function originWithin(draft, width, height) {
  const row = Math.min(Math.floor(draft.origin / draft.width), height - 1);
  return row * width + Math.min(draft.origin % draft.width, width - 1);
}
