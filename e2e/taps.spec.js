// A tap that was meant for one screen never lands on the next.

import { LOST } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({
  hasTouch: true,
  isMobile: true,
  viewport: { width: 390, height: 664 },
  reducedMotion: "reduce",
  // Longer than in the game, so that a busy machine cannot outwait it.
  settle: "1s",
});

/** Waits until every control takes taps. */
const untilSettled = (page) => page.waitForFunction(() => document.getAnimations().length === 0);

test("a double tap on a button that changes the screen does one thing", async ({
  player,
  page,
}) => {
  await player.finish("classic-7", LOST);
  await page.evaluate(() => {
    window.pressed = 0;
    document.addEventListener("click", ({ target }) => {
      window.pressed += Boolean(target.closest("button, label, dialog"));
    });
  });
  const steps = [
    ["Review", "slipped away"],
    ["Back", "Out of moves"],
    [/^Mode/, "One board for everyone"],
    [/^Custom/, "Sides from 2 to 64"],
    ["Deal", "Custom 14×14"],
  ];
  for (const [done, [name, text]] of steps.entries()) {
    await untilSettled(page);
    await player.button(name).scrollIntoViewIfNeeded();
    await player.tapTwice(player.button(name));
    await player.sees(text);
    expect(await page.evaluate(() => window.pressed), String(name)).toBe(done + 1);
  }
});

test("a tap on any colour just after the last move leaves the result on show", async ({
  player,
  page,
}) => {
  for (const late of ["Green", "Blue"]) {
    await player.visit(`classic-7:${LOST.slice(0, -1)}`);
    await untilSettled(page);
    await player.tapTwice(player.button("Red"), player.button(late));
    await player.sees("Out of moves", "Moves 25/25");
  }
});

test("Undo keeps its place after a loss, and can be worked quickly", async ({ player, page }) => {
  await player.finish("classic-7", LOST);
  await untilSettled(page);
  await player.tapTwice(player.button("Undo"));
  await player.sees("Moves 23/25");
  await player.button("Restart").dblclick();
  await player.press("Records");
  await player.sees("Played 1");
});

test("in a practice game, holding a colour shows what it would do and plays nothing", async ({
  player,
  page,
}) => {
  await player.finish("classic-7", LOST);
  await player.type("v");
  await player.sees("slipped away");
  await player.type(["Home", "t"]);
  await untilSettled(page);
  const { x, y } = await player.button("Magenta").boundingBox();
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x: x + 20, y: y + 20 }]);
  await player.sees(/Magenta takes 1 cell, and brings \d into touch/);
  await touch("touchEnd", []);
  await expect(page.locator("#reason")).toBeHidden();
  await player.sees("Moves 0/25");
});
