import { readdirSync, readFileSync } from "node:fs";
import { faults } from "./support/faults.js";
import { LOST, SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const WORDS = new URL("../crates/game/words/", import.meta.url);
const LANGUAGES = readdirSync(WORDS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** A one-line message, read from its file without the game's help. */
function message(language, id) {
  const text = readFileSync(new URL(`${language}/interface.ftl`, WORDS), "utf8");
  return text.match(new RegExp(`^${id} = (.*)$`, "m"))[1].trim();
}

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale });

    test("follows the browser, and fits 320 px on every screen", async ({ player, page }) => {
      const fetched = new Set();
      page.on("request", (request) => fetched.add(request.url().match(/words\/(.*)\.ftl/)?.[1]));

      /** Checks the screen, once it has what `selector` finds. */
      async function check(selector) {
        await page.locator(selector).first().waitFor();
        expect.soft(await page.evaluate(faults, true), selector).toEqual([]);
        // Fluent shows a value that it was not given in braces.
        expect.soft(await page.locator("body").innerText(), selector).not.toMatch(/[{}]/);
      }
      const press = (selector) => page.locator(selector).filter({ visible: true }).first().click();

      await player.visit("classic-7");
      await player.sees(message(locale, "new-game"));
      await check("#offers button");
      await player.type("5h");
      await check("#reason");
      await player.type("r");
      await check("#take-back");
      await player.visit(`classic-7:${SHORTEST["classic-7"]}`);
      await check("#offers button");
      await player.type(LOST);
      await check("#duel li");
      await player.type("v");
      await check("#verdict-lesson");
      await player.type("w");
      await check("#watch-line li");
      await player.type(["Escape", "t", "1"]);
      await check("#offers button");
      for (const key of "solp?m") {
        await player.type(key);
        await check("dialog[open]");
        await player.type(["Escape"]);
      }
      for (const [button, screen] of [
        ["[data-mode=custom]", "#custom"],
        ["#modes [data-sheet=calendar]", "#calendar"],
        ["[data-mode=drill]", "#level-counter"],
      ]) {
        await player.type("m");
        await press(button);
        await check(screen);
        await player.type(["Escape"]);
      }
      expect([...fetched].filter(Boolean)).toEqual([locale]);
    });
  });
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
