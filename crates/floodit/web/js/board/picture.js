// The picture of a finished game: each cell is shaded by the move that took it, from deep water to
// sand. Lightness alone carries the order.

/** @import { Session } from "../session.js" */
/** @import { BoardView, FloodPicture, View } from "../types.js" */
import { byId, penOf, prefersStillness, reveal, same } from "../dom.js";
import { isLastMove, looksOf } from "../scene.js";
import { RIPPLE_MILLIS } from "./cells.js";
import { edgeOf } from "./marks.js";

const SHADES = [
  [30, 34, 104],
  [43, 88, 180],
  [40, 152, 190],
  [92, 205, 164],
  [206, 226, 110],
  [255, 232, 150],
];
export const NIGHT = "#14161f";
const COSTLY = "#b92a1e";
/** The picture's longer side, in pixels. */
const SIDE = 1008;
/** A board with more cells to a side than this has no room for the moves' numbers. */
const MOST_CELLS_NUMBERED = 24;
const REPLAY_MILLIS = 1100;

/** @param {number} share How far through the game, from 0 to 1. */
function shadeAt(share) {
  const place = share * (SHADES.length - 1);
  const [from, to] = [SHADES[Math.floor(place)], SHADES[Math.ceil(place)]];
  return `rgb(${from.map((level, channel) => level + (to[channel] - level) * (place % 1))})`;
}

/**
 * A brush for one game's picture, which sizes `canvas` for it.
 * @param {HTMLCanvasElement} canvas
 * @param {BoardView} board
 * @param {FloodPicture} picture
 */
export function brushFor(canvas, board, { cells, taken, costly }) {
  const { width, height, swatches, symbols } = board;
  const patches = new Map(taken.map((move) => [move, /** @type {number[]} */ ([])]));
  for (const [cell, move] of taken.entries()) patches.get(move)?.push(cell);
  const moves = Math.max(...[...patches.keys()].map(Number));
  const side = Math.floor(SIDE / Math.max(width, height));
  Object.assign(canvas, { width: side * width, height: side * height });
  const pen = penOf(canvas);
  pen.scale(side, side);
  const placeOf = (/** @type {number} */ cell) => [cell % width, Math.floor(cell / width)];

  /**
   * @param {string} text
   * @param {number} cell
   * @param {string} ink
   */
  function print(text, cell, ink) {
    const [x, y] = placeOf(cell);
    // A font is not drawn well at under a pixel, which a cell's scale would make it.
    pen.save();
    pen.resetTransform();
    pen.font = `650 ${0.44 * side}px ${getComputedStyle(document.body).fontFamily}`;
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: ink });
    pen.fillText(text, (x + 0.5) * side, (y + 0.53) * side);
    pen.restore();
  }

  return {
    /** @param {number} share How much of the game to paint, from 0 to 1. */
    shade(share) {
      for (const [move, patch] of patches) {
        if (move === null || move > share * moves) continue;
        pen.fillStyle = shadeAt(move / Math.max(1, moves));
        for (const [x, y] of patch.map(placeOf)) pen.fillRect(x, y, 1, 1);
      }
    },

    /** Adds the cells that were never taken, and the line at which each move stopped. */
    finish() {
      for (const cell of patches.get(null) ?? []) {
        const [[x, y], { fill, ink, symbol }] = [placeOf(cell), swatches[cells[cell]]];
        const margin = symbols ? 0.16 : 0.28;
        pen.fillStyle = NIGHT;
        pen.fillRect(x, y, 1, 1);
        pen.fillStyle = fill;
        pen.fillRect(x + margin, y + margin, 1 - 2 * margin, 1 - 2 * margin);
        if (symbols) print(symbol, cell, ink);
      }
      Object.assign(pen, { strokeStyle: `${NIGHT}38`, lineWidth: 0.04, lineCap: "square" });
      pen.stroke(new Path2D(edgeOf(board, (cell) => taken[cell])));
    },

    /** Numbers each move on the middle one of the cells that it took, and rings the costly ones. */
    number() {
      for (const [move, patch] of patches) {
        if (!move) continue;
        const [cell, isCostly] = [patch[Math.floor(patch.length / 2)], costly.includes(move)];
        if (isCostly) {
          const [x, y] = placeOf(cell);
          Object.assign(pen, { fillStyle: COSTLY, strokeStyle: "#fff", lineWidth: 0.06 });
          pen.beginPath();
          pen.arc(x + 0.5, y + 0.5, 0.43, 0, 2 * Math.PI);
          pen.fill();
          pen.stroke();
        }
        const ink = isCostly || move / moves < 0.35 ? "#fff" : NIGHT;
        if (Math.max(width, height) <= MOST_CELLS_NUMBERED) print(String(move), cell, ink);
      }
    },
  };
}

/** @param {View} view */
const pictureOf = ({ scene }) => (scene.kind === "result" ? scene.picture : null);

/** @param {Session} session */
export function mountPicture(session) {
  const canvas = byId("flood-picture", HTMLCanvasElement);
  let [frame, start] = [0, Number.NEGATIVE_INFINITY];

  session.draw((view, before) => {
    const picture = pictureOf(view);
    const drawn = (/** @type {View} */ of) => [pictureOf(of), looksOf(of.board)];
    if (view !== before && same(drawn(view), drawn(before))) return;
    cancelAnimationFrame(frame);
    reveal(canvas, picture);
    if (!picture) return;

    // After the last move's ripple, the picture spreads as the flood did. The review may come meanwhile.
    if (isLastMove(view, before) && !prefersStillness()) start = performance.now() + RIPPLE_MILLIS;
    const brush = brushFor(canvas, view.board, picture);
    const paint = () => {
      const share = (performance.now() - start) / REPLAY_MILLIS;
      brush.shade(share);
      if (share < 1) {
        frame = requestAnimationFrame(paint);
        return;
      }
      brush.finish();
      brush.number();
    };
    paint();
  });
}
