// Expected figures follow from the game's rules, as each comment says.
import { answered, query } from "./support/calculator.js";
import { expect, field, open, sidewaysScroll, test, verdict, violations } from "./support/site.js";

test.beforeEach(({ page }) => page.setViewportSize({ width: 375, height: 700 }));

test("what are my chances of a marker from these horns?", async ({ page }) => {
  await open(page, "nethack-3.6.7/polypile/?item=unicorn-horn&want=magic-marker&items=2");
  await field(page, "items").fill("6");
  await expect(verdict(page)).toContainText("Use 3 squares");
  await page.getByRole("link", { name: "I did that" }).click();
  await answered(page, "spread=3");
  // Each horn gives one 3.2% of the time.
  await expect(verdict(page)).toContainText(/You get it\s*18%/);

  await field(page, "also").fill("magic whistle");
  await field(page, "also").press("Enter");
  await answered(page, "also=magic-whistle:1");
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await violations(page)).toEqual([]);
});

test("is this book safe, and what does it teach?", async ({ page }) => {
  await open(page, "nethack-3.4.3/learn/?spell=finger-of-death");
  await field(page, "xl").fill("4");
  await field(page, "int").fill("16");
  // 16 + 4 + 4 / 2 − 2 × 7 is 8 in 20.
  await expect(verdict(page)).toContainText(/You learn it\s*40%/);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await page.getByRole("link", { name: "What it does" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Spell of finger of death");
});

test("my spells are one table", async ({ page }) => {
  await open(page, "nethack-3.6.7/spells/?role=wizard&xl=3&int=18&skills=attack:basic&spells=force-bolt,fireball");
  await expect(page.getByRole("row", { name: /fireball/ })).toContainText("level 15");
  expect(await sidewaysScroll(page)).toBe(0);
});

test("a spell typed in the wand's box is cast", async ({ page }) => {
  await open(page, "nethack-3.6.7/zap/?wand=cold&monster=troll");
  await field(page, "wand").fill("force bolt");
  await answered(page, "spell=force-bolt");
  await expect.poll(() => query(page)).toEqual({ spell: "force-bolt", monster: "troll" });
});

test("a self-zap of polymorph leads to what I become", async ({ page }) => {
  await open(page, "nethack-5.0.0/zap-self/?wand=polymorph&con=18");
  await page.getByRole("link", { name: "What do I become?" }).click();
  await answered(page, "polymorph-self/?con=18");
  await expect(verdict(page)).toContainText("You lose your hands");
});
