// Firefox and WebKitGTK as a system installs them, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "./browser.js";

/** For each browser, the programs that it needs, its driver first, and what to ask the driver for. */
export const BROWSERS = {
  Firefox: {
    programs: [process.env.GECKODRIVER || onPath("geckodriver"), onPath("firefox-esr", "firefox")],
    capabilities: (binary) => ({
      browserName: "firefox",
      "moz:firefoxOptions": { binary, args: ["-headless"] },
    }),
  },
  WebKit: {
    programs: [onPath("WebKitWebDriver"), onPath("Xvfb")],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

/** Starts a browser with a new profile. */
export async function launch(name) {
  const { programs, capabilities } = BROWSERS[name];
  const children = [];
  const env = { ...process.env, LANGUAGE: "en_GB" };
  if (name === "WebKit") {
    const screen = spawn(programs[1], ["-displayfd", "1", "-screen", "0", "1024x900x24"]);
    children.push(screen);
    env.DISPLAY = `:${(await once(createInterface(screen.stdout), "line"))[0]}`;
  }
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  children.push(spawn(programs[0], [`--port=${port}`], { env, stdio: "ignore" }));
  const end = () => children.reverse().map((child) => child.kill());
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
    const builder = new Builder().usingServer(address).withCapabilities(capabilities(programs[1]));
    const driver = await builder.build();
    await driver.manage().window().setRect({ width: 500, height: 850 });
    return { visitor: new Visitor(driver), stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}

/** As much of a `Player` as the short suite needs. */
class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** Runs a function in the page. */
  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  async visit(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.has("body.complete");
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.has("body.complete");
  }

  has(selector) {
    const count = async () => (await this.driver.findElements(By.css(selector))).length;
    return expect.poll(count, selector).toBeGreaterThan(0);
  }

  async click(selector) {
    await expect(() => this.driver.findElement(By.css(selector)).click()).toPass({
      timeout: 30_000,
    });
  }

  /** Chooses a file, as its picker would. */
  async upload(selector, path) {
    await this.run(
      (selector) => document.querySelector(selector).removeAttribute("hidden"),
      selector,
    );
    await this.driver.findElement(By.css(selector)).sendKeys(path);
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  async sees(...texts) {
    const body = await this.driver.findElement(By.css("body"));
    const text = async () => (await body.getText()).replace(/\s+/g, " ");
    for (const each of texts) await expect.poll(text).toContain(each);
  }

  async screenshot() {
    return Buffer.from(await this.driver.takeScreenshot(), "base64");
  }
}
