// The engine's two parts, and its worker.

import { expect, test } from "./support/test.js";
import { bytesUntilPlayable } from "./support/transfer.js";

test("the first playable board takes under 250 KB, with headers", async ({ browser, server }) => {
  expect(await bytesUntilPlayable(browser, server.address)).toBeLessThan(250_000);
});

test("a first visit plays before the rest of the engine has come", async ({ player, context }) => {
  await context.route("**/floodit_rest.wasm", () => {});
  await player.visit("classic-7");
  await player.type("56uy");
  await player.sees("Moves 2/25");
});

test("what needs the rest of the engine early waits for it", async ({ player, context }) => {
  const holdUp = (route) => route.request().resourceType() === "xhr" && route.continue();
  await context.route("**/floodit_rest.wasm", holdUp);
  await player.visit("3x2:011222,2");
  await player.type("l");
  await player.sees("Moves 0/2", "Export");
});

test("if the rest cannot be had, the page offers to reload", async ({ context, server }) => {
  await context.route("**/floodit_rest.wasm", (route) => route.abort());
  const page = await context.newPage();
  await page.goto(server.address);
  await page.locator("body.complete").waitFor();
  await page.keyboard.press("l");
  await expect(page.locator("#notices")).toContainText("Reload");
});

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
