import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dist, serve } from "../scripts/lib/static-server.js";
import { assemble } from "./support/builds.js";
import { deepLinks } from "./support/links.js";
import { expect, expectAnswer, field, open, searchBox, settled, sidewaysScroll, test, toolOf, violations, visit } from "./support/site.js";

const read = (path) => readFileSync(join(dist, path), "utf8");
const allPages = () => [...read("sitemap.xml").matchAll(/<loc>[^<]*?\/((?:nethack|gnollhack|remixed)[^<]*)?<\/loc>/g)].map((match) => match[1] ?? "");

/** One page of each tool of a game. */
function kindsOfPage(game) {
  const pages = allPages().filter((page) => page.startsWith(`${game}/`));
  const kinds = new Map(pages.map((page) => [toolOf(page), page]));
  return [...kinds.values(), `${game}/run/`];
}

test("every page has its own title and description, a link preview and a policy", () => {
  const [titles, descriptions] = [new Set(), new Set()];
  const pages = allPages();
  expect(pages.length).toBeGreaterThan(1200);
  const faults = pages.filter((page) => {
    const html = read(`${page}index.html`);
    const title = html.match(/<title>(.+?)<\/title>/)[1];
    titles.add(title);
    const heading = html.match(/<h1[^>]*>(.+?)<\/h1>/)[1].replace(/<[^>]*>/g, "");
    if (/\/./.test(page) && !title.startsWith(heading)) return true;
    descriptions.add(html.match(/<meta name="description" content="(.+?)">/)[1]);
    return !["og:title", "default-src 'none'"].every((part) => html.includes(part)) || / style="/.test(html);
  });
  expect(faults).toEqual([]);
  expect([titles.size, descriptions.size]).toEqual([pages.length, pages.length]);
});

test("no internal link is broken", () => {
  const targets = new Map();
  for (const page of allPages()) {
    for (const [, href] of read(`${page}index.html`).matchAll(/<(?!base)[^>]* (?:href|src)="([^"]*)"/g)) {
      if (!href.startsWith("https:")) targets.set(href.split(/[?#]/)[0], page);
    }
  }
  const broken = [...targets].filter(([path]) => path.startsWith("/") || !existsSync(join(dist, path, /\.[a-z]+$/.test(path) ? "" : "index.html")));
  expect(broken).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the reference reads, and the places lead on", async ({ page }) => {
    await page.goto("nethack-3.4.3/wands/fire/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Wand of fire");
    await expect(page.locator("#answer")).toContainText("6d6");
    await page.getByRole("navigation", { name: "Look up" }).getByRole("link", { name: "Monsters" }).click();
    await page.getByRole("link", { name: "troll", exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/troll/i);
  });

  test("a calculator shows no answer", async ({ page }) => {
    await page.goto("nethack-3.4.3/wrest/?tries=84");
    await expect(page.locator("main")).not.toContainText("%");
  });
});

test("a reference page hides its usual answer until it has read the inputs in its address", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("nethack-3.4.3/wands/fire/?hero=blind");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.locator("#verdict")).toBeHidden();
});

test("the site works under a path, asks for nothing outside it, and shares the whole question", async ({ browser }) => {
  test.setTimeout(900_000);
  const { root, remove } = assemble({ base: "/games/zapwise/", origin: "https://example.org" });
  const site = await serve({ root, base: "/games/zapwise/" });
  const context = await browser.newContext({ serviceWorkers: "allow" });
  const faults = [];
  context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  const page = await context.newPage();
  await expectAnswer(page, site.url, deepLinks[0]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // A phone's Share button sends the canonical link.
  await field(page, "hp").fill("19");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", /games\/zapwise\/nethack-3.4.3\/zap\/\?.*hp=19/);
  await page.getByRole("link", { name: "My run" }).click();
  await expect(page).toHaveURL(`${site.url}nethack-3.4.3/run/`);
  const firstVisit = await browser.newPage({ serviceWorkers: "block" });
  for (const link of deepLinks) await expectAnswer(firstVisit, site.url, link);
  await site.close();
  for (const link of deepLinks) await expectAnswer(page, site.url, link);

  expect(faults).toEqual([]);
  await Promise.all([context.close(), firstVisit.close()]);
  remove();
});

/** What is wrong with the page as it stands: light on a wide screen, then dark on a narrow one. */
async function accessFaults(page) {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: "light" });
  const faults = await violations(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  faults.push(...(await violations(page)));
  if (await sidewaysScroll(page)) faults.push("scrolls sideways");
  return faults.map((fault) => `${page.url()} ${fault}`);
}

for (const game of ["nethack-5.0.0", "gnollhack", "remixed"]) {
  test(`every kind of page in ${game} answers, passes axe and fits 320 px`, async ({ page }) => {
    test.setTimeout(600_000);
    const faults = [];
    for (const link of kindsOfPage(game)) {
      await visit(page, link);
      await expect(page.getByRole("alert"), link).toHaveCount(0);
      faults.push(...(await accessFaults(page)));
    }
    expect(faults).toEqual([]);
  });
}

test("home, search results and the failure pages pass axe and fit 320 px", async ({ page, errors }) => {
  await open(page, "");
  const faults = await accessFaults(page);
  await searchBox(page).fill("fire");
  faults.push(...(await accessFaults(page)));
  await page.goto("nethack-3.4.3/nowhere/");
  await settled(page);
  await searchBox(page).fill("fire");
  faults.push(...(await accessFaults(page)));
  await page.keyboard.press("Escape");
  await page.evaluate(() => document.documentElement.toggleAttribute("data-failed"));
  faults.push(...(await accessFaults(page)));
  expect(faults).toEqual([]);
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a printed page has its game and its text, and no controls", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/fire/");
  await page.emulateMedia({ media: "print" });
  for (const shown of ["h1", "select[aria-label=Game]", "#answer"]) await expect(page.locator(shown)).toBeVisible();
  for (const hidden of ["[role=search]", "nav[aria-label=Main]"]) await expect(page.locator(hidden)).toBeHidden();
});
