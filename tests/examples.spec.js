// An example's values are not the player's, and no part of a question is dropped.
import { store } from "./support/run.js";
import { asked, expect, field, open, pick, searchBox, settled, test, visit } from "./support/site.js";

async function saveRun(page, game, run) {
  await store(page, { game, games: { [game]: run } });
  await open(page, `${game}/`);
}

async function search(page, text) {
  await searchBox(page).fill(text);
  await page.keyboard.press("Enter");
}

// A calculator, its subject, another choice, and the inputs that it cannot do without.
const CALCULATORS = [
  ["nethack-3.6.7/zap/", "monster", "minotaur", "wand"],
  ["nethack-3.6.7/advise/", "monster", "minotaur"],
  ["nethack-3.6.7/room/", "wand", "cold", "board", "monsters", "direction"],
  ["nethack-3.6.7/zapped/", "wand", "cold"],
  ["nethack-3.6.7/zap-self/", "wand", "cold"],
  ["nethack-3.6.7/recharge/", "wand", "wishing"],
  ["nethack-3.6.7/charges/", "wand", "wishing"],
  ["nethack-3.6.7/price/", "wand", "wishing"],
  ["nethack-3.6.7/generate/", "wand", "wishing"],
  ["nethack-3.6.7/cast/", "spell", "healing"],
  ["gnollhack/cast/", "spell", "healing"],
  ["gnollhack/attack/", "monster", "minotaur", "spell"],
  ["gnollhack/volley/", "monster", "minotaur", "spell"],
  ["gnollhack/learn/", "spell", "healing"],
  ["gnollhack/mix/", "spell", "healing"],
  ["remixed/zap/", "mob", "gnoll", "wand", "depth"],
  ["remixed/charges/", "wand", "firebolt"],
  ["remixed/price/", "wand", "firebolt"],
];

test("no calculator keeps anything of its example for another subject", async ({ page }) => {
  for (const [path, subject, choice, ...needed] of CALCULATORS) {
    await visit(page, path);
    await pick(page, subject, choice);
    await expect.poll(() => asked(page), path).toMatchObject({ [subject]: choice });
    expect.soft(Object.keys(await asked(page)).sort(), path).toEqual([subject, ...needed].sort());
  }
});

for (const [link, name, kind] of [
  ["nethack-3.6.7/room/", "monsters", "newt"],
  ["nethack-3.6.7/room/?wand=fire&board=h.1&monsters=troll:7:30&direction=e", "monsters", "newt"],
  ["remixed/lightning/", "mobs", "crab"],
  ["remixed/lightning/?board=h.1&mobs=gnoll:5", "mobs", "crab"],
]) {
  test(`a creature of another kind has no figures of the old one: ${link}`, async ({ page }) => {
    await open(page, link);
    await page.locator(".board-grid").getByLabel(/^[a-z]\d+ (troll|gnoll)/).first().click();
    await pick(page, "creature-kind", kind);
    await expect.poll(async () => (await asked(page))[name]).toContain(kind);
    const inputs = await asked(page);
    expect(inputs[name].split(",")).toContain(kind);
    expect([inputs.level, inputs["hero-hp"]]).toEqual([undefined, undefined]);
  });
}

test("a monster's figures go with it, and the player's stay", async ({ page }) => {
  await open(page, "nethack-3.6.7/zap/?wand=fire&monster=troll&level=7&hp=30&hero-hp=25&survived=fire:1");
  await pick(page, "monster", "minotaur");
  await expect.poll(() => asked(page)).toEqual({ wand: "fire", monster: "minotaur", "hero-hp": "25" });
  await expect(field(page, "depth")).toBeVisible();
  await expect(field(page, "xl")).toBeVisible();
});

test("the player's first wand replaces the example's, even after a reload", async ({ page }) => {
  await open(page, "nethack-3.6.7/advise/");
  await page.reload();
  await settled(page);
  await pick(page, "wands", "death");
  await expect.poll(() => asked(page)).toEqual({ wands: "death", monster: "soldier-ant" });
});

test("a saved character is not completed from the example", async ({ page }) => {
  await saveRun(page, "gnollhack", { character: "max-mana=18" });
  await page.getByRole("navigation", { name: "Every page" }).locator('a[href*="/volley/"]').first().click();
  await expect.poll(async () => Object.keys(await asked(page)).sort()).toEqual(["max-mana", "monster", "spell"]);
});

test("an inventory line in Charges chooses its wand", async ({ page }) => {
  await open(page, "nethack-3.6.7/recharge/?wand=fire");
  await field(page, "charges").fill("f - a wand of wishing (1:0)");
  await expect.poll(() => asked(page)).toEqual({ wand: "wishing", charges: "1:0" });
});

test("a searched price is a new wand's, at a Tourist's prices", async ({ page }) => {
  await saveRun(page, "nethack-3.6.7", { character: "role=tourist&xl=3", notebook: "unnamed=engrave:vanishes" });
  await search(page, "200");
  await expect.poll(() => asked(page)).toEqual({ unnamed: "quoted:200", dupe: "true" });
});
