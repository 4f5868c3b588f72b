import { readFileSync } from "node:fs";
import { WORDS } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** A one-line message, read from its file without the game's help. */
function message(language, id) {
  const text = readFileSync(new URL(`${language}/interface.ftl`, WORDS), "utf8");
  return text.match(new RegExp(`^${id} = (.*)$`, "m"))[1].trim();
}

test("Settings changes the language at once and for good, and disturbs no game", async ({
  player,
  page,
}) => {
  await player.visit("classic-7:56");
  await player.press("Settings");
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await player.sees(message("de", "setting-theme"));
  await player.reload();
  await player.sees(`${message("de", "moves")} 2/25`);
  await player.type("p");
  await page.getByRole("combobox").selectOption("");
  await player.sees("Moves 2/25", "Symbols on cells");
});

test("a notice follows the language, and shows in an open sheet", async ({ player, page }) => {
  await player.visit("classic-7");
  await player.visit("bbc-0");
  await player.press("Settings");
  await page.getByLabel("Language").selectOption("Deutsch");
  const notice = page.getByRole("dialog").locator(".notice");
  await expect(notice).toContainText(message("de", "dismiss"));
  await expect(notice).not.toContainText("opens no game");
});
