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

/**
 * Counts all that the page fetches on a first visit, until it is whole and the coach has begun.
 * @param seat Gives a `Player` of an address, in a new profile.
 */
export async function firstVisit(address, seat) {
  const relay = await relayTo(address);
  const player = await seat(relay.address);
  await player.visit();
  await player.takeHint();
  return relay.bytes;
}
