// What more than one part of the page reads from a view.

/** @import { BoardView, View } from "./types.js" */

/**
 * Whether the step from `before` to `view` is the move that won the game.
 * @param {View} view
 * @param {View} before
 */
export function isWinningMove(view, before) {
  return Boolean(view.result?.won) && before.can.pick && view.code === before.code;
}

/**
 * How far a review or a watched finish has been stepped through, and how far it goes.
 * @param {View} view
 */
export function progressOf({ watch, review }) {
  if (watch) return { at: watch.shown, end: watch.line.length };
  return review ? { at: review.at, end: review.moves.length } : undefined;
}

/**
 * How the page's styles name a move's cost.
 * @param {number | null | undefined} cost
 */
export function markOfCost(cost) {
  if (cost === 0) return "perfect";
  return cost ? "costly" : "";
}

/**
 * How a board's colours look and are named, which no move changes.
 * @param {BoardView} board
 */
export function looksOf({ swatches }) {
  return swatches.map(({ name, fill }) => [name, fill]);
}
