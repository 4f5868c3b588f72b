// The board as a table that only a screen reader meets, to be read by row and cell.

/** @import { Session } from "../session.js" */
/** @import { BoardView } from "../types.js" */
import { byId, make, write } from "../dom.js";
import { say } from "../words.js";

/** Thousands of cells take longer than a frame, so the table waits for the ripple to end. */
const PAUSE_MILLIS = 300;

/**
 * @param {string} role
 * @param {HTMLElement[]} children
 */
function part(role, children) {
  const element = make("div", "", ...children);
  element.setAttribute("role", role);
  return element;
}

/**
 * @param {HTMLElement} table
 * @param {BoardView} board
 */
function fill(table, { width, height, cells, flood, origin, swatches }) {
  const label = say("board-label", { rows: height, columns: width });
  // Cells are kept from move to move, so that a reader keeps its place.
  if (table.getAttribute("aria-label") !== label) {
    table.setAttribute("aria-label", label);
    const row = () =>
      part(
        "row",
        Array.from({ length: width }, () => part("cell", [])),
      );
    table.replaceChildren(...Array.from({ length: height }, row));
  }
  const [flooded, isOrigin] = [say("cell-flooded"), say("cell-origin")];
  table.querySelectorAll("[role=cell]").forEach((element, cell) => {
    const notes = [flood[cell] !== null && flooded, cell === origin && isOrigin];
    write(element, [swatches[cells[cell]].name, ...notes].filter(Boolean).join(", "));
  });
}

/** @param {Session} session */
export function mountTable(session) {
  const table = byId("table");
  let due = 0;
  fill(table, session.view.board);
  session.draw(() => {
    clearTimeout(due);
    due = setTimeout(() => fill(table, session.view.board), PAUSE_MILLIS);
  });
}
