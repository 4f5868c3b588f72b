// Makes a double tap on one button do one thing, unless it is one to be worked quickly, as Undo is.
// A tap on a control that has only just appeared never gets here: see `settle` in base.css.

const DOUBLE_TAP_MILLIS = 400;

export function guardTaps() {
  /** @type {{ button: Element | null, time: number } | undefined} */
  let last;
  let isMouse = false;

  /** @param {MouseEvent} event */
  function guard(event) {
    // Keys and scripts click too, with a count of none.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const [button, time] = [event.target.closest("button:not([data-repeats])"), event.timeStamp];
    // A mouse's clicks are counted for us.
    const isQuick = isMouse ? event.detail > 1 : time - (last?.time ?? 0) < DOUBLE_TAP_MILLIS;
    const isRepeat = isQuick && button && button === last?.button;
    last = isRepeat ? undefined : { button, time };
    if (!isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
  });
  addEventListener("click", guard, { capture: true });
}
