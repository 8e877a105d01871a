// The parts that every game's pages are built from: tables, plots and lists of entries.
import { expect, open, settled, sidewaysScroll, test, violations } from "./support/site.js";

test("a long table is filtered by its words and sorted by any column", async ({ page }) => {
  await open(page, "nethack-3.4.3/monsters/");
  const names = page.locator("#answer tbody th a");
  await page.getByRole("searchbox", { name: /^Filter/ }).fill("Ant SOLD");
  await expect(names).toHaveText(["soldier ant"]);
  await page.getByRole("searchbox", { name: /^Filter/ }).fill("");
  await expect(names).toHaveCount(40);
  await expect(page.getByRole("button", { name: /^Show all/ })).toBeVisible();
  const speed = page.getByRole("columnheader", { name: "Speed" });
  await speed.getByRole("button").click();
  await expect(speed).toHaveAttribute("aria-sort", "ascending");
  await speed.getByRole("button").click();
  await expect(names.first()).toHaveText("air elemental");
});

test("a card that waits for the full answer keeps its place, faded", async ({ page }) => {
  await open(page, "nethack-5.0.0/room/?wand=fire&board=h.1.1.1-.1.1.1.-1.1.1.1-.1.1.1.&monsters=troll&direction=se&depth=12");
  const [answer, card] = [page.locator("#answer"), page.locator("#every-direction")];
  await expect(card).toBeVisible();
  const [slow] = page.workers();
  await slow.evaluate(() => {
    const work = self.onmessage;
    self.onmessage = (job) => (self.resume = () => work(job));
  });
  await page.locator('[name="depth"]').fill("3");
  await expect(answer).toHaveAttribute("data-link", /depth=3/);
  await expect(card).toHaveAttribute("aria-busy", "true");
  await expect(card).toHaveCSS("opacity", "0.35");
  await slow.evaluate(() => self.resume());
  await expect(card).toHaveCSS("opacity", "1");
  await expect(answer.locator("[aria-busy]")).toHaveCount(0);
});

test("a form takes nothing until the app can keep it", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("nethack-3.4.3/wrest/", { waitUntil: "commit" });
  const tries = page.locator('[name="tries"]');
  await expect(page.locator(".ask form")).toHaveCSS("opacity", "0.45");
  await tries.focus();
  await expect(tries).not.toBeFocused();
  release();
  await settled(page);
  await tries.fill("84");
  await expect(page.locator("#verdict")).toContainText("50.2%");
});

test("a table that follows the form starts short, and keeps its order through an edit", async ({ page }) => {
  await open(page, "gnollhack/spells/?xl=5");
  const rows = page.locator("#answer tbody tr");
  await expect(rows).toHaveCount(40);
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

test("entries are added from a picker, retyped and removed", async ({ page }) => {
  await open(page, "gnollhack/cast/?spell=force-bolt");
  const adder = page.locator('[name="wearing"]');
  for (const typed of ["ring mai", "helm of brill:2"]) {
    await adder.fill(typed);
    await adder.press("Enter");
  }
  await expect(page).toHaveURL(/wearing=ring-mail,helm-of-brilliance:2/);
  await expect(adder).toHaveValue("");
  await page.getByRole("textbox", { name: "Entry 2" }).fill("helm of brilliance:4");
  await page.getByRole("button", { name: "Remove ring mail" }).click();
  await expect(page).toHaveURL(/wearing=helm-of-brilliance:4/);
});

test("a number is stepped by the arrow keys, and changes sign by a button", async ({ page }) => {
  await open(page, "nethack-3.4.3/zapped/?wand=fire&hero-ac=4");
  await page.locator('[name="hero-ac"]').press("ArrowUp");
  await page.getByRole("button", { name: "Change the sign of hero-ac" }).click();
  await expect(page).toHaveURL(/hero-ac=-5/);
});

test("a plot is read by pointer and as a table", async ({ page }) => {
  await open(page, "gnollhack/regen/?max-mana=120&mana=15&turns=30");
  const plot = page.getByRole("slider");
  await expect(plot).toHaveAttribute("aria-valuetext", /^Turn 30: none 30 /);
  await plot.click({ position: { x: 1, y: 20 } });
  await expect(plot).toHaveAttribute("aria-valuetext", /^Turn 0: none 15 /);
  await page.locator("summary", { hasText: "Table" }).click();
  await expect(page.getByRole("row", { name: /^0 15 15/ })).toBeVisible();
});

for (const link of ["nethack-3.4.3/wands/", "gnollhack/spells/", "gnollhack/cast/", "gnollhack/regen/", "nethack-3.4.3/generate/"]) {
  test(`${link} is accessible and fits 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, link);
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
  });
}
