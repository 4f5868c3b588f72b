import { faults } from "./support/faults.js";
import { LOST } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** Width, height, and the least share of the shorter side that the Classic board must fill. */
const VIEWPORTS = [
  [320, 568, 0.88],
  [390, 664, 0.88],
  [412, 915, 0.9],
  [568, 320, 0.72],
  [844, 390, 0.8],
  [768, 1024, 0.75],
  [1024, 768, 0.7],
  [1440, 800, 0.75],
  [2560, 1440, 0.75],
];

test.use({ reducedMotion: "reduce" });

for (const [width, height, share] of VIEWPORTS) {
  test(`at ${width}×${height} all is in view and the board keeps still`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.visit("classic-7");
    const board = () => page.locator("#cells").boundingBox();
    const first = await board();
    expect(first.width).toBeCloseTo(first.height, 0);
    expect(first.width / Math.min(width, height)).toBeGreaterThan(share);

    async function check(text) {
      await player.sees(text);
      expect(await page.evaluate(faults, height < 600 || text === "opens no game"), text).toEqual(
        [],
      );
      const { y, width } = await board();
      expect([y, Math.abs(width - first.width) < 2], text).toEqual([first.y, true]);
    }
    await check("Moves 0/25");
    await player.type("5h");
    await check("finishes in");
    await player.visit("classic-x");
    await check("opens no game");
    await player.finish("classic-7", LOST);
    await check("short");

    for (const code of ["bbc-42", "custom-40x40-c16-7", "custom-64x2-c2-7", "custom-3x40-c9-7"]) {
      await player.visit(code);
      await expect(page).toHaveURL(new RegExp(code));
      await expect.poll(() => page.evaluate(faults, true), code).toEqual([]);
    }
  });
}

test("a phone has large colour buttons at its foot", async ({ player, page }) => {
  await page.setViewportSize({ width: 412, height: 915 });
  await player.visit("classic-7");
  const { y, width, height } = await player.button("Cyan").boundingBox();
  expect(y + height).toBeGreaterThan(915 - 100);
  expect(Math.min(width, height)).toBeGreaterThan(64);
});

test("a tiny window scrolls, and keeps a board of 120 px", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await player.visit("classic-7");
  expect((await page.locator("#cells").boundingBox()).height).toBeGreaterThanOrEqual(120);
  await player.press("Magenta", "Undo");
  await player.sees("Aided");
});

test("a large board takes a phone's width, and zooms until its symbols are legible", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 750 });
  await player.visit("custom-40x40-c10-7");
  const width = async (id) => (await page.locator(id).boundingBox()).width;
  expect(await width("#cells")).toBeGreaterThan(360);
  await player.press("Zoom in");
  expect((await width("#cells")) / 40).toBeGreaterThan(20);
  expect(await page.evaluate(faults, true)).toEqual([]);
  await player.press("Zoom out");
  expect(await width("#cells")).toBe(await width("#window"));
});

test("Zoom opens on the flood, fills the stage with square cells, pans, and is there in a watch", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 750 });
  const frame = page.locator("#window");
  const scrolled = () => frame.evaluate((it) => it.scrollLeft / (it.scrollWidth - it.clientWidth));
  await player.visit(`board-64x2-r0c32-${"1234".repeat(32)}`);
  await player.type("+");
  const { width, height } = await page.locator("#cells").boundingBox();
  expect([width / 64, height / 2]).toEqual([64, 64]);
  expect(await scrolled()).toBeCloseTo(0.5, 1);
  await player.type(Array(5).fill("ArrowRight"));
  expect(await scrolled()).toBeGreaterThan(0.58);
  await player.press("Zoom out", "Hint", /^Watch/, "Zoom in");
});

test("notices show one at a time, and a brief one goes with the next move", async ({
  player,
  page,
}) => {
  await player.visit("classic-7");
  await player.visit("classic-x");
  await player.visit("bbc-0");
  await expect(page.locator(".notice")).toHaveText([/1 to 2147483647/]);
  await player.type("5");
  await expect(page.locator(".notice")).toHaveCount(0);
});

for (const deviceScaleFactor of [1.1, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 393, height: 727 } });

    test("cells have sharp edges and no seams", async ({ player, page }) => {
      await player.visit("classic-7");
      const { x, y, width } = await page.locator("#cells").boundingBox();
      expect(await player.coloursWithin(x + 90, y + 90, width - 110)).toBe(6);
      await player.visit(`board-14x14-r0c0-${"1".repeat(195)}2`);
      await expect.poll(() => player.coloursWithin(x + 40, y + 40, width - 90)).toBe(1);
    });
  });
}

test("the outline follows the flood's edge, and goes when it is turned off", async ({
  player,
  page,
}) => {
  // A flood of three cells in the corner, with the fourth left dry.
  await player.visit("2x2:0001,5");
  const { x, y, width } = await page.locator("#cells").boundingBox();
  const coloursAt = (across, down) =>
    player.coloursWithin(x + across * width - 6, y + down * width - 6, 12);
  expect(await coloursAt(0.5, 0.25)).toBe(1);
  expect(await coloursAt(0.5, 0.75)).toBeGreaterThan(3);
  expect(await coloursAt(0.75, 0.5)).toBeGreaterThan(3);
  await player.press("Settings");
  await player.choose("Origin and outline", "Off");
  await player.press("Close");
  await expect.poll(() => coloursAt(0.5, 0.75)).toBe(2);
});
