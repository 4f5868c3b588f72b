import { AxeBuilder } from "@axe-core/playwright";
import { idle, nameOf, SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const WIN = SHORTEST["classic-7"];

/** Every screen, by the keys that lead to it from the one before and some text on it. */
const TOUR = [
  [[], "top-left corner"],
  [WIN, "New best"],
  [`r${idle(25)}`, "Out of moves"],
  ["v", "slipped away"],
  [["j", "w", "ArrowRight"], "A shortest finish"],
  [["Escape", "t", "h"], "finishes in"],
  ["s", "Include my moves"],
  [["Escape", "o"], "the rows of a board"],
  [["Escape", "l"], "Moves over par"],
  [["Escape", "p"], "Symbols on cells"],
  [["Escape", "?"], "David Payne"],
  [["Escape", "m"], "One board for everyone"],
  [[...Array(6).fill("Tab"), "Enter"], "Sides from 2 to 64"],
  [["Escape", "m", ...Array(7).fill("Tab"), "Enter"], "Pick a day"],
  [["Escape", "m", ...Array(4).fill("Tab"), "Enter"], "Flood the board in"],
];

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 390, 664],
]) {
  test.describe(`${colorScheme} at ${width}×${height}`, () => {
    test.use({ colorScheme, viewport: { width, height }, reducedMotion: "reduce" });

    test("axe finds no violation on any screen", async ({ player, page }) => {
      async function audit(text) {
        await player.sees(text);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const found = violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`,
        );
        expect(found, text).toEqual([]);
      }
      await player.visit("classic-7");
      for (const [keys, text] of TOUR) {
        await player.type(keys);
        await audit(text);
      }
      await player.visit("bbc-42");
      await audit("Moves: 0/25");
      await player.visit("custom-6x6-c16-7");
      await player.visit("classic-x");
      await audit("opens no game");
    });
  });
}

test("Tab and Enter alone play, review and resume, with the focus always visible", async ({
  player,
  page,
}) => {
  async function activate(name) {
    const button = player.button(name);
    await expect(button).toBeVisible();
    for (let tabs = 0; tabs < 40; tabs += 1) {
      if (await button.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(button).toBeFocused();
    await expect(button).toHaveCSS("outline-style", "solid");
    await page.keyboard.press("Enter");
  }
  await player.visit(`classic-7:${WIN.slice(0, -2)}`);
  for (const name of [...WIN.slice(-2)].map(nameOf)) await activate(name);
  await player.sees("You win!");
  await activate("Review");
  await expect(page.getByRole("region", { name: "Game" })).toBeFocused();
  for (const name of ["Try from here", "Settings"]) await activate(name);
  await player.type(["Tab", "ArrowRight", "ArrowRight", "Escape"]);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark only");
  await expect(player.button("Settings")).toBeFocused();
  await player.sees("Moves 0/25");
});

test("keys go by their place where their character is not the game's", async ({ player, page }) => {
  const press = (key, code, ctrlKey = false) =>
    page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey, bubbles: true });
  await player.visit("classic-7");
  await press("(", "Digit5");
  await press("-", "Digit6");
  await player.sees("Moves 2/25");
  await press("я", "KeyZ", true);
  await player.sees("Moves 1/25");
  // On AZERTY, Z is where W would be.
  await press("z", "KeyW", true);
  await press("р", "KeyH");
  await player.sees("Moves 0/25", "finishes in");
});

test("keys do not play through a dialog, or with the browser's chords", async ({ player }) => {
  await player.visit("classic-7");
  await player.type(["Alt+5", "?", "5", "Escape", "4"]);
  await player.sees("Moves 1/25");
});

test("a screen reader has the board by row and cell", async ({ player, page }) => {
  await player.visit("board-3x2-r0c0-l2-122333");
  await player.type("2");
  await expect(page.getByRole("table")).toMatchAriaSnapshot(`
    - table "Board, 2 rows by 3 columns":
      - row:
        - cell "Green, flooded, origin"
        - cell "Green, flooded"
        - cell "Green, flooded"
      - row:
        - cell "Yellow"
        - cell "Yellow"
        - cell "Yellow"
  `);
  await player.type("3");
  await expect(page.locator("main").getByRole("status")).toContainText(
    "You win! 2 moves. Right on par. Score 1.",
  );
});

test("symbols are painted on the cells when chosen", async ({ player, page }) => {
  const coloursInFarCell = async () => {
    const { x, y, width } = await page.locator("#cells").boundingBox();
    const side = width / 14;
    return player.coloursWithin(x + 12.1 * side, y + 12.1 * side, 0.8 * side);
  };
  await player.visit("classic-7");
  await expect.poll(coloursInFarCell).toBe(1);
  await player.press("Settings");
  await player.choose("Symbols on cells", "On");
  await player.press("Close");
  await expect.poll(coloursInFarCell).toBeGreaterThan(1);
});
