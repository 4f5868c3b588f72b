import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

/** Publishes a version of the exported site with another name in its heading. */
function publish(site) {
  const edit = (file, from, to) => {
    const path = join(site.folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  edit("index.html", "<span>Floodit</span>", "<span>Floodit II</span>");
  edit("sw.js", /VERSION = "\w+"/, 'VERSION = "second"');
}

async function playsOffline(player) {
  await player.page.goto("about:blank");
  await player.visit("classic-7");
  await player.press("Hint");
  await player.sees("finishes in");
  await player.win("classic-7");
}

test("the served game plays offline after one visit", async ({ player, context }) => {
  await player.visit();
  await player.untilOffline();
  await context.setOffline(true);
  await playsOffline(player);
});

test("the export plays under a path, and with its host gone", async ({ context, seat, site }) => {
  const player = await seat(context, site.address);
  await player.visit();
  await player.untilOffline();
  site.stop();
  await playsOffline(player);
  await player.page.goto(`${site.address}index.html?from=home`);
  await player.sees("You win!");
});

/** Opens a game, and has its tab hear of a new version. */
async function offered(player, site) {
  await player.visit("classic-0");
  await player.untilOffline();
  publish(site);
  await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.sees("A new version of Floodit is ready");
}

for (const how of ["Update", "the next visit"]) {
  test(`a new version comes in by ${how}, and keeps the game`, async ({ context, seat, site }) => {
    const player = await seat(context, site.address);
    await offered(player, site);
    await player.page.evaluate(() => caches.open("another site's"));
    await player.type("56");
    if (how === "Update") await player.press("Update");
    else await player.page.reload({ waitUntil: "commit" });
    await player.sees("Floodit II", "Moves 2/25");
    const names = await player.page.evaluate(() => caches.keys());
    expect(names.sort()).toEqual(["another site's", expect.stringMatching(/ second$/)]);
    site.stop();
    await playsOffline(player);
  });
}

test("an update reloads no tab that is on show unasked", async ({ context, seat, site }) => {
  const player = await seat(context, site.address);
  await offered(player, site);
  const other = await seat(context, site.address);
  await other.visit("bbc-42");
  await other.sees("A new version of Floodit is ready");
  await expect(other.page.locator("h1")).toHaveText("Floodit");
  await other.press("Update");
  await other.sees("Floodit II");
  await player.sees("updated in another tab");
  await expect(player.page.locator("h1")).toHaveText("Floodit");
  await player.press("Update");
  await player.sees("Floodit II");
});

test("only the language in use is loaded, and it is kept offline", async ({ browser, seat }) => {
  const profile = await browser.newContext({ locale: "de-AT", serviceWorkers: "allow" });
  const catalogues = new Set();
  profile.on("request", (request) => catalogues.add(request.url().match(/\w+\.ftl$|$/)[0]));
  const player = await seat(profile);
  await player.page.goto(player.address);
  await player.untilOffline();
  await profile.setOffline(true);
  await player.page.reload();
  await expect(player.page.locator("html[lang=de] body.ready")).toBeVisible();
  expect([...catalogues].filter(Boolean)).toEqual(["de.ftl"]);
  await profile.close();
});

test("a change of language needs the network only once", async ({ player, page, context }) => {
  const choose = (tag) => page.locator("select[name=language]").selectOption(tag);
  const isKept = (tag) => async () =>
    expect(
      await page.evaluate((path) => caches.match(path).then(Boolean), `words/${tag}.ftl`),
    ).toBe(true);
  await player.visit();
  await player.untilOffline();
  await player.type("p");
  await choose("pl");
  await expect(isKept("pl")).toPass();
  await context.setOffline(true);
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
});

test("it asks to keep its storage once a game is finished", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await player.visit("classic-7");
  await player.type(SHORTEST["classic-7"].slice(0, -1));
  await expect.poll(() => player.stored()).toContain("classic-7");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await player.type(SHORTEST["classic-7"].at(-1));
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test("the browser finds nothing against installing it", async ({ player, page, context }) => {
  await player.visit();
  await player.untilOffline();
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons.filter(({ type }) => type === "image/png")) {
    const png = await (await page.request.get(player.address + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
