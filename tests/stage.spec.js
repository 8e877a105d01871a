// The stage: the likely path, rolls as they play, and the things that can be moved.
import { TROLL, answered, query } from "./support/calculator.js";
import { button, expect, field, open, test } from "./support/site.js";

const stage = (page) => page.getByRole("region", { name: "The stage" });

test("the likely path and each creature's odds are drawn before any roll", async ({ page }) => {
  await open(page, TROLL);
  await expect(stage(page).locator(".ray-body")).toHaveAttribute("d", /^M/);
  await expect(stage(page).locator(".spark")).toHaveCount(1);
  await expect(stage(page).getByRole("img")).toHaveAccessibleName(/Troll, 2 squares away: dies 92%/);
});

test("with several zaps, the stage and the messages say which they show", async ({ page }) => {
  await open(page, `${TROLL}&zaps=3`);
  await expect(stage(page)).toContainText("first zap");
  const dies = await page.locator("#verdict .figure-value").first().textContent();
  await expect(stage(page).getByRole("img")).toHaveAccessibleName(new RegExp(`dies ${dies}`));
  await page.getByRole("tab", { name: "Messages" }).click();
  await expect(page.getByRole("tabpanel")).toContainText("During the first zap");
});

test("the monster and the wall move by drag and by keyboard", async ({ page }) => {
  await open(page, TROLL);
  const handles = stage(page).getByRole("slider");
  const { x, y, width } = await handles.last().boundingBox();
  await page.mouse.move(x + width / 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 2.5, y + 20, { steps: 6 });
  await page.mouse.up();
  await answered(page, "wall=5");
  await handles.first().press("ArrowRight");
  await answered(page, "distance=3");
  await expect(field(page, "distance")).toHaveValue("3");
});

test("a roll replays the same from its link, animated or not, and an edit drops its seed", async ({ page }) => {
  await open(page, TROLL);
  await button(page, "Watch it").click();
  await expect(stage(page)).toContainText(/1 (kill in 1|roll)/);
  const log = page.getByRole("log");
  const played = await log.textContent();
  expect(played).toContain("The bolt of fire");
  expect(played, "the hit points that stand in for unknown ones").not.toContain("1000");
  await expect(page).toHaveURL(/seed=/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(log).toHaveText(played);
  await field(page, "hp").fill("31");
  await expect(log).toBeEmpty();
  await expect.poll(() => query(page).seed).toBeUndefined();
});

test("rolls are tallied, and the odds can be had back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "nethack-3.4.3/zap/?wand=striking&monster=newt&hp=1&ac=127&mr=0");
  for (const kills of ["1 kill in 1", "2 kills in 2"]) {
    await button(page, "Watch it").click();
    await expect(stage(page)).toContainText(kills);
  }
  await expect(stage(page).locator(".dead")).toHaveCount(1);
  await button(page, "Odds").click();
  await expect(stage(page).locator(".tag")).toContainText("100%");
});

test("a blast is a square of light, not rays from the hero", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "nethack-3.4.3/zap/?wand=striking&monster=gas-spore&hp=1&ac=127&distance=4&seed=1");
  await expect(stage(page).locator(".blast")).toHaveCount(1);
  const steps = (await stage(page).locator(".ray-body").getAttribute("d")).match(/L-?\d+ -?\d+/g);
  expect(steps.filter((step) => !step.endsWith(" 0")), "steps off the beam's row").toEqual([]);
});

test("a shared roll plays in sight on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await open(page, `${TROLL}&seed=3`);
  await expect(stage(page).locator(".map")).toBeInViewport({ ratio: 0.9 });
});
