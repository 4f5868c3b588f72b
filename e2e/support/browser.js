// Which Chromium to drive: $CHROMIUM, else one on the PATH, else Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell first. For each test's profile the whole browser builds a window, and loads
// two pages for its address bar, which together cost more than the test.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"];

const folders = (process.env.PATH ?? "").split(delimiter);

/** The first of these programs that is on the PATH. */
export const onPath = (...names) =>
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

// The game shares links only when it is not on loopback, so one name stands in for a real host.
const args = ["--host-resolver-rules=MAP floodit.test 127.0.0.1", "--no-proxy-server"];

export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath(...NAMES),
  // Without a graphics card, Chromium would emulate one for every frame.
  args: [...args, "--disable-gpu"],
};

/** The browser as players have it: for measurements, and for what the shell lacks. */
export const wholeBrowser = {
  executablePath: process.env.CHROMIUM || onPath(...NAMES.slice(1)),
  args,
};
