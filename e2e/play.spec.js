import { readFileSync } from "node:fs";
import { idle, nameOf, SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const WIN = SHORTEST["classic-7"];
const SCORE = 26 - WIN.length;

function vectors(file) {
  const text = readFileSync(new URL(`../crates/core/tests/${file}`, import.meta.url), "utf8");
  return text
    .trim()
    .split(/\r?\n/)
    .filter((line) => !line.startsWith("#"))
    .map((line) => line.split(" "));
}

test("a first visit deals a Classic game and explains it without a dialog", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.sees("Moves 0/25", "top-left corner", "within 25 moves", "Play today’s Daily");
  await expect(page).toHaveURL(/#classic-\d+$/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("clicks win a game, and the best score survives a reload", async ({ player }) => {
  await player.visit("classic-7");
  await player.press(...[...WIN].map(nameOf));
  await player.sees(
    "You win!",
    `Score ${SCORE}`,
    "Flooded 100%",
    "New best",
    "Right on par",
    /Time \d+:\d\d/,
  );
  await player.reload();
  await player.sees(`Best score ${SCORE}`);
});

test("a win at par throws confetti from its headline", async ({ player, page, now }) => {
  await player.visit(`classic-7:${WIN.slice(0, -1)}`);
  await player.press("Hint");
  await player.sees("finishes in 1 move");
  await page.clock.install({ time: now });
  await page.clock.pauseAt(now + 3_600_000);
  await player.type(WIN.at(-1));
  await page.clock.runFor(1000);
  const confetti = page.locator(".confetti");
  const { y, height } = await confetti.boundingBox();
  const headline = await page.locator("#headline").boundingBox();
  expect(Math.abs(y + height / 2 - headline.y)).toBeLessThan(20);
  const pixels = await confetti.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter(Boolean).length;
  });
  expect(pixels).toBeGreaterThan(2000);
  await page.clock.runFor(2000);
  await expect(confetti).toHaveCount(0);
});

test("keys win on exactly move 25", async ({ player }) => {
  await player.visit("classic-7");
  await player.type(idle(25 - WIN.length) + WIN);
  await player.sees("You win!", "Moves 25/25", /Score 1\b/, `${25 - WIN.length} over par`);
});

test("a loss shows at once, ends play and sets no best", async ({ player }) => {
  await player.visit("classic-7");
  await player.type(idle(25));
  await player.type("4");
  await player.sees("Out of moves", "Flooded 0%", `${WIN.length} moves short`, "Best score –");
  await player.press("Retry");
  await player.sees("Moves 0/25");
});

test("the flood's own colour is ringed, enabled and free", async ({ player, page }) => {
  await player.visit("classic-7");
  await expect(page.getByRole("button", { pressed: true })).toHaveText("Green");
  await player.press("Green", "Magenta", "Magenta");
  await player.sees("Moves 1/25", "Flooded 1%");
  await expect(page.locator("main").getByRole("status")).toHaveText(
    "Magenta. Move 1 of 25. Flooded 1%.",
  );
});

test("clicking a cell plays its colour", async ({ player, page }) => {
  await player.visit("classic-7");
  const { width } = await page.locator("#cells").boundingBox();
  await page.locator("#cells").click({ position: { x: (2.5 * width) / 14, y: 20 } });
  await expect(player.button("Cyan")).toHaveAttribute("aria-pressed", "true");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("taps win a game", async ({ player }) => {
    await player.visit("classic-7");
    for (const symbol of WIN) await player.button(nameOf(symbol)).tap();
    await player.sees("You win!", `Score ${SCORE}`);
  });

  test("a first tap on the board explains itself, and offers to play cells", async ({
    player,
    page,
  }) => {
    await player.visit("classic-7");
    const touchCell = () => page.locator("#cells").tap({ position: { x: 65, y: 12 } });
    await touchCell();
    await player.sees("Pick a colour with the buttons", "Moves 0/25");
    await player.press("Let me tap cells");
    await touchCell();
    await player.sees("Moves 1/25");
  });
});

test("a win after undo is aided and sets no best", async ({ player }) => {
  await player.visit("classic-7");
  await player.press("Red", "Undo", "Redo");
  await player.sees("Moves 1/25", "Aided");
  await player.type(["Control+z", ...WIN]);
  await player.sees("You win!", "Aided");
  await player.press("New game");
  await player.sees("Best score –");
});

