// Playwright's `test`, with the game served. Every test also checks that the page threw nothing,
// broke no security policy and asked nothing of another host.

import { test as base, expect } from "@playwright/test";
import { clockAt, NOW } from "./clock.js";
import { Player } from "./player.js";
import { host, serve } from "./servers.js";

/** A fixture that starts a server and stops it afterwards. */
function running(start) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  return async ({}, use) => {
    const server = await start();
    await use(server);
    server.stop();
  };
}

/** Runs in the page. */
function settleIn(time) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root { --settle: ${time} !important }`);
  document.adoptedStyleSheets = [sheet];
}

export const test = base.extend({
  server: [running(serve), { scope: "worker" }],
  site: running(host),
  /** What the page's clock says as the test begins, or null if the test sets it. */
  now: [NOW, { option: true }],
  /** For how long a new control ignores taps. Only the tests of that have reason to wait. */
  settle: ["0s", { option: true }],

  /** Seats a player at a new tab of a browser profile. */
  seat: async ({ server, now, settle }, use) => {
    const [faults, clock, profiles] = [[], now ? clockAt(now) : "", new Set()];
    await use(async (context, address = server.address) => {
      if (!profiles.has(context))
        await context.addInitScript(`${clock}; (${settleIn})("${settle}")`);
      profiles.add(context);
      context.on("request", (request) => {
        const url = request.url().replace(/^blob:/, "");
        if (!url.startsWith(address)) faults.push(`requested ${url}`);
      });
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      return new Player(page, address);
    });
    expect(faults).toEqual([]);
  },

  player: async ({ context, seat }, use) => use(await seat(context)),
  page: async ({ player }, use) => use(player.page),
});

export { expect };
