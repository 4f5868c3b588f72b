// Retakes the README's pictures and the app's icons. Run it as `npm run pictures`, with the font
// Inter installed.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import UPNG from "upng-js";
import { launchOptions } from "../support/browser.js";
import { LOST, Player, SHORTEST } from "../support/player.js";
import { ROOT, serve } from "../support/servers.js";

const ICONS = join(ROOT, "crates/floodit/web/icons");
const PICTURES = join(ROOT, "docs/pictures");

const HERO = `
  body { display: flex; justify-content: space-between; margin: 0 }
  img { width: 286px; height: 558px; border: 8px solid #383d4f; border-radius: 26px }`;

/** Writes a screenshot with a palette of its own, which is a third of the size. */
function save(path, screenshot) {
  const image = UPNG.decode(screenshot);
  writeFileSync(
    path,
    Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256)),
  );
}

/** A screenshot of `html`, with nothing behind it. */
async function render(html, width, height, deviceScaleFactor) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.setContent(html);
  return page.screenshot({ omitBackground: true });
}

/** A screenshot of the game, in a new profile, once `play` has had its way. */
async function shoot([width, height], options, play) {
  const viewport = { width, height };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
    ...options,
  });
  await play(new Player(page, server.address));
  return page.screenshot();
}

/** A game, a reason from a review, the method, and a result. */
async function hero() {
  const phone = (colorScheme, play) =>
    shoot([390, 760], { hasTouch: true, isMobile: true, colorScheme }, play);
  const screens = [
    await phone("light", async (player) => {
      await player.visit("classic-0");
      await player.type(SHORTEST["classic-0"].slice(0, 9));
    }),
    await phone("dark", async (player) => {
      await player.finish("classic-7", LOST);
      await player.type("v");
      await player.sees("slipped away");
      await player.type(["ArrowDown", "j"]);
      await player.sees("new cells touch");
    }),
    await phone("light", async (player) => {
      await player.visit("classic-0");
      await player.button("Help").tap();
      await player.sees("Try it");
    }),
    await phone("dark", async (player) => {
      await player.visit("classic-0");
      for (const key of SHORTEST["classic-0"]) {
        await player.page.clock.fastForward(4000);
        await player.type(key);
      }
      await player.sees("Right on par");
    }),
  ];
  const images = screens.map(
    (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
  );
  return render(`<style>${HERO}</style>${images.join("")}`, 1256, 574, 1.5);
}

function bbc() {
  return shoot([560, 690], { colorScheme: "dark", deviceScaleFactor: 1.5 }, async (player) => {
    await player.visit("bbc-42");
    await player.type(SHORTEST["bbc-42"].slice(0, 9));
  });
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const icon = `<body style="margin: 0">${readFileSync(join(ICONS, "icon.svg"))}`;
  for (const side of [192, 512])
    save(join(ICONS, `icon-${side}.png`), await render(icon, side, side, 1));
  mkdirSync(PICTURES, { recursive: true });
  save(join(PICTURES, "hero.png"), await hero());
  save(join(PICTURES, "bbc.png"), await bbc());
} finally {
  await browser.close();
  server.stop();
}
execFileSync("cargo", ["xtask", "terminal-picture"], { cwd: ROOT, stdio: "inherit" });
