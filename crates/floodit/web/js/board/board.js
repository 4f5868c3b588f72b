// The board: keeps it sharp and up to date, and plays the cell that is clicked.

/** @import { Session } from "../session.js" */
/** @import { View } from "../types.js" */
import { byId, prefersStillness, same, styled } from "../dom.js";
import { looksOf } from "../scene.js";
import { reply } from "../screen/notices.js";
import { say } from "../words.js";
import { paintBbc } from "./bbc.js";
import { Cells } from "./cells.js";
import { drawMarks, placeMarks } from "./marks.js";

/** A wider board takes all the room that the screen can spare. */
const MOST_COLUMNS_WITH_MARGINS = 20;
/** An iPhone paints nothing on a canvas with longer sides. */
const LONGEST_CANVAS = 4096;

/**
 * What no move changes.
 * @param {View} view
 */
function frameOf({ header, board }) {
  return [header.code, looksOf(board), board.outline];
}

/**
 * Says why touching the board did nothing, and offers to change that.
 * @param {Session} session
 */
function explainTouch(session) {
  reply(say("touch-explained"), {
    id: "touch-enable",
    run: () => session.act({ configure: { ...session.settings, touchCells: true } }),
  });
}

/** @param {Session} session */
export function mountBoard(session) {
  const canvas = byId("cells", HTMLCanvasElement);
  const cells = new Cells(canvas);

  session.draw((view, before) => {
    const { board } = view;
    const isNew = view === before || !same(frameOf(view), frameOf(before));
    if (isNew || board.bbcLine !== before.board.bbcLine) paintBbc(board);
    if (isNew) {
      styled(document.body, { aspect: board.bbcLine ? 5 / 4 : board.width / board.height });
      document.body.classList.toggle("bbc", board.bbcLine !== null);
      document.body.classList.toggle("large", board.width > MOST_COLUMNS_WITH_MARGINS);
      styled(byId("window"), { columns: board.width, rows: board.height });
      placeMarks(board);
    } else if (same([board.cells, board.line], [before.board.cells, before.board.line])) {
      return;
    }

    const isOneMove = same(board.line, [...before.board.line, board.colour]);
    if (isNew) cells.show(board);
    else if (!isOneMove || prefersStillness()) cells.step(board);
    else cells.ripple(board);
    drawMarks(board);
  });

  // In the screen's own pixels, so that symbols stay crisp at any zoom.
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const fit = (/** @type {number} */ length, /** @type {number | undefined} */ exact) => {
      const near = Math.round(length * devicePixelRatio);
      const fitted = exact && Math.abs(exact - near) <= 1 ? exact : near;
      return Math.max(1, Math.min(LONGEST_CANVAS, fitted));
    };
    const exact = devicePixelContentBoxSize?.[0];
    cells.room = {
      width: fit(contentRect.width, exact?.inlineSize),
      height: fit(contentRect.height, exact?.blockSize),
    };
    const { board } = session.view;
    const isFit = canvas.width === cells.room.width && canvas.height === cells.room.height;
    if (board.symbols && !isFit) cells.show(board);
  });
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas); // Safari knows no such box.
  }

  // A click does not say in every browser whether it came from a finger.
  let [isTouch, isExplained] = [false, false];
  canvas.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });
  canvas.addEventListener("click", (event) => {
    const { board, scene } = session.view;
    if (scene.kind !== "play") return;
    if (isTouch && !session.settings.touchCells) {
      if (!isExplained) explainTouch(session);
      isExplained = true;
      return;
    }
    const box = canvas.getBoundingClientRect();
    const index = (/** @type {number} */ share, /** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    const column = index((event.clientX - box.left) / box.width, board.width);
    const row = index((event.clientY - box.top) / box.height, board.height);
    session.act({ pick: board.cells[row * board.width + column] });
  });
}
