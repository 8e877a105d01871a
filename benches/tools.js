// Every tool on seeded random links, natively and through the page. Prints Markdown.
//
//   node benches/tools.js [TEXT]   only the tools whose name holds TEXT; $SEED picks other links
import { execFileSync } from "node:child_process";
import { timeEdits, timeOpening } from "./latency/in-page.js";
import {
  allowed, finish, FRAME, MEMORY_LIMIT, onPage, quantile, residentMemory, row, slowDown, SLOWED, SLOWED_LIMIT, spread, table, TIME_LIMIT,
} from "./latency/session.js";

/** Of each tool's links, this many ordinary ones are opened, spread evenly from quickest to slowest. */
const OPENED = 4;
/** So many, if some take more than a frame natively, so that the slowest tenth is among them. */
const OPENED_IF_SLOW = 10;

const command = ["bench", "--quiet", "--locked", "--package", "zapwise-mechanics", "--bench", "answers", "--", process.argv[2] ?? ""];
/** Each line holds a tool, `ordinary` or `limit`, milliseconds and a link; the quickest come first. */
const lines = execFileSync("cargo", command, { encoding: "utf8", maxBuffer: Infinity })
  .split("\n")
  .filter(Boolean)
  .map((line) => line.split("\t"));

/** @type {string[]} */
const missed = lines.length > 0 ? [] : [`no tool's name holds ${process.argv[2]}`];
table("In ms. Native: link to whole answer. Page: input event to the new answer laid out. Whole: until nothing is pending. Typing: until the next key can be taken.", [
  "Tool", "Native median", "Worst", "Page median", "p95", "Worst", "Whole, p95", "Typing, p95", `CPU ÷ ${SLOWED}`, "At the limits: native", "Page", "Memory, MB",
]);
for (const tool of new Set(lines.map(([name]) => name))) {
  const [ordinary, extreme] = ["ordinary", "limit"].map((kind) => lines.filter((line) => line[0] === tool && line[1] === kind));
  /** @type {Awaited<ReturnType<typeof timeEdits>>[]} */
  const [edits, slowedEdits] = [[], []];
  const opened = Number(ordinary.at(-1)?.[2]) > FRAME ? OPENED_IF_SLOW : OPENED;
  for (let index = 0; index < opened; index++) {
    await onPage(ordinary[Math.floor(((index + 0.5) / opened) * ordinary.length)][3], async (page, devtools) => {
      edits.push(...(await page.evaluate(timeEdits, { edits: 10, budget: 2000 })));
      await slowDown(page, devtools);
      slowedEdits.push(...(await page.evaluate(timeEdits, { edits: 4, budget: 1000 })));
    });
    if (edits.length === 0) break;
  }
  const times = edits.map(({ first }) => first);
  const [, whole] = spread(edits.map(({ whole }) => whole));
  const [typing, slowedTyping] = [edits, slowedEdits].map((each) => quantile(each.map(({ blocked }) => blocked), 0.95));
  const [, , slowest, link] = extreme.at(-1) ?? ordinary[ordinary.length - 1];
  const { limit, memory } = await onPage(`${link.split("/")[0]}/`, async (page) => ({
    limit: await page.evaluate(timeOpening, link),
    memory: await residentMemory(),
  }));
  const native = [0.5, 1].map((share) => quantile(ordinary.map((line) => Number(line[2])), share).toFixed(2));
  const keys = [typing, slowedTyping].map((time) => time?.toFixed(1) ?? "–");
  row([`\`${tool}\``, ...native, ...spread(times), whole, ...keys, Number(slowest).toFixed(1), limit.toFixed(0), memory]);
  if (quantile(times, 0.95) > allowed(tool)) missed.push(`${tool} took over ${allowed(tool)} ms`);
  if (typing > FRAME || slowedTyping > SLOWED_LIMIT) missed.push(`${tool} held up typing`);
  if (limit > TIME_LIMIT || memory > MEMORY_LIMIT) missed.push(`${link} took ${limit} ms and ${memory} MB`);
}
await finish(missed);
