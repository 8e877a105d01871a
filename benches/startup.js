// From opening a link to its answer: on a first visit, and in the installed app. Prints Markdown.
import { serve } from "../scripts/lib/static-server.js";
import { timeStart } from "./latency/in-page.js";
import { browser, finish, quantile, row, SLOWED, table } from "./latency/session.js";

const VISITS = 3;
const LINKS = [
  "nethack-3.6.7/advise/?wands=fire:4,striking,digging&monster=soldier-ant&distance=3&depth=8&xl=7&hero-hp=45",
  "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3",
  "nethack-5.0.0/wands/fire/",
  "gnollhack/monsters/",
];
/** Lighthouse's slow phone has 1.6 Mbit/s, in bytes a second here, and 150 ms of latency. */
const DEVICES = [
  { name: "Loopback", rate: 1, throughput: -1, latency: 0 },
  { name: "Slow phone", rate: SLOWED, throughput: 200_000, latency: 150 },
];

const site = await serve({ brotli: true });

/**
 * The milliseconds to the first paint and to the app's answer on a first visit, then to the answer
 * on a return.
 * @param {string} link
 * @param {(typeof DEVICES)[number]} device
 */
async function visit(link, { rate, throughput, latency }) {
  const context = await browser.newContext({ viewport: { width: 375, height: 667 } });
  await context.addInitScript(timeStart);
  /** @returns {Promise<{painted: number, answered: number}>} */
  async function open() {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    await devtools.send("Network.enable");
    const network = { offline: false, latency, downloadThroughput: throughput, uploadThroughput: throughput };
    await devtools.send("Network.emulateNetworkConditions", network);
    await page.goto(site.url + link, { waitUntil: "commit" });
    const answered = await page.evaluate("answered");
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    const painted = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
    await page.close();
    return { painted, answered };
  }
  const first = await open();
  const installed = await open();
  await context.close();
  return [first.painted, first.answered, installed.answered];
}

// The server compresses each file when it is first asked for.
for (const link of LINKS) await visit(link, DEVICES[0]);

table(`In ms, the median of ${VISITS}.`, ["Link", "Device", "First paint", "First answer", "Installed"]);
for (const link of LINKS) {
  for (const device of DEVICES) {
    /** @type {number[][]} */
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(link, device));
    const medians = [0, 1, 2].map((which) => quantile(visits.map((times) => times[which]), 0.5)?.toFixed(0));
    row([`\`${link.split("?")[0]}\``, device.name, ...medians]);
  }
}

await site.close();
await finish([]);
