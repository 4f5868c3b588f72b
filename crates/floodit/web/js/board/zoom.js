// Enlarges a board whose cells are too small to read. Its window keeps its size, and scrolls.

/** @import { Session } from "../session.js" */
import { byId, reveal, styled, write } from "../dom.js";
import { say } from "../words.js";

/** In CSS pixels: a cell below the first side can be zoomed to the second. */
const [SMALL_CELL, LEGIBLE_CELL] = [16, 21];
/** In cells. The standard boards are never offered a zoom. */
const LONGEST_SMALL_SIDE = 15;

/** @param {Session} session */
export function mountZoom(session) {
  const [button, frame] = [byId("zoom"), byId("window")];
  let isZoomed = false;

  function show() {
    const { board } = session.view;
    const side = frame.offsetWidth / board.width;
    const isOffered = side < SMALL_CELL && Math.max(board.width, board.height) > LONGEST_SMALL_SIDE;
    isZoomed &&= isOffered;
    reveal(button, isOffered);
    write(byId("zoom-label"), isZoomed ? say("zoom-out") : say("zoom-in"));
    styled(frame, { zoom: isZoomed ? LEGIBLE_CELL / side : 1 });
    frame.classList.toggle("zoomed", isZoomed);
    // What scrolls must be within the keyboard's reach.
    if (isZoomed) frame.tabIndex = 0;
    else frame.removeAttribute("tabindex");
  }

  button.addEventListener("click", () => {
    isZoomed = !isZoomed;
    show();
    byId("origin", SVGElement).scrollIntoView({ block: "center", inline: "center" });
  });
  new ResizeObserver(show).observe(frame, { box: "border-box" });
  session.draw((view, before) => {
    const isElsewhere = view.code !== before.code || view.scene !== before.scene;
    isZoomed &&= !isElsewhere;
    if (isElsewhere || view.language !== before.language) show();
  });
}
