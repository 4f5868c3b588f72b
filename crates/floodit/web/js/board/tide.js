// The picture of a finished game: each cell is shaded by the move that took it, from deep water to
// sand. Lightness alone carries the order.

/** @import { Session } from "../session.js" */
/** @import { FloodPicture, View } from "../types.js" */
import { byId, penOf, prefersStillness, reveal, same } from "../dom.js";
import { looksOf } from "../scene.js";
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
 * @param {View} view
 * @param {FloodPicture} picture
 */
function brushFor(canvas, { board, moves }, { cells, taken }) {
  const { width, height, swatches } = board;
  const side = Math.floor(SIDE / Math.max(width, height));
  Object.assign(canvas, { width: side * width, height: side * height });
  const pen = penOf(canvas);
  pen.scale(side, side);
  const placeOf = (/** @type {number} */ cell) => [cell % width, Math.floor(cell / width)];
  const takenBy = (/** @type {number | null} */ move) =>
    taken.flatMap((by, cell) => (by === move ? [cell] : []));

  return {
    /** @param {number} move None is the flood as it was dealt. */
    shade(move) {
      pen.fillStyle = shadeAt(move / Math.max(1, moves));
      for (const [x, y] of takenBy(move).map(placeOf)) pen.fillRect(x, y, 1, 1);
    },

    /** Adds the cells that were never taken, and the line at which each move stopped. */
    finish() {
      for (const cell of takenBy(null)) {
        const [x, y] = placeOf(cell);
        pen.fillStyle = NIGHT;
        pen.fillRect(x, y, 1, 1);
        pen.fillStyle = swatches[cells[cell]].fill;
        pen.fillRect(x + 0.28, y + 0.28, 0.44, 0.44);
      }
      Object.assign(pen, { strokeStyle: `${NIGHT}38`, lineWidth: 0.04, lineCap: "square" });
      pen.stroke(new Path2D(edgeOf(board, (cell) => taken[cell])));
    },

    /** Writes each move's number on the middle one of the cells that it took. */
    number() {
      if (Math.max(width, height) > MOST_CELLS_NUMBERED) return;
      pen.resetTransform();
      pen.font = `650 ${0.44 * side}px ${getComputedStyle(document.body).fontFamily}`;
      Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
      for (let move = 1; move <= moves; move += 1) {
        const patch = takenBy(move);
        if (patch.length === 0) continue;
        const [x, y] = placeOf(patch[Math.floor(patch.length / 2)]);
        pen.fillStyle = move / moves < 0.35 ? "#fff" : NIGHT;
        pen.fillText(String(move), (x + 0.5) * side, (y + 0.53) * side);
      }
    },
  };
}

/**
 * The whole picture without its numbers, which would give the moves away.
 * @param {View} view
 * @param {FloodPicture} picture
 */
export function tideOf(view, picture) {
  const canvas = document.createElement("canvas");
  const brush = brushFor(canvas, view, picture);
  for (let move = 0; move <= view.moves; move += 1) brush.shade(move);
  brush.finish();
  return canvas;
}

/** @param {View} view The BBC Micro keeps its own last screen, and a lesson needs the board. */
function pictureOf({ scene, result, bbcLine, lesson }) {
  return scene === "result" && bbcLine === null && !lesson?.marks ? result?.picture : undefined;
}

/** @param {Session} session */
export function mountTide(session) {
  const canvas = byId("tide", HTMLCanvasElement);
  let frame = 0;

  session.draw((view, before) => {
    const picture = pictureOf(view);
    const drawn = (/** @type {View} */ of) => [pictureOf(of), looksOf(of.board)];
    if (view !== before && same(drawn(view), drawn(before))) return;
    cancelAnimationFrame(frame);
    reveal(canvas, picture);
    if (!picture) return;

    // After the last move's ripple, the picture spreads as the flood did.
    const isReplayed = before.can.pick && view.code === before.code && !prefersStillness();
    const [brush, start] = [brushFor(canvas, view, picture), performance.now() + RIPPLE_MILLIS];
    let move = 0;
    const paint = () => {
      const share = isReplayed ? (performance.now() - start) / REPLAY_MILLIS : 1;
      for (; move <= Math.min(share, 1) * view.moves; move += 1) brush.shade(move);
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
