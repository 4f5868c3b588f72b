// The method at the top of Help: each habit, the first of them with a small board to try.

/** @import { Session } from "../session.js" */
/** @import { BoardView, Marks, Tip } from "../types.js" */
import { shapesOf } from "../board/reason.js";
import { byId, make, makeSvg } from "../dom.js";
import { actAndClose, onOpen } from "./sheet.js";

/**
 * @param {BoardView} board
 * @param {Marks} marks
 */
function drawing(board, marks) {
  const { width, height, cells, swatches, symbols, origin } = board;
  const placeOf = (/** @type {number} */ cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
  });
  const squares = cells.flatMap((colour, cell) => {
    const [{ x, y }, { fill, ink, symbol }] = [placeOf(cell), swatches[colour]];
    const text = symbols ? symbol : cell === origin && "◉";
    const label = text ? [makeSvg("text", { x: x + 0.5, y: y + 0.66, fill: ink }, text)] : [];
    return [makeSvg("rect", { x, y, width: 1.02, height: 1.02, fill, stroke: "none" }), ...label];
  });
  const attributes = { class: "marked", role: "img", "aria-label": marks.description };
  const shapes = [...squares, ...shapesOf(board, marks)];
  return makeSvg("svg", { ...attributes, viewBox: `0 0 ${width} ${height}` }, ...shapes);
}

/** @param {Session} session */
export function mountMethod(session) {
  /** @param {Tip} tip */
  function row({ name, text, board, offer }) {
    const words = make("p", "", make("b", "", name), " ", text);
    if (!board?.marks) return words;
    const button = make("button", "link", offer.label);
    button.addEventListener("click", () => actAndClose(session, offer.action));
    return make("div", "example", make("div", "", drawing(board, board.marks), button), words);
  }

  onOpen("help", () => byId("method").replaceChildren(...session.method().map(row)));
}
