// Which wand to zap.
import { button, field, verdict } from "./support/calculator.js";
import { expect, open, settled, sidewaysScroll, test, violations } from "./support/site.js";

test.use({ viewport: { width: 375, height: 740 } });

const answer = (page) => page.locator("#answer");
const options = (page) => page.getByRole("link", { name: /^Zap .*%/ });

test("a notebook leads to advice, and a row to its zap", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?oak=engrave:bugs-stop");
  await answer(page).getByRole("link", { name: "Which wand do I zap?" }).click();
  await field(page, "monster").fill("green-e");
  await page.getByRole("option", { name: "Green-elf" }).click();
  await field(page, "wands").fill("telep");
  await page.getByRole("option", { name: "teleportation" }).click();
  await expect(verdict(page)).toContainText("Zap teleportation");
  // An elf resists sleep, and 1 such wand in 11 is death.
  await expect(options(page)).toHaveText([/^\W*Zap teleportation.*100%/, /Zap the oak wand Sleep or death.*9%/]);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await options(page).first().click();
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.6.7/zap/?wand=teleportation&monster=green-elf");
  await page.goBack();
  await page.getByText("Your unknown wands").click();
  await answer(page).getByRole("link", { name: "death", exact: true }).click();
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.6.7/zap/?wand=death&monster=green-elf");
});

test("a pasted room gives each wand its direction", async ({ page }) => {
  await open(page, "nethack-3.6.7/advise/?wands=teleportation&monster=troll");
  await page.getByRole("link", { name: "Draw the room" }).click();
  await button(page, "Paste screen").click();
  await page
    .getByLabel("The game’s screen")
    .fill("------\n|..T.|\n|....|\n|@...|\n------\nSt:9 Dx:9 In:9\nDlvl:12 HP:60(60) AC:2 Xp:9");
  for (const reply of ["troll", "no: hostile"]) {
    await page.locator(".chips[aria-live]").getByRole("button", { name: reply, exact: true }).click();
  }
  await settled(page);
  await expect(verdict(page)).toContainText("Zap teleportation north-east");
  await expect(answer(page)).toHaveAttribute("data-link", /&monsters=troll&depth=12&xl=9&hero-hp=60&hero-ac=2$/);
});

test("every pasted inventory line becomes a wand", async ({ page }) => {
  await open(page, "nethack-3.6.7/advise/?monster=troll");
  await field(page, "wands").focus();
  await page.keyboard.insertText(
    "f - a wand of fire (0:4)\nu - a wand of lightning\ng - a wand of sleep (0:5) (unpaid, 175 zorkmids)\nh - a wand of cold (1:2)",
  );
  await field(page, "wands").press("Enter");
  await expect(answer(page)).toHaveAttribute("data-link", /wands=fire:4,lightning,sleep:5,cold:2&/);
  await button(page, "Remove lightning").click();
  await expect(answer(page)).toHaveAttribute("data-link", /wands=fire:4,sleep:5,cold:2&/);
});
