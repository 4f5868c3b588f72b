// The screen outlives a reload, and the browser's Back closes what lies over the game.

import { LOST, SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const WIN = SHORTEST["classic-7"];

test("a reload keeps Redo, the game just left, a result, a review's move and a watch", async ({
  player,
}) => {
  await player.visit("classic-7");
  await player.type("56u");
  await player.reload();
  await player.press("Redo", "Restart");
  await player.reload();
  await player.press("Resume that game");
  await player.sees("Moves 2/25");

  await player.type(LOST.slice(2));
  await player.reload();
  await player.sees("Out of moves");
  await player.press("Review");
  await player.sees("slipped away");
  await player.type(["Home", "ArrowRight", "ArrowRight"]);
  await player.reload();
  await player.sees("Move 3:");
  await player.press(/^Watch/);
  await player.reload();
  await player.sees("A shortest finish");
});

test("each tab reloads to its own game", async ({ player, context, seat }) => {
  await player.finish("classic-7", WIN);
  const other = await seat(context);
  await other.visit("classic-7");
  await other.type("56");
  await other.reload();
  await player.reload();
  await player.sees("You win!");
  await other.sees("Moves 2/25");
});

test("a bookmark returns to the game in progress, and not to the board that was on it", async ({
  player,
  context,
  seat,
}) => {
  await player.visit();
  const bookmark = player.page.url();
  await player.visit("bbc-42");
  await player.type("25");
  await expect.poll(() => player.stored()).toContain('"moves":"25"');
  const later = await seat(context);
  await later.page.goto(bookmark);
  await later.sees("BBC Micro", "Moves 2/25");
});

test("Back closes a sheet, a watch and a review, and then leaves", async ({ player, page }) => {
  await player.finish("classic-7", LOST);
  await player.press("Review", "Show me", /^Watch/, "Pause", "Settings");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.sees("A shortest finish");
  await page.goBack();
  await player.sees("Try from here");
  await page.goBack();
  await player.sees("Out of moves");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("what the player has closed leaves nothing for Back to do", async ({ player, page }) => {
  await player.finish("classic-7", LOST);
  await player.press(/^Mode/, /^Custom/, "Close", "Review", "Try from here");
  await page.waitForFunction(() => history.state.layers === 0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("Back returns from a past game, and from a link, to the game in progress", async ({
  player,
  page,
}) => {
  await player.finish("classic-7", WIN);
  await player.visit("bbc-42");
  await player.type("25");
  await player.press("Records", /Won in/);
  await player.sees("Right on par");
  await page.goBack();
  await player.sees("BBC Micro", "Moves 2/25");
  await player.visit("classic-0");
  await page.goBack();
  await player.sees("BBC Micro", "Moves 2/25");
});
