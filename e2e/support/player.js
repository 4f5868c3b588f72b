// What a player can do and see, in the words of the page.

import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import UPNG from "upng-js";

export const WORDS = new URL("../../crates/game/words/", import.meta.url);
export const LANGUAGES = readdirSync(WORDS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export const NAMES =
  "Red Green Yellow Blue Magenta Cyan Black Grey Orange White Brown Pink Navy Teal Lilac Lime".split(
    " ",
  );
const SYMBOLS = "123456789abcdefg";

/** Shortest solutions, found by a solver other than the game's. */
export const SHORTEST = {
  "classic-7": "563212316432461321546",
  "daily-2026-12-25": "6163414253641214536",
  "classic-0": "64524162453246532145136",
  "bbc-42": "254521634264526143256",
};

/** Moves that gain nothing at the start of classic-7, whose origin touches only blue and magenta. */
export const idle = (count) => "13".repeat(count).slice(0, count);

/** A game of classic-7 that is lost late, a move at a time. */
export const LOST = "5631214231561432523146231";

export const nameOf = (symbol) => NAMES[SYMBOLS.indexOf(symbol)];

export class Player {
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  async visit(fragment = "") {
    await this.page.goto(this.address + (fragment && `#${fragment}`));
    await this.untilLoaded();
  }

  async reload() {
    await this.page.reload();
    await this.untilLoaded();
  }

  untilLoaded() {
    return this.page.locator("body.complete").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async type(keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async choose(group, option) {
    await this.page.getByRole("group", { name: group }).getByLabel(option, { exact: true }).check();
  }

  /** Waits until the page's visible text has each of `texts`. */
  async sees(...texts) {
    for (const text of texts) {
      await expect(this.page.locator("body")).toContainText(text, { useInnerText: true });
    }
  }

  async win(code) {
    await this.visit(code);
    await this.type(SHORTEST[code]);
    await this.sees("You win!");
  }

  /** Plays only the last of `moves`, which is quicker than the whole game but sets no best. */
  async finish(code, moves) {
    await this.visit(`${code}:${moves.slice(0, -1)}`);
    await this.type(moves.at(-1));
  }

  /** Two quick taps of a finger where these are now, whatever comes to lie there. */
  async tapTwice(first, second = first) {
    const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    const points = [middle(await first.boundingBox()), middle(await second.boundingBox())];
    const browser = await this.page.context().newCDPSession(this.page);
    // Their times are given, so that a busy machine cannot part them.
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await browser.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchStart" ? [points[step / 2]] : [],
        timestamp: start + 0.06 * step,
      });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** Asks for a hint and plays it, and returns its key. */
  async takeHint() {
    await this.type("h");
    const key = await this.page.locator("[data-mark=hint]").getAttribute("data-symbol");
    await this.type(key);
    return key;
  }

  /** The board as a screen reader has it, in the symbols of a code. */
  async cells() {
    const cells = await this.page.locator("[role=table] [role=cell]").allTextContents();
    return cells.map((cell) => SYMBOLS[NAMES.indexOf(cell.split(",")[0])]).join("");
  }

  /** The board as it is painted: the pixel near each cell's top, named by the button of that colour. */
  paintedCells(width, height) {
    return this.page.evaluate(
      ([width, height]) => {
        const buttons = [...document.querySelectorAll(".colour")];
        const symbols = new Map(
          buttons.map((b) => [getComputedStyle(b).backgroundColor, b.dataset.symbol]),
        );
        const canvas = document.getElementById("cells");
        return Array.from({ length: width * height }, (_, cell) => {
          const x = (((cell % width) + 0.5) * canvas.width) / width;
          const y = ((Math.floor(cell / width) + 0.1) * canvas.height) / height;
          const [r, g, b] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
          return symbols.get(`rgb(${r}, ${g}, ${b})`) ?? "?";
        }).join("");
      },
      [width, height],
    );
  }

  /** How many colours the screen shows in this square. */
  async coloursWithin(x, y, side) {
    const clip = { x, y, width: side, height: side };
    const [pixels] = UPNG.toRGBA8(UPNG.decode(await this.page.screenshot({ clip })));
    return new Set(new Uint32Array(pixels)).size;
  }

  /** Waits until the browser has kept what the game needs offline. */
  untilOffline() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  stored(key = "floodit") {
    return this.page.evaluate((key) => localStorage.getItem(key), key);
  }

  async importFile(text) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Import");
    await (await chooser).setFiles({
      name: "games.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  }
}
