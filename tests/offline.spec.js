import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { assemble } from "./support/builds.js";
import { deepLinks } from "./support/links.js";
import { expect, expectAnswer, field, open, searchBox, test } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

let site;
test.beforeEach(async () => (site = await serve()));
test.afterEach(() => site.close());

async function install(page, link = "") {
  await open(page, site.url + link);
  await expect(page.getByText("Works offline.")).toBeVisible();
}

const buildOf = (page) => page.locator("#build").textContent();
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

test("after one visit, unvisited links of every game answer with the server stopped", async ({ page }) => {
  await install(page, "nethack-3.4.3/wands/cold/");
  await site.close();
  for (const link of deepLinks) await expectAnswer(page, site.url, link);
  await expectAnswer(page, site.url, "nethack-3.6.7/monsters/troll/");
  await expectAnswer(page, site.url, "nethack-3.6.7/zap/?wand=fire&monster=troll&hp=9999&zaps=8&wall=2");
  expect(page.workers()).not.toHaveLength(0);
});

test("the cache holds the app, not pages", async ({ page }) => {
  await install(page);
  await open(page, site.url + deepLinks[0]);
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.split(".").pop());
  });
  expect(cached.sort()).toEqual(["css", "js", "png", "svg", "wasm", "webmanifest"]);
});

test("a cache that another site has deleted is refilled on the next visit", async ({ page }) => {
  await install(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await install(page, deepLinks[0]);
  await site.close();
  await expectAnswer(page, site.url, deepLinks[1]);
});

test("an icon that the host has altered does not stop offline use", async ({ page }) => {
  site.spoil = (path) => path.endsWith(".png");
  await install(page);
  await site.close();
  await expectAnswer(page, site.url, deepLinks[0]);
});

test("the footer does not claim to work offline where it does not", async ({ page, errors }) => {
  site.cut = (path) => path.endsWith("service-worker.js");
  await open(page, site.url);
  await expect(page.getByRole("contentinfo")).toContainText("Free software");
  await expect(page.getByText("Works offline.")).toBeHidden();
  errors.length = 0;
});

test("a missing asset is never answered with a page", async ({ page, errors }) => {
  await install(page);
  const status = () => page.evaluate(() => fetch("app/gone/boot.js").then(({ status }) => status, () => "failed"));
  expect(await status()).toBe(404);
  await site.close();
  expect(await status()).toBe("failed");
  errors.length = 0;
});

test("Chromium finds the app installable", async () => {
  // A private window is never installable, so this needs a profile.
  const context = await chromium.launchPersistentContext("", launchOptions);
  const page = await context.newPage();
  await install(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([...installabilityErrors, ...errors]).toEqual([]);
  const { icons, shortcuts } = JSON.parse(data);
  for (const path of [...icons.map(({ src }) => src), ...shortcuts.map(({ url }) => url), "icons/apple-180.png"]) {
    expect((await page.request.get(site.url + path)).status(), path).toBe(200);
  }
  await context.close();
});

test.describe("a new build", () => {
  // They share one, which takes a while to make.
  test.describe.configure({ mode: "default" });
  let buildB;
  test.beforeAll(() => {
    test.setTimeout(600_000);
    buildB = assemble({ altered: true });
  });
  test.afterAll(() => buildB.remove());

  test("is offered in the tab of the first visit, when the player comes back to it", async ({ page }) => {
    await install(page);
    const buildA = await buildOf(page);
    await expect(page.locator("#update")).toBeHidden();
    site.root = buildB.root;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.getByRole("button", { name: "Use it now" }).click();
    await expect(page.locator("#build")).not.toHaveText(buildA);
  });

  test("runs from the next start, with the run intact and no reload forced", async ({ page }) => {
    await install(page, "nethack-3.6.7/run/");
    await field(page, "xl").fill("14");
    const buildA = await buildOf(page);

    site.root = buildB.root;
    await open(page, site.url + "nethack-3.6.7/");
    await searchBox(page).fill("fire vs troll");
    await expect(page.locator("#update")).toBeVisible();
    expect(await buildOf(page)).toBe(buildA);

    // The open page still runs A, whose files the server no longer has.
    await page.keyboard.press("Enter");
    await expect(page.locator("#answer")).toHaveAttribute("data-link", /wand=fire&monster=troll/);

    await site.close();
    await open(page, site.url + "nethack-3.6.7/run/");
    expect(await buildOf(page)).not.toBe(buildA);
    await expect(field(page, "xl")).toHaveValue("14");
    await expect.poll(() => cacheCount(page)).toBe(1);
  });

  test("changes nothing if its download is cut halfway", async ({ page, errors }) => {
    await install(page);
    const buildA = await buildOf(page);

    let cuts = 0;
    site.root = buildB.root;
    site.cut = (path) => path.endsWith(".wasm") && ++cuts > 0;
    await open(page, site.url);
    await expect.poll(() => cuts).toBeGreaterThan(0);
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing)).toBeNull();

    await site.close();
    for (const link of deepLinks) await expectAnswer(page, site.url, link);
    expect(await buildOf(page)).toBe(buildA);
    expect(errors.splice(0).filter((error) => !/fetch|network/i.test(error))).toEqual([]);
  });
});
