// Turns Trunk's output into the release site: bundles the app into one folder
// named after its contents, prerenders every page, and writes the service worker.
//
//   node scripts/assemble.js TRUNK_OUTPUT DIST BASE [PAGE...]
//
// Given pages, it prerenders only those and the home pages.
// $ORIGIN, such as https://example.org, goes into the sitemap and link previews.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildSync, transformSync } from "esbuild";

const [source, dist, base, ...pages] = process.argv.slice(2);
const origin = (process.env.ORIGIN ?? "").replace(/\/$/, "");
const stylesheet = /<link rel="stylesheet" href="([^"]+)"[^>]*>/g;
const inlineScript = /<script>(.*?)<\/script>/s;
const trunkPage = readFileSync(join(source, "index.html"), "utf8");

/** @param {string | Uint8Array} content */
function integrity(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  return buildSync({ ...options, entryPoints: [entry], bundle: true, minify: true, write: false }).outputFiles[0].text;
}

/**
 * @param {string} path
 * @param {string | Uint8Array} content
 */
function write(path, content) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), content);
}

/** The app's files, by name. */
function bundleApp() {
  const sheets = [...trunkPage.matchAll(stylesheet)].map(([, href]) => readFileSync(join(source, basename(href))));
  return {
    "zapwise_bg.wasm": readFileSync(join(source, "zapwise_bg.wasm")),
    "boot.js": bundle(join(source, "boot.js"), { format: "esm", logLevel: "error" }),
    "style.css": transformSync(sheets.join(""), { loader: "css", minify: true, charset: "utf8" }).code,
  };
}

/** The date and name of the commit being built, where there is one. */
function commit() {
  const { stdout } = spawnSync("git", ["log", "-1", "--format=%cs, commit %h"], { encoding: "utf8" });
  return stdout ? ` (${stdout.trim()})` : "";
}

/**
 * The page that starts the app on any address, and that every page is made from.
 * @param {string} id
 */
function shellPage(id) {
  const guard = transformSync(trunkPage.match(inlineScript)?.[1] ?? "", { minify: true }).code.trim();
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' '${integrity(guard)}'`,
    ...["style-src", "img-src", "connect-src", "manifest-src", "worker-src", "base-uri", "form-action"].map(
      (directive) => `${directive} 'self'`,
    ),
  ].join("; ");
  return trunkPage
    .replace("<html", `<html data-build="${id}"`)
    .replace(/<base [^>]*>/, `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<base href="${base}">`)
    .replace(stylesheet, "")
    .replace(inlineScript, () => `<script>${guard}</script>\n<link rel="stylesheet" href="app/${id}/style.css">`)
    .replace('src="boot.js"', `src="app/${id}/boot.js"`)
    .replace(/(?<=<span id="build">)[^<]*/, id + commit())
    .replace(/\n+/g, "\n");
}

if (existsSync(dist) && readdirSync(dist).length > 0 && !existsSync(join(dist, "manifest.webmanifest"))) {
  console.error(`${dist} holds something other than a build of this site, so it was left alone`);
  process.exit(1);
}
rmSync(dist, { recursive: true, force: true });
for (const name of ["icons", "manifest.webmanifest"]) cpSync(join(source, name), join(dist, name), { recursive: true });

const app = Object.entries(bundleApp());
const hash = createHash("sha256").update(trunkPage);
for (const [, content] of app) hash.update(content);
const id = hash.digest("hex").slice(0, 8);
for (const [name, content] of app) write(`app/${id}/${name}`, content);

const shell = shellPage(id);
const settings = [dist, base, origin, `app/${id}/zapwise_bg.wasm`, ...pages];
execFileSync("cargo", ["run", "--quiet", "--locked", "--package", "zapwise-prerender", "--", ...settings], {
  input: shell,
  stdio: ["pipe", "inherit", "inherit"],
});

const build = {
  id,
  shell,
  sections: ["", ...readdirSync(dist).filter((name) => existsSync(join(dist, name, "index.html")))],
  files: app.map(([name, content]) => ({ url: `app/${id}/${name}`, integrity: integrity(content) })),
  extras: ["manifest.webmanifest", "icons/icon.svg", "icons/icon-192.png"],
};
write("service-worker.js", bundle("assets/service-worker.js", { banner: { js: `self.BUILD=${JSON.stringify(build)};` } }));
console.log(`Built ${id} in ${dist}, for hosting at ${origin}${base}`);
