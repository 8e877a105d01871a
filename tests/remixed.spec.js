// Chain lightning, and the board editor that it shares with NetHack's rooms.
import { button, centre, expectInput, expectSameOddsFromLink, odds, square, swipe } from "./support/board.js";
import { expect, field, open, sidewaysScroll, test, verdict, violations } from "./support/site.js";

const EMPTY = "remixed/lightning/?board=.......-h-.-.&level=4";
const CROWD = `remixed/lightning/?board=h.1111111${"-..1111111".repeat(8)}&mobs=gnoll&level=30`;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a fight built by touch gives the same odds from its link", async ({ page }) => {
    await open(page, `${EMPTY}&hero-hp=14`);
    await button(page, "Marsupial rat").tap();
    await swipe(page, "b2", "d2");
    await page.getByLabel("Add a mob").fill("gnoll sha");
    await page.getByRole("option", { name: "gnoll shaman" }).tap();
    await square(page, "c3").tap();
    await page.locator(".creature-details").getByRole("textbox", { name: "HP" }).fill("10");
    await page.getByLabel("Pet", { exact: true }).tap();
    await button(page, "Water").tap();
    await swipe(page, "a2", "b2");
    await button(page, "Wall").tap();
    await square(page, "f1").tap();
    await button(page, "Aim").tap();
    await square(page, "d2").tap();

    const link = "remixed/lightning/?board=.....x.-h111-..2-.&mobs=rat,shaman:10:pet&level=4&water=a2,b2&target=d2&hero-hp=14";
    await expect(page.locator("#answer")).toHaveAttribute("data-link", link);
    await expect(square(page, "b2")).toHaveAccessibleName("b2 marsupial rat, water, dies 100%");
    expect(await sidewaysScroll(page)).toBe(0);
    // From b2 the arc picks one of three neighbours, and only that first jump can reach a2.
    expect(await expectSameOddsFromLink(page)).toContain("hurts you 33% of the time");
  });

  test("creatures move by drag or by two taps, and Undo takes back a whole gesture", async ({ page }) => {
    await open(page, "remixed/lightning/?board=h.1..-.&mobs=gnoll");
    await swipe(page, "c1", "e2");
    await expectInput(page, "board", "h-....1");
    await square(page, "e2").tap();
    await expect(page.locator(".board-editor").getByText("Gnoll scout on e2: damage").first()).toBeVisible();
    await square(page, "b1").tap();
    await expectInput(page, "board", "h1...-.");
    await button(page, "Wall").tap();
    await swipe(page, "a2", "e2");
    await expectInput(page, "board", "h1-xxxxx");
    for (const board of ["h1...-.", "h-....1", "h.1..-."]) {
      await button(page, "Undo").tap();
      await expectInput(page, "board", board);
    }
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("swiping up over the board scrolls the page, and paints nothing", async ({ page }) => {
    await open(page, EMPTY);
    await button(page, "Wall").tap();
    await swipe(page, "d4", "d3", "d2", "d1");
    await square(page, "g1").tap();
    await expectInput(page, "board", "......x-h-.-.");
  });

  test("every ready-made fight is answered, accessibly", async ({ page }) => {
    await open(page, "remixed/lightning/");
    const fights = page.getByLabel("Ready-made fights");
    for (let index = (await fights.locator("option").count()) - 1; index > 0; index--) {
      const query = await fights.locator("option").nth(index).getAttribute("value");
      await fights.selectOption({ index });
      await expect(page.locator("#answer")).toHaveAttribute("data-link", new RegExp(query.split("&")[0]));
    }
    await square(page, "b2").tap();
    await odds(page);
    expect(await violations(page)).toEqual([]);
  });
});

