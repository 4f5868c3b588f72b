// Measures the page in Chromium. Run it on a quiet machine as `npm run measure`, or name some of
// the measures: `npm run measure -- coach pc19`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { wholeBrowser } from "../support/browser.js";
import { Player, SHORTEST } from "../support/player.js";
import { serve } from "../support/servers.js";
import { bytesUntilPlayable, relayTo } from "../support/transfer.js";
import { installProbes } from "./probes.js";

const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 };
const SLOW = { offline: false, latency: 150, downloadThroughput: 200e3, uploadThroughput: 94e3 };
const SETTLING_MILLIS = 1500;
const PAR_MILLIS = 10_000;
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
async function visit(fragment, { slowdown = 1, network, address = server.address } = {}) {
  for (const context of browser.contexts()) await context.close();
  const page = await browser.newPage(PHONE);
  await page.addInitScript(installProbes);
  // Chromium's own start of a new profile would otherwise compete with the page's.
  await page.waitForTimeout(SETTLING_MILLIS);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (network) await tools.send("Network.emulateNetworkConditions", network);
  await page.goto(`${address}#${fragment}`);
  await page.locator("body.complete").waitFor();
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
  async transfer() {
    const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB with headers`;
    const page = await browser.newPage({ serviceWorkers: "block" });
    report("Until playable", kb(await bytesUntilPlayable(new Player(page, server.address))));
    const first = await relayTo(server.address);
    const player = new Player(await browser.newPage({ serviceWorkers: "block" }), first.address);
    await player.visit();
    await player.takeHint();
    report("Until the first hint", kb(first.bytes));
    const relay = await relayTo(server.address);
    await untilCached(await visit("", { address: relay.address }));
    report("All that is kept offline", kb(relay.bytes));
  },

  async network() {
    const times = [];
    while (times.length < 7) times.push(await playable(await visit("", { network: SLOW })));
    report("Playable, 1.6 Mbit/s, 150 ms", spread(times));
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
    const times = await probe(await visit(""), "games", 100);
    for (const [name, each] of Object.entries(times)) report(`Classic ${name}`, spread(each));
  },

  async drills() {
    const { climbing, practice } = await probe(await visit(""), "drills", 20);
    report("A drill's deal, levels 1 to 10", spread(climbing));
    report("A drill on a chosen habit", spread(practice));
  },

  async par() {
    const page = await visit("");
    await page.keyboard.press("p");
    await page.locator("[name=showPar]").check();
    await page.keyboard.press("Escape");
    for (const shape of ["28x28-c6", "24x24-c8"]) {
      const times = [];
      for (let seed = 1; seed <= 10; seed += 1) {
        times.push(await probe(page, "par", [`custom-${shape}-${seed}`, PAR_MILLIS]));
      }
      const proved = times.filter((millis) => millis < PAR_MILLIS).length;
      report(`Par, ${shape}`, `${proved} of 10 within 10 s, median ${ms(rank(times, 0.5))}`);
    }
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
