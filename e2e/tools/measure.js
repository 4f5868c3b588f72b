// Measures the page in Chromium. Run it on a quiet machine as `npm run measure`, or name some of
// the measures: `npm run measure -- coach pc19`.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { wholeBrowser } from "../support/browser.js";
import { SHORTEST } from "../support/player.js";
import { serve } from "../support/servers.js";
import { installProbes } from "./probes.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 };
const SETTLING_MILLIS = 1500;
const PC19_TOTAL = 20_086;

const rank = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const ms = (millis) => `${millis.toFixed(millis < 100 ? 1 : 0)} ms`;
const spread = (times) =>
  `median ${ms(rank(times, 0.5))}, p99 ${ms(rank(times, 0.99))}, most ${ms(rank(times, 1))} (of ${times.length})`;
const rate = (gaps) =>
  `${((1000 * gaps.length) / gaps.reduce((a, b) => a + b)).toFixed(1)} frames a second, longest ${ms(rank(gaps, 1))}`;
const report = (name, figure) => console.log(`${name.padEnd(38)}${figure}`);
const probe = (page, name, argument) =>
  page.evaluate(([n, a]) => window.probes[n](a), [name, argument]);
const playable = (page) => page.evaluate(() => window.probes.playable);

/** Opens the game in a new profile, in place of any before it. */
async function visit(fragment, { slowdown = 1, address = server.address } = {}) {
  for (const context of browser.contexts()) await context.close();
  const page = await browser.newPage(PHONE);
  await page.addInitScript(installProbes);
  // Chromium's own start of a new profile would otherwise compete with the page's.
  await page.waitForTimeout(SETTLING_MILLIS);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${address}#${fragment}`);
  await playable(page);
  return page;
}

const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function reportMoves(page, where) {
  await untilCached(page);
  const { times, gaps } = await probe(page, "moves", 50);
  report(`A move's work, ${where}`, spread(times));
  report(`Play, ${where}`, rate(gaps));
}

const MEASURES = {
  /** Counts on the wire, so headers and the service worker's own fetches are included. */
  async transfer() {
    let received = "";
    const relay = createServer((near) => {
      const far = connect(Number(new URL(server.address).port), "127.0.0.1");
      far.on("data", (data) => {
        received += data.toString("latin1");
      });
      for (const socket of [near, far]) socket.on("error", () => {}).unref();
      near.pipe(far).pipe(near);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    const page = await visit("", { address: `http://127.0.0.1:${relay.address().port}/` });
    await untilCached(page);
    await probe(page, "hint");
    relay.close();
    const bodies = [...received.matchAll(/content-length: (\d+)/g)].map((found) =>
      Number(found[1]),
    );
    const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
    const files = kb(bodies.reduce((a, b) => a + b));
    report("First visit", `${kb(received.length)} with headers, ${files} without`);
  },

  async move() {
    await reportMoves(await visit(""), "Classic");
  },

  async throttled() {
    const times = [];
    while (times.length < 7) times.push(await playable(await visit("", { slowdown: 4 })));
    report("Playable, first visit, CPU ÷ 4", spread(times));
    const page = await visit("classic-7", { slowdown: 4 });
    await untilCached(page);
    const moves = await probe(page, "ripples", SHORTEST["classic-7"]);
    // The first frame handles the move and lays out the page, before any of the ripple shows.
    report("A move's first frame, CPU ÷ 4", spread(moves.map(([first]) => first)));
    report("Ripple after it, CPU ÷ 4", rate(moves.flatMap((gaps) => gaps.slice(1))));
    report("Both together, CPU ÷ 4", rate(moves.flat()));
  },

  async coach() {
    const times = await probe(await visit(""), "games", 200);
    for (const [name, each] of Object.entries(times)) report(`Classic ${name}`, spread(each));
  },

  async large() {
    const times = [];
    for (const seed of [1, 2, 3, 4, 5]) {
      // Off the line of par, and before par is known: the longest that a hint can take.
      times.push(await probe(await visit(`custom-64x64-c16-${seed}:1234`), "hint"));
    }
    report("Hint, 64×64×16", spread(times));
    const page = await visit("custom-64x64-c16-7");
    await page.evaluate(() =>
      setInterval(() => document.querySelector("[data-action=hint]").click(), 400),
    );
    await reportMoves(page, "64×64×16, coach busy");
  },

  async history() {
    const page = await visit("classic-7");
    for (const key of SHORTEST["classic-7"]) await page.keyboard.press(key);
    await page.goto(`${server.address}icons/icon.svg`);
    await page.evaluate(() => {
      const stored = JSON.parse(localStorage.getItem("floodit"));
      const [game] = stored.finished;
      stored.finished = Array.from({ length: 10_000 }, (_, n) => {
        const id = n.toString(16).padStart(16, "0");
        return { ...game, attempt: { ...game.attempt, id, stamp: game.attempt.stamp - n } };
      });
      localStorage.setItem("floodit", JSON.stringify(stored));
    });
    await page.goto(server.address);
    report("Playable, 10,000 games", ms(await playable(page)));
    await reportMoves(page, "10,000 games");
    await page.keyboard.press("l");
    await page
      .getByText(/^1000\d$/)
      .first()
      .waitFor();
  },

  async pc19() {
    if (!process.env.FLOODIT_BOARDS) return report("pc19", "skipped: $FLOODIT_BOARDS is not set");
    const boards = readFileSync(join(process.env.FLOODIT_BOARDS, "pc19.txt"), "utf8")
      .trim()
      .split(/\s+/);
    const { millis, total, proved } = await probe(await visit(""), "solve", boards);
    report("pc19", `${ms(millis)}, ${total} moves, ${proved} of ${boards.length} proved`);
    if (total !== PC19_TOTAL) throw new Error(`pc19's total must be ${PC19_TOTAL}`);
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
if (!names.every((name) => Object.hasOwn(MEASURES, name))) {
  throw new Error(`the measures are ${Object.keys(MEASURES).join(", ")}`);
}
const server = await serve();
const browser = await chromium.launch(wholeBrowser);
try {
  report("Chromium", browser.version());
  for (const name of names) await MEASURES[name]();
} finally {
  await browser.close();
  server.stop();
}
