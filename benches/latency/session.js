// What the browser benchmarks share: the site, a browser, and Markdown tables.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/static-server.js";
import { slowWorker } from "./in-page.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").CDPSession} Devtools */

export const FRAME = 16;
export const SLOWED = 4;
export const SLOWED_LIMIT = 50;
/** The tools that are allowed more than a frame for an answer, though not for a keystroke. */
const LONGER = { "/fight/": 50, "/advise/": 300, "/polypile/": 300 };

/** The milliseconds allowed for an ordinary answer. @param {string} link */
export const allowed = (link) => Object.entries(LONGER).find(([folder]) => link.includes(folder))?.[1] ?? FRAME;

/** For any question, in milliseconds and megabytes. */
export const [TIME_LIMIT, MEMORY_LIMIT] = [2000, 256];

export const site = await serve();
export const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`);

/**
 * Opens a link in a fresh page, and hands that to `measure` once any answer is whole.
 * @template T
 * @param {string} link
 * @param {(page: Page, devtools: Devtools) => Promise<T>} measure
 */
export async function onPage(link, measure) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
  await page.goto(site.url + link);
  await page.waitForSelector("[data-ready] main:not(:has(#answer:not([data-link]), #answer[data-pending]))");
  const result = await measure(page, await page.context().newCDPSession(page));
  await page.close();
  return result;
}

/** Slows the page and its workers. @param {Page} page @param {Devtools} devtools */
export async function slowDown(page, devtools) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(slowWorker, SLOWED)));
}

/** The resident memory of the page's process, workers included, in megabytes. */
export async function residentMemory() {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  return Math.round(Math.max(...kilobytes.trim().split(/\s+/).map(Number)) / 1024);
}

/** @param {number[]} times @param {number} share */
export const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

/** The median, 95th percentile and worst. @param {number[]} times */
export const spread = (times) => [0.5, 0.95, 1].map((share) => quantile(times, share)?.toFixed(1) ?? "–");

/** @param {(string | number)[]} cells */
export const row = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string} title @param {string[]} headings */
export function table(title, headings) {
  console.log(`\n${title}\n`);
  row(headings);
  row(headings.map((_, column) => (column ? "--:" : "---")));
}

/** Closes everything, and fails if a target was missed. @param {string[]} missed */
export async function finish(missed) {
  await browser.close();
  await site.close();
  for (const miss of missed) console.error(`Missed: ${miss}`);
  process.exitCode = missed.length ? 1 : 0;
}
