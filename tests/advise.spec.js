// Which wand to zap.
import { expect, open, settled, sidewaysScroll, test, violations } from "./support/site.js";

test.use({ viewport: { width: 375, height: 740 } });

const wands = (page) => page.locator("table", { hasText: "Kills you" }).locator("tbody tr");

test("a notebook leads to advice, and a row to its zap", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?oak=engrave:bugs-stop");
  await page.locator("#answer").getByRole("link", { name: "Which wand do I zap?" }).click();
  await page.locator("#input-monster").fill("green-e");
  await page.getByRole("option", { name: "Green-elf" }).click();
  await page.locator("#input-wands").fill("telep");
  await page.getByRole("option", { name: "teleportation" }).click();
  await expect(page.locator("#verdict")).toContainText("the Green-elf in 1 zap is teleportation: 100%");
  // An elf resists sleep, and 1 such wand in 11 is death.
  await expect(wands(page)).toHaveText([/^teleportation/, /^oak: sleep or death(8|9)(\.\d)?%/]);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await wands(page).getByRole("link", { name: "death" }).click();
  await expect(page.locator("#answer")).toHaveAttribute("data-link", "nethack-3.6.7/zap/?wand=death&monster=green-elf");
});

test("a pasted room gives each wand its direction", async ({ page }) => {
  await open(page, "nethack-3.6.7/advise/?wands=teleportation&monster=troll");
  await page.getByRole("link", { name: "Lay out or paste the room instead" }).click();
  await page.getByRole("button", { name: "Paste screen" }).click();
  await page.getByLabel("The game's screen").fill("------\n|..T.|\n|....|\n|@...|\n------\nSt:9 Dx:9 In:9\nDlvl:12 HP:60(60) AC:2 Xp:9");
  for (const reply of ["troll", "no: hostile"]) {
    await page.locator(".sketch [aria-live]").getByRole("button", { name: reply, exact: true }).click();
  }
  await settled(page);
  await expect(page.locator("#verdict")).toContainText("is teleportation NE: 100%");
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /&monsters=troll&depth=12&xl=9&hero-hp=60&hero-ac=2$/);
});

test("every pasted inventory line becomes a wand", async ({ page }) => {
  await open(page, "nethack-3.6.7/advise/?monster=troll");
  const box = page.locator('input[name="wands"]');
  await box.focus();
  await page.keyboard.insertText(
    "f - a wand of fire (0:4)\nu - a wand of lightning\ng - a wand of sleep (0:5) (unpaid, 175 zorkmids)\nh - a wand of cold (1:2)",
  );
  await box.press("Enter");
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /wands=fire:4,lightning,sleep:5,cold:2&/);
  await page.getByRole("button", { name: "Remove lightning" }).click();
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /wands=fire:4,sleep:5,cold:2&/);
});
