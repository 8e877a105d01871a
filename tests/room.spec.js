// NetHack's rooms: pasted from a terminal, and built by touch.
import { readFileSync } from "node:fs";
import { expect, open, settled, sidewaysScroll, test, violations } from "./support/site.js";

const screen = (name) => readFileSync(new URL(`../mechanics/tests/screens/${name}.txt`, import.meta.url), "utf8");
const square = (page, name) => page.locator(`#square-${name}`);
const button = (page, name) => page.locator(".sketch").getByRole("button", { name, exact: true });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, text) {
  await button(page, "Paste screen").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

/** The verdict, each creature's chances and the ranked directions, once nothing is pending. */
async function odds(page) {
  await settled(page);
  await expect(page.locator("#answer")).not.toHaveAttribute("data-pending");
  return {
    verdict: await page.locator("#verdict").innerText(),
    creatures: await page.locator(".creature").evaluateAll((all) => all.map((one) => one.ariaLabel)),
    directions: await page.locator("table", { hasText: "Hurts you" }).innerText(),
  };
}

async function expectSameOddsFromLink(page, context) {
  const mine = await odds(page);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const friend = await context.newPage();
  await friend.setViewportSize(page.viewportSize());
  await open(friend, await page.evaluate(() => navigator.clipboard.readText()));
  expect(await odds(friend)).toEqual(mine);
}

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("a pasted screen gives the same odds from its link", async ({ page, context }) => {
    await open(page, "nethack-3.6.7/room/?wand=death&board=h.&direction=e");
    await paste(page, screen("ibm").replaceAll("\n", "\r\n"));
    await button(page, "rock").click();
    await expect(page.getByText("What is the o (1 south)?")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    for (const reply of ["goblin", "kitten", "jackal", "the kitten (1 north, 1 east)", "pet", "no: hostile"]) {
      await page.locator(".sketch [aria-live]").getByRole("button", { name: reply, exact: true }).click();
    }
    await expect(page.locator("#answer")).toHaveAttribute(
      "data-link",
      /-xh\.{6}xrrr-x13\.{5}cccc-.*&monsters=goblin,kitten:pet,jackal&direction=s&depth=1&xl=1&hero-hp=12&hero-ac=9&int=17&dex=13$/,
    );
    await expect(page.locator("#verdict")).toContainText("the goblin on b5");
    await expectSameOddsFromLink(page, context);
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

  test("a room built by touch gives the same odds from its link", async ({ page, context }) => {
    await open(page, "nethack-3.4.3/room/?wand=death&board=h......-.-.-.&direction=e");
    await button(page, "+ Add monster").tap();
    await page.keyboard.type("soldier an");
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
    await expect(page.locator("#verdict")).toHaveText("Kills the soldier ant on c3 (96%).");
    expect(await sidewaysScroll(page)).toBe(0);
    await expectSameOddsFromLink(page, context);
  });
});
