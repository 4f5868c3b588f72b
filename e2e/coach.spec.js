import { idle, LOST, nameOf, SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const WIN = SHORTEST["classic-7"];
const PAR = WIN.length;
/** One idle move more than the limit forgives, and then perfect play. */
const SLIP = 26 - PAR;
const SLOPPY = (idle(SLIP) + WIN).slice(0, 25);

test("hints finish in exactly the moves that they promise", async ({ player }) => {
  await player.visit("classic-7");
  await player.press("Hint");
  await player.sees(`finishes in ${PAR} moves, with ${25 - PAR} to spare`, "Aided");
  for (let move = 0; move < PAR; move += 1) await player.takeHint();
  await player.sees("You win!", `Moves ${PAR}/25`, "Aided");
});

test("a finish can be watched, and leaves the game as it was", async ({ player }) => {
  await player.visit(`classic-7:${WIN.slice(0, -3)}`);
  await player.press("Hint", /^Watch/);
  await player.sees("A shortest finish: 3 moves", "Flooded 100%");
  await player.press("Previous");
  await player.sees(`Moves ${PAR - 1}/25`);
  await player.press("Back");
  await player.sees(`Moves ${PAR - 3}/25`);
});

test("a sloppy game is reviewed, resumed from the slip and won", async ({ player, page }) => {
  await player.finish("classic-7", SLOPPY);
  await player.sees("1 move short", `Par is ${PAR}`);
  await player.press("Review");
  await player.sees(`${SLIP} over par`, `slipped away at move ${SLIP}`, "Limit 25");
  await player.sees(`Move ${SLIP}:`, "This let the win slip away");
  // The move has one number on the screen.
  await expect(page.locator("#moves")).toBeHidden();
  await expect(page.locator(".chip.costly")).toHaveCount(SLIP);
  await player.sees("Which colour was better?");
  await expect(page.locator("[data-mark=perfect]")).toHaveCount(0);
  await player.press(nameOf(WIN[0]));
  await expect(player.button(nameOf(WIN[0]))).toHaveAccessibleDescription("Perfect here");
  await expect(player.button(nameOf(SLOPPY[SLIP - 1]))).toHaveAccessibleDescription("Costs a move");

  await player.press("Try from here");
  await player.sees("Practice", `Your move ${SLIP} again`);
  await player.type(WIN);
  await player.sees("You win!", "Moves 25/25", "Aided");
});

test("the review steps by buttons, keys, a tap and a drag", async ({ player, page }) => {
  await player.finish("classic-7", SLOPPY);
  await player.press("Review");
  await player.sees("slipped away");
  await player.type(["ArrowRight"]);
  await player.sees(`Move ${SLIP + 1}:`, "Perfect");
  await player.type(["ArrowLeft", "ArrowLeft"]);
  await player.sees(`Move ${SLIP - 1}:`, "This cost a move");
  await player.type(["End"]);
  await player.sees("The end", "Moves still needed: 1");

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  const over = (move) => page.mouse.move(x + ((move - 0.5) * width) / 26, y + 20);
  await over(12);
  await page.mouse.down();
  await page.mouse.up();
  await player.sees("Move 12:");
  await page.mouse.down();
  await over(20);
  await player.sees("Move 20:");
  await page.mouse.up();
  await player.press("Previous costly move");
  await player.sees(`Move ${SLIP}:`);
  await expect(player.button("Next costly move")).toHaveAttribute("aria-disabled", "true");
});

test("each reason is marked on the board by shape, with its numbers, and in words", async ({
  player,
  page,
}) => {
  const marks = page.getByRole("img", { name: /^Marked/ });
  const dots = async () =>
    (await marks.locator(".dots").last().getAttribute("d")).split("M").length - 1;
  await player.finish("classic-7", LOST);
  await player.press("Review", "Show me");
  await player.sees("No simple rule shows why");
  await expect(page.locator(".finishes ol")).toHaveCount(2);
  await player.press("Watch blue");
  await player.sees("A shortest finish");
  await player.press("Back", "Next costly move", "Show me");
  await player.sees("Cyan takes the last 22 cells");
  expect(await dots()).toBe(22);

  await player.finish("classic-2", `${"123456".repeat(4)}1`);
  await player.press("Review");
  await player.sees("over par");
  await player.type(["Home", ...Array(11).fill("ArrowRight"), "j"]);
  await player.sees("The farthest cell is 11 moves away");
  await expect(marks).toHaveAccessibleName(/row 14, column 13, and the route to it: Green, /);
  await expect(marks.locator("text")).toHaveText([...Array(11).keys()].map((n) => `${n + 1}`));
  const target = await marks.locator(".target").boundingBox();
  const cells = await page.locator("#cells").boundingBox();
  expect(Math.floor((14 * (target.y + target.height / 2 - cells.y)) / cells.height)).toBe(13);
  await player.type(["End"]);
  await expect(marks).toBeHidden();
});

test("in a review, pointing at a colour shows what it does, and pressing it holds that", async ({
  player,
  page,
}) => {
  await player.finish("classic-7", idle(1) + WIN);
  await player.press("Review");
  await player.sees("Which colour was better?");
  await player.button("Magenta").hover();
  await player.sees("Magenta takes 1 cell");
  await page.mouse.move(0, 0);
  await player.sees("Which colour was better?");
  await player.press("Yellow", "Watch yellow");
  await player.sees(`starts with yellow: ${PAR + 1} moves`);
});

test("after Try from here each move is judged, and a costly one goes back with a tap", async ({
  player,
  page,
}) => {
  await player.finish("classic-7", idle(1) + WIN);
  await player.press("Review", "Try from here", "Yellow");
  await player.sees("Yellow cost a move", "Yellow takes no cells here");
  await expect(page.getByRole("img", { name: /^Marked/ })).toBeVisible();
  await player.press("Try move 1 again", "Magenta");
  await player.sees("Move 1 was perfect", "Moves 1/25");
});

test("a coached game that is lost ends on its lesson, and a way back", async ({ player, page }) => {
  await player.finish("board-3x2-r0c0-l2-122333", "32");
  await player.press("Review");
  await player.type(["Home"]);
  await player.press("Try from here", "Green", "Red");
  await player.sees("1 move short", "Red let the win slip away", "Red takes no cells here");
  await expect(page.locator("#flood-picture")).toBeHidden();
  await player.press("Try move 2 again", "Yellow");
  await player.sees("You win!");
});

test("a hint says when the win is gone, and offers the last position that could be won", async ({
  player,
}) => {
  await player.visit(`classic-7:${idle(SLIP + 2)}`);
  await player.press("Hint");
  await player.sees("The win is gone");
  await player.press(`Try move ${SLIP} again`);
  await player.sees(`Moves ${SLIP - 1}/25`);
});

test("a first loss offers the method, whose two boards lead to a practice game", async ({
  player,
  page,
}) => {
  await player.finish("classic-7", LOST);
  await player.press("Learn the method");
  for (const rule of ["Finish off a colour if all", "bring the most new cells into touch"]) {
    await player.sees(rule);
    const moves = Number((await page.locator("#limit").textContent()).slice(1));
    for (let move = 0; move < moves; move += 1) await player.takeHint();
    await player.type("n");
  }
  await player.sees("Practice", "Each move is judged", "Aided");
  await player.press("Help");
  await expect(player.button("Try it")).toHaveCount(2);
});

test("Records charts each game, names the next habit and leads to its drills", async ({
  player,
  page,
}) => {
  for (let seed = 0; seed < 8; seed += 1) {
    await player.visit(`custom-8x8-c5-l60-${seed}`);
    await page.evaluate(() => {
      const colours = document.querySelectorAll(".colour");
      for (let move = 0; move < 60; move += 1) colours[move % 5].click();
    });
    await player.sees("over par");
  }
  await player.press("Records");
  await player.sees("Your next habit: Finish off a colour", /Finish off a colour\s+\d+ of \d+/);
  await expect(page.locator("#progress-chart i")).toHaveCount(8);
  await player.press("Practise this in Drills");
  await player.sees("Finish off a colour if all");
});

test("a drill is judged, counts a step, and is no game in the totals", async ({
  player,
  page,
  browser,
  seat,
}) => {
  await player.visit("classic-7");
  await player.press(/^Mode/, /^Drills/);
  await player.sees("Level 1", "Finish off a colour");
  const moves = Number((await page.locator("#limit").textContent()).slice(1));

  // A friend opens the same drill, and takes the hints.
  const profile = await browser.newContext();
  const friend = await seat(profile);
  await friend.visit(new URL(page.url()).hash.slice(1));
  for (let move = 0; move < moves; move += 1) await player.type(await friend.takeHint());
  await friend.sees("Not clean");
  await profile.close();

  await player.sees("Clean finish");
  await expect(page.getByRole("img", { name: "Level 1, step 1 of 3" })).toBeVisible();
  await player.press("Next drill", "Records");
  await player.sees("Moves 0/", "Played 0");
});

test("par can be shown during play", async ({ player, page }) => {
  await player.visit("bbc-1000");
  await player.press("Settings");
  await page.getByLabel("Show par during play").check();
  await player.sees("Par 23");
});

test("on 64×64 with 16 colours play goes on while the coach thinks, and a hint is unproved", async ({
  player,
}) => {
  await player.visit("custom-64x64-c16-7");
  await player.type("h1h2hah");
  await expect(player.page.locator("#status")).toContainText("Moves 3");
  await expect(player.page.locator("#messages")).toHaveText(
    /finishes in at most \d+ moves. Unproved/,
    { timeout: 120_000 },
  );
});

test.describe("when a file does not load", () => {
  test("the worker's loss is told, play goes on, and the coach recovers", async ({
    player,
    context,
  }) => {
    await context.route("**/worker.js", (route) => route.abort());
    await player.visit("classic-7");
    await player.sees("The coach could not start");
    await player.press("Dismiss", "Hint");
    await player.sees("The coach could not start");
    await expect(player.button("Cancel")).toBeHidden();
    await player.type(WIN[0]);
    await player.sees("Moves 1/25");
    await context.unroute("**/worker.js");
    await player.press("Hint");
    await player.sees(`finishes in ${PAR - 1} moves`);
  });

  test("a slow coach can be cancelled", async ({ player, context }) => {
    await context.route("**/worker.js", () => {});
    await player.visit("classic-7");
    await player.press(/^Mode/, /^Custom/, "Deal");
    await player.sees("Dealing a board…");
    await player.press("Close", "Cancel");
    await expect(player.button("Cancel")).toBeHidden();
    await player.sees("Moves 0/25");
  });

  for (const file of ["*.wasm", "session.js"]) {
    test(`the loss of ${file} is told`, async ({ player, page }) => {
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      await page.goto(player.address);
      await player.sees("Floodit could not start", "did not load");
    });
  }

  test("the first move needs none of the later files, whose loss is told", async ({
    player,
    page,
  }) => {
    await page.route("**/later.js", (route) => route.abort());
    await page.goto(`${player.address}#classic-7`);
    await player.sees("Part of the game did not load");
    await player.press("Magenta");
    await page.unroute("**/later.js");
    await player.press("Reload");
    await player.untilLoaded();
    await player.sees("Moves 1/25");
  });

  test("a browser without WebAssembly is told", async ({ player, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(player.address);
    await player.sees("It needs WebAssembly");
  });
});
