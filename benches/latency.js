// How quickly the built site answers an edit, in Chromium. Prints Markdown.
//
//   node benches/latency.js [TEXT]   only the links of crates/mechanics/benches/links.txt that hold TEXT
import { readFileSync } from "node:fs";
import { timeEdits, timeMillion } from "./latency/in-page.js";
import {
  allowed, finish, MEMORY_LIMIT, onPage, quantile, residentMemory, row, slowDown, SLOWED, SLOWED_LIMIT, spread, table, TIME_LIMIT,
} from "./latency/session.js";

const ZAP = "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3";

const links = readFileSync(new URL("../crates/mechanics/benches/links.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#") && line.includes(process.argv[2] ?? ""))
  .map((line) => line.split("\t"));

/** @type {string[]} */
const missed = [];

table("From an input event to the new answer laid out, in ms. Whole includes what follows a first answer.", [
  "Link", "Kind", "Edits", "Median", "p95", "Worst", "Whole, p95", `CPU ÷ ${SLOWED}: median`, "p95", "Worst", "Memory, MB",
]);
for (const [kind, link] of links) {
  await onPage(link, async (page, devtools) => {
    const times = await page.evaluate(timeEdits, { edits: 40, budget: kind === "limit" ? 1000 : 3500 });
    const memory = await residentMemory();
    await slowDown(page, devtools);
    const slowed = kind === "limit" ? [] : await page.evaluate(timeEdits, { edits: 40, budget: 8000 });
    const [firsts, slowedFirsts] = [times, slowed].map((edits) => edits.map(({ first }) => first));
    const whole = spread(times.map(({ whole }) => whole))[1];
    const name = `\`${link.length > 110 ? `${link.slice(0, 110)}…` : link}\``;
    row([name, kind, times.length, ...spread(firsts), whole, ...spread(slowedFirsts), memory]);
    if (kind === "ordinary" && quantile(firsts, 0.95) > allowed(link)) missed.push(`${link} took over ${allowed(link)} ms`);
    if (quantile(slowed.map(({ blocked }) => blocked), 0.95) > SLOWED_LIMIT) missed.push(`${link} held up typing, slowed`);
    if (Number(whole) > TIME_LIMIT || memory > MEMORY_LIMIT) missed.push(`${link} took ${whole} ms and ${memory} MB`);
  });
}

table(`Roll a million on \`${ZAP}\`, in ms.`, ["Run", "Total", "Longest main-thread task"]);
await onPage(ZAP, async (page) => {
  for (const run of ["first", "second", "third"]) {
    const { total, longestTask } = await page.evaluate(timeMillion);
    row([run, total.toFixed(0), longestTask.toFixed(1)]);
    if (total > 1000 || longestTask > 50) missed.push(`the ${run} million rolls took over 1 s, or a task over 50 ms`);
  }
});

table("Memory as the same question is edited, after collecting garbage.", ["Edits", "Process, MB", "JavaScript heap, MB", "DOM nodes"]);
await onPage(ZAP, async (page, devtools) => {
  for (let edits = 250; edits <= 1000; edits += 250) {
    await page.evaluate(timeEdits, { edits: 250, budget: Infinity });
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    row([edits, await residentMemory(), (usedSize / 2 ** 20).toFixed(1), nodes]);
  }
});

await finish(missed);
