// The zap calculator as a player uses it. Expected figures were counted in the running game.
import { readFile } from "node:fs/promises";
import { TROLL, answered, query } from "./support/calculator.js";
import { asked, button, expect, field, open, settled, sidewaysScroll, test, typeWithinAFrame, verdict, violations } from "./support/site.js";

test("fire at a troll gives the kill and the rebound", async ({ page }) => {
  await open(page, TROLL);
  await expect(verdict(page)).toContainText(/dies\s*92%.*hurt\s*45%/);
  await expect(page).toHaveTitle(/fire.*troll/i);
  for (const [name, value] of new URLSearchParams(TROLL.split("?")[1])) {
    await expect(field(page, name)).toBeVisible();
    await expect(field(page, name)).toHaveValue(value);
  }
});

test("an edit changes the answer and replaces the address, which gives the same again", async ({ page }) => {
  await open(page, TROLL);
  const before = await verdict(page).textContent();
  const entries = await page.evaluate(() => history.length);
  await field(page, "hp").fill("50");
  await answered(page, "hp=50");
  const after = await verdict(page).textContent();
  expect(after).not.toBe(before);
  await expect(page).toHaveURL(/hp=50/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(verdict(page)).toHaveText(after);
});

test("an edit that is taken back before it is drawn leaves no trace", async ({ page }) => {
  await open(page, TROLL);
  await typeWithinAFrame(field(page, "hp"), ["305", "30"]);
  await field(page, "wall").fill("4");
  await answered(page, "wall=4");
  expect((await asked(page)).hp).toBe("30");
});

test("opened bare, it shows a worked example and puts it in the address", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/");
  await expect(page).toHaveURL(/wand=.*monster=/);
  await expect(verdict(page)).toContainText("%");
});

test("death at an Archon is advised against, with the hero's death in red", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/?wand=death&monster=archon");
  await expect(verdict(page).getByRole("heading")).toContainText(/don.t/i);
  await expect(verdict(page).locator(".danger")).toContainText("You die");
});

test("with no depth it gives a range, and asks for the depth", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/?wand=fire&monster=troll");
  await expect(verdict(page)).toContainText(/% to [\d.]+%/);
  await expect(field(page, "depth")).toHaveValue("");
  await page.locator("#answer").getByRole("link", { name: "Depth", exact: true }).click();
  await expect(field(page, "depth")).toBeFocused();
});

for (const [name, value, label] of [
  ["monster", "jakal", "monster"],
  ["hp", "-3", "its hp"],
  ["zaps", "1000000", "zaps"],
  ["wand", "<b>x</b>", "wand"],
]) {
  test(`${name}=${value} is refused by name, and the other inputs are kept`, async ({ page }) => {
    const inputs = { wand: "cold", monster: "troll", distance: "4", [name]: value };
    await open(page, `nethack-3.4.3/zap/?${new URLSearchParams(inputs)}`);
    const alert = page.locator("#answer").getByRole("alert");
    await expect(alert.getByRole("heading")).toHaveText(`Check: ${label}`);
    await expect(alert).toContainText(`"${value}"`);
    await expect(page.locator("#answer")).not.toHaveAttribute("data-link");
    await expect(field(page, name)).toHaveAccessibleDescription(new RegExp(value));
    for (const [other, kept] of Object.entries(inputs)) await expect(field(page, other)).toHaveValue(kept);
  });
}

test("a misspelling is mended in one tap", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/?wand=cold&monster=jakal&distance=4");
  await page.getByRole("alert").getByRole("link", { name: "jackal" }).click();
  await answered(page, "monster=jackal");
  expect(query(page)).toEqual({ wand: "cold", monster: "jackal", distance: "4" });
  await expect(field(page, "monster")).toHaveValue("jackal");
});

test("a wall nearer than the monster is refused beside its field", async ({ page }) => {
  await open(page, TROLL);
  await field(page, "distance").fill("5");
  await expect(page.locator("#answer").getByRole("alert")).toContainText("wall");
  await expect(page.locator("form [aria-invalid]")).toHaveCount(1);
  await field(page, "wall").fill("6");
  await answered(page, "wall=6");
});

