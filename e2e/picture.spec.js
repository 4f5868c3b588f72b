import UPNG from "upng-js";
import { faults } from "./support/faults.js";
import { SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const ROWS = ["123412", "243133", "314241", "421324", "134213", "241342"];
const CELLS = ROWS.join("");
const FILLS = { 1: [130, 10, 20], 2: [40, 160, 70], 3: [120, 50, 200], 4: [250, 220, 50] };
const HIDDEN = ROWS.with(2, "314?41");
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A PNG file of `rows` as cells of 24 pixels in a white margin. An unknown colour is black. */
function shot(rows) {
  const pixels = new Uint8Array(204 * 204 * 4).fill(255);
  for (let y = 0; y < 144; y += 1) {
    for (let x = 0; x < 144; x += 1) {
      const fill = FILLS[rows[Math.floor(y / 24)][Math.floor(x / 24)]] ?? [0, 0, 0];
      pixels.set(fill, ((y + 30) * 204 + x + 30) * 4);
    }
  }
  return Buffer.from(UPNG.encode([pixels.buffer], 204, 204, 0));
}

async function choose({ page }, buffer) {
  await page.keyboard.press("o");
  const chooser = page.waitForEvent("filechooser");
  await page.locator("#open-picture").click();
  await (await chooser).setFiles({ name: "shot.png", mimeType: "image/png", buffer });
}

/** Where a cell of a small picture's board is on the screen. */
async function centreOf({ page }, row, column, side = 6) {
  const { x, y, width } = await page.getByRole("application").boundingBox();
  const along = (cells) => ((cells + 1.1) * width) / (side + 1.2);
  return [x + along(column), y + along(row)];
}

async function fill({ page }, label, value) {
  const field = page.locator("#editor").getByRole("spinbutton", { name: label });
  await field.fill(String(value));
  await field.blur();
}

/** Plays the editor's board, whose link is `code` and then its colours. */
async function plays(player, code) {
  await player.page.locator("#editor").getByRole("button", { name: "Play" }).click();
  await expect(player.page).toHaveURL(new RegExp(`#${code}\\+[-0-9a-f]+$`));
}

async function reopen({ page }) {
  await page.keyboard.press("o");
  await page.locator("#open-blank").click();
  await expect(page.getByRole("application")).toBeFocused();
}

test("a finger corrects a screenshot's board, which then wears its colours", async ({
  browser,
  seat,
}) => {
  const phone = await browser.newContext(PHONE);
  const player = await seat(phone);
  const { page } = player;
  await player.visit("classic-7");
  await choose(player, shot(HIDDEN));
  await player.sees("Read as 6×6 in 5 colours. Check the cell marked “?”.");
  expect(await page.evaluate(faults)).toEqual([]);

  await player.button("Colour 2").tap();
  await page.touchscreen.tap(...(await centreOf(player, 2, 3)));
  await expect(page.locator("#editor")).not.toContainText("marked");
  await player.button("Start").tap();
  await page.touchscreen.tap(...(await centreOf(player, 5, 1)));
  await fill(player, "Moves left", 12);
  await plays(player, `board-6x6-r5c1-l12-${CELLS}`);
  await expect(page.locator(".colour")).toHaveCount(4);
  await expect(player.button("Red")).toHaveCSS("background-color", "rgb(130, 10, 20)");
  await phone.close();
});

test("the work outlasts a tap outside and Play, and a typed size a touch", async ({
  browser,
  seat,
}) => {
  const phone = await browser.newContext(PHONE);
  const player = await seat(phone);
  const { page } = player;
  await player.visit("classic-7");
  await choose(player, shot(HIDDEN));
  await player.button("Colour 2").tap();
  await page.touchscreen.tap(...(await centreOf(player, 2, 3)));
  await fill(player, "Moves left", 12);
  await page.touchscreen.tap(180, 2);
  await expect(page.locator("#editor")).toBeHidden();
  await reopen(player);
  await plays(player, `board-6x6-r0c0-l12-${CELLS}`);
  expect(page.url()).toContain("+820a14-28a046-7832c8-fadc32");

  await page.locator("#panel").getByRole("button", { name: "Edit board" }).tap();
  await page.locator("#editor").getByRole("spinbutton", { name: "Height" }).fill("5");
  await page.touchscreen.tap(...(await centreOf(player, 1, 1)));
  await player.sees("Read as 6×5");
  const width = async () => (await page.getByRole("application").boundingBox()).width;
  const before = await width();
  await page.locator("#editor").getByRole("button", { name: "Zoom in" }).tap();
  expect(await width()).toBeGreaterThan(1.4 * before);

  await player.button("Clear").tap();
  await page.getByRole("application").focus();
  await player.type(["2"]);
  await plays(player, "board-6x5-r0c0-l12-1*21*");
  await page.keyboard.press("n");
  await expect(page.locator("#panel").getByRole("button", { name: "Edit board" })).toBeHidden();
  await phone.close();
});

test("keys correct a cell, the size and the origin, and undo", async ({ player }) => {
  await player.visit("classic-7");
  await choose(player, shot(HIDDEN));
  await player.sees("Read as 6×6");
  await player.type("n");
  await player.sees("Row 3, column 4: colour 5, doubtful");
  await player.type(["2", "ArrowUp", "s", "4", "Control+z"]);
  await fill(player, "Height", 5);
  await player.sees("Read as 6×5");
  await player.page.locator("#editor").getByRole("button", { name: "Undo" }).click();
  await plays(player, `board-6x6-r1c4-${CELLS}`);
});

test("a board is drawn from nothing, and outlasts its sheet", async ({ browser, seat }) => {
  const profile = await browser.newContext({ serviceWorkers: "block" });
  const player = await seat(profile);
  const { page } = player;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await player.visit("classic-7");
  expect(requests.filter((url) => /(js|css|engine)\/picture/.test(url))).toEqual([]);
  await reopen(player);
  await player.type(["Enter"]);
  await player.sees("A board needs at least two colours.");
  await fill(player, "Width", 3);
  await fill(player, "Height", 2);
  await page.getByRole("application").focus();
  await player.type([..."134", "Escape"]);

  await reopen(player);
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  await page.mouse.move(x + width * 0.5, y + height * 0.75);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.9, y + height * 0.75);
  await page.mouse.up();
  await plays(player, "board-3x2-r0c0-134122");
  await profile.close();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a picture is pasted, dropped or shared", async ({ context, player }) => {
    const { page } = player;
    await player.visit("classic-7");
    await player.untilOffline();
    await context.setOffline(true);
    for (const way of ["paste", "drop", "share"]) {
      await page.evaluate(
        async ([way, bytes]) => {
          const file = new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" });
          const [data, body] = [new DataTransfer(), new FormData()];
          data.items.add(file);
          body.append("picture", file);
          if (way === "paste") dispatchEvent(new ClipboardEvent(way, { clipboardData: data }));
          if (way === "drop") dispatchEvent(new DragEvent(way, { dataTransfer: data }));
          if (way === "share") await fetch("share", { method: "POST", body });
        },
        [way, [...shot(ROWS)]],
      );
      if (way === "share") await page.reload();
      await player.sees("Read as 6×6 in 4 colours.");
      await player.type(["Escape"]);
      await expect(page.locator("#editor")).toBeHidden();
    }
  });
});

