// NetHack's rooms: pasted from a terminal, and built by touch.
import { readFileSync } from "node:fs";
import { button, expectInput, expectSameOddsFromLink, square } from "./support/board.js";
import { answerAll, notice, paste, pasteButton } from "./support/paste.js";
import { expect, open, sidewaysScroll, test, violations } from "./support/site.js";

const screen = (name) => readFileSync(new URL(`../crates/mechanics/tests/screens/${name}.txt`, import.meta.url), "utf8");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("a pasted screen gives the same odds from its link, and can be taken back", async ({ page }) => {
    const before = "nethack-3.6.7/room/?wand=death&board=h.&direction=e";
    await open(page, before);
    await paste(page, screen("ibm").replaceAll("\n", "\r\n"));
    await expect(notice(page).locator("mark")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await answerAll(page, "rock", "goblin", "kitten", "jackal");
    await expect(page.locator("#answer")).toHaveAttribute(
      "data-link",
      /wand=death.*-xh\.{6}x.*&monsters=goblin,kitten.*,jackal&direction=s&.*xl=1&hero-hp=12/,
    );
    expect(await expectSameOddsFromLink(page)).toContain("goblin");
    await pasteButton(page, "Undo").click();
    await expect(page.locator("#answer")).toHaveAttribute("data-link", before);
  });

  test("text that is no map is refused, and the board stays", async ({ page }) => {
    const link = "nethack-3.4.3/room/?wand=fire&board=h.1&monsters=troll&direction=e";
    await open(page, link);
    await paste(page, "Write to <b>me@example.com</b>\nabout it.");
    await expect(notice(page)).toContainText("Nothing was taken.");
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

  test("a room shrinks from any side that nobody stands on", async ({ page }) => {
    await open(page, "nethack-3.4.3/room/?wand=sleep&board=.....-.h.1.&monsters=troll&direction=e");
    for (const side of ["Left", "Top", "Right"]) await button(page, side).tap();
    await expectInput(page, "board", "h.1");
    await expect(button(page, "Right")).toBeDisabled();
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
