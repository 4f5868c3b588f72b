// The board: keeps it sharp and up to date, and plays the cell that is clicked.

/** @import { Session } from "../session.js" */
/** @import { View } from "../types.js" */
import { byId, prefersStillness, same, styled } from "../dom.js";
import { looksOf } from "../scene.js";
import { notifyBriefly } from "../screen/notices.js";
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
function frameOf({ code, board }) {
  return [code, looksOf(board), board.symbols, board.outline];
}

/**
 * Says why touching the board did nothing, and offers to change that.
 * @param {Session} session
 */
function explainTouch(session) {
  notifyBriefly(say("touch-explained"), {
    label: say("touch-enable"),
    run: () => session.act({ configure: { ...session.view.settings, touchCells: true } }),
  });
}

/** @param {Session} session */
export function mountBoard(session) {
  const canvas = byId("cells", HTMLCanvasElement);
  const cells = new Cells(canvas);

  session.draw((view, before) => {
    const { board } = view;
    const isNew = view === before || !same(frameOf(view), frameOf(before));
    if (isNew || view.bbcLine !== before.bbcLine) paintBbc(view);
    if (isNew) {
      styled(document.body, { aspect: view.bbcLine ? 5 / 4 : board.width / board.height });
      document.body.classList.toggle("bbc", view.bbcLine !== null);
      document.body.classList.toggle("large", board.width > MOST_COLUMNS_WITH_MARGINS);
      styled(byId("window"), { columns: board.width });
      canvas.classList.toggle("symbols", board.symbols);
      placeMarks(board);
    } else if (same(board, before.board)) {
      return;
    }

    const isOneMove = same(view.line, [...before.line, board.colour]);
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
    // A hint's words take some room only until the next move, and painting symbols is slow.
    const { board, hint, waiting } = session.view;
    const isFit = canvas.width === cells.room.width && canvas.height === cells.room.height;
    const isBrieflyLarge = (hint || waiting === "hint") && canvas.width > cells.room.width;
    if (board.symbols && !isFit && !isBrieflyLarge) cells.show(board);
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
    const { board, settings, can } = session.view;
    if (!can.pick) return;
    if (isTouch && !settings.touchCells) {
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
