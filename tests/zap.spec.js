// The zap calculator as a player uses it. Expected figures were counted in the running game.
import { readFile } from "node:fs/promises";
import { expect, open, settled, sidewaysScroll, test, violations } from "./support/site.js";

const TROLL = "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3";

const field = (page, name) => page.locator(`form [name="${name}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const verdict = (page) => page.locator("#verdict");
const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);

/** Waits for the answer to a link that holds `part`. */
const answered = (page, part) => expect(page.locator(`#answer[data-link*="${part}"]:not([data-pending])`)).toBeVisible();

test("fire at a troll gives the kill and the rebound", async ({ page }) => {
  await open(page, TROLL);
  await expect(verdict(page)).toContainText(/troll.*9(1\.[5-9]|2(\.[0-4])?)%.*you.*4(4\.[5-9]|5(\.[0-4])?)%/);
  expect(await page.locator("#answer").textContent()).toContain(await verdict(page).textContent());
  for (const [name, value] of new URLSearchParams(TROLL.split("?")[1])) {
    await expect(field(page, name)).toBeVisible();
    await expect(field(page, name)).toHaveValue(value);
  }
});

test("an edit changes the answer and replaces the address, which gives the same again", async ({ page }) => {
  await open(page, TROLL);
  const [before, entries] = [await verdict(page).textContent(), await page.evaluate(() => history.length)];
  await field(page, "hp").fill("50");
  await answered(page, "hp=50");
  const after = await verdict(page).textContent();
  expect(after).not.toBe(before);
  expect(page.url()).toContain(await page.locator("#answer").getAttribute("data-link"));
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(verdict(page)).toHaveText(after);
});

test("opened bare, it shows a worked example and puts it in the address", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/");
  await expect(page).toHaveURL(/wand=.*monster=/);
  await expect(verdict(page)).toContainText("%");
});

test("death at an Archon warns of the hero's death first", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/?wand=death&monster=archon");
  await expect(verdict(page).locator("b").first()).toHaveClass("bad");
  await expect(verdict(page)).toContainText(/^[^%]*(kills you|you die)/i);
});

test("with no depth it gives a range, and asks for the depth", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap/?wand=fire&monster=troll");
  await expect(verdict(page)).toContainText(/(%|\d) to [\d.]+%/);
  await expect(field(page, "depth")).toBeVisible();
  await expect(field(page, "depth")).toHaveValue("");
  await page.locator("#answer a.tap", { hasText: "depth" }).first().click();
  await expect(field(page, "depth")).toBeFocused();
});

for (const [name, value] of [["monster", "jakal"], ["hp", "-3"], ["zaps", "1000000"], ["wand", "<b>x</b>"]]) {
  test(`${name}=${value} is refused by name, and the other inputs are kept`, async ({ page }) => {
    const inputs = { wand: "cold", monster: "troll", distance: "4", [name]: value };
    await open(page, `nethack-3.4.3/zap/?${new URLSearchParams(inputs)}`);
    const alert = page.locator("#answer").getByRole("alert");
    await expect(alert).toContainText(`${name}: `);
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
  await expect(page.locator("#options").getByRole("option").first()).toContainText("minotaur");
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
  const chip = page.locator('[name="hero"][value="fire-resistance"]');
  await chip.check();
  await answered(page, "hero=fire-resistance");
  await chip.uncheck();
  await expect(page).not.toHaveURL(/hero=/);
});

test("things on the scene move by drag, tap and keyboard", async ({ page }) => {
  await open(page, TROLL);
  const wall = page.locator('[data-handle="wall"]');
  const { x, y, width } = await wall.boundingBox();
  await page.mouse.move(x + width / 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 3.5, y + 20, { steps: 6 });
  await page.mouse.up();
  await answered(page, "wall=6");
  await wall.locator("xpath=preceding-sibling::*[1]").click();
  await answered(page, "wall=5");
  await page.locator(".scene button").first().press("ArrowRight");
  await answered(page, "distance=3");
  await expect(field(page, "distance")).toHaveValue("3");
});

test("a seeded Roll replays the same, animated or not, and an edit drops the seed", async ({ page }) => {
  await open(page, TROLL);
  await button(page, "Roll").click();
  const log = page.getByRole("log");
  await expect(log).toContainText("Seed");
  await expect(log).toContainText("The bolt of fire");
  const played = await log.textContent();
  expect(played).toContain(`Seed ${query(page).seed}`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(log).toHaveText(played);
  await field(page, "hp").fill("31");
  await expect(log).toHaveCount(0);
  expect(query(page).seed).toBeUndefined();
});

test("a million rolls land on the exact odds, and are drawn over the chart", async ({ page }) => {
  await open(page, TROLL);
  await button(page, "Roll a million").click();
  const killed = page.getByRole("row", { name: /^Killed/ });
  await expect(killed.getByRole("cell").last()).toHaveText(/^≈9(1\.[6-9]|2(\.[0-2])?)%$/, { timeout: 100_000 });
  await expect(page.locator("#chart-hero-damage .line")).toHaveCount(1);
});

test("Compare pins an answer beside the next, and the link carries both", async ({ page }) => {
  await open(page, TROLL);
  const fire = await verdict(page).textContent();
  await button(page, "Compare").click();
  await field(page, "wand").fill("magic missile");
  await answered(page, "wand=magic-missile");
  await page.reload();
  const pinned = page.locator(".compared");
  await expect(pinned).toContainText(fire);
  await expect(pinned).toContainText("Wand: fire");
  await expect(page.getByRole("row", { name: /^Killed/ })).toContainText(/9[12](\.\d)?%$/);
  await pinned.getByRole("link", { name: "Swap" }).click();
  await expect(verdict(page)).toHaveText(fire);
  await button(page, "Unpin").click();
  await expect(pinned).toHaveCount(0);
  expect(query(page).compare).toBeUndefined();
});

test("figures side by side name what the pinned question leaves open", async ({ page }) => {
  const pinned = encodeURIComponent("nethack-3.4.3/zap/?wand=cold&monster=troll");
  await open(page, `nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&hero-hp=50&compare=${pinned}`);
  await expect(page.getByText("These figures guess at")).toContainText(/depth/i);
});

test("JSON saves the answer, and Copy link its address", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, `${TROLL}&seed=7`);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "JSON").click()]);
  const saved = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(page.url()).toContain(saved.link);
  expect(saved.link).toContain("seed=7");
  expect(saved.verdict).toBe(await verdict(page).textContent());
  expect(saved.measures.killed.true).toBeCloseTo(0.92, 2);
  expect(saved.estimated).toEqual([]);
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("a chart is read by keyboard, and as a table", async ({ page }) => {
  await open(page, "nethack-3.4.3/zap-self/?wand=magic-missile&hero-hp=100");
  const chart = page.getByRole("slider");
  // 4d6: one way in 1,296 to roll 4, and four to roll 5.
  await chart.press("Home");
  await expect(chart).toHaveAttribute("aria-valuetext", /^Exactly 4: 1 in 1,300 · at least 4: 100%/);
  await chart.press("ArrowRight");
  await expect(chart).toHaveAttribute("aria-valuetext", /^Exactly 5: 0.3%/);
  await page.locator("summary", { hasText: "Table" }).click();
  await expect(page.getByRole("row", { name: "14 11.3% 55.6%" })).toBeVisible();
});