test("a bad picture is refused with its cause, and the game goes on", async ({ player }) => {
  const huge = `<svg xmlns="http://www.w3.org/2000/svg" width="8000" height="5001"/>`;
  await player.visit("classic-7");
  await player.page.locator("#picture-file").setInputFiles({
    name: "huge.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(huge),
  });
  await player.sees("past the limit of 40 megapixels");
  for (const [file, cause] of [
    [Buffer.from("no picture"), "not a picture"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "HEIC picture. Save it as PNG or JPEG."],
    [shot(Array(6).fill("111111")), "There is no board in this picture."],
  ]) {
    await player.type(["Escape"]);
    await choose(player, file);
    await player.sees(cause);
    await expect(player.page.locator("#editor .primary")).toBeHidden();
  }
  await expect(player.page).toHaveURL(/#classic-7$/);
});

test("a board too plain to find is read once its size is given", async ({ player }) => {
  await player.visit("classic-7");
  await choose(player, shot([...Array(3).fill("111222"), ...Array(3).fill("222333")]));
  await player.sees("There is no board in this picture.");
  await fill(player, "Width", 2);
  await fill(player, "Height", 2);
  await plays(player, "board-2x2-r0c0-1223");
});

test("the page reads its own screenshot, in the middle of a game", async ({ player }) => {
  await player.visit("classic-7");
  await player.type(SHORTEST["classic-7"].slice(0, 9));
  // A reload ends the ripple, and brings the table up to date.
  await player.reload();
  await expect.poll(() => player.cells()).toHaveLength(196);
  const cells = [...(await player.cells())];
  const order = [...new Set(cells)];
  await choose(player, await player.page.screenshot());
  await player.sees("Read as 14×14 in 6 colours.");
  await plays(player, `board-14x14-r0c0-${cells.map((cell) => order.indexOf(cell) + 1).join("")}`);
});
