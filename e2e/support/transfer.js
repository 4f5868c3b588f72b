// What a first visit costs, counted on the wire, so that headers and workers' fetches are included.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Passes connections on to the server at `address`, counting the bytes of its answers. */
export async function relayTo(address) {
  const relay = { bytes: 0 };
  const server = createServer((near) => {
    const far = connect(Number(new URL(address).port), "127.0.0.1");
    far.on("data", (data) => {
      relay.bytes += data.length;
    });
    for (const socket of [near, far]) socket.on("error", () => {}).unref();
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(relay, { address: `http://127.0.0.1:${server.address().port}/` });
}

/** Visits the game, and counts every file that it had asked for by the time that it could be played. */
export async function bytesUntilPlayable(player) {
  const [relay, { page }] = [await relayTo(player.address), player];
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.body?.classList.contains("ready")) return;
      window.playable = performance.now();
      observer.disconnect();
    }).observe(document, { subtree: true, attributes: true });
  });
  await player.visit();
  const early = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => "transferSize" in entry && entry.startTime <= window.playable)
      .map(({ name }) => new URL(name).pathname.slice(1)),
  );
  // The browser's own count guesses at the headers, so the same files are fetched past the relay.
  for (const path of new Set(early)) {
    const headers = { "accept-encoding": "gzip, br" };
    await (await fetch(relay.address + path, { headers })).arrayBuffer();
  }
  return relay.bytes;
}
