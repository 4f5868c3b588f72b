// Every scene and sheet, at every size, in every language, with few and many colours and large text.

import { faults } from "./support/faults.js";
import { LANGUAGES, LOST, SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** Every language meets these, with text at 100% and at 200%. */
const TIGHT = ["320x568", "568x320", "640x280"];
/** The languages share these out, unless $FLOODIT_SWEEP asks for each in all. */
const ROOMY = ["360x640", "390x664", "412x915", "740x280", "844x390", "768x1024", "1440x800"];

const SIXTEEN = "custom-20x20-c16-l30-7";

/** Each step is a link to open or keys to press, and what is then on the screen. */
const TOUR = [
  ["#classic-7", "#offers button"],
  ["5h", "#reason"],
  ["r", "[aria-keyshortcuts=Z]"],
  ["#classic-x", ".notice"],
  [`#daily-2026-12-25`, "#messages .remark"],
  [SHORTEST["daily-2026-12-25"], ".badge.gold"],
  [`#classic-7:${SHORTEST["classic-7"]}`, "#offers button"],
  [LOST, "[aria-keyshortcuts=K]"],
  ["v", "[aria-keyshortcuts=J]"],
  ["j", ".finishes"],
  [["ArrowUp", "j"], "#reason"],
  ["w", "#watch-line li"],
  [["Escape", "t", "1"], "#messages .bad"],
  ["#bbc-42", ".bbc"],
  [`#${SIXTEEN}`, "[data-symbol=g]"],
  [`${"12".repeat(8)}`, "#review:not([hidden])"],
  [`#custom-5x5-c16-l16-7`, "[data-symbol=g]"],
  ["h", "[data-mark=hint]"],
  ["12".repeat(9), "#headline"],
  ["vj", "[data-mark=perfect]"],
  ["#drill-4-6x6-c4-l6-301318-2", "#level-counter"],
  ...[..."solp?m"].map((key) => [["Escape", key], "dialog[open]"]),
  [">[data-mode=custom]", "#custom"],
  [["Escape", "m"], "#modes"],
  [">#modes [data-sheet=calendar]", "#calendar"],
  [["Escape", "o"], "#open"],
  [">#open-blank", "#editor"],
];

test.use({ reducedMotion: "reduce" });

for (const [index, locale] of LANGUAGES.entries()) {
  test.describe(locale, () => {
    test.use({ locale });

    test("every screen fits", async ({ player, page }) => {
      const fetched = new Set();
      page.on("request", (request) => fetched.add(request.url().match(/words\/(.*)\.ftl/)?.[1]));
      const roomy = ROOMY.filter((_, at) => process.env.FLOODIT_SWEEP || at === index);
      const [browser, found] = [await page.context().newCDPSession(page), []];

      for (const [step, selector] of TOUR) {
        if (step[0] === "#") await player.visit(step.slice(1));
        else if (step[0] === ">") await page.locator(step.slice(1)).click();
        else await player.type(step);
        await page.locator(selector).filter({ visible: true }).first().waitFor();
        // Fluent shows a value that it was not given in braces.
        expect(await page.locator("body").innerText(), selector).not.toMatch(/[{}]/);
        for (const standard of [32, 16]) {
          await browser.send("Page.setFontSizes", { fontSizes: { standard } });
          for (const size of [...TIGHT, ...roomy]) {
            const [width, height] = size.split("x").map(Number);
            await page.setViewportSize({ width, height });
            const here = await page.evaluate(faults, standard > 16 || height < 800);
            found.push(
              ...here.map((fault) => `after ${step}, in ${size}, ${standard}px: ${fault}`),
            );
          }
        }
      }
      expect(found).toEqual([]);
      expect([...fetched].filter(Boolean)).toEqual([locale]);
    });
  });
}
