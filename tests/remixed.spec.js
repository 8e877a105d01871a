// Chain lightning, and the board editor that it shares with NetHack's rooms.
import { expect, open, settled, sidewaysScroll, test, violations } from "./support/site.js";

const EMPTY = "remixed/lightning/?board=.......-h-.-.&level=4";
const CROWD = `remixed/lightning/?board=h.1111111${"-..1111111".repeat(8)}&mobs=gnoll&level=30`;

const square = (page, name) => page.locator(`#square-${name}`);
const button = (page, name) => page.locator(".sketch").getByRole("button", { name, exact: true });
const input = (page, name) => new URL(page.url()).searchParams.get(name);
const expectInput = (page, name, value) => expect.poll(() => input(page, name)).toBe(value);

async function centre(page, name) {
  await square(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Draws a finger from one square to another. */
async function swipe(page, from, to) {
  const points = [await centre(page, from), await centre(page, to)];
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [points[0]] });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [points[1]] });
  // A finger rests before it lifts; otherwise Chromium takes the next tap as stopping a fling.
  await page.waitForTimeout(150);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devtools.detach();
}

/** The verdict, each creature's chances and the cards, once nothing is pending. */
async function odds(page) {
  await settled(page);
  await expect(page.locator("#answer")).not.toHaveAttribute("data-pending");
  const creatures = await page.locator(".creature").evaluateAll((all) => all.map((one) => one.title));
  return { verdict: await page.locator("#verdict").innerText(), creatures, cards: await page.locator(".cards").innerText() };
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a fight built by touch gives the same odds from its link", async ({ page, context }) => {
    await open(page, EMPTY);
    await button(page, "marsupial rat").tap();
    await swipe(page, "b2", "d2");
    await button(page, "+ Add mob").tap();
    await expect(page.getByLabel("Mob 2", { exact: true })).toBeFocused();
    await page.keyboard.type("gnoll sha");
    await page.getByRole("option", { name: "gnoll shaman" }).tap();
    await square(page, "c3").tap();
    await page.getByLabel("HP", { exact: true }).fill("10");
    await page.getByLabel("pet", { exact: true }).tap();
    await button(page, "Water").tap();
    await swipe(page, "a2", "b2");
    await button(page, "Wall").tap();
    await square(page, "f1").tap();
    await button(page, "Aim").tap();
    await square(page, "d2").tap();
    await page.getByLabel("Your HP").fill("14");

    const link = "remixed/lightning/?board=.....x.-h111-..2-.&mobs=rat,shaman:10:pet&level=4&water=a2,b2&target=d2&hero-hp=14";
    await expect(page.locator("#answer")).toHaveAttribute("data-link", link);
    const built = await odds(page);
    // From b2 the arc picks one of three neighbours, and only that first jump can reach a2.
    expect(built.verdict).toContain("hits you 33.3% of the time");
    expect(built.creatures).toContain("b2 marsupial rat in water, hit 100%, dies 100%");
    expect(await sidewaysScroll(page)).toBe(0);

    await page.getByRole("button", { name: "Copy link" }).tap();
    await expect(page.getByText("Link copied")).toBeVisible();
    const friend = await context.newPage();
    await open(friend, await page.evaluate(() => navigator.clipboard.readText()));
    expect(await odds(friend)).toEqual(built);
  });

  test("creatures move by drag or by two taps, and Undo takes back a whole gesture", async ({ page }) => {
    await open(page, "remixed/lightning/?board=h.1..-.&mobs=gnoll");
    await swipe(page, "c1", "e2");
    await expectInput(page, "board", "h-....1");
    await square(page, "e2").tap();
    await expect(page.locator(".sketch").getByRole("heading", { name: /Gnoll scout on e2/ })).toBeVisible();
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

  test("every ready-made fight is answered, accessibly", async ({ page }) => {
    await open(page, "remixed/lightning/");
    const fights = page.getByLabel("Ready-made fights");
    for (let index = (await fights.locator("option").count()) - 1; index > 0; index--) {
      const query = await fights.locator("option").nth(index).getAttribute("value");
      await fights.selectOption({ index });
      await expect(page.locator("#answer")).toHaveAttribute("data-link", new RegExp(query.split("&")[0]));
    }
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

test("a faulty board is named, and can be mended on the board", async ({ page }) => {
  await open(page, "remixed/lightning/?board=h.1h&mobs=gnoll");
  await expect(page.locator("#answer [role=alert]")).toContainText("there are 2 heroes");
  await button(page, "You").click();
  await square(page, "a1").click();
  await expect(page.locator("#verdict")).toContainText("cannot reach you");
});

test("Roll draws the arc and gives the game's message on death", async ({ page }) => {
  await open(page, "remixed/lightning/?board=h1&mobs=gnoll&level=6&hero-hp=1");
  await button(page, "Roll").click();
  await expect(page.locator(".sketch .message-line")).toHaveText("You zapped yourself with your own Wand of Lightning...");
  await expect(page.locator(".sketch .path path")).toHaveAttribute("d", "M1 1L3 1L1 1");
  await expect(square(page, "a1")).toHaveAttribute("data-state", "dead");
  await expect(square(page, "b1").locator(".damage")).toHaveText(/^-\d+$/);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a crowd can be painted while it is being estimated", async ({ page }) => {
  await open(page, CROWD);
  await button(page, "Wall").click();
  const [from, to] = [await centre(page, "i1"), await centre(page, "i9")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await expectInput(page, "board", `h.111111x${"-..111111x".repeat(8)}`);
  await expect(page.locator("#answer")).toContainText("estimated from 640,000 zaps");
});
