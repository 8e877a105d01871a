// GnollHack as a player uses it. Expected figures are worked by hand from the game's formulas.
import { answer, expect, field, open, pick, sidewaysScroll, test, verdict, violations, visit } from "./support/site.js";

test("why does my spell fail in this armour, and what do I take off?", async ({ page }) => {
  await open(page, "gnollhack/cast/?spell=force-bolt&skill=basic&xl=6&int=16");
  await expect(verdict(page)).toContainText(/works\s*100%/);
  await pick(page, "wearing", "chain mail");
  await pick(page, "wearing", "helmet");
  // -130 - 50 + 240 + 100 + 3 - 150 - 30.
  await expect(verdict(page)).toContainText(/Take off.*works\s*0%/);
  await expect(answer(page)).toContainText(/Chain mail\s*[-−]150/);
  await expect(answer(page)).toContainText("The sum is -17");
  await answer(page).getByRole("link", { name: "The chain mail off" }).click();
  await expect(verdict(page)).toContainText(/works\s*100%/);
  await expect(page).toHaveURL(/wearing=helmet$/);
});

test("what Wisdom makes my healing certain?", async ({ page }) => {
  await open(page, "gnollhack/cast/?spell=dig&xl=4");
  await pick(page, "spell", "healing");
  await field(page, "wis").fill("14");
  // -130 - 50 + 210 + 1, and 15 for each further point.
  await expect(verdict(page)).toContainText(/works\s*31%.*100%\s*with basic rank/);
  await answer(page).getByRole("link", { name: "Wisdom 19" }).click();
  await expect(field(page, "wis")).toHaveValue("19");
  await expect(verdict(page)).toContainText(/works\s*100%/);
});

test("is it safe to read this book?", async ({ page }) => {
  await open(page, "gnollhack/learn/?spell=fire-storm&xl=4&int=14");
  // A d20 against 14 + 8 + 4 - 12.
  await expect(verdict(page)).toContainText(/learn it\s*70%/);
  await page.getByRole("tab", { name: "Messages" }).click();
  await expect(answer(page)).toContainText("This spellbook seems somewhat difficult to comprehend.");
  await pick(page, "book", "cursed");
  await expect(verdict(page)).toContainText(/learn it\s*0%/);
  await pick(page, "book", "uncursed");
  await field(page, "xl").fill("10");
  await expect(verdict(page)).toContainText(/learn it\s*100%.*50\s*turns/);
});

test("two suits are named, and one can be taken off", async ({ page }) => {
  await open(page, "gnollhack/cast/?spell=knock&int=18&wearing=plate-mail,leather-armor");
  const alert = answer(page).getByRole("alert");
  await expect(alert).toContainText("plate mail and leather armor will not go together");
  await answer(page).getByText("take off plate mail").click();
  await expect(verdict(page)).toContainText(/works\s*100%/);
});

test("an attack asks for the difficulty, and rolls on the scene", async ({ page }) => {
  await open(page, "gnollhack/attack/?spell=force-bolt&monster=troll&hp=11&distance=3");
  await expect(verdict(page)).toContainText(/dies\s*0% to 100%/);
  await expect(answer(page).getByRole("link", { name: "Difficulty", exact: true })).toBeVisible();
  await pick(page, "difficulty", "expert");
  await expect(verdict(page)).toContainText(/dies\s*50%/);
  await page.getByRole("button", { name: "Watch it", exact: true }).click();
  await expect(answer(page)).toContainText(/The troll sustains \d+ damage!/);
  await pick(page, "wand", "striking");
  await expect(page.locator("h1")).toContainText(/striking/i);
  await expect(verdict(page)).toContainText(/dies\s*50%/);
});

test("the spell table narrows to a school and leads to a spell", async ({ page }) => {
  await open(page, "gnollhack/spells/?school=arcane&wis=16");
  await pick(page, "school", "healing");
  await expect(verdict(page)).toContainText("2 of 10 spells");
  await answer(page).getByRole("link", { name: "extra healing" }).click();
  await expect(page.locator("h1")).toHaveText("Extra healing");
  await expect(answer(page)).toContainText("Any temple priest");
});

test("a monster's page ranks the spells that I add", async ({ page }) => {
  await open(page, "gnollhack/monsters/newt/?xl=1&int=15&difficulty=expert");
  await pick(page, "spells", "force bolt");
  // -130 - 50 + 225.
  await expect(answer(page).getByRole("link", { name: /Force bolt.*You cast it 45%/ })).toBeVisible();
});

test("a reagent lists what it mixes, and each spell says what it does", async ({ page }) => {
  await open(page, "gnollhack/spells/?component=ginseng-root");
  await expect(verdict(page)).toContainText("Ginseng root goes into 10 spells");
  await expect(answer(page)).toContainText("Stops you or a monster from turning to stone.");
});

test("what is this wand that stops the bugs?", async ({ page }) => {
  await open(page, "gnollhack/identify/?engraving=bugs-stop&cha=12&depth=30");
  // Sleep and death, 45 to 10.
  await expect(verdict(page)).toContainText(/Sleep\s*82%\s*Death\s*18%/);
  await field(page, "price").fill("500");
  await expect(verdict(page)).toContainText(/Death\s*100%/);
});

test("the calculators and the reference fit a phone and are accessible", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  for (const path of ["cast", "attack", "volley", "learn", "mix", "mana", "regen", "identify", "recharge", "spells/fireball", "wands/fire", "monsters/angel", "casting"]) {
    await visit(page, `gnollhack/${path}/`);
    await expect(verdict(page), path).toBeVisible();
    expect.soft(await sidewaysScroll(page), path).toBe(0);
    expect.soft(await violations(page), path).toEqual([]);
  }
});
