// Enlarges a board whose cells are too small to read. Its window then fills the stage, and scrolls.

/** @import { Session } from "../session.js" */
/** @import { BoardView } from "../types.js" */
import { byId, reveal, write } from "../dom.js";
import { openSheet } from "../sheets/sheet.js";
import { say, spoken } from "../words.js";

/** In CSS pixels: a cell below this side can be zoomed. */
const SMALL_CELL = 16;
/** In cells. The standard boards are never offered a zoom. */
const LONGEST_SMALL_SIDE = 15;
/** @type {Record<string, number[]>} */
const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_PIXELS = 80;

/**
 * A cell in the middle of the flood's edge, where the next move is decided.
 * @param {BoardView} board
 */
function frontOf({ flood, width, origin }) {
  const front = [...flood.keys()].filter((cell) => {
    const beside = [cell % width > 0 && cell - 1, (cell + 1) % width > 0 && cell + 1];
    const around = [...beside, cell - width, cell + width];
    return flood[cell] !== null && around.some((next) => next !== false && flood[next] === null);
  });
  return front[Math.floor(front.length / 2)] ?? origin;
}

/** @param {Session} session */
export function mountZoom(session) {
  const [button, stage, frame] = [byId("zoom"), byId("stage"), byId("window")];
  let isZoomed = false;

  function show() {
    const { width, height } = session.view.board;
    const side = Math.min(stage.offsetWidth / width, stage.offsetHeight / height);
    const isOffered = side < SMALL_CELL && Math.max(width, height) > LONGEST_SMALL_SIDE;
    isZoomed &&= isOffered;
    reveal(button, isOffered);
    write(byId("zoom-label"), isZoomed ? say("zoom-out") : say("zoom-in"));
    document.body.classList.toggle("zoomed", isZoomed);
    // What scrolls must be within the keyboard's reach.
    if (isZoomed) frame.tabIndex = 0;
    else frame.removeAttribute("tabindex");
  }

  button.addEventListener("click", () => {
    isZoomed = !isZoomed;
    show();
    const { board } = session.view;
    const [cell, side] = [frontOf(board), frame.scrollWidth / board.width];
    const [x, y] = [(cell % board.width) + 0.5, Math.floor(cell / board.width) + 0.5];
    frame.scrollTo(x * side - frame.clientWidth / 2, y * side - frame.clientHeight / 2);
  });
  document.addEventListener("keydown", (event) => {
    const pan = PANS[event.key];
    if (!pan || !isZoomed || openSheet() || event.altKey || event.metaKey) return;
    frame.scrollBy(pan[0] * PAN_PIXELS, pan[1] * PAN_PIXELS);
    event.preventDefault();
  });
  new ResizeObserver(show).observe(stage);
  let language = "";
  session.draw(({ header }, before) => {
    const isElsewhere = header.code !== before.header.code;
    isZoomed &&= !isElsewhere;
    if (isElsewhere || language !== spoken()) show();
    language = spoken();
  });
}
