import { readFileSync } from "node:fs";
import { SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

const VERSION_1 = new URL("../crates/game/tests/fixtures/version-1.json", import.meta.url);
const NEWER = '{"format":"floodit","version":99,"more":true}';
const UNREADABLE = {
  truncated: ['{"format":"floodit","version":1,"settings":{"the', "it is damaged"],
  foreign: ['{"tiles":[2,4,8]}', "it is not a Floodit document"],
};

const finished = async (player) => JSON.parse(await player.stored())?.finished.length;

/** Puts `text` in the storage before the game has ever run. */
async function plant(player, text) {
  await player.page.goto(`${player.address}icons/icon.svg`);
  await player.page.evaluate((text) => localStorage.setItem("floodit", text), text);
}

test("a move made just before a reload is kept", async ({ player, page }) => {
  await player.visit("classic-7");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    document.querySelector("[aria-label=Magenta]").click();
    location.reload();
  });
  await reloaded;
  await player.sees("Moves 1/25");
});

test("a move made just before the tab closes is kept", async ({ player, page, context, seat }) => {
  await player.visit("classic-7");
  await player.type("56");
  const other = await seat(context);
  await page.close({ runBeforeUnload: true });
  await other.page.goto(`${other.address}icons/icon.svg`);
  await expect.poll(() => other.stored()).toContain('"moves":"56"');
  await other.visit();
  await other.sees("Moves 2/25");
});

test("two tabs finish games at once and lose neither", async ({ player, context, seat }) => {
  const other = await seat(context);
  await Promise.all([player.win("classic-7"), other.win("bbc-42")]);
  await expect.poll(() => finished(player)).toBe(2);
  await player.reload();
  await player.press("Records");
  await expect(player.button(/Won in/)).toHaveText([/Classic|BBC/, /Classic|BBC/]);
});

test("a game that another tab writes over is put back", async ({ player, context, seat }) => {
  await player.visit("classic-7");
  await expect.poll(() => finished(player)).toBe(0);
  const stale = await player.stored();
  await player.win("classic-7");
  await expect.poll(() => finished(player)).toBe(1);
  const other = await seat(context);
  await plant(other, stale);
  await expect.poll(() => finished(other)).toBe(1);
});

test("denied storage is told once, and play goes on", async ({ player, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    navigator.locks.request = async () => refuse();
  });
  await player.visit("classic-7");
  await player.sees("cannot save here: this browser’s storage is turned off");
  await player.press("Dismiss");
  await player.type(SHORTEST["classic-7"]);
  await player.sees("You win!");
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await expect(player.button("Dismiss")).toHaveCount(0);
});

test("full storage is told, and the game is saved once there is room", async ({ player, page }) => {
  await player.visit("classic-7");
  await expect.poll(() => finished(player)).toBe(0);
  await page.evaluate(() => {
    let ballast = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {}
    }
  });
  await player.win("classic-7");
  await player.sees("storage is full");
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await player.press("New game");
  await expect.poll(() => finished(player)).toBe(1);
});

for (const [kind, [text, cause]] of Object.entries(UNREADABLE)) {
  test(`a ${kind} document is set aside, not overwritten`, async ({ player }) => {
    await plant(player, text);
    await player.win("classic-7");
    await player.sees(cause, "floodit-unreadable-1");
    await expect.poll(() => finished(player)).toBe(1);
    expect(await player.stored("floodit-unreadable-1")).toBe(text);
  });
}

test("a newer document is left untouched", async ({ player }) => {
  await plant(player, NEWER);
  await player.win("classic-7");
  await player.reload();
  await player.sees("newer version of Floodit");
  expect(await player.stored()).toBe(NEWER);
});

test("import refuses bad documents by name and loses nothing", async ({ player }) => {
  await player.win("classic-7");
  await player.press("Records");
  for (const [text, cause] of [
    ...Object.values(UNREADABLE),
    [NEWER, "it is from a newer version"],
  ]) {
    await player.importFile(text);
    await player.sees(`That cannot be imported: ${cause}`);
  }
  await expect(player.button(/Won in/)).toHaveCount(1);
});

test("an export imports elsewhere once, and its games reopen", async ({
  player,
  page,
  browser,
  seat,
}) => {
  await player.win("classic-7");
  await player.visit("bbc-42");
  await player.type("31");
  const download = page.waitForEvent("download");
  await player.press("Records", "Export");
  const text = readFileSync(await (await download).path(), "utf8");

  const profile = await browser.newContext();
  const other = await seat(profile);
  await other.visit();
  await other.press("Records");
  await other.importFile(text);
  await other.sees(
    "Imported 1 finished game",
    "Played 1 Won 1",
    `Classic ${26 - SHORTEST["classic-7"].length}`,
  );
  await other.importFile(text);
  await other.sees("no new finished games");
  await other.press(/Won in/);
  await other.sees("Right on par");
  await other.press("Records", /2 moves made/);
  await other.sees("BBC Micro", "Moves 2/25");
  await profile.close();
});

test("an export that was saved as UTF-16 imports", async ({ player }) => {
  await player.visit("classic-7");
  await player.press("Records");
  await player.importFile(Buffer.from(`\ufeff${readFileSync(VERSION_1, "utf8")}`, "utf16le"));
  await player.sees("Imported 7 finished games");
});

test("an import that does not fit is not called a success", async ({ player, page }) => {
  await player.visit("classic-7");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await player.press("Records");
  await player.importFile(readFileSync(VERSION_1, "utf8"));
  await expect(page.getByRole("dialog")).toContainText("Nothing was imported");
  await player.sees("Played 0");
});
