// A tour of the site in the system's Firefox. Playwright drives only its own patched build, so
// Puppeteer drives this one, through WebDriver BiDi.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { executablePath } from "../scripts/lib/firefox.js";
import { serve } from "../scripts/lib/static-server.js";
import { deepLinks } from "./support/links.js";

let browser, site, page, errors;

test.beforeAll(async () => (browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 })));
test.afterAll(() => browser.close());

// Each test has a port, and so a storage and a service worker, of its own.
test.beforeEach(async () => {
  [site, page, errors] = [await serve(), await browser.newPage(), []];
  await page.setViewport({ width: 1280, height: 900 });
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
});

test.afterEach(async () => {
  await Promise.all([page.close(), site.close()]);
  expect(errors, "errors logged by the page").toEqual([]);
});

const read = (selector, property) => page.evaluate(([s, p]) => document.querySelector(s)?.[p] ?? "", [selector, property]);
const expectText = (selector) => expect.poll(() => read(selector, "textContent"));
const expectAnswered = () => expect.poll(async () => page.evaluate(() => document.querySelector("#answer")?.dataset.link ?? ""));
const press = (label) => page.locator(`::-p-xpath(//main//button[normalize-space()="${label}"])`).click();

async function open(link) {
  await page.goto(site.url + link);
  await page.waitForSelector("html[data-ready]");
}

async function type(name, text) {
  await page.$eval(`main input[name="${name}"]:not([type=range])`, (input) => (input.focus(), input.select()));
  await page.keyboard.type(text);
}

test("home leads to an answer", async () => {
  await open("");
  await page.locator(".tile a, a.tile").click();
  await expectAnswered().toContain("nethack-5.0.0/");
});

for (const [link, input, value] of [
  ["nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30", "hp", "19"],
  ["nethack-3.6.7/zap/?wand=cold&monster=troll&level=7&hp=30", "hp", "19"],
  ["nethack-5.0.0/wrest/?tries=84", "tries", "19"],
  ["gnollhack/attack/?spell=magic-arrow&monster=jackal&hp=3", "hp", "6"],
  ["remixed/zap/?wand=firebolt&level=3&mob=crab", "level", "1"],
]) {
  test(`${link} follows an edit, and rolls`, async () => {
    await open(link);
    await expectAnswered().not.toBe("");
    const before = await read("#verdict", "textContent");
    await type(input, value);
    await expectAnswered().toContain(`${input}=${value}`);
    await expectText("#verdict").not.toBe(before);
    await press("Roll");
    await expectText("[role=log]").toMatch(/Seed \d+/);
  });
}

test("the board is painted by mouse, and undone", async () => {
  await open("remixed/lightning/?board=h1..-....&mobs=gnoll&level=4");
  await expectAnswered().toContain("board=h1..");
  const centre = async (name) => {
    const square = await page.$(`#square-${name}`);
    await square.scrollIntoView();
    const { x, y } = await square.clickablePoint();
    return [x, y];
  };
  await page.mouse.move(...(await centre("b1")));
  await page.mouse.down();
  await page.mouse.move(...(await centre("d1")), { steps: 4 });
  await page.mouse.up();
  await expectAnswered().toContain("board=h..1");
  await press("Undo");
  await expectAnswered().toContain("board=h1..");
});

test("search opens a result", async () => {
  await open("nethack-3.4.3/wands/cold/");
  await page.keyboard.type("/fire vs trol");
  await expectText("#hits").toContain("troll");
  await page.keyboard.press("Enter");
  await expectAnswered().toBe("nethack-3.4.3/zap/?wand=fire&monster=troll");
});

test("My run is remembered, and fills in a tool", async () => {
  await open("nethack-3.6.7/run/");
  await type("hero-hp", "48");
  await open("nethack-3.6.7/");
  await page.locator("#menu-button").click();
  await page.locator('#menu a[href*="/zap/"]').click();
  await expectAnswered().toContain("hero-hp=48");
});

test("after one visit, links answer with the server stopped", async () => {
  await open("");
  await page.waitForFunction(() => Boolean(navigator.serviceWorker.controller));
  await site.close();
  for (const link of deepLinks) {
    await open(link);
    await expectAnswered().toContain(link.split("?")[0]);
  }
});
