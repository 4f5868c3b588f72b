import { SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ timezoneId: "Pacific/Auckland", now: null });

test("the Daily is offered, tells of the next, and is offered again overnight", async ({
  player,
  page,
}) => {
  await page.clock.install({ time: "2026-12-25T21:00:00+13:00" });
  await player.visit();
  await player.press("Play today’s Daily");
  await player.type(SHORTEST["daily-2026-12-25"]);
  await player.sees("You win!", "Streak 1", "Next Daily in 3 hours");

  await page.clock.fastForward("10:00:00");
  await player.press("Play today’s Daily · Streak 1");
  await expect(page).toHaveURL(/#daily-2026-12-26$/);
});

test("the calendar reviews a past Daily or plays one, and keeps the future shut", async ({
  player,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00+13:00");
  await player.win("daily-2026-12-25");
  await player.press(/^Mode/, "Past Dailies");
  await expect(player.button("26 December 2026")).toBeDisabled();
  // It is a Friday.
  const friday = await page.getByText("Fr", { exact: true }).boundingBox();
  const christmas = player.button(/^25 December 2026: Won in 19/);
  expect((await christmas.boundingBox()).x).toBeCloseTo(friday.x, 0);
  await expect(christmas).toHaveText(/★|0|Par/);
  await christmas.click();
  await player.sees("Right on par", "Share", "Retry");
  await player.press(/^Mode/, "Past Dailies", "Month before", "30 November 2026");
  await expect(page).toHaveTitle(/Daily, 30 November 2026/);
  await player.sees("does not count towards your streak");
});
