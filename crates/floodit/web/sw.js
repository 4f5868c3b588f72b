// Keeps one whole version of the site for offline play. `floodit web` fills in the version and
// the list of files, so that this file changes whenever any other does.

const VERSION = "__VERSION__";
const FILES = ["__FILES__"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites and other copies of the game may share.
const PREFIX = `floodit ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
/** Holds a shared picture until `js/offline.js` takes it. */
const SHARED = "floodit-shared";
/** A language is kept once it has been used. */
const isLanguage = (/** @type {string} */ path) => path.startsWith("words/");

/** @param {string} path */
async function download(path) {
  // `floodit web` tags each file with the version, so what the page has just loaded can be reused.
  const atHand = await fetch(path, { cache: "force-cache" });
  const isCurrent = atHand.headers.get("etag")?.includes(VERSION);
  // An answer that is left unread would hold on to its connection.
  if (!isCurrent) await atHand.arrayBuffer();
  const response = isCurrent ? atHand : await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: HTTP status ${response.status}`);
  return response;
}

/**
 * Keeps the files of `paths` that this version lacks.
 * @param {string[]} paths
 */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  const keepOne = async (/** @type {string} */ path) =>
    (await cache.match(path, { ignoreVary: true })) ?? cache.put(path, await download(path));
  await Promise.all(paths.map(keepOne));
}

/** If any file fails, so does the installation, and the version before stays in use. */
async function fill() {
  const paths = [];
  for (const path of FILES) {
    const isWanted = !isLanguage(path) || (await caches.match(path, { ignoreVary: true }));
    // Some hosts redirect index.html to its folder, and a redirected answer cannot serve a visit.
    if (isWanted) paths.push(path === "index.html" ? "./" : path);
  }
  await keep(paths);
}

async function replaceOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cached = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return cached ?? fetch(request);
}

/**
 * Keeps the picture that another app shares, and opens the page to read it.
 * @param {Request} request
 */
async function receive(request) {
  const picture = (await request.formData().catch(() => undefined))?.get("picture");
  if (picture instanceof Blob)
    await (await caches.open(SHARED)).put("share", new Response(picture));
  return Response.redirect(worker.registration.scope, 303);
}

/** @param {ExtendableMessageEvent} event */
async function obey({ data, source }) {
  if (data === "take over") return worker.skipWaiting();
  if (data === "take over if alone") {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const ours = tabs.filter(({ url }) => url.startsWith(worker.registration.scope));
    return ours.length > 1 ? source?.postMessage("not alone") : worker.skipWaiting();
  }
  return keep(FILES.filter((path) => path === data.keep));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlder()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(respond(request));
  else if (request.url === `${worker.registration.scope}share`) event.respondWith(receive(request));
});
