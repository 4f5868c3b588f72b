// The two ways that the page is served: by `floodit web`, and as an export on a static host.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The program's path. It is built first, unless $FLOODIT names one. */
export function program() {
  process.env.FLOODIT ??= execFileSync(
    "cargo",
    ["build", "--package", "floodit", "--message-format", "json-render-diagnostics"],
    { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["ignore", "pipe", "inherit"] },
  )
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable)
    .findLast(Boolean);
  return process.env.FLOODIT;
}

export async function serve(...options) {
  const child = spawn(program(), ["web", "--port", "0", "--no-open", ...options]);
  const [address] = await once(createInterface(child.stdout), "line");
  return { address: `${address}/`, stop: () => child.kill() };
}

/** Like many hosts it knows no type for .wasm, and redirects index.html to its folder. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PATH = "/games/flood/";

/** Exports the site for the whole run, and returns what removes it. */
export function exportSite() {
  const folder = mkdtempSync(join(tmpdir(), "floodit-export-"));
  execFileSync(program(), ["web", "--export", folder], { stdio: "ignore" });
  process.env.FLOODIT_EXPORT = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}

/** A key and a certificate that it has signed itself, in one text. */
function certificate() {
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=floodit.test";
  return execFileSync("openssl", request.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
}

/** Another app's service worker, whose scope is the whole origin. */
const NEIGHBOUR = 'addEventListener("activate", (event) => event.waitUntil(clients.claim()))';

/** Serves a copy of the export under a path. */
export async function host({ isSecure = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "floodit-site-"));
  const filter = (path) => !/\.(br|gz)$/.test(path);
  cpSync(process.env.FLOODIT_EXPORT, folder, { recursive: true, filter });
  const pem = isSecure && certificate();
  const server = pem ? createSecureServer({ key: pem, cert: pem }) : createServer();
  server.on("request", async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === `${PATH}index.html`) return response.writeHead(308, { location: PATH }).end();
    if (pathname === "/sw.js")
      return response.writeHead(200, { "content-type": TYPES[".js"] }).end(NEIGHBOUR);
    const file = pathname.slice(PATH.length) || "index.html";
    const body =
      pathname.startsWith(PATH) && (await readFile(join(folder, file)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    read: (file) => readFileSync(join(folder, file), "utf8"),
    write: (file, text) => writeFileSync(join(folder, file), text),
    address: `${isSecure ? "https" : "http"}://127.0.0.1:${server.address().port}${PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
