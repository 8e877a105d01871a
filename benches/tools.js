// Every tool on seeded random links, natively and through the page. Prints Markdown.
//
//   node benches/tools.js [TEXT]   only the tools whose name holds TEXT; $SEED picks other links
import { execFileSync } from "node:child_process";
import { timeEdits, timeOpening } from "./latency/in-page.js";
import {
  finish, FRAME, MEMORY_LIMIT, onPage, quantile, residentMemory, row, slowDown, SLOWED, SLOWED_LIMIT, spread, table, TIME_LIMIT,
} from "./latency/session.js";

/** Of each tool's links, this many ordinary ones are opened, spread evenly from quickest to slowest. */
const OPENED = 4;

const native = ["bench", "--quiet", "--locked", "--package", "zapwise-mechanics", "--bench", "answers", "--", process.argv[2] ?? ""];
/** Each line holds a tool, `ordinary` or `limit`, milliseconds and a link; the quickest come first. */
const lines = execFileSync("cargo", native, { encoding: "utf8", maxBuffer: Infinity })
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

/** @type {string[]} */
const missed = [];
table("In ms. Native: link to whole answer. Page: input event to the new answer laid out; at the limits, from opening the link to its whole answer.", [
  "Tool", "Native median", "Worst", "At the limits", "Page median", "p95", "Worst", `CPU ÷ ${SLOWED}, p95`, "At the limits", "Memory, MB",
]);
for (const tool of new Set(lines.map(([name]) => name))) {
  const [ordinary, extreme] = ["ordinary", "limit"].map((kind) => lines.filter((line) => line[0] === tool && line[1] === kind));
  /** @type {number[][]} */
  const [times, slowed] = [[], []];
  for (let index = 0; index < OPENED; index++) {
    await onPage(ordinary[Math.floor(((index + 0.5) / OPENED) * ordinary.length)][3], async (page, devtools) => {
      times.push(...(await page.evaluate(timeEdits, { edits: 10, budget: 1000 })).map(({ first }) => first));
      await slowDown(page, devtools);
      slowed.push(...(await page.evaluate(timeEdits, { edits: 6, budget: 1000 })).map(({ first }) => first));
    });
    if (times.length === 0) break;
  }
  const [, , slowest, link] = extreme[extreme.length - 1];
  const { limit, memory } = await onPage(`${link.split("/")[0]}/`, async (page) => ({
    limit: await page.evaluate(timeOpening, link),
    memory: await residentMemory(),
  }));
  const [median, worst] = [0.5, 1].map((share) => quantile(ordinary.map((line) => Number(line[2])), share).toFixed(2));
  row([`\`${tool}\``, median, worst, Number(slowest).toFixed(1), ...spread(times), spread(slowed)[1], limit.toFixed(0), memory]);
  if (quantile(times, 0.95) > FRAME) missed.push(`${tool} took over ${FRAME} ms`);
  if (quantile(slowed, 0.95) > SLOWED_LIMIT) missed.push(`${tool} took over ${SLOWED_LIMIT} ms slowed`);
  if (limit > TIME_LIMIT || memory > MEMORY_LIMIT) missed.push(`${link} took ${limit} ms and ${memory} MB`);
}
await finish(missed);
