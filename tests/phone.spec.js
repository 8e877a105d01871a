// Every calculator on a small phone, with the benchmarks' ordinary questions.
import { readFileSync } from "node:fs";
import { expect, sidewaysScroll, test, visit } from "./support/site.js";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

const links = readFileSync(new URL("../crates/mechanics/benches/links.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line.startsWith("ordinary\t"))
  .map((line) => line.split("\t")[1]);

for (const game of ["nethack", "gnollhack", "remixed"]) {
  test(`${game}: each calculator shows its decision without scrolling, and no link syntax`, async ({ page }) => {
    let calculators = 0;
    for (const link of links.filter((link) => link.startsWith(game))) {
      await visit(page, link);
      expect.soft(await sidewaysScroll(page), link).toBe(0);
      if (await page.locator("#answer.article").count()) continue;
      calculators++;
      // In the notebook, it is the open wand's next step.
      const decision = await page.locator("#verdict:not(summary), #verdict .wand-next").boundingBox();
      const bar = await page.getByRole("navigation", { name: "Main" }).boundingBox();
      expect.soft(decision.y + decision.height, link).toBeLessThanOrEqual(bar.y);
      const figures = await page.locator("#verdict .figure-value").evaluateAll((values) => values.map((value) => value.offsetTop));
      expect.soft(new Set(figures).size, `${link}: the figures stand in line`).toBeLessThanOrEqual(1);
      const typed = await page.locator("main input:visible:not([type=checkbox], [type=radio])").evaluateAll((boxes) => boxes.map((box) => box.value));
      expect.soft(typed.filter((text) => /[a-z][:,][a-z0-9]/.test(text)), link).toEqual([]);
    }
    expect(calculators).toBeGreaterThan(3);
  });
}
