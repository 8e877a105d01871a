import { expect, open, test } from "./support/site.js";

test("the app starts", async ({ page }) => {
  await open(page, "");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});
