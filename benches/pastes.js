// A fresh page's first paste, of real texts as they are and repeated to 100 KB. Prints Markdown.
import { readFileSync } from "node:fs";
import { timePaste } from "./latency/in-page.js";
import { finish, onPage, quantile, row, table } from "./latency/session.js";

const SAMPLES = ["3.6.6-room-tty", "3.6.6-curses-perm-invent", "3.6.7-history-zaps", "3.6.7-dumplog"];
const PAGES = 3;
const [LONG, LIMIT] = [100_000, 100];

/** @param {string} text */
async function time(text) {
  const times = [];
  while (times.length < PAGES) times.push(await onPage("nethack-3.6.7/", (page) => page.evaluate(timePaste, text)));
  return quantile(times, 0.5);
}

/** @type {string[]} */
const missed = [];
table(`From a paste event to its notice laid out, in ms: the median of ${PAGES} pages.`, ["Text", "As it is", "100 KB"]);
for (const name of SAMPLES) {
  const text = `${readFileSync(new URL(`../crates/mechanics/tests/pastes/${name}.txt`, import.meta.url), "utf8")}\n`;
  const [short, long] = [await time(text), await time(text.repeat(LONG / text.length))];
  row([name, short.toFixed(0), long.toFixed(0)]);
  if (long > LIMIT) missed.push(`100 KB of ${name} took over ${LIMIT} ms`);
}

await finish(missed);
