// Installs the service worker, and brings in each new version when that disturbs nobody.

/** @import { Session } from "./session.js" */
import { notify } from "./screen/notices.js";
import { catalogueOf, spoken } from "./words.js";

/** How long a visit waits for a new version to take over, before it goes on with the old one. */
const PATIENCE_MILLIS = 3000;
/** Where `sw.js` leaves a picture that another app has shared with the game. */
const SHARED = "floodit-shared";

// Plain HTTP and some private windows have no service workers. The game then needs the network.
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** Whether the game's own worker serves this page, and not that of another app on the origin. */
const isControlled = () => workers?.controller?.scriptURL === new URL("sw.js", location.href).href;

/** Before the game starts, moves to a version that arrived on an earlier visit, if no tab minds. */
export async function takeWaitingUpdate() {
  const registration = isControlled() ? await workers?.getRegistration().catch(() => null) : null;
  const waiting = registration?.waiting;
  if (!workers || !waiting) return;
  const hasTakenOver = await new Promise((resolve) => {
    workers.addEventListener("controllerchange", () => resolve(true));
    workers.onmessage = () => resolve(false);
    setTimeout(resolve, PATIENCE_MILLIS, false);
    waiting.postMessage("take over if alone");
  });
  if (hasTakenOver) await new Promise(() => location.reload());
}

/** @param {Session} session */
export async function keepOffline(session) {
  if (!workers) return;
  const reload = () => location.reload();
  let wasControlled = isControlled();
  let isAsked = false;

  /** This version's files are gone. The screen survives a reload, so nobody sees one in hiding. */
  function moveOn() {
    const reloadUnseen = () => document.hidden && session.saveNow() && reload();
    notify("update-elsewhere", { id: "update", run: reload });
    document.addEventListener("visibilitychange", reloadUnseen);
    reloadUnseen();
  }

  workers.addEventListener("controllerchange", () => {
    if (isAsked) reload();
    else if (wasControlled && isControlled()) moveOn();
    wasControlled = isControlled();
  });

  // Filling the cache must not compete with the first frame.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const registration = await workers.register("sw.js").catch(() => undefined);
  if (!registration) return;

  let catalogue = "";

  /** Has the workers fetch what they lack. Another app on the origin may clear every cache. */
  function refill() {
    const { installing, waiting, active } = registration ?? {};
    for (const worker of [waiting, active]) worker?.postMessage("refill");
    // One that is still installing hears this too, so the words are there when it takes over.
    for (const worker of [installing, waiting, active]) worker?.postMessage({ keep: catalogue });
  }

  session.draw(() => {
    if (catalogue === catalogueOf(spoken())) return;
    catalogue = catalogueOf(spoken());
    refill();
  });

  function update() {
    isAsked = true;
    if (registration?.waiting) registration.waiting.postMessage("take over");
    else reload();
  }

  function offer() {
    if (!registration?.waiting || !isControlled()) return;
    notify("update-ready", { id: "update", run: update });
  }

  function offerWhenInstalled() {
    const worker = registration?.installing;
    worker?.addEventListener("statechange", () => worker.state === "installed" && offer());
  }

  registration.addEventListener("updatefound", offerWhenInstalled);
  offerWhenInstalled();
  offer();
  // An installed app can stay open for weeks without the navigation that looks for an update.
  document.addEventListener("visibilitychange", () => {
    refill();
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/**
 * The picture that another app shared to open this page, if it did. It is given only once.
 * @returns {Promise<Blob | undefined>}
 */
export async function takeSharedPicture() {
  if (!workers?.controller) return undefined;
  const kept = await caches.match("share", { cacheName: SHARED }).catch(() => undefined);
  const picture = await kept?.blob();
  if (kept) await caches.delete(SHARED);
  return picture;
}