/** Makes every job of the workers that are running now go on for ever. */
const hangWorkers = (page) =>
  Promise.all(page.workers().map((worker) => worker.evaluate(() => void (self.onmessage = () => { for (;;); }))));

test("an ordinary question is answered without a worker", async ({ page }) => {
  await open(page, "nethack-3.4.3/wrest/?tries=2");
  await field(page, "tries").fill("84");
  await expect(verdict(page)).toContainText("50.2%");
  expect(page.workers()).toEqual([]);
});

// A number over 1,000 sends a question to a worker.
test("a question that never ends freezes nothing, and a newer one cancels it", async ({ page }) => {
  await open(page, "nethack-3.4.3/wrest/?tries=2000");
  const [hung] = page.workers();
  await hangWorkers(page);
  await field(page, "tries").fill("3000");
  await expect(page.locator("#answer")).not.toHaveAttribute("data-link");
  await expect(page.locator("#answer .lead")).toHaveCSS("opacity", "0.35");
  await Promise.all([hung.waitForEvent("close"), field(page, "tries").fill("84")]);
  await answered(page, "tries=84");
  await expect(verdict(page)).toContainText("50.2%");
});

test("a worker that fails is reported, and the next question gets a new one", async ({ page, errors }) => {
  await open(page, "nethack-3.4.3/wrest/?tries=2000");
  await page.workers()[0].evaluate(() => void (self.onmessage = () => { throw new WebAssembly.RuntimeError("unreachable"); }));
  await field(page, "tries").fill("3000");
  await expect(page.locator("#answer").getByRole("alert")).toContainText("could not be worked out");
  await field(page, "tries").fill("4000");
  await answered(page, "tries=4000");
  await expect(verdict(page)).toBeVisible();
  errors.length = 0;
});

test("on a phone the verdict stays in sight while a field far above it is edited", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 420 });
  await open(page, TROLL);
  await field(page, "hp").fill("50");
  await answered(page, "hp=50");
  await expect(page.locator("#peek")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#peek")).toHaveText(await verdict(page).textContent());
  await page.locator("#peek").click();
  await expect(verdict(page)).toBeInViewport();
  await expect(page.locator("#peek")).toBeHidden();
});

for (const colorScheme of ["light", "dark"]) {
  test(`with everything open it is accessible and fits 320 px, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, `${TROLL}&hero-hp=25&seed=1&compare=${encodeURIComponent(TROLL.replace("fire", "lightning"))}`);
    await expect(page.getByRole("log")).toContainText("Seed");
    await expect(page.locator(".compared .verdict")).toBeVisible();
    for (const summary of await page.locator(".tool summary").all()) await summary.press("Enter");
    await settled(page);
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await violations(page)).toEqual([]);
    await field(page, "monster").fill("dragon");
    await expect(page.getByRole("listbox", { name: "Monster" })).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}

test("the address catches up after the browser has refused to change it", async ({ page }) => {
  await open(page, TROLL);
  await page.evaluate(() => void (history.replaceState = () => {}));
  await field(page, "hp").fill("50");
  await answered(page, "hp=50");
  await page.evaluate(() => delete history.replaceState);
  await expect(page).toHaveURL(/hp=50/);
});
