// The export under a name that is not loopback's, where browsers keep some features for HTTPS.

import { launchOptions } from "./support/browser.js";
import { host, serve } from "./support/servers.js";
import { expect, test } from "./support/test.js";

// A service worker heeds only this switch, and not the profile's leave to accept a certificate.
const args = [...launchOptions.args, "--ignore-certificate-errors"];
test.use({ launchOptions: { ...launchOptions, args }, serviceWorkers: "allow" });

const named = ({ address }) => address.replace("127.0.0.1", "floodit.test");

test("over HTTPS it copies a link, and plays offline", async ({ context, seat }) => {
  const site = await host({ isSecure: true });
  const player = await seat(context, named(site));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  try {
    await player.visit();
    await player.untilOffline();
  } finally {
    site.stop();
  }
  await player.page.goto("about:blank");
  await player.win("classic-7");
  await player.press("Share");
  const copied = () => player.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(`${named(site)}#classic-7`);
});

test("over plain HTTP it plays, coaches, saves and shares", async ({ context, seat, site }) => {
  const player = await seat(context, named(site));
  await player.visit("classic-7");
  const features = () => [
    isSecureContext,
    navigator.serviceWorker,
    navigator.clipboard,
    navigator.locks,
    crypto.subtle,
  ];
  expect((await player.page.evaluate(features)).filter(Boolean)).toEqual([]);
  await player.takeHint();
  await player.reload();
  await player.sees("Moves 1/25");
  await player.win("bbc-42");
  await player.press("Share");
  const selected = () => player.page.evaluate(() => String(getSelection()));
  await expect.poll(selected).toContain(`${named(site)}#bbc-42`);
  await expect(player.page.locator("body")).not.toContainText("Copied", { useInnerText: true });
});

test("the game that --host serves can be played", async ({ context, seat }) => {
  test.skip(process.platform !== "linux", "other systems have only one loopback address");
  const server = await serve("--host", "127.0.0.2");
  try {
    expect(server.address).toContain("//127.0.0.2:");
    await (await seat(context, server.address)).win("classic-7");
  } finally {
    server.stop();
  }
});
