// The extra celebration for a win at par.

/** @import { Session } from "../session.js" */
/** @import { Swatch } from "../types.js" */
import { RIPPLE_MILLIS } from "../board/cells.js";
import { byId, make, penOf, prefersStillness, styled } from "../dom.js";
import { isLastMove } from "../scene.js";

const PIECES = 48;
const FLIGHT_MILLIS = 1800;
/** In rem: the canvas, with the source at its centre, and a piece's side. */
const [ACROSS, DOWN, SIDE] = [26, 32, 0.625];
/** The share of a flight that is spent rising. */
const RISING = 0.3;

/**
 * @param {number} least
 * @param {number} most
 */
function between(least, most) {
  return least + Math.random() * (most - least);
}

/**
 * Throws cells of the board's colours up from `source`. One canvas costs far less in each frame
 * than an animated element for each piece.
 * @param {HTMLElement} source
 * @param {Swatch[]} swatches
 */
function throwConfetti(source, swatches) {
  const { left, top, width } = source.getBoundingClientRect();
  if (width === 0) return; // The player has already moved on.
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const canvas = make("canvas", "confetti");
  Object.assign(canvas, { width: ACROSS * rem, height: DOWN * rem });
  document.body.append(styled(canvas, { left: `${left + width / 2}px`, top: `${top}px` }));
  const pieces = Array.from({ length: PIECES }, (_, piece) => ({
    fill: swatches[piece % swatches.length].fill,
    across: between(-1, 1) * (ACROSS / 2 - 1),
    up: between(0.1, 1) * Math.min(top / rem, DOWN / 2 - 1),
    spin: between(-4, 4) * Math.PI,
    start: performance.now() + between(0, 250),
  }));

  const pen = penOf(canvas);
  const paint = () => {
    const now = performance.now();
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const { fill, across, up, spin, start } of pieces) {
      const flown = (now - start) / FLIGHT_MILLIS;
      if (flown < 0 || flown > 1) continue;
      const belowPeak =
        flown < RISING
          ? up * (1 - flown / RISING) ** 3
          : (DOWN / 2) * ((flown - RISING) / (1 - RISING)) ** 2;
      pen.setTransform(rem, 0, 0, rem, canvas.width / 2, canvas.height / 2);
      pen.translate(across * (1 - (1 - flown) ** 3), belowPeak - up);
      pen.rotate(spin * flown);
      pen.globalAlpha = Math.min(1, 4 * (1 - flown));
      pen.fillStyle = fill;
      pen.fillRect(-SIDE / 2, -SIDE / 2, SIDE, SIDE);
    }
    if (pieces.some(({ start }) => now < start + FLIGHT_MILLIS)) requestAnimationFrame(paint);
    else canvas.remove();
  };
  requestAnimationFrame(paint);
}

/** @param {Session} session */
export function mountConfetti(session) {
  session.draw((view, before) => {
    const isFeat = view.scene.kind === "result" && view.scene.atPar;
    if (!isFeat || !isLastMove(view, before) || prefersStillness()) return;
    setTimeout(() => throwConfetti(byId("headline"), view.board.swatches), RIPPLE_MILLIS);
  });
}
