// The time in the page, which is the same on whichever day the tests run.

/** Noon, so that it is far from midnight in most zones, and after every Daily that tests play. */
export const NOW = Date.parse("2027-03-10T12:00:00Z");

/** Runs in the page. Playwright's own clock would also replace its timers and its frames. */
function shiftClock(millis) {
  const { now } = Date;
  Date.now = () => now() + millis;
  window.Date = new Proxy(Date, {
    construct: (real, values) => new real(...(values.length ? values : [real.now()])),
  });
}

/** A script that sets a page's clock to `time`, from which it runs on, even across reloads. */
export const clockAt = (time = NOW) => `(${shiftClock})(${time - Date.now()})`;
