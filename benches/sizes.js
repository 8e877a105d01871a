// What the built site weighs with brotli.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { dist } from "../scripts/lib/static-server.js";

/** @param {string} path */
function weigh(path) {
  return brotliCompressSync(readFileSync(join(dist, path))).length;
}

/** @param {string} folder */
function foldersIn(folder) {
  const entries = readdirSync(join(dist, folder), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${folder}/${name}`);
}

const [app] = foldersIn("app");
const wandPages = ["nethack-3.4.3", "nethack-3.6.7", "nethack-5.0.0"]
  .flatMap((game) => foldersIn(`${game}/wands`))
  .map((folder) => `${folder}/index.html`);
const [heaviest] = wandPages.map((path) => ({ path, size: weigh(path) })).sort((a, b) => b.size - a.size);

const groups = [
  { name: "The heaviest wand page, readable", files: [heaviest.path, `${app}/style.css`] },
  {
    // The service worker holds the page that starts the app.
    name: "The whole app, with every game",
    files: [
      ...readdirSync(join(dist, app)).map((name) => `${app}/${name}`),
      "service-worker.js",
      "manifest.webmanifest",
      "icons/icon.svg",
      "icons/icon-192.png",
    ],
  },
];

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

for (const { name, files } of groups) {
  const sizes = files.map(weigh);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${name}: ${kilobytes(total)}`);
  files.forEach((path, index) => console.log(`${kilobytes(sizes[index]).padStart(12)}  ${path}`));
}
