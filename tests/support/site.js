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

/**
 * Shows another link in the running app, as Back and Forward do: nothing stored is filled in, and no
 * page is loaded. For tests that go through many links.
 */
export async function visit(page, link) {
  if (await page.evaluate(() => !document.querySelector("[data-ready]"))) return open(page, link);
  await page.evaluate((link) => {
    document.activeElement.blur();
    // The app focuses a page once it has drawn it.
    const drawn = new Promise((resolve) => document.querySelector("main").addEventListener("focus", () => resolve(), { once: true }));
    history.replaceState(null, "", link || "./");
    scrollTo(0, 0);
    dispatchEvent(new PopStateEvent("popstate"));
    return drawn;
  }, link);
  await settled(page);
}

/** Waits until the app runs and any question on the page is refused or wholly answered. */
export async function settled(page) {
  const unfinished = "#answer:not([data-link], :has([role=alert])), #answer[data-pending]";
  await page.waitForFunction((unfinished) => document.querySelector("[data-ready]") && !document.querySelector(unfinished), unfinished);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const answer = (page) => page.locator("#answer");
export const verdict = (page) => page.locator("#verdict");
export const hrefs = (links) => links.evaluateAll((links) => links.map((link) => link.getAttribute("href")));

/** A link's tool, with `*` for any subject. */
export const toolOf = (link) => link.split(/[?#]/)[0].replace(/^([^/]+\/[^/]+\/)[^/]+\/$/, "$1*");

/** Gives a box several texts in turn, faster than the app draws them, as a quick typist on a slow phone does. */
export function typeWithinAFrame(box, texts) {
  return box.evaluate((input, texts) => {
    input.focus();
    for (const text of texts) {
      input.value = text;
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
  }, texts);
}

/** Chooses by name, whether the control is a menu or a picker. */
export async function pick(page, name, text) {
  const control = field(page, name);
  if (await control.evaluate((element) => element.tagName === "SELECT")) return control.selectOption(text.replaceAll(" ", "-"));
  await control.fill(text);
  await control.press("Enter");
}

/** The control of a parameter, in the form or the character strip. */
export const field = (page, name) => page.locator(`[name="${name}"]`).first();

export const searchBox = (page) => page.getByRole("combobox", { name: /search/i });

/** The inputs of the question that the page has answered. */
export async function asked(page) {
  await settled(page);
  const link = (await answer(page).getAttribute("data-link")) ?? "";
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
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(source);
  return page.evaluate(async () => {
    // Describing every element that passes would take most of the time.
    const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"], selectors: false };
    const { violations } = await globalThis.axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
}

/** How many pixels the page can scroll sideways. */
export function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** Opens a link and expects an answer to that very page, not a refusal. */
export async function expectAnswer(page, root, link) {
  await open(page, root + link);
  const answered = await answer(page).getAttribute("data-link");
  expect(answered?.split("?")[0], link).toBe(link.split("?")[0]);
  await expect(page.locator("#answer [role=alert], #answer[role=alert]")).toHaveCount(0);
}
