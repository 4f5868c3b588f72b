import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { SHORTEST } from "./support/player.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Publishes a version of the site with another name in its heading, and a changed script. */
function publish(site) {
  const [worker, script] = [site.read("sw.js"), site.read("js/app.js")];
  const [, version] = worker.match(/VERSION = "(\w+)"/);
  const changed = `${script}window.isSecond = true;\n`;
  const page = site.read("index.html").replace("<span>Floodit<", "<span>Floodit II<");
  site.write("js/app.js", changed);
  site.write("index.html", page.replace(version, "2nd-version"));
  site.write("sw.js", worker.replace(version, "2nd-version").replace(hash(script), hash(changed)));
}

const comeToFront = ({ page }) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Looks for a new version, and gives the state in which its installation ends. */
const tryUpdate = ({ page }) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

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
  await comeToFront(player);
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
    expect(names.sort()).toEqual(["another site's", expect.stringMatching(/ 2nd-version$/)]);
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

test("the old version stays until every file of the new is right", async ({
  context,
  seat,
  site,
}) => {
  const player = await seat(context, site.address);
  await player.visit("classic-0");
  await player.untilOffline();
  const [oldScript, oldPage] = [site.read("js/app.js"), site.read("index.html")];
  publish(site);
  const page = site.read("index.html");
  for (const [file, wrong] of [
    ["js/app.js", oldScript],
    ["js/app.js", page],
    ["index.html", oldPage],
    ["index.html", page.slice(0, page.length / 2)],
  ]) {
    const right = site.read(file);
    site.write(file, wrong);
    // Otherwise the right file would be at hand from the round before.
    await (await context.newCDPSession(player.page)).send("Network.clearBrowserCache");
    expect(await tryUpdate(player), file).toBe("redundant");
    site.write(file, right);
  }
  await player.reload();
  await expect(player.page.locator("h1")).toHaveText("Floodit");

  site.write("index.html", page.replace("</body>", "<!-- Added by the host. --></body>"));
  await comeToFront(player);
  await player.press("Update");
  await player.sees("Floodit II");
  await player.page.waitForFunction(() => window.isSecond);
});

test("a page that an unchecked update broke mends itself", async ({ context, seat, site }) => {
  const worker = site.read("sw.js");
  const files = Object.keys(JSON.parse(worker.match(/FILES = (.*);/)[1]));
  const unchecked = readFileSync(new URL("fixtures/unchecked-sw.js", import.meta.url), "utf8");
  site.write("sw.js", unchecked.replace('["__FILES__"]', JSON.stringify([...files, "sw.js"])));
  const player = await seat(context, site.address);
  await player.visit("classic-7");
  await player.type("56");
  await player.untilOffline();
  // What a host that answers an unknown path with the root page would have had it keep.
  await player.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("js/app.js", await fetch("./"));
  });
  await player.page.reload();
  await player.sees("could not start");

  site.write("sw.js", worker);
  await player.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
  });
  await player.reload();
  await player.sees("Moves 2/25");
});

test("what another app clears from the caches is kept again", async ({ context, seat, site }) => {
  const player = await seat(context, site.address);
  const count = () =>
    player.page.evaluate(async () => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).length;
    });
  await player.visit();
  await player.untilOffline();
  const hasWords = () => player.page.evaluate(() => caches.match("words/en.ftl").then(Boolean));
  await expect.poll(hasWords).toBe(true);
  const whole = await count();
  for (const returnToGame of [() => player.reload(), () => comeToFront(player)]) {
    await player.page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
    await returnToGame();
    await expect.poll(count).toBe(whole);
  }
  site.stop();
  await (await context.newCDPSession(player.page)).send("Network.clearBrowserCache");
  await playsOffline(player);
});

test("another app's service worker is no update", async ({ context, site }) => {
  const page = await context.newPage();
  await page.goto(`${site.address}404.html`);
  await page.evaluate(() => navigator.serviceWorker.register("/sw.js").then(() => {}));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByRole("link", { name: "Play Floodit" }).click();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.includes("flood"));
  await expect(page.locator("body.complete")).toBeVisible();
  expect(await page.locator("body").innerText()).not.toMatch(/another tab|new version/);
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
