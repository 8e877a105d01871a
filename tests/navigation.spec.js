import { expect, open, settled, test } from "./support/site.js";

const game = (page) => page.getByLabel("Game", { exact: true });
const search = (page) => page.getByRole("combobox", { name: "Search" });
const answer = (page) => page.locator("#answer");

test("a new visitor starts on NetHack 5.0.0, with a live example from each game", async ({ page }) => {
  await open(page, "");
  await expect(game(page)).toHaveValue("nethack-5.0.0");
  for (const name of ["NetHack 5.0.0", "GnollHack", "Remixed Dungeon"]) {
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
  const example = page.locator(".tile").first();
  const verdict = await example.locator("p").first().textContent();
  await example.getByRole("link").first().click();
  await expect(answer(page)).toContainText(verdict);
});

test("switching version keeps the inputs and changes the answer", async ({ page }) => {
  // Half spell damage softens your own returning ray only from 3.6.
  const inputs = "wand=fire&monster=troll&distance=2&wall=3&level=7&hp=30&hero-hp=15&hero=half-spell-damage";
  await open(page, `nethack-3.4.3/zap/?${inputs}`);
  const [link, verdict] = [await answer(page).getAttribute("data-link"), await page.locator(".verdict").first().textContent()];

  await game(page).focus();
  await game(page).selectOption("nethack-3.6.7");
  await expect(answer(page)).toHaveAttribute("data-link", link.replace("3.4.3", "3.6.7"));
  await expect(page.locator(".verdict").first()).not.toHaveText(verdict);
  await expect(page.locator("[name=hp]")).toHaveValue("30");
  await expect(game(page)).toBeFocused();

  await page.goBack();
  await expect(game(page)).toHaveValue("nethack-3.4.3");
  await expect(answer(page)).toHaveAttribute("data-link", link);
});

test("switching version says what could not carry over", async ({ page }) => {
  await open(page, "nethack-5.0.0/advise/?wands=fire,stasis&monster=troll");
  await game(page).selectOption("nethack-3.4.3");
  await expect(page.locator("main .notice")).toHaveText("Could not carry over to NetHack 3.4.3: wands=stasis.");
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.4.3/advise/?wands=fire&monster=troll");
});

test("3.7 in a link leads to 5.0.0, with a word on the name", async ({ page, errors }) => {
  await open(page, "nethack-3.7/wrest/?tries=84");
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-5.0.0/wrest/?tries=84");
  await expect(page.locator("main .notice")).toContainText("3.7 was the name of NetHack 5.0");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a wrong address says so, and offers the nearest page", async ({ page, errors }) => {
  await open(page, "nethack-3.4.3/wrset/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No such page");
  await answer(page).getByRole("link", { name: "wrest" }).click();
  await expect(answer(page)).toHaveAttribute("data-link", /^nethack-3.4.3\/wrest\//);
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("the menu works by keyboard on a phone, and focus follows the page", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "nethack-5.0.0/");
  await page.locator("#menu-button").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(page.locator("#menu-button")).toBeFocused();
  await expect(page.locator("#menu .panel")).toBeHidden();

  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/nethack-5.0.0\/zap\//);
  await expect(page.locator("main")).toBeFocused();
  await expect(page).toHaveTitle(/Zap.* · NetHack 5.0.0 · Zapwise/);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("NetHack 5.0.0");
});

test("/ opens the search, and the keyboard picks a result", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/cold/");
  await page.keyboard.type("/fire vs trol");
  await expect(search(page)).toHaveValue("fire vs trol");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#hits [aria-selected=true]")).toHaveId("hit-1");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.4.3/zap/?wand=fire&monster=troll");
  await expect(search(page)).toHaveValue("");
});

test("a tap opens a result, in the version that the search names", async ({ page }) => {
  await open(page, "gnollhack/");
  await search(page).fill("/oW 3.7");
  await expect(page.getByRole("search")).toContainText("3.7 was the name of NetHack 5.0");
  await page.getByRole("option", { name: "Wand of wishing" }).click();
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-5.0.0/wands/wishing/");
});

test("a search that finds nothing says so, and Enter stays on the page", async ({ page }) => {
  await open(page, "?q=<b>qqqq</b>");
  await expect(search(page)).toHaveValue("<b>qqqq</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("search")).toContainText("Nothing found");
});

test("a search typed while the app loads is kept", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("nethack-3.4.3/wands/cold/", { waitUntil: "commit" });
  await search(page).fill("troll");
  release();
  await settled(page);
  await expect(search(page)).toBeFocused();
  await expect(page.getByRole("option", { name: /^Troll/ })).toBeVisible();
});

for (const file of ["*.wasm", "boot.js"]) {
  test(`if ${file} fails to load, the page says so and can try again`, async ({ page, errors }) => {
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await page.goto("nethack-3.4.3/wrest/?tries=84");
    await expect(page.getByRole("alert")).toContainText("could not load");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.4.3/wrest/?tries=84");
    await expect(page.locator("#failure")).toBeHidden();
    errors.length = 0;
  });
}

test("if the app traps, the page says so and hides an answer that may be stale", async ({ page, errors }) => {
  await open(page, "nethack-3.4.3/wrest/?tries=84");
  // A panic reaches the page as this error.
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(page.getByRole("alert")).toContainText("has stopped");
  await expect(answer(page)).toBeHidden();
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("What happens if I zap this?");
  errors.length = 0;
});
