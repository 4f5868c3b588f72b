// A short suite for the other two engines. Each test leaves a screenshot in `test-results`.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { SHORTEST } from "./support/player.js";
import { host, program } from "./support/servers.js";
import { expect, test } from "./support/test.js";
import { BROWSERS, launch } from "./support/webdriver.js";

const WIN = SHORTEST["classic-7"];

for (const [name, { programs }] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.skip(
      !programs.every(Boolean) && !process.env.CI,
      `${name} or its driver is not installed`,
    );
    // They share one browser, whose start takes longer than all of them.
    test.describe.configure({ mode: "default" });
    let visitor;
    let stop;
    test.beforeAll(async () => {
      ({ visitor, stop } = await launch(name));
    });
    test.afterEach(async () => {
      writeFileSync(test.info().outputPath("screen.png"), await visitor.screenshot());
    });
    test.afterAll(() => stop?.());

    test("a game survives a reload, and is played to a win", async ({ server }) => {
      await visitor.visit(`${server.address}#classic-7`);
      await visitor.click(`.colour[data-symbol="${WIN[0]}"]`);
      await visitor.type(WIN.slice(1, 5));
      await visitor.reload();
      await visitor.sees("Moves 5/25");
      await visitor.type(WIN.slice(5));
      await visitor.sees("You win!");
    });

    test("the coach gives a hint and a review", async ({ server }) => {
      await visitor.visit(`${server.address}#bbc-42`);
      await visitor.click("[data-action=hint]");
      await visitor.sees(`finishes in ${SHORTEST["bbc-42"].length}`);
      await visitor.visit(`${server.address}#classic-0`);
      await visitor.type(`1${SHORTEST["classic-0"]}`);
      await visitor.click("[data-action=review]");
      await visitor.has("[data-scene=review]");
    });

    test("a drill is dealt and finished", async ({ server }) => {
      await visitor.visit(`${server.address}#classic-1`);
      await visitor.click("#choose");
      await visitor.click("[data-mode=drill]");
      await visitor.sees("Level 1");
      const code = await visitor.run(() => location.hash.slice(1));
      const moves = execFileSync(program(), ["solve", code], { encoding: "utf8", stdio: "pipe" });
      await visitor.type(moves.replace(/\s/g, ""));
      await visitor.sees("Clean finish");
    });

    test("it reads a screenshot of itself", async ({ server }) => {
      const picture = test.info().outputPath("board.png");
      await visitor.visit(`${server.address}#daily-2026-12-25`);
      writeFileSync(picture, await visitor.screenshot());
      await visitor.upload("#picture-file", picture);
      await visitor.click("#editor [type=submit]");
      await visitor.click("[data-action=hint]");
      await visitor.sees(`finishes in ${SHORTEST["daily-2026-12-25"].length}`);
    });

    test("it plays with its host gone", async () => {
      const site = await host();
      try {
        await visitor.visit(site.address);
        const isKept = () => visitor.run(() => Boolean(navigator.serviceWorker.controller));
        await expect.poll(isKept).toBe(true);
      } finally {
        site.stop();
      }
      await visitor.visit(`${site.address}#classic-7`);
      await visitor.click("[data-action=hint]");
      await visitor.sees(`finishes in ${WIN.length}`);
    });
  });
}