for (const action of ["New game", "Restart"]) {
  test(`${action} can be taken back`, async ({ player, page }) => {
    await player.visit("classic-7");
    await player.press("Magenta", "Cyan", action);
    await player.sees("Moves 0/25");
    await player.press("Resume that game");
    await player.sees("Moves 2/25");
    await expect(page).toHaveURL(/#classic-7$/);
  });
}

test("the ripple ends on the true board, however fast the moves come", async ({ player }) => {
  await player.visit("classic-7");
  await player.type(WIN.slice(0, 12));
  await expect.poll(() => player.cells()).toMatch(new RegExp(`^${WIN[11]}{2}`));
  await expect
    .poll(async () => (await player.paintedCells(14, 14)) === (await player.cells()))
    .toBe(true);
});

test("with reduced motion a move is whole at once", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.requestAnimationFrame = () => 0;
  });
  await player.win("classic-7");
  expect(await player.paintedCells(14, 14)).toBe(WIN.at(-1).repeat(196));
  await page.waitForTimeout(600); // Confetti would have been thrown by now.
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("codes give their pinned boards, on the screen and to a screen reader", async ({ player }) => {
  const bbc = vectors("bbc.txt").map(([time, , cells]) => [`bbc-${time}`, cells]);
  for (const [code, cells] of [...vectors("dealt.txt"), ...bbc]) {
    await player.visit(code);
    const width = Number(code.match(/(\d+)x/)?.[1] ?? Math.sqrt(cells.length));
    await expect.poll(() => player.cells()).toBe(cells);
    await expect.poll(() => player.paintedCells(width, cells.length / width)).toBe(cells);
  }
});

test("BBC Micro has the original's colours and both its endings", async ({ player, page }) => {
  await player.visit();
  await player.press(/^Mode/, /^BBC Micro/);
  await expect(page).toHaveURL(/#bbc-\d+$/);
  await expect(player.button("Green")).toHaveCSS("background-color", "rgb(0, 255, 0)");
  await player.sees("Moves: 0/25");
  await player.win("bbc-42");
  await player.sees("Moves:21/25 You win!");
  await player.type(`r${"12".repeat(13)}`);
  await player.sees("Moves:25/25 You lose");
});

test("a finish that is watched past the BBC Micro's limit claims no win", async ({ player }) => {
  await player.visit(`bbc-42:${"13".repeat(5)}`);
  await player.press("Hint", /^Watch/, "Pause");
  await player.type(["End"]);
  await player.sees("Flooded 100%");
  await expect(player.page.locator("#bbc-line")).toHaveText(/^Moves:(2[6-9]|3\d)\/25$/);
});

test("a finished board shows how it was flooded, lighter with each move", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.finish("board-4x2-r0c0-l3-12341234", "234");
  const picture = page.getByRole("img", { name: "How the board was flooded" });
  const lightness = await picture.evaluate((canvas) =>
    [0, 1, 2, 3].map((column) => {
      const x = ((column + 0.1) * canvas.width) / 4;
      const [red, green, blue] = canvas.getContext("2d").getImageData(x, 20, 1, 1).data;
      return 0.21 * red + 0.72 * green + 0.07 * blue;
    }),
  );
  for (const column of [1, 2, 3]) {
    expect(lightness[column]).toBeGreaterThan(lightness[column - 1] + 30);
  }
});

test("a game with more colours than moves says so, unaided, and can be reviewed", async ({
  player,
  page,
}) => {
  await player.visit("classic-7");
  await player.type(idle(19));
  await expect(player.button("Review")).toBeHidden();
  await player.type("3");
  await player.sees("cannot be won: 6 colours are left, and only 5 moves", "Restart");
  await expect(page.locator("#aided-counter")).toBeHidden();
  await player.press("Review");
  await player.sees("slipped away at move 5");
  await player.press("Back", "Records");
  await player.sees("Played 1 Won 0");
});

test("Custom deals a preset or any shape, and a refusal keeps the form open", async ({
  player,
  page,
}) => {
  await player.visit("classic-7");
  await player.press(/^Mode/, /^Custom/);
  await player.choose("Size", "Small");
  await player.choose("Start from", "The centre");
  await player.choose("Move limit", "Gentle");
  await player.press("Deal");
  await player.sees("Custom 8×8, 6 colours, from the centre");

  await player.press(/^Mode/, /^Custom/);
  await page.getByLabel("Height").fill("5");
  await expect(page.getByLabel("Small")).not.toBeChecked();
  await page.getByRole("spinbutton", { name: "Colours" }).fill("10");
  await player.choose("Start from", "The corner");
  await player.choose("Move limit", "A number");
  await page.getByLabel("Moves allowed").fill("2");
  await player.press("Deal");
  await expect(page.getByRole("dialog")).toContainText("No board was found to win within 2 moves");
  await player.choose("Move limit", "Hard");
  await expect(page.getByRole("dialog")).not.toContainText("No board was found");
  await player.press("Deal");
  await expect(page).toHaveURL(/#custom-8x5-c10-l\d+-\d+$/);
  await expect(player.button("White")).toBeVisible();
  await expect(page.getByRole("alert")).toBeEmpty();
  await player.press("Hint");
  await player.sees("with none to spare");
});
