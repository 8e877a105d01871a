// Lighthouse's mobile scores for a wand page and a calculator, served with
// brotli. Each figure is the median of three runs.
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchOptions } from "../scripts/lib/chromium.js";
import { defaultPort, serve } from "../scripts/lib/static-server.js";

// A calculator's scores are reported, with no target.
const pages = [
  { link: "nethack-5.0.0/wands/fire/", target: 95 },
  { link: "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3", target: 0 },
];
const categories = ["performance", "accessibility", "best-practices", "seo"];
const metrics = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];

const site = await serve({ brotli: true });
const port = defaultPort + 1000;

/**
 * A first visit, in a new browser.
 * @param {string} link
 */
async function audit(link) {
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, `--remote-debugging-port=${port}`] });
  const result = await lighthouse(site.url + link, { port, onlyCategories: categories }).finally(() => browser.close());
  if (!result) throw new Error(`Lighthouse gave no result for ${link}`);
  return result.lhr;
}

for (const { link, target } of pages) {
  // The first run is thrown away: it makes the server compress each file.
  await audit(link);
  const runs = [await audit(link), await audit(link), await audit(link)];
  console.log(link);
  for (const category of categories) {
    const scores = runs.map((run) => Math.round((run.categories[category].score ?? 0) * 100)).sort((a, b) => a - b);
    console.log(`  ${category}: ${scores[1]} (${scores.join(", ")})${scores[1] < target ? `: BELOW ${target}` : ""}`);
    if (scores[1] < target) process.exitCode = 1;
  }
  for (const metric of metrics) console.log(`  ${metric}: ${runs.map((run) => run.audits[metric].displayValue).join(", ")}`);
}

await site.close();
