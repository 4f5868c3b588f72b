// Keeps one whole version of the site for offline play. `floodit web` fills in the version and
// each file's hash, so that this file changes whenever any other does.

const VERSION = "__VERSION__";
/** @type {Record<string, string>} */
const FILES = { __FILES__: "" };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites and other copies of the game may share.
const PREFIX = `floodit ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
/** Holds a shared picture until `js/offline.js` takes it. */
const SHARED = "floodit-shared";
/** Some hosts redirect index.html to its folder, and a redirected answer cannot serve a visit. */
const HOME = "./";
/** A language is kept once it has been used. */
const LANGUAGES = Object.keys(FILES).filter((path) => path.startsWith("words/"));
const PARTS = Object.keys(FILES).filter((path) => !/^words\/|\.html$/.test(path));

/**
 * Whether a host's answer is this version's file, and not an older one or some other page.
 * @param {string} path
 * @param {Response} response
 */
async function isCurrent(path, response) {
  const bytes = await response.clone().arrayBuffer();
  // A host may rewrite HTML, so the page is known by the version that it names.
  if (path === HOME) return response.ok && new TextDecoder().decode(bytes).includes(VERSION);
  const hash = new DataView(await crypto.subtle.digest("SHA-256", bytes)).getBigUint64(0);
  return response.ok && hash === BigInt(`0x${FILES[path]}`);
}

/** @param {string} path */
async function download(path) {
  // What the page has just loaded is tried first.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(path, { cache });
    if (await isCurrent(path, response)) return response;
  }
  throw new Error(`${path} is not of version ${VERSION}`);
}

/**
 * @param {string} path
 * @param {string} [cacheName] Without it, every cache is searched.
 */
const kept = (path, cacheName) => caches.match(path, { cacheName, ignoreVary: true });

/**
 * Keeps all of `paths` that this version lacks, or none: a part would be mixed with the host's.
 * @param {string[]} paths
 */
async function keep(paths) {
  const lacking = async (/** @type {string} */ path) =>
    (await kept(path, CACHE)) ? undefined : download(path);
  const responses = await Promise.all(paths.map(lacking));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, at) => response && cache.put(paths[at], response)));
}

async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** If any file fails, so does the installation, and the version before stays in use. */
async function install() {
  const used = await Promise.all(LANGUAGES.map((path) => kept(path)));
  await keep([HOME, ...PARTS, ...LANGUAGES.filter((_, at) => used[at])]);
  // Only the first releases kept sw.js itself. They checked no file, so their page may be too
  // broken to ask for this version.
  for (const name of await otherVersions()) if (await kept("sw.js", name)) worker.skipWaiting();
}

async function replaceOlder() {
  await Promise.all((await otherVersions()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await kept(address, CACHE)) ?? fetch(request);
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
  if (data === "refill") return keep([HOME, ...PARTS]);
  return keep(LANGUAGES.filter((path) => path === data.keep));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlder()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(respond(request));
  else if (request.url === `${worker.registration.scope}share`) event.respondWith(receive(request));
});
