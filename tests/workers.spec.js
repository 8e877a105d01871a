// Ordinary questions are answered at once; the rest go to workers, which never block the page.
import { answered } from "./support/calculator.js";
import { expect, field, open, test, verdict } from "./support/site.js";

/** Fifty zaps at a monster of unknown hit points are too much work for a keystroke. */
const HEAVY = "nethack-3.4.3/zap/?wand=magic-missile&monster=minotaur&distance=2&wall=3&wall-behind=1&zaps=50&hero-hp=900";

/** Replaces what the running workers do with a job. */
const sabotage = (page, how) => Promise.all(page.workers().map((worker) => worker.evaluate(how)));

test("an ordinary question is answered without a worker", async ({ page }) => {
  await open(page, "nethack-3.4.3/wrest/?tries=2");
  await field(page, "tries").fill("84");
  // 1 - (120/121)^84.
  await expect(verdict(page)).toContainText("50%");
  expect(page.workers()).toEqual([]);
});

test("a question that never ends freezes nothing, and a newer one cancels it", async ({ page }) => {
  await open(page, HEAVY);
  await answered(page, "zaps=50");
  await sabotage(page, () => void (self.onmessage = () => { for (;;); }));
  const closed = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await field(page, "zaps").fill("49");
  await expect(page.locator("#answer")).not.toHaveAttribute("data-link");
  await expect(page.locator(".decision .result")).toHaveCSS("opacity", "0.35");
  await field(page, "zaps").fill("2");
  await closed;
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /zaps=2/);
});

test("a worker that fails is reported, and the next question gets a new one", async ({ page, errors }) => {
  await open(page, HEAVY);
  await answered(page, "zaps=50");
  // The first worker has the question, and a second what is pending of it.
  await page.workers()[0].evaluate(() => void (self.onmessage = () => { throw new WebAssembly.RuntimeError("unreachable"); }));
  await field(page, "zaps").fill("49");
  await expect(page.locator("#answer").getByRole("alert")).toContainText("could not be worked out");
  await field(page, "zaps").fill("48");
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /zaps=48/);
  errors.length = 0;
});

test("a worker that dies without a word is reported in time", async ({ page }) => {
  await page.clock.install();
  await open(page, HEAVY);
  await answered(page, "zaps=50");
  await sabotage(page, () => void (self.onmessage = () => {}));
  await field(page, "zaps").fill("49");
  await expect(page.locator("#answer")).toHaveAttribute("data-working");
  await page.clock.fastForward(61_000);
  await expect(page.locator("#answer").getByRole("alert")).toContainText("could not be worked out");
});
