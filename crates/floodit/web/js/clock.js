// The player's clock and calendar.

/** @import { Now } from "../engine/floodit.js" */

const MINUTE_MILLIS = 60_000;
const LAST_MILLIS = Date.UTC(9999, 11, 30);

/** @returns {Now} */
export function now() {
  // Past the end of the calendar, the clock stands still.
  const time = new Date(Math.min(Date.now(), LAST_MILLIS));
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
