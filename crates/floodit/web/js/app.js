// Puts the page together. Each part draws from the session's views and sends it actions.

import { followAddress } from "./address.js";
import { mountBoard } from "./board/board.js";
import { listenToKeys } from "./keys.js";
import { keepOffline, takeWaitingUpdate } from "./offline.js";
import { mountColours } from "./screen/colours.js";
import { mountControls } from "./screen/controls.js";
import { mountMessages } from "./screen/messages.js";
import { mountNotices, notify } from "./screen/notices.js";
import { mountStatus } from "./screen/status.js";
import { openSession } from "./session.js";
import { mountSheets } from "./sheets/sheet.js";
import { guardTaps } from "./taps.js";

/** What the first move needs. The rest is in later.js. */
const PARTS = [
  guardTaps,
  mountNotices,
  followAddress,
  mountStatus,
  mountColours,
  mountControls,
  mountMessages,
  mountBoard,
  mountSheets,
  listenToKeys,
];

export async function start() {
  await takeWaitingUpdate();
  const session = await openSession();
  for (const mount of PARTS) mount(session);
  document.body.classList.add("ready");

  const rest = await import("./later.js").catch(() => {
    notify("page-incomplete", { id: "reload", run: () => location.reload() });
  });
  for (const mount of rest?.PARTS ?? []) mount(session);
  document.body.classList.toggle("complete", Boolean(rest));
  keepOffline(session);
}
