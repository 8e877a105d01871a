// Feeds the run importer mutations of the stored runs in tests/, for so many seconds:
//
//   node fuzz/import.js SECONDS [SEED]
//
// What it hands on to Rust is fuzzed by the `run` target.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as store from "../src/run/store.js";

const folder = join(import.meta.dirname, "../tests/stored-runs");
const runs = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
const games = ["nethack-3.6.7", "gnollhack", "remixed"];
const names = [...games, "version", "game", "games", "character", "notebook", "previous-notebook", "__proto__", "constructor", "toString", "valueOf", ""];
const values = ["null", "0", "1", "2", "1e999", "true", "[]", "[[]]", "{}", '"1"', '"bad"', '"\\ud800"', ...names.flatMap((name) => [`"${name}"`, `{"${name}": 1}`, `{"${name}": {}}`])];

let state = Number(process.argv[3] ?? 1);

/**
 * A seeded choice (the Park–Miller generator).
 * @template T
 * @param {ArrayLike<T>} items
 */
function pick(items) {
  state = (state * 48271) % 2147483647;
  return items[state % items.length];
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {string} replacement
 */
function replaceOne(text, pattern, replacement) {
  const match = pick([...text.matchAll(pattern)]);
  return match ? text.slice(0, match.index) + replacement + text.slice(match.index + match[0].length) : text;
}

/** @type {((text: string) => string)[]} */
const mutations = [
  (text) => replaceOne(text, /"[^"]*"(?=:)/g, `"${pick(names)}"`),
  (text) => replaceOne(text, /(?<=: )("[^"]*"|\d+)/g, pick(values)),
  (text) => replaceOne(text, /\{[^{}]*\}/g, pick(values)),
  (text) => replaceOne(text, /\{/g, `{"${pick(names)}": ${pick(values)},`),
  (text) => replaceOne(text, /\S/g, pick(["", "", '"', "\\", ",", "{", "}", "é", "\0"])),
];

/** @type {string} */
let stored;
Object.assign(globalThis, {
  localStorage: { getItem: () => stored, setItem: (/** @type {string} */ _, /** @type {string} */ text) => (stored = text) },
});

/** All that the app reads of a run. It must be text, or the wasm stops. */
function readAll() {
  const read = games.flatMap((game) => ["character", "notebook", "previous-character"].map((name) => store.field(game, name)));
  for (const text of [...read, store.lastGame()]) assert.equal(typeof text, "string");
}

/**
 * A file is refused with a cause and changes nothing, or is taken whole. Says which.
 * @param {string} text
 */
async function tryFile(text) {
  stored = text;
  readAll();

  stored = runs[0];
  let problem = "never finished";
  const input = /** @type {HTMLInputElement} */ (/** @type {unknown} */ ({ files: [new Blob([text])] }));
  /** @param {string[]} texts */
  const check = (...texts) => (games.includes(texts[0]) && !texts.includes("bad") ? "" : "refused");
  await store.importFile(input, check, (cause) => (problem = cause));
  assert.equal(store.storageProblem(), "");
  readAll();
  if (problem) {
    assert.match(problem, /^(its? |the fields|refused|".*" has an unknown)/s);
    assert.equal(stored, runs[0]);
    return false;
  }
  for (const [game, fields] of Object.entries(JSON.parse(text).games)) {
    for (const name of ["character", "notebook"]) assert.equal(store.field(game, name), fields[name] ?? "");
  }
  return true;
}

const end = Date.now() + 1000 * Number(process.argv[2]);
let [tried, taken] = [0, 0];
for (; Date.now() < end; tried++) {
  let text = pick(runs);
  for (let left = pick([1, 1, 2, 3]); left > 0; left--) text = pick(mutations)(text);
  taken += Number(await tryFile(text).catch((cause) => Promise.reject(Error(`the importer fails on ${text}`, { cause }))));
}
console.log(`${tried} files tried, ${taken} imported`);
