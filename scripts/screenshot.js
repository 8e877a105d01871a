// Photographs pages of the built site at phone and desktop width, light and dark.
//
//   node scripts/screenshot.js OUT_DIR LINK...
//
// VIEWS picks some of the four, such as VIEWS=375-dark,1280-light.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/chromium.js";
import { serve } from "./lib/static-server.js";

const [folder, ...links] = process.argv.slice(2);
if (!folder || links.length === 0) {
  console.error("usage: node scripts/screenshot.js OUT_DIR LINK...");
  process.exit(1);
}

const views = (process.env.VIEWS ?? "375-light,375-dark,1280-light,1280-dark").split(",");
const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
page.on("pageerror", (error) => console.error(error));

for (const link of links) {
  await page.goto(site.url + link);
  await page.waitForSelector("html[data-ready]");
  await page.waitForFunction(() => !document.querySelector("#answer:not([data-link], :has([role=alert])), #answer[data-pending]"));
  for (const view of views) {
    const [width, scheme] = view.split("-");
    await page.setViewportSize({ width: Number(width), height: 800 });
    await page.emulateMedia({ colorScheme: scheme === "dark" ? "dark" : "light" });
    const name = link.replace(/[^\w.]+/g, "-").replace(/-$/, "").slice(0, 100) || "home";
    const path = join(folder, `${name}-${view}.png`);
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
}

await browser.close();
await site.close();
