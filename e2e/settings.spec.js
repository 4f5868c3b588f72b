import { expect, test } from "./support/test.js";

test("a chosen theme holds from the first paint, before any engine", async ({ player, page }) => {
  await player.visit("classic-7");
  await player.press("Settings");
  await player.choose("Theme", "Dark");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await player.sees("It needs WebAssembly");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark only");
});

test("own colours are named as they look, warn when alike, stick, and can be reset", async ({
  player,
  page,
}) => {
  await player.visit("classic-7");
  await player.type("56");
  await player.press("Settings");
  await player.choose("Palette", "My own");
  await page.getByLabel("Colour 1", { exact: true }).fill("#ff8c00");
  await player.reload();
  await player.sees("Moves 2/25");
  await expect(player.button("Orange")).toHaveCSS("background-color", "rgb(255, 140, 0)");
  await expect(player.button("Red")).toHaveCount(0);

  await player.press("Settings");
  await page.getByLabel("Colour 2", { exact: true }).fill("#ff9008");
  await player.sees("Colours 1 and 2 are hard to tell apart");
  await player.press("Reset my colours");
  await expect(page.locator("#alike")).toBeEmpty();
  await player.press("Close");
  await expect(player.button("Red")).toBeVisible();
  await expect
    .poll(async () => (await player.paintedCells(14, 14)) === (await player.cells()))
    .toBe(true);
});

test("a browser's forced dark mode leaves a button the colour of its cells", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.visit("classic-7");
  await player.press("Settings");
  await player.choose("Theme", "Light");
  await player.press("Close");
  const { x, y } = await player.button("Cyan").boundingBox();
  const patch = () => page.screenshot({ clip: { x: x + 12, y: y + 12, width: 4, height: 4 } });
  const before = await patch();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(await patch()).toEqual(before);
});
