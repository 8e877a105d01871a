import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { deepLinks } from "./support/links.js";
import { expect, expectAnswer, open, test } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

let site;
test.beforeEach(async () => (site = await serve()));
test.afterEach(() => site.close());

async function install(page, link = "") {
  await open(page, site.url + link);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const buildOf = (page) => page.locator("#build").textContent();
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

test("after one visit, unvisited links of every game answer with the server stopped", async ({ page }) => {
  await install(page, "nethack-3.4.3/wands/cold/");
  await site.close();
  for (const link of deepLinks) await expectAnswer(page, site.url, link);
  await expectAnswer(page, site.url, "nethack-3.6.7/monsters/troll/");
  await expectAnswer(page, site.url, "nethack-3.4.3/wrest/?tries=2000");
  expect(page.workers()).toHaveLength(1);
});

test("the cache holds the app, not pages", async ({ page }) => {
  await install(page);
  await open(page, site.url + deepLinks[0]);
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.split(".").pop());
  });
  expect(cached.sort()).toEqual(["css", "js", "png", "svg", "wasm", "wasm", "wasm", "webmanifest"]);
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
  let scratch, buildB;

  // Build B is build A with an extra section in its wasm.
  test.beforeAll(() => {
    test.setTimeout(600_000);
    scratch = mkdtempSync(join(tmpdir(), "zapwise-"));
    buildB = join(scratch, "b");
    cpSync("target/site", join(scratch, "trunk"), { recursive: true });
    appendFileSync(join(scratch, "trunk/zapwise_bg.wasm"), Buffer.from([0, 2, 1, "B".charCodeAt(0)]));
    execFileSync("node", ["scripts/assemble.js", join(scratch, "trunk"), buildB, "/"]);
  });
  test.afterAll(() => rmSync(scratch, { recursive: true }));

  test("runs from the next start, with the run intact and no reload forced", async ({ page }) => {
    await install(page, "nethack-3.6.7/run/");
    await page.locator("[name=xl]").fill("14");
    const buildA = await buildOf(page);

    site.root = buildB;
    await open(page, site.url + "nethack-3.6.7/");
    await page.getByRole("combobox", { name: "Search" }).fill("fire vs troll");
    await expect(page.locator("#update")).toBeVisible();
    expect(await buildOf(page)).toBe(buildA);

    // The open page still runs A, whose files the server no longer has.
    await page.keyboard.press("Enter");
    await expect(page.locator("#answer")).toHaveAttribute("data-link", /wand=fire&monster=troll/);

    await site.close();
    await open(page, site.url + "nethack-3.6.7/run/");
    expect(await buildOf(page)).not.toBe(buildA);
    await expect(page.locator("[name=xl]")).toHaveValue("14");
    await expect.poll(() => cacheCount(page)).toBe(1);
  });

  test("changes nothing if its download is cut halfway", async ({ page, errors }) => {
    await install(page);
    const buildA = await buildOf(page);

    let cuts = 0;
    site.root = buildB;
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