test("the keyboard alone builds a fight", async ({ page }) => {
  await open(page, EMPTY);
  await square(page, "a1").focus();
  for (const key of ["ArrowRight", "1", "w", "a", "ArrowRight", "x", "ArrowDown", "h", "x", "ArrowDown", "1", "Control+z"]) {
    await page.keyboard.press(key);
  }
  const link = "remixed/lightning/?board=.1x....-..h-.-.&level=4&water=b1&target=b1";
  await expect(page.locator("#answer")).toHaveAttribute("data-link", link);
  await expect(square(page, "c3")).toBeFocused();
});

test("the tapped mob is edited alone, and Undo takes back its whole number", async ({ page }) => {
  await open(page, "remixed/lightning/?board=h.11&mobs=gnoll");
  await square(page, "d1").click();
  await page.locator(".creature-details").getByRole("textbox", { name: "HP" }).pressSequentially("123");
  await expect(page.locator("#answer")).toHaveAttribute("data-link", "remixed/lightning/?board=h.12&mobs=gnoll,gnoll:123");
  await button(page, "Undo").click();
  await expect(page.locator("#answer")).toHaveAttribute("data-link", "remixed/lightning/?board=h.11&mobs=gnoll");
});

test("the aim is marked though the link gives none", async ({ page }) => {
  await open(page, "remixed/lightning/?board=h.11&mobs=gnoll");
  await expect(page.locator(".board-grid .aimed")).toHaveId("square-c1");
});

test("a faulty board is named, and can be mended on the board", async ({ page }) => {
  await open(page, "remixed/lightning/?board=h.1h&mobs=gnoll");
  await expect(page.locator("#answer [role=alert]")).toContainText("there are 2 heroes");
  await button(page, "You").click();
  await square(page, "a1").click();
  await expect(page.locator("#verdict")).toContainText("cannot reach you");
});

test("a roll gives the game's message on death, and the odds come back", async ({ page }) => {
  await open(page, "remixed/lightning/?board=h1&mobs=gnoll&level=6&hero-hp=1");
  await button(page, "Watch it").click();
  await expect(page.locator(".message-line")).toHaveText("You zapped yourself with your own Wand of Lightning...");
  await expect(page.locator(".actor.you")).toHaveClass(/dead/);
  await expect(button(page, "Watch it")).toBeFocused();
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Odds").click();
  await expect(square(page, "b1")).toHaveAccessibleName("b1 gnoll scout, dies 50%, aimed at");
});

test("a crowd can be painted while it is being estimated", async ({ page }) => {
  await open(page, CROWD);
  await button(page, "Wall").click();
  await page.locator(".board-grid").evaluate((grid) => grid.scrollIntoView({ block: "center" }));
  const [from, to] = [await centre(page, "i1"), await centre(page, "i9")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await expectInput(page, "board", `h.111111x${"-..111111x".repeat(8)}`);
  await expect(page.locator("#answer")).toContainText("estimated from 640,000 zaps", { timeout: 60_000 });
});

test("choosing a mob brings its depth", async ({ page }) => {
  await open(page, "remixed/zap/?wand=firebolt&mob=brute");
  await expectInput(page, "depth", null);
  await page.locator("[name=mob]").fill("gole");
  await page.getByRole("option", { name: "golem" }).click();
  await expectInput(page, "depth", "19");
});

test("which wand gets my upgrade?", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open(page, "remixed/upgrade/?wands=poison:5,shadowbolt:0&chapter=necropolis");
  // Everything there is immune to poison. Shadowbolt deals 4 and then 6, and the lich has 200 hit points.
  await expect(verdict(page)).toContainText(/Upgrade\s*shadowbolt/);
  await expect(page.locator("#answer")).toContainText("50 → 34");
  await field(page, "chapter").selectOption("sewers");
  await expect(page.locator("#answer")).toContainText("17 → 12");
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await violations(page)).toEqual([]);
});

test("a mob's page ranks every wand, and leads to the zap", async ({ page }) => {
  await open(page, "remixed/mobs/goo/");
  await page.getByRole("link", { name: /Shadowbolt \+0.*17\s*zaps/ }).click();
  await expect(page).toHaveURL(/zap\/\?wand=shadowbolt&mob=goo/);
});
