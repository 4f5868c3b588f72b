import { idle, SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const WIN = SHORTEST["classic-7"];

test("a hosted page shares a link that a fresh profile opens", async ({
  browser,
  context,
  seat,
  site,
}) => {
  const address = site.address.replace("127.0.0.1", "floodit.test");
  const sender = await seat(context, address);
  await sender.visit("classic-7");
  await sender.type(WIN.slice(0, 4));
  await sender.press(/^Mode/, "Share this board");
  // Plain HTTP has no clipboard.
  await sender.sees(`${address}#classic-7`, "selected for you to copy");
  await sender.page.getByLabel("Include my moves").check();
  const link = await sender.page.locator("#share-text").innerText();

  const profile = await browser.newContext();
  const friend = await seat(profile, address);
  await friend.page.goto(link);
  await friend.sees("Moves 4/25");
  await expect(friend.page).toHaveURL(/#classic-7$/);
  await friend.type(WIN.slice(4));
  await friend.sees("You win!");
  await expect(friend.page.getByText("New best")).toBeHidden();
  await profile.close();
});

test("a result is copied with a square for each move, and the code from loopback", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit("classic-7");
  await player.type(idle(1) + WIN);
  await player.press("Share");
  await player.sees("🟥", "Copied");
  const [title, outcome, ...rest] = (
    await page.evaluate(() => navigator.clipboard.readText())
  ).split(/\r?\n/);
  expect([title, outcome]).toEqual([
    "Floodit Classic",
    `Won in ${WIN.length + 1} moves, par ${WIN.length}`,
  ]);
  expect(rest.join("")).toBe(`🟥${"🟩".repeat(WIN.length)}classic-7:1${WIN}`);

  // What it shows is what it has copied.
  await expect(page.getByLabel("Include my moves")).toBeHidden();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await page.locator("#share-text").textContent());
  const download = page.waitForEvent("download");
  await player.press("Share the picture");
  expect((await download).suggestedFilename()).toBe("floodit.png");
});

test("a link to a finished game is a challenge, and both results end side by side", async ({
  player,
  page,
}) => {
  await player.visit(`classic-7:${idle(2)}${WIN}`);
  await player.sees("Moves 0/25", `Beat ${WIN.length + 2}`, "makes this game aided");
  await player.type(WIN);
  await player.sees(
    "You beat your friend",
    `You: ${WIN.length} moves`,
    `friend: ${WIN.length + 2}`,
  );
  await player.press("Review");
  const heights = async (id) => {
    const points = await page.locator(id).getAttribute("points");
    return new Set(points.match(/,[\d.]+/g)).size;
  };
  await expect.poll(() => heights("#chart-friend")).toBe(3);
  expect(await heights("#chart-line")).toBe(1);
});

test("a friend's link to a board that is finished shows both results", async ({ player }) => {
  await player.win("classic-7");
  await player.type("n");
  await player.visit(`classic-7:${idle(1)}${WIN}`);
  await player.sees("Right on par", "You beat your friend");
});

test("Open finds a challenge in a message, and seeing its moves aids the game", async ({
  player,
  page,
}) => {
  await player.visit("bbc-42");
  await player.type("o");
  await page.getByRole("textbox").fill(`Beat this! https://example.org/#classic-7:${WIN} :)`);
  await player.press("Open");
  await player.sees(`Match ${WIN.length}`);
  await player.press("See their moves");
  await player.sees("Move 1:");
  await player.press("Back");
  await player.sees("Moves 0/25", "Aided");
});

test("what the reader left out of a paste is told", async ({ player, page }) => {
  await player.visit("classic-7");
  await player.type("o");
  await page.getByRole("textbox").fill("My puzzle\n1 2 3\n2 3 1\n3 1 2");
  await player.press("Open");
  await player.sees("Pasted 3×3");
  await expect(page.getByRole("alert")).toContainText("My puzzle");
});

test("a link resumes its own game and destroys no other", async ({ player }) => {
  await player.visit("classic-7");
  await player.type("56");
  await player.visit("bbc-42");
  await player.sees("BBC Micro", "Moves 0/25");
  await player.visit("classic-7");
  await player.sees("Moves 2/25");
});

test("a bad link names the cause and leaves the game alone", async ({ player, page }) => {
  await player.visit("classic-7");
  await player.type("56");
  await page.goto("about:blank");
  await player.visit("bbc-0");
  await player.sees("That code opens no game", "1 to 2147483647", "Moves 2/25");
  await expect(page).toHaveURL(/#classic-7$/);
});

test("markup in a link or a paste stays text", async ({ player, page }) => {
  await player.visit("bbc-<u>7</u>x");
  await player.sees("<u>7</u>");
  await player.type("o");
  await page.getByRole("textbox").fill("bbc-<u>8</u>x");
  await player.press("Open");
  await expect(page.getByRole("dialog")).toContainText("<u>8</u>");
  await expect(page.locator("u")).toHaveCount(0);
});

const CELLS = "42232331322442431423432421324212333";
const TATHAM = "7x5:31121220211331320312321310213101222,9";

test("a Tatham game ID opens from the address, with its limit and colours", async ({ player }) => {
  await player.visit(TATHAM);
  await player.sees("Moves 0/9");
  // His second colour is yellow, and his third green.
  await expect.poll(() => player.cells()).toBe(CELLS.replace(/[23]/g, (cell) => 5 - cell));
});

test("pasted rows of digits open, and can be solved", async ({ player, page }) => {
  await player.visit("classic-7");
  await player.press(/^Mode/, "Open a board");
  await page.getByRole("textbox").fill(CELLS.replace(/.{7}/g, "$&\n"));
  await player.press("Open", "Hint");
  await player.sees("Pasted", "finishes in 7 moves");
  await expect.poll(() => player.cells()).toBe(CELLS);
});