test("a picker forgives spelling, and half a name shows no stale answer", async ({ page }) => {
  await open(page, TROLL);
  await field(page, "monster").click();
  await page.keyboard.type("minotuar");
  await expect(page.locator("#answer")).not.toContainText("%");
  await expect(page.getByRole("listbox", { name: "Monster" }).getByRole("option").first()).toContainText("minotaur");
  await page.keyboard.press("Enter");
  await answered(page, "monster=minotaur");
  await page.keyboard.type("sold");
  await page.getByRole("option", { name: "soldier ant" }).click();
  await answered(page, "monster=soldier-ant");
  await expect(field(page, "monster")).toHaveValue("soldier ant");
  await expect(field(page, "monster")).toBeFocused();
});

test("a chip adds to a list, and takes away again", async ({ page }) => {
  await open(page, TROLL);
  const chip = page.locator('[name="monster-has"][value="fire-resistance"]');
  await chip.check();
  await answered(page, "monster-has=fire-resistance");
  await chip.uncheck();
  await expect(page).not.toHaveURL(/monster-has=/);
});

test("a million rolls land on the exact odds, and are drawn over the chart", async ({ page }) => {
  await open(page, TROLL);
  await button(page, "Roll a million").click();
  const killed = page.getByRole("row", { name: /^Killed/ });
  await expect(killed.getByRole("cell").last()).toHaveText(/^≈9(1\.[6-9]|2(\.[0-2])?)%$/, { timeout: 100_000 });
  await page.getByRole("tab", { name: "Chart" }).click();
  await expect(page.locator(".chart .line")).toHaveCount(1);
});

test("Compare pins an answer beside the next, and the link carries both", async ({ page }) => {
  await open(page, TROLL);
  const fire = await verdict(page).textContent();
  await button(page, "Compare").click();
  await field(page, "wand").fill("magic missile");
  await expect(page).toHaveURL(/\?wand=magic-missile.*compare=/);
  await page.reload();
  const pinned = page.locator(".compared");
  await expect(pinned).toContainText(/dies\s*92%/);
  await expect(pinned).toContainText("Wand: fire");
  await expect(page.getByRole("row", { name: /^Killed/ })).toContainText(/9[12](\.\d)?%$/);
  await pinned.getByRole("link", { name: "Swap" }).click();
  await expect(verdict(page)).toHaveText(fire);
  await button(page, "Unpin").click();
  await expect(pinned).toHaveCount(0);
  await expect(page).not.toHaveURL(/compare/);
});

test("a comparison shows what only the pinned wand does, and names what it leaves open", async ({ page }) => {
  const pinned = encodeURIComponent("nethack-3.4.3/zap/?wand=sleep&monster=titan");
  await open(page, `nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&hero-hp=50&compare=${pinned}`);
  await expect(page.getByRole("row", { name: /sleep/i }).first()).toBeVisible();
  await expect(page.getByText("These figures guess at")).toContainText(/depth/i);
});

test("JSON saves the answer, and Copy answer gives a sentence and the link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, `${TROLL}&seed=7`);
  await answered(page, "seed=7");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "JSON").click()]);
  const saved = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(page.url()).toContain(saved.link);
  expect(saved.link).toContain("seed=7");
  expect(saved.measures.killed.true).toBeCloseTo(0.92, 2);
  expect(saved.estimated).toEqual([]);
  await button(page, "Copy answer").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const [sentence, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(sentence).toContain(saved.verdict);
  expect(sentence).toMatch(/troll.*92%/);
  expect(link).toBe(page.url());
});

test("on a phone the answer stays in sight while a field far below it is edited", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 420 });
  await open(page, TROLL);
  await field(page, "hp").fill("50");
  await answered(page, "hp=50");
  await expect(page.locator(".peek")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".peek")).toContainText(await verdict(page).locator(".figure-value").first().textContent());
});

for (const colorScheme of ["light", "dark"]) {
  test(`with everything open it is accessible and fits 320 px, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, `${TROLL}&hero-hp=25&seed=1&compare=${encodeURIComponent(TROLL.replace("fire", "lightning"))}`);
    await expect(page.getByRole("log")).toContainText("bolt of fire");
    await expect(page.locator(".compared .figures")).toBeVisible();
    await button(page, "More…").click();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await settled(page);
      expect(await sidewaysScroll(page)).toBe(0);
      expect(await violations(page)).toEqual([]);
    }
    await field(page, "monster").fill("dragon");
    await expect(page.getByRole("listbox", { name: "Monster" })).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}
