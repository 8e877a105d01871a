// Which wand to zap.
import { answerAll, paste } from "./support/paste.js";
import { answer, button, expect, field, open, settled, sidewaysScroll, test, verdict, violations } from "./support/site.js";

test.use({ viewport: { width: 375, height: 740 } });

const options = (page) => page.locator("#answer a.option").filter({ hasText: "%" });
const HERO = "depth=20&xl=12&hero-hp=70&hero-ac=0";

test("a notebook leads to advice, with its unknown wand among the options", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?oak=engrave:bugs-stop");
  await answer(page).getByRole("link", { name: "What do I do?" }).click();
  await field(page, "monster").fill("green-e");
  await page.getByRole("option", { name: "Green-elf" }).click();
  await expect(options(page).filter({ hasText: "Zap the oak wand Sleep or death" })).toHaveCount(1);
  await page.getByText("Your unknown wands").click();
  await answer(page).getByRole("link", { name: "death", exact: true }).click();
  await expect(answer(page)).toHaveAttribute("data-link", /^nethack-3.6.7\/fight\/\?wand=death&monster=green-elf/);
});

test("advice asks where you are, then gives the keys and a fallback", async ({ page }) => {
  await open(page, `nethack-3.6.7/advise/?wands=digging:2:@g,sleep:1&monster=minotaur&${HERO}`);
  await expect(verdict(page)).toContainText("Where are you?");
  await answer(page).getByRole("link", { name: "On an ordinary level" }).click();
  await expect(verdict(page)).toContainText("Dig down");
  await expect(verdict(page).locator("kbd")).toHaveText(["z", "g", ">"]);
  await expect(answer(page).locator(".fallback")).toContainText("Failing that, zap sleep.");
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await violations(page)).toEqual([]);

  await options(page).first().click();
  await expect(answer(page)).toHaveAttribute("data-link", /^nethack-3.6.7\/escape\/\?action=dig&monster=minotaur/);
});

test("a monster that survives comes a turn nearer", async ({ page }) => {
  await open(page, `nethack-3.6.7/advise/?wands=cold:3&monster=green-elf&distance=5&wall=12&${HERO}`);
  await expect(verdict(page)).toContainText("Zap cold");
  await answer(page).getByRole("link", { name: "It survived" }).click();
  await expect(answer(page)).toHaveAttribute("data-link", /wands=cold:2&monster=green-elf&distance=4&.*survived=cold/);
});

test("a zap of one of my own wands is taken off My wands", async ({ page }) => {
  await open(page, `nethack-3.6.7/advise/?monster=green-elf&distance=5&wall=12&${HERO}`);
  await paste(page, "f - a wand of cold (0:3)");
  for (const charges of [3, 2]) {
    await expect(answer(page)).toHaveAttribute("data-link", new RegExp(`wands=cold:${charges}`));
    await answer(page).getByRole("link", { name: "It survived" }).click();
    await expect(page.getByText("The charge is also taken off in My wands.")).toBeVisible();
  }
  await page.getByRole("link", { name: "My wands", exact: true }).click();
  await expect(answer(page)).toHaveAttribute("data-link", /identify\/\?.*wands=cold:1/);
});

test("a pasted room gives each wand its direction", async ({ page }) => {
  await open(page, "nethack-3.6.7/advise/?wands=teleportation&monster=troll");
  await paste(page, "------\n|..T.|\n|....|\n|@...|\n------\nSt:9 Dx:9 In:9\nDlvl:12 HP:60(60) AC:2 Xp:9");
  await answerAll(page, "troll");
  await settled(page);
  await expect(verdict(page)).toContainText(/Teleport it away.*north-east/);
  await expect(answer(page)).toHaveAttribute("data-link", /&monsters=troll&.*hero-hp=60/);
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
