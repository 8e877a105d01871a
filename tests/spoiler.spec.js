// The NetHack spoiler as a player uses it. Expected chances were counted in the running game.
import { answer, expect, hrefs, open, sidewaysScroll, test, verdict, violations, visit } from "./support/site.js";

const PHONE = { width: 375, height: 700 };
// The most that a wand's page may measure on that phone, with its folds closed.
const TALLEST = 5000;

const link = (page, name) => page.locator("main").getByRole("link", { name, exact: true }).first();

test("what does striking do to a drawbridge?", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/");
  await link(page, "a target").click();
  await page.locator("main").getByRole("link", { name: "Drawbridge" }).click();
  await expect(verdict(page)).toContainText("digging, locking, opening and striking");
  await verdict(page).getByRole("link", { name: "striking" }).click();
  await expect(verdict(page)).toContainText("The drawbridge is destroyed for good");
  await expect(answer(page)).toContainText("The drawbridge collapses into the moat!");
  await expect(answer(page)).toContainText("75%: It is destroyed, and you die.");
  await expect(answer(page)).toContainText("dbridge.c:destroy_drawbridge");
});

test("the bugs on the floor stop moving: what is it?", async ({ page }) => {
  await open(page, "nethack-3.4.3/engraving/");
  await link(page, "The bugs on the floor stop moving!").click();
  await expect(verdict(page)).toContainText("It is a wand of sleep (90.9%) or death (9.1%).");
  await link(page, "death").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Wand of death");
  await expect(page.locator("#dangers")).toContainText("Zapping yourself kills you");
});

test("would sleep stop a minotaur?", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/sleep/?depth=8&xl=7");
  // With MR 0 it never resists, and a ray misses AC 6 one time in 40.
  const tile = page.locator("#on-monsters").getByRole("link", { name: "Minotaur" });
  await expect(tile).toContainText(/9[78]%/);
  await tile.click();
  await expect(page).toHaveURL(/zap\/\?wand=sleep&monster=minotaur.*depth=8/);
  await expect(verdict(page)).toContainText(/9[78]%/);
});

test("which wand for a minotaur?", async ({ page }) => {
  await open(page, "nethack-3.4.3/");
  await page.locator("input[name=q]:visible").first().fill("minotaur");
  await page.getByRole("option").getByText("Minotaur", { exact: true }).click();
  await expect(verdict(page)).toContainText(/sleep \(98%\) or death \(98%\)/);
});

test("pasting that message into the search finds both wands", async ({ page }) => {
  await open(page, "nethack-3.4.3/");
  await page.locator("input[name=q]:visible").first().fill("The bugs on the floor stop moving!");
  await expect(page.locator("#hits")).toContainText("Wand of sleep");
  await expect(page.locator("#hits")).toContainText("Wand of death");
});

test("a switch narrows a wand's page and goes in the link", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/fire/?hero=fire-resistance");
  await expect(answer(page)).not.toContainText("You've set yourself afire!");
  await expect(answer(page)).toContainText("The door is consumed in flames!");
  await page.getByRole("checkbox", { name: /^blind$/i }).check();
  await expect(page).toHaveURL(/hero=blind,fire-resistance/);
  await expect(answer(page)).not.toContainText("The door is consumed in flames!");
  await link(page, "Show every case").click();
  await expect(answer(page)).toContainText("You've set yourself afire!");
});

test("a wand of wishing that shows (1:0) is for wresting", async ({ page }) => {
  await open(page, "nethack-3.6.7/wands/wishing/");
  const best = page.locator("#this-wand-is .best");
  await expect(best).toContainText("Recharge it");
  await page.locator("[name=counts]").fill("(1:0)");
  await expect(best).toContainText("Wrest it");
  await page.locator("#this-wand-is").getByRole("link", { name: "Recharge it" }).click();
  await expect(page).toHaveURL(/recharge\/\?wand=wishing&charges=1:0/);
});

test("a change between versions leads to a comparison", async ({ page }) => {
  await open(page, "nethack-5.0.0/changes/");
  await page.locator("tr", { hasText: "Recharging wishing" }).getByRole("link", { name: "Compare" }).click();
  await expect(page).toHaveURL(/nethack-5.0.0\/recharge\/.*compare=nethack-3.6.7/);
});

test("the spoiler fits a phone and passes the accessibility checks", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const paths = ["wands/", "wands/polymorph/", "targets/", "targets/door/", "engraving/", "corrections/", "changes/"];
  for (const path of paths) {
    await visit(page, `nethack-5.0.0/${path}`);
    expect(await sidewaysScroll(page), path).toBe(0);
    expect(await violations(page), path).toEqual([]);
  }
});

for (const game of ["nethack-3.4.3", "nethack-3.6.7", "nethack-5.0.0"]) {
  test(`no wand's page in ${game} is taller than ${TALLEST} px on a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    // Few hit points put the chance of death into the most rows, and no depth leaves ranges in the tiles.
    await open(page, `${game}/wands/`);
    const pages = await hrefs(page.locator("#by-base-price a"));
    expect(pages.length).toBeGreaterThanOrEqual(24);
    for (const address of pages) {
      await visit(page, `${address}?hero-hp=5`);
      await expect(page.locator("main details[open]")).toHaveCount(0);
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      test.info().annotations.push({ type: "height", description: `${height} ${address}` });
      expect.soft(height, address).toBeLessThanOrEqual(TALLEST);
      expect.soft(await sidewaysScroll(page), address).toBe(0);
    }
  });
}
