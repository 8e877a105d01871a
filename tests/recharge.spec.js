// Expected figures follow from the game's rule: a wand recharged twice explodes 8 times in 343.
import { expect, field, open, sidewaysScroll, test, violations } from "./support/site.js";

test("should I recharge my (2:0) wand of fire?", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open(page, "nethack-3.4.3/");
  await page.getByRole("link", { name: "Dare I recharge it?" }).click();
  await field(page, "wand").fill("wand of fire");
  await field(page, "charges").fill("(2:0)");
  await field(page, "scroll").selectOption("blessed");
  await field(page, "hero-hp").fill("31");
  const verdict = page.locator("#verdict");
  await expect(verdict).toContainText(/4 to 8\s*6 on average.*explodes\s*2%/);
  await expect(verdict).toContainText("by your maximum HP");

  // The blast is then 1 to 60, so half of blasts kill.
  await field(page, "hero-max-hp").fill("89");
  await expect(verdict).toContainText(/You die\s*1%/);
  await page.getByRole("tab", { name: "Messages" }).click();
  await expect(page.locator("#answer")).toContainText("Your wand of fire vibrates violently, and explodes!");
  await expect(page.locator("#answer")).toContainText("Its whole life");
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await violations(page)).toEqual([]);
});
