// The player's clock and calendar.

/** @import { Now } from "../engine/floodit.js" */

const MINUTE_MILLIS = 60_000;

/** @returns {Now} */
export function now() {
  const time = new Date();
  const [year, month, day] = [time.getFullYear(), time.getMonth(), time.getDate()];
  return {
    millis: time.getTime(),
    day: [year, month + 1, day].map((part) => String(part).padStart(2, "0")).join("-"),
    toMidnight: new Date(year, month, day + 1).getTime() - time.getTime(),
  };
}

/**
 * Calls `tick` as each minute begins, and so at midnight, while the page is on show.
 * @param {() => void} tick
 */
export function eachMinute(tick) {
  setTimeout(
    () => {
      eachMinute(tick);
      if (!document.hidden) tick();
    },
    MINUTE_MILLIS - (Date.now() % MINUTE_MILLIS),
  );
}
