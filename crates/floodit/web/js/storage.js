// Where the document is kept, and when. What it holds is the engine's business.

import { say } from "./words.js";

const KEY = "floodit";
/** Long enough for a ripple to end, since a long history takes several frames to write. */
const PAUSE_MILLIS = 300;

/**
 * Runs `use`, wording the browser's refusals for the player.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(isFull ? say("browser-storage-full") : say("browser-storage-off"));
  }
}

/** @type {import("../engine/floodit.js").Storage} */
export const storage = {
  read: () => attempt(() => localStorage.getItem(KEY)),
  write: (text) => attempt(() => localStorage.setItem(KEY, text)),
  setAside: () =>
    attempt(() => {
      let number = 1;
      while (localStorage.getItem(`${KEY}-unreadable-${number}`) !== null) number += 1;
      const place = `${KEY}-unreadable-${number}`;
      localStorage.setItem(place, localStorage.getItem(KEY) ?? "");
      localStorage.removeItem(KEY);
      return say("browser-storage-place", { key: place });
    }),
};

let hasAsked = false;

/** Asks the browser, once a visit, not to erase the storage to make room or after a time away. */
export function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP cannot ask. A refusal needs no notice, since Records tells what can happen.
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Whether this is a browser that erases storage after a week away, and has not promised to keep ours. */
export async function mayBeErased() {
  const isSafari = navigator.vendor.startsWith("Apple");
  return isSafari && !(await navigator.storage?.persisted?.().catch(() => false));
}

/**
 * Calls `save` shortly after each change, and at once if the page is about to go.
 * @param {() => void} save Merges with what is stored, and writes the result if that differs.
 * @returns {() => void} What to call after a change.
 */
export function keepSaved(save) {
  /** @type {number | undefined} */
  let due;

  function flush() {
    if (due === undefined) return;
    clearTimeout(due);
    due = undefined;
    save();
  }

  function flushUnderLock() {
    // Plain HTTP has no locks, and a browser that denies storage denies them too.
    if (navigator.locks) navigator.locks.request(KEY, flush).catch(flush);
    else flush();
  }

  function saveSoon() {
    due ??= setTimeout(flushUnderLock, PAUSE_MILLIS);
  }

  // A page that is going cannot wait for the lock.
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  // Even under the lock a tab may read a stale copy and write over another's game. That other tab
  // hears of it here, and merges its game back in.
  addEventListener("storage", (event) => {
    if (event.key === KEY) saveSoon();
  });
  return saveSoon;
}
