// The NetHack spoiler as a player uses it. Expected chances were counted in the running game.
import { expect, open, sidewaysScroll, test, violations } from "./support/site.js";

const answer = (page) => page.locator("#answer");
const verdict = (page) => page.locator("#verdict");
const link = (page, name) => page.locator("main").getByRole("link", { name, exact: true }).first();

test("what does striking do to a drawbridge?", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/");
  await link(page, "a target").click();
  await link(page, "Drawbridge").click();
  await expect(verdict(page)).toContainText("digging, locking, opening and striking");
  await link(page, "striking").click();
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
  await expect(answer(page)).toContainText("Zapping yourself kills you");
});

test("which wand for a minotaur?", async ({ page }) => {
  await open(page, "nethack-3.4.3/");
  await page.getByRole("combobox", { name: "Search" }).fill("minotaur");
  await page.locator("#hits").getByText("Minotaur", { exact: true }).click();
  // With MR 0 it never resists, and a ray misses AC 6 one time in 40.
  await expect(verdict(page)).toContainText("try death (97.5%) or sleep (97.5%)");
  await link(page, "sleep").click();
  await expect(verdict(page)).toContainText("Puts the minotaur to sleep 97.5% of the time");
});

test("pasting that message into the search finds both wands", async ({ page }) => {
  await open(page, "nethack-3.4.3/");
  await page.getByRole("combobox", { name: "Search" }).fill("The bugs on the floor stop moving!");
  await expect(page.locator("#hits")).toContainText("Wand of sleep");
  await expect(page.locator("#hits")).toContainText("Wand of death");
});

test("a switch narrows a wand's page and goes in the link", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/fire/?hero=fire-resistance");
  await expect(answer(page)).not.toContainText("You've set yourself afire!");
  await expect(answer(page)).toContainText("The door is consumed in flames!");
  await page.getByRole("checkbox", { name: "blind", exact: true }).check();
  await expect(page).toHaveURL(/hero=blind,fire-resistance/);
  await expect(answer(page)).not.toContainText("The door is consumed in flames!");
  await link(page, "Show every case").click();
  await expect(answer(page)).toContainText("You've set yourself afire!");
});

test("a change between versions leads to a comparison", async ({ page }) => {
  await open(page, "nethack-5.0.0/changes/");
  await page.locator("tr", { hasText: "Recharging wishing" }).getByRole("link", { name: "Compare" }).click();
  await expect(page).toHaveURL(/nethack-5.0.0\/recharge\/.*compare=nethack-3.6.7/);
});

test("the spoiler fits a phone and passes the accessibility checks", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  for (const path of ["wands/", "wands/polymorph/", "targets/door/", "engraving/", "corrections/", "changes/"]) {
    await open(page, `nethack-5.0.0/${path}`);
    expect(await sidewaysScroll(page), path).toBe(0);
    expect(await violations(page), path).toEqual([]);
  }
});
