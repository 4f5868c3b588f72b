// What more than one part of the page reads from a view, or draws from it.

/** @import { BoardView, Swatch, View } from "./types.js" */
import { make, styled } from "./dom.js";

/**
 * Whether the step from `before` to `view` is the move that ended the game.
 * @param {View} view
 * @param {View} before
 */
export function isLastMove(view, before) {
  const isSame = view.header.attempt === before.header.attempt;
  return isSame && view.scene.kind === "result" && before.scene.kind === "play";
}

/**
 * How far a review or a watched finish has been stepped through, and how far it goes.
 * @param {View} view
 */
export function progressOf({ scene }) {
  return "at" in scene ? { at: scene.at, end: scene.line.length } : undefined;
}

/**
 * How a board's colours look and are named, which no move changes.
 * @param {BoardView} board
 */
export function looksOf({ swatches, symbols }) {
  return [symbols, swatches.map(({ name, fill }) => [name, fill])];
}

/**
 * One move in a line of them.
 * @param {Swatch} swatch
 */
export function chip({ name, symbol, fill, ink }) {
  const element = styled(make("li", "chip", make("span", "unseen", name)), { fill, ink });
  element.dataset.symbol = symbol;
  return element;
}
