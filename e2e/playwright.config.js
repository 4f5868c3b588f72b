import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  globalSetup: "./support/setup.js",
  outputDir: "../test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since these only bound a failure: no test waits for a fixed time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // Filling the offline cache would slow every test, so those that need it ask for it.
  use: { launchOptions, actionTimeout: 30_000, serviceWorkers: "block" },
});
