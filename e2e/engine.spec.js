// The engine's arrival, and its worker.

import { expect, test } from "./support/test.js";
import { bytesUntilPlayable } from "./support/transfer.js";

for (const day of ["2027-01-31", "2028-02-29", "2029-01-01"]) {
  test.describe(`on ${day}`, () => {
    test.use({ now: Date.parse(`${day}T12:00:00Z`), timezoneId: "UTC" });

    test("a first visit is playable within 370 KB, and offers the Daily", async ({ player }) => {
      const bytes = await bytesUntilPlayable(player);
      await player.press(/^Play today’s Daily/);
      await expect(player.page).toHaveURL(new RegExp(`#daily-${day}$`));
      await player.takeHint();
      await player.sees("Moves 1/25");
      expect(bytes).toBeGreaterThan(100_000);
      expect(bytes).toBeLessThan(370_000);
    });
  });
}

test("the coach thinks on only while the page is on show", async ({ player, page }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await player.visit("custom-40x40-c10-7");
  await player.type("h");
  await player.sees("Still thinking");
  await setHidden(true);
  await expect.poll(() => page.workers()).toHaveLength(0);
  await setHidden(false);
  await expect.poll(() => page.workers()).toHaveLength(1);
});
