// Draws a draft, over its picture if it has one, and tells which cell is under a pointer.

/** @import { Draft } from "./draft.js" */
import { penOf, styled } from "../dom.js";
import { SYMBOLS } from "./engine.js";

/** About the canvas's longer side, in pixels. */
const SIDE = 1200;
const [DARK, LIGHT] = ["#14161f", "#fff"];

/**
 * How many cells' worth of the picture show around the board, so that a missed row is seen.
 * @param {Draft} draft
 */
function marginOf({ width, height, bounds }) {
  return bounds ? Math.max(0.6, Math.max(width, height) / 20) : 0;
}

/**
 * Sizes `canvas` for something of these proportions, and gives a pen that works in those units.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function penFor(canvas, width, height) {
  const fitting = SIDE / Math.max(width, height);
  // Cells of whole pixels have no seams between them.
  const unit = fitting > 4 ? Math.round(fitting) : fitting;
  canvas.width = Math.ceil(width * unit);
  canvas.height = Math.ceil(height * unit);
  styled(canvas, { shape: width / height, columns: width });
  const pen = penOf(canvas);
  pen.scale(unit, unit);
  return pen;
}

/**
 * Strokes the pen's path so that it shows on any colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} width
 */
function trace(pen, width) {
  Object.assign(pen, { strokeStyle: DARK, lineWidth: 2 * width }).stroke();
  Object.assign(pen, { strokeStyle: LIGHT, lineWidth: width }).stroke();
}

/**
 * Writes a character on the cell at `x`, `y`, so that it shows on any colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} character
 * @param {number[]} place
 * @param {number} size As a share of the cell.
 */
function letter(pen, character, [x, y], size) {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  // Browsers round a font's size, so a small one is a large one scaled down.
  pen.scale(size / 100, size / 100);
  Object.assign(pen, { font: "800 100px system-ui", textAlign: "center", lineJoin: "round" });
  Object.assign(pen, { strokeStyle: DARK, lineWidth: 24 }).strokeText(character, 0, 36);
  Object.assign(pen, { fillStyle: LIGHT }).fillText(character, 0, 36);
  pen.restore();
}

/**
 * Shows a whole picture.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} picture
 */
export function drawPicture(canvas, picture) {
  penFor(canvas, picture.width, picture.height).drawImage(picture, 0, 0);
}

/**
 * Over a picture each cell is a dot, which stands out only where it is wrong.
 * @param {HTMLCanvasElement} canvas
 * @param {Draft} draft
 * @param {{ picture?: HTMLCanvasElement, cursor?: number, symbols: boolean }} extras
 */
export function drawDraft(canvas, draft, { picture, cursor, symbols }) {
  const { width, height, cells, fills, bounds } = draft;
  const margin = marginOf(draft);
  const pen = penFor(canvas, width + 2 * margin, height + 2 * margin);
  const placeOf = (/** @type {number} */ cell) => [cell % width, Math.floor(cell / width)];
  pen.translate(margin, margin);
  if (picture && bounds) {
    const [left, top, across, down] = [bounds[0], bounds[1], width / bounds[2], height / bounds[3]];
    pen.drawImage(
      picture,
      -left * across,
      -top * down,
      picture.width * across,
      picture.height * down,
    );
    pen.rect(0, 0, width, height);
    trace(pen, margin / 20);
  }

  Object.assign(pen, { strokeStyle: bounds ? `${DARK}80` : `${DARK}30`, lineWidth: 0.03 });
  cells.forEach((colour, cell) => {
    const [x, y] = placeOf(cell);
    pen.beginPath();
    if (bounds) pen.arc(x + 0.5, y + 0.5, 0.27, 0, 2 * Math.PI);
    else pen.rect(x, y, 1, 1);
    pen.fillStyle = fills[colour];
    pen.fill();
    pen.stroke();
    if (symbols && !draft.doubts.includes(cell)) letter(pen, SYMBOLS[colour], [x, y], 0.4);
  });
  for (const cell of draft.doubts) letter(pen, "?", placeOf(cell), 0.9);

  const [x, y] = placeOf(draft.origin);
  pen.beginPath();
  pen.arc(x + 0.5, y + 0.5, 0.36, 0, 2 * Math.PI);
  if (cursor !== undefined) {
    const [x, y] = placeOf(cursor);
    pen.rect(x, y, 1, 1);
  }
  trace(pen, 0.08);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Draft} draft
 * @param {PointerEvent} pointer
 * @returns {number | undefined}
 */
export function cellUnder(canvas, draft, { clientX, clientY }) {
  const [box, margin] = [canvas.getBoundingClientRect(), marginOf(draft)];
  const side = box.width / (draft.width + 2 * margin);
  const [column, row] = [clientX - box.left, clientY - box.top].map((at) =>
    Math.floor(at / side - margin),
  );
  const isInside = column >= 0 && column < draft.width && row >= 0 && row < draft.height;
  return isInside ? row * draft.width + column : undefined;
}
