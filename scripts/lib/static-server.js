// A plain static host on loopback, as GitHub Pages is: files, a folder's
// index.html, and 404.html. It has no rewrite rules.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { brotliCompressSync } from "node:zlib";

/** The built site. */
export const dist = resolve(process.env.DIST ?? join(import.meta.dirname, "../../dist"));

/** The port that scripts and tests serve it on. */
export const defaultPort = Number(process.env.PORT ?? 8080);

/** @type {Record<string, string>} */
const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".xml": "application/xml",
};

/**
 * @typedef {object} Site
 * @property {string} url The site's root, with its final slash.
 * @property {string} root The folder served. Set it to deploy another build.
 * @property {(path: string) => boolean} cut Picks the downloads to break off halfway.
 * @property {(path: string) => boolean} spoil Picks the files to serve whole, but with other contents.
 * @property {() => Promise<void>} close
 */

/**
 * Serves a folder under the path `base`. Port 0 picks a free port.
 * @param {{root?: string, base?: string, port?: number, brotli?: boolean}} [options]
 * @returns {Promise<Site>}
 */
export async function serve({ root = dist, base = "/", port = 0, brotli = false } = {}) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(`http://localhost${request.url}`);
    const { status, file } = await find(site.root, base, pathname);
    if (!file) {
      response.writeHead(status, status === 301 ? { location: `${pathname}/${search}` } : {}).end();
      return;
    }
    /** @type {Buffer} */
    let body = site.spoil(pathname) ? Buffer.from("spoilt") : await readFile(file);
    if (brotli) {
      body = compressed.get(file) ?? brotliCompressSync(body);
      compressed.set(file, body);
      response.setHeader("content-encoding", "br");
    }
    if (status === 200 && pathname.startsWith(`${base}app/`)) response.setHeader("cache-control", "max-age=31536000, immutable");
    const type = types[extname(file)] ?? "application/octet-stream";
    response.writeHead(status, { "content-type": type, "content-length": body.length });
    if (site.cut(pathname)) response.write(body.subarray(0, body.length / 2), () => response.destroy());
    else response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${address.port}${base}`,
    root,
    cut: () => false,
    spoil: () => false,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
  return site;
}

/**
 * The file for a path. The URL parser has already resolved any `..` in it.
 * @param {string} root
 * @param {string} base
 * @param {string} pathname
 * @returns {Promise<{status: number, file?: string}>}
 */
async function find(root, base, pathname) {
  if (!`${pathname}/`.startsWith(base)) return { status: 404 };
  const file = join(root, pathname.slice(base.length), pathname.endsWith("/") ? "index.html" : "");
  const found = await stat(file).catch(() => undefined);
  if (found) return found.isDirectory() ? { status: 301 } : { status: 200, file };
  const notFound = join(root, "404.html");
  if (existsSync(notFound)) return { status: 404, file: notFound };
  // Only `scripts/build --dev` has no 404 page: its one page stands for them all.
  const home = join(root, "index.html");
  return existsSync(home) ? { status: 200, file: home } : { status: 404 };
}
