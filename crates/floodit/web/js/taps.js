// Makes a double tap do one thing. Its second half would otherwise repeat the first, or land on
// whatever the first has brought under the finger.

/** A finger's two taps are one double tap within these. A mouse's clicks are counted for us. */
const DOUBLE_TAP = { millis: 400, pixels: 40 };

/** @typedef {{ control: Element | null, x: number, y: number, time: number }} Tap */

/** @param {EventTarget | null} target */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  return target.closest("button, label, [role=slider]") ?? target;
}

/**
 * Whether the second half of a double tap is meant: it is on a neighbour, with nothing changed, or
 * on a control that can be worked quickly, as Undo can.
 * @param {Tap} first
 * @param {Tap} second
 */
function isMeant(first, { control }) {
  if (control === first.control) return !control?.matches("button:not([data-repeats])");
  return controlOf(document.elementFromPoint(first.x, first.y)) === first.control;
}

export function guardTaps() {
  /** @type {Tap | undefined} */
  let last;
  let isMouse = false;

  /** @param {MouseEvent} event */
  function guard(event) {
    // Keys and scripts click too, with a count of none.
    if (event.detail === 0) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const [first, tap] = [last, { control: controlOf(event.target), x, y, time }];
    last = tap;
    if (!first) return;
    const isDouble = isMouse
      ? event.detail > 1
      : time - first.time < DOUBLE_TAP.millis &&
        Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.pixels;
    if (!isDouble || isMeant(first, tap)) return;
    last = undefined;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
  });
  addEventListener("click", guard, { capture: true });
}
