// The parts that every game's pages are built from: tables, plots and lists of entries.
import { answered } from "./support/calculator.js";
import { button, expect, field, open, settled, sidewaysScroll, test, violations, visit } from "./support/site.js";

test("a long table is filtered by its words and sorted by any column", async ({ page }) => {
  await open(page, "nethack-3.4.3/monsters/");
  const names = page.locator("#answer tbody th a");
  await page.getByRole("searchbox", { name: /^Filter/ }).fill("Ant SOLD");
  await expect(names).toHaveText(["soldier ant"]);
  await page.getByRole("searchbox", { name: /^Filter/ }).fill("");
  await expect(names).toHaveCount(25);
  await expect(page.getByRole("button", { name: /^Show all/ })).toBeVisible();
  const speed = page.getByRole("columnheader", { name: "Speed" });
  await speed.getByRole("button").click();
  await expect(speed).toHaveAttribute("aria-sort", "ascending");
  await speed.getByRole("button").click();
  await expect(names.first()).toHaveText("air elemental");
});

test("Back finds a table's filter as it was left", async ({ page }) => {
  await open(page, "nethack-3.4.3/monsters/");
  await page.getByRole("searchbox", { name: /^Filter/ }).fill("soldier");
  await page.getByRole("link", { name: "soldier ant" }).click();
  await answered(page, "monsters/soldier-ant");
  await page.goBack();
  await expect(page.getByRole("searchbox", { name: /^Filter/ })).toHaveValue("soldier");
});

test("a section that waits for the full answer keeps its place, faded", async ({ page }) => {
  await open(page, "nethack-5.0.0/room/?wand=fire&board=h.1.1.1-.1.1.1.-1.1.1.1-.1.1.1.&monsters=troll&direction=se&depth=12");
  await answered(page, "depth=12");
  const sections = page.locator("#answer .section");
  const count = await sections.count();
  const slow = page.workers().at(-1);
  await slow.evaluate(() => {
    const work = self.onmessage;
    self.onmessage = (job) => (self.resume = () => work(job));
  });
  await field(page, "depth").fill("3");
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /depth=3/);
  await expect(sections).toHaveCount(count);
  await expect(page.locator("#answer [aria-busy]").first()).toHaveCSS("opacity", "0.35");
  await slow.evaluate(() => self.resume());
  await expect(page.locator("#answer [aria-busy]")).toHaveCount(0);
});

test("a chart is read by keyboard, and as a table", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap-self/?wand=magic-missile&hero-hp=100");
  await page.getByRole("tab", { name: "Why" }).press("ArrowLeft");
  const chart = page.getByRole("tabpanel").getByRole("slider");
  // 4d6: one way in 1,296 to roll 4, and four to roll 5.
  await chart.press("Home");
  await expect(chart).toHaveAttribute("aria-valuetext", "4: 1 in 1,300 · at least 4: 100%");
  await chart.press("ArrowRight");
  await expect(chart).toHaveAttribute("aria-valuetext", /^5: 0.3%/);
  await button(page, "As a table").click();
  await expect(page.getByRole("row", { name: "14 11.3% 55.6%" })).toBeVisible();
});

test("a form takes nothing until the app can keep it", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("nethack-3.4.3/wrest/", { waitUntil: "commit" });
  const tries = page.locator('[name="tries"]');
  await tries.focus();
  await expect(tries).not.toBeFocused();
  release();
  await settled(page);
  await tries.fill("84");
  await expect(page.locator("#verdict")).toContainText("50%");
});

test("a table that follows the form starts short, and keeps its order through an edit", async ({ page }) => {
  await open(page, "gnollhack/spells/?xl=5");
  const rows = page.locator("#answer tbody").first().locator("tr");
  await expect(rows).toHaveCount(25);
  await page.getByRole("button", { name: "Show all 266" }).click();
  await expect(rows).toHaveCount(266);
  const byName = page.getByRole("columnheader", { name: "Spell", exact: true });
  await byName.getByRole("button").click();
  const first = await rows.first().locator("th").textContent();
  expect(first).toMatch(/^a/i);
  await page.locator('[name="xl"]').fill("20");
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /xl=20/);
  await expect(rows.first().locator("th")).toHaveText(first);
});

test("entries are added from a picker, given a number and removed", async ({ page }) => {
  await open(page, "gnollhack/cast/?spell=force-bolt");
  const adder = page.locator('[name="wearing"]');
  for (const typed of ["ring mai", "helm of brill"]) {
    await adder.fill(typed);
    await adder.press("Enter");
  }
  await expect(page).toHaveURL(/wearing=ring-mail,helm-of-brilliance/);
  await expect(adder).toHaveValue("");
  await page.getByRole("textbox", { name: /of helm of brilliance$/ }).fill("4");
  await page.getByRole("button", { name: "Remove ring mail" }).click();
  await expect(page).toHaveURL(/wearing=helm-of-brilliance:4/);
});

test("a number is stepped by the arrow keys, and changes sign by a button", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/?wand=fire&monster=troll&ac=4");
  await field(page, "ac").press("ArrowUp");
  await page.getByRole("button", { name: /^Change the sign of/ }).click();
  await expect(page).toHaveURL(/&ac=-5/);
});

test("a plot is read by pointer and as a table", async ({ page }) => {
  await open(page, "gnollhack/regen/?max-mana=120&mana=15&turns=30");
  const plot = page.getByRole("slider");
  await expect(plot).toHaveAttribute("aria-valuetext", /^Turn 30: none 30 /);
  await plot.click({ position: { x: 1, y: 20 } });
  await expect(plot).toHaveAttribute("aria-valuetext", /^Turn 0: none 15 /);
  await button(page, "As a table").click();
  await expect(page.getByRole("row", { name: /^0 15 15/ })).toBeVisible();
});

test("tables, plots and entries are accessible and fit 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const link of ["nethack-3.4.3/wands/", "gnollhack/spells/", "gnollhack/cast/", "gnollhack/regen/", "nethack-3.4.3/generate/"]) {
    await visit(page, link);
    expect.soft(await sidewaysScroll(page), link).toBe(0);
    expect.soft(await violations(page), link).toEqual([]);
  }
});
