// How quickly the built site answers an edit, in Chromium. Prints Markdown.
//
//   node benches/latency.js [TEXT]   only the links of mechanics/benches/links.txt that hold TEXT
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { slowWorker, timeEdits, timeMillion } from "./latency/in-page.js";

const ZAP = "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3";
const SLOWED = 4;
const FRAME = 16;

const links = readFileSync(new URL("../mechanics/benches/links.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#") && line.includes(process.argv[2] ?? ""))
  .map((line) => line.split("\t"));

const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * Opens a link in a fresh page, and hands that to `measure` once it is answered in full.
 * @template T
 * @param {string} link
 * @param {(page: import("@playwright/test").Page, devtools: import("@playwright/test").CDPSession) => Promise<T>} measure
 */
async function onPage(link, measure) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
  await page.goto(site.url + link);
  await page.waitForSelector("[data-ready] #answer[data-link]:not([data-pending])", { timeout: 120_000 });
  const result = await measure(page, await page.context().newCDPSession(page));
  await page.close();
  return result;
}

/** The resident memory of the page's process, workers included, in megabytes. */
async function residentMemory() {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  return Math.round(Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024);
}

/** @param {number[]} times @param {number} share */
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

/** @param {number[]} times */
const spread = (times) => [0.5, 0.95, 1].map((share) => quantile(times, share)?.toFixed(1) ?? "–");

/** @param {(string | number)[]} cells */
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string} title @param {string[]} headings */
function table(title, headings) {
  console.log(`\n${title}\n`);
  row(headings);
  row(headings.map((_, column) => (column ? "--:" : "---")));
}

/** @type {string[]} */
const missed = [];

console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);
table("From an input event to the new answer laid out, in ms. Whole includes what follows a first answer.", [
  "Link", "Kind", "Edits", "Median", "p95", "Worst", "Whole, p95", `CPU ÷ ${SLOWED}: median`, "p95", "Worst", "Memory, MB",
]);
for (const [kind, link] of links) {
  await onPage(link, async (page, devtools) => {
    const times = await page.evaluate(timeEdits, { edits: 60, budget: 3000 });
    const memory = await residentMemory();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
    await Promise.allSettled(page.workers().map((worker) => worker.evaluate(slowWorker, SLOWED)));
    const slowed = await page.evaluate(timeEdits, { edits: 20, budget: 2000 });
    const firsts = times.map(({ first }) => first);
    const whole = spread(times.map(({ whole }) => whole))[1];
    const name = `\`${link.length > 110 ? `${link.slice(0, 110)}…` : link}\``;
    row([name, kind, times.length, ...spread(firsts), whole, ...spread(slowed.map(({ first }) => first)), memory]);
    if (kind === "ordinary" && quantile(firsts, 0.95) > FRAME) missed.push(`${link} took over ${FRAME} ms`);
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

await browser.close();
await site.close();
for (const miss of missed) console.error(`Missed: ${miss}`);
process.exitCode = missed.length ? 1 : 0;
