// NetHack's rooms: pasted from a terminal, and built by touch.
import { readFileSync } from "node:fs";
import { button, expectInput, expectSameOddsFromLink, square } from "./support/board.js";
import { expect, open, sidewaysScroll, test, violations } from "./support/site.js";

const screen = (name) => readFileSync(new URL(`../crates/mechanics/tests/screens/${name}.txt`, import.meta.url), "utf8");
const reply = (page, name) => page.locator(".paste-box").getByRole("button", { name, exact: true }).click();

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, text) {
  await button(page, "Paste screen").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("a pasted screen gives the same odds from its link, and can be taken back", async ({ page }) => {
    const before = "nethack-3.6.7/room/?wand=death&board=h.&direction=e";
    await open(page, before);
    await paste(page, screen("ibm").replaceAll("\n", "\r\n"));
    await reply(page, "rock");
    await expect(page.getByText("What is the o (1 south)?")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await reply(page, "hobgoblin");
    await reply(page, "Take back that answer");
    for (const name of ["goblin", "kitten", "jackal", "the kitten (1 north, 1 east)", "pet", "no: hostile"]) {
      await reply(page, name);
    }
    await expect(page.locator("#answer")).toHaveAttribute(
      "data-link",
      /-xh\.{6}x.*-x13\.{5}c.*&monsters=goblin,kitten:pet,jackal&direction=s&depth=1&xl=1&hero-hp=12&hero-ac=9&int=17&dex=13$/,
    );
    expect(await expectSameOddsFromLink(page)).toContain("goblin");
    await button(page, "Undo").click();
    await expect(page.locator("#answer")).toHaveAttribute("data-link", before);
  });

  test("text that is no map is refused, and the board stays", async ({ page }) => {
    const link = "nethack-3.4.3/room/?wand=fire&board=h.1&monsters=troll&direction=e";
    await open(page, link);
    await paste(page, "Write to <b>me@example.com</b> about it.");
    await expect(page.getByText("That is no NetHack map.")).toBeVisible();
    await expect(page.locator("#answer")).toHaveAttribute("data-link", link);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test("a room built by touch gives the same odds from its link", async ({ page }) => {
    await open(page, "nethack-3.4.3/room/?wand=death&board=h......-.-.-.&direction=e");
    await page.getByLabel("Add a monster").fill("soldier an");
    await page.getByRole("option", { name: "soldier ant" }).tap();
    await square(page, "c3").tap();
    await button(page, "Door").tap();
    await square(page, "d4").tap();
    await button(page, "Aim").tap();
    await square(page, "c3").tap();
    await expect(page.locator("#answer")).toHaveAttribute(
      "data-link",
      "nethack-3.4.3/room/?wand=death&board=h......-.-..1-...d&monsters=soldier-ant&direction=se",
    );
    // A ray hits AC 3 96 times in 100, and the door keeps it from coming back.
    await expect(square(page, "c3")).toHaveAccessibleName("c3 soldier ant, dies 96%");
    expect(await sidewaysScroll(page)).toBe(0);
    await expectSameOddsFromLink(page);
  });

  test("a wide room opens cropped, and scrolls within its editor", async ({ page }) => {
    await open(page, `nethack-3.4.3/room/?wand=sleep&board=h.1${".".repeat(20)}-.&monsters=troll&direction=e`);
    await button(page, "Edit room").tap();
    await button(page, "Pool").tap();
    await square(page, "w2").tap();
    await expectInput(page, "board", `h.1-${".".repeat(22)}p`);
    expect(await sidewaysScroll(page)).toBe(0);
  });
});
