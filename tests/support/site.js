// What every browser test shares. Import `test` and `expect` from here: a test
// then fails if its page logs an error.
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";

export { expect };

export const test = base.extend({
  // The errors logged so far. A test that expects some checks and empties the list.
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (event) => errors.push(event.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors, "errors logged by the page").toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a link, and waits until the app runs and has answered or refused it. */
export async function open(page, link) {
  await page.goto(link || "./");
  await settled(page);
}

/** Waits until the app runs and any question on the page is answered or refused. */
export async function settled(page) {
  await expect(page.locator("html")).toHaveAttribute("data-ready");
  await expect(page.locator("#answer:not([data-link], :has([role=alert]))")).toHaveCount(0);
}

/** The control of a parameter, in the form or the character strip. */
export const field = (page, name) => page.locator(`[name="${name}"]`).first();

export const searchBox = (page) => page.getByRole("combobox", { name: /search/i });

/** The inputs of the question that the page has answered. */
export async function asked(page) {
  await settled(page);
  const link = (await page.locator("#answer").getAttribute("data-link")) ?? "";
  return Object.fromEntries(new URLSearchParams(link.split("?")[1]));
}

/** Goes to a place by the bar, and then to one of its other tools if a slug is given. */
export async function goToPlace(page, place, slug) {
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: place }).click();
  if (slug) await page.getByRole("navigation", { name: place }).locator(`a[href$="/${slug}/"]`).click();
  await settled(page);
}

/** What axe-core finds against WCAG 2.2 AA and its own best practices, a line each. */
export async function violations(page) {
  const { source } = createRequire(import.meta.url)("axe-core");
  await page.evaluate(source);
  const found = await page.evaluate(() => globalThis.axe.run({ rules: { "target-size": { enabled: true } } }));
  return found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** How many pixels the page can scroll sideways. */
export function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** Opens a link and expects an answer to that very page, not a refusal. */
export async function expectAnswer(page, root, link) {
  await open(page, root + link);
  const answered = await page.locator("#answer").getAttribute("data-link");
  expect(answered?.split("?")[0], link).toBe(link.split("?")[0]);
  await expect(page.locator("#answer [role=alert], #answer[role=alert]")).toHaveCount(0);
}
