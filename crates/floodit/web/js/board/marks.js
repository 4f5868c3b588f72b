// Draws what lies over the cells: the flood's outline and the origin's mark. A cell is one unit.

/** @import { BoardView } from "../types.js" */
import { byId, reveal } from "../dom.js";

/**
 * The edges between cells of different kinds, as an SVG path.
 * @param {BoardView} board
 * @param {(cell: number) => unknown} kindOf
 */
export function edgeOf({ cells, width }, kindOf) {
  let path = "";
  for (let cell = 0; cell < cells.length; cell += 1) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x > 0 && kindOf(cell) !== kindOf(cell - 1)) path += `M${x} ${y}v1`;
    if (y > 0 && kindOf(cell) !== kindOf(cell - width)) path += `M${x} ${y}h1`;
  }
  return path;
}

/** @param {BoardView} board */
export function drawMarks(board) {
  const shore = edgeOf(board, (cell) => board.flood[cell] !== null);
  byId("shore", SVGElement).setAttribute("d", shore);
  byId("origin", SVGElement).setAttribute("color", board.swatches[board.colour].ink);
}

/**
 * Sets up what no move changes.
 * @param {BoardView} board
 */
export function placeMarks({ width, height, origin, outline, symbols }) {
  const marks = byId("marks", SVGElement);
  marks.setAttribute("viewBox", `0 0 ${width} ${height}`);
  reveal(marks, outline);
  const centre = `${(origin % width) + 0.5} ${Math.floor(origin / width) + 0.5}`;
  byId("origin", SVGElement).setAttribute("transform", `translate(${centre})`);
  byId("origin-ring", SVGElement).setAttribute("r", symbols ? "0.37" : "0.25");
}
