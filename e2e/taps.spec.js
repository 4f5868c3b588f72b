// A double tap does one thing, whatever its first half brings under the finger.

import { LOST } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({
  hasTouch: true,
  isMobile: true,
  viewport: { width: 390, height: 664 },
  reducedMotion: "reduce",
});

/** Counts the clicks that reach the page's controls. */
async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = { made: 0, heard: 0 };
    addEventListener("pointerup", () => window.clicks.made++);
    document.addEventListener("click", () => window.clicks.heard++, { capture: true });
  });
  return () => page.evaluate(() => Object.values(window.clicks));
}

test("on each button that changes the screen", async ({ player, page }) => {
  await player.finish("classic-7", LOST);
  const clicks = await countClicks(page);
  const steps = [
    ["Review", "slipped away"],
    ["Back", "Out of moves"],
    ["Review", "slipped away"],
    ["Try from here", "Aided"],
    ["Hint", "finishes in"],
    [/^Mode/, "One board for everyone"],
    [/^Custom/, "Sides from 2 to 64"],
    ["Deal", "Custom 14×14"],
    [/^Mode/, "One board for everyone"],
    [/^BBC Micro/, "Moves 0/25"],
  ];
  for (const [done, [name, text]] of steps.entries()) {
    await player.button(name).scrollIntoViewIfNeeded();
    await player.doubleTap(player.button(name));
    await player.sees(text);
    await expect.poll(clicks, String(name)).toEqual([2 * (done + 1), done + 1]);
  }
});

test("but Undo can be worked quickly, and a mouse is held to the same", async ({ player }) => {
  await player.visit("classic-7:563");
  await player.doubleTap(player.button("Undo"));
  await player.sees("Moves 1/25");
  await player.button("Restart").dblclick();
  await player.press("Resume that game");
  await player.sees("Moves 1/25");
});
