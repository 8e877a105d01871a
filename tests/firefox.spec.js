// The tour in the system's Firefox. Playwright drives only its own patched build, so Puppeteer
// drives this one, through WebDriver BiDi.
import { test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { executablePath } from "../scripts/lib/firefox.js";
import { tour } from "./support/tour.js";

// The tests share one browser.
test.describe.configure({ mode: "default" });

let browser;
test.beforeAll(async () => (browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 })));
test.afterAll(() => browser.close());

tour(async () => {
  const page = await browser.newPage();
  const errors = [];
  await page.setViewport({ width: 1280, height: 900 });
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    errors,
    goto: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    click: (xpath) => page.locator(`::-p-xpath(${xpath})`).click(),
    type: (text) => page.keyboard.type(text),
    enter: () => page.keyboard.press("Enter"),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    close: () => page.close(),
  };
});
