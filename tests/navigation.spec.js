import { serve } from "../scripts/lib/static-server.js";
import { store } from "./support/run.js";
import { answer, asked, expect, field, goToPlace, hrefs, open, searchBox as search, settled, test } from "./support/site.js";

const game = (page) => page.getByLabel("Game", { exact: true });
const places = (page) => page.getByRole("navigation", { name: "Main" }).getByRole("link");
const note = (page) => page.getByRole("main").getByRole("status").first();

test("a new visitor starts on NetHack 5.0.0, with a zap to watch and the calculator one tap away", async ({ page }) => {
  await open(page, "");
  await expect(page.getByRole("radio", { name: "NetHack" })).toBeChecked();
  await expect(page.getByLabel("Version")).toHaveValue("nethack-5.0.0");
  await page.getByRole("button", { name: "Watch it" }).click();
  await expect(page.getByRole("log")).toContainText("bolt of cold");
  await page.getByRole("link", { name: "Just the calculator" }).click();
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-5.0.0/zap/?wand=fire&monster=troll");
});

test("the game chosen on the home page takes it over, and is remembered", async ({ page }) => {
  await open(page, "");
  await page.getByRole("radio", { name: "GnollHack" }).check();
  await open(page, "");
  await expect(page.getByRole("radio", { name: "GnollHack" })).toBeChecked();
  await expect(page.locator('a[href^="nethack"]')).toHaveCount(0);
  await page.getByLabel("Version").selectOption("nethack-3.4.3");
  await expect(page.getByRole("radio", { name: "NetHack" })).toBeChecked();
  await open(page, "");
  await expect(page.getByLabel("Version")).toHaveValue("nethack-3.4.3");
});

for (const slug of ["nethack-3.6.7", "gnollhack", "remixed"]) {
  test(`every search that ${slug}'s home page suggests finds something of that game`, async ({ page }) => {
    await open(page, `${slug}/`);
    for (const suggestion of await page.locator('a[href*="?q="]').all()) {
      await suggestion.click();
      await expect(search(page)).toHaveValue(await suggestion.textContent());
      await expect(page.getByRole("listbox").getByRole("option").first()).toHaveAttribute("href", new RegExp(`^${slug}/`));
      await page.keyboard.press("Escape");
    }
  });

  test(`${slug}'s five places stand in one row at the foot of a phone, and lead to every tool`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(page, `${slug}/`);
    const listed = await hrefs(page.getByRole("navigation", { name: "Every page" }).getByRole("link"));
    const boxes = await Promise.all((await places(page).all()).map((place) => place.boundingBox()));
    expect(boxes.map(({ y, height }) => [Math.round(y + height), height])).toEqual(Array(5).fill([640, boxes[0].height]));

    const reached = new Set([`${slug}/run/`]);
    for (const place of await places(page).all()) {
      await place.click();
      await expect(place).toHaveAttribute("aria-current");
      for (const href of await hrefs(page.locator("nav:not(main *) a"))) reached.add(href);
    }
    expect([...reached].sort()).toEqual(listed.sort());
  });
}

test("another tool opens with what the two share", async ({ page }) => {
  await open(page, "nethack-3.6.7/zap/?wand=cold&monster=newt&hp=3&hero-hp=20");
  await goToPlace(page, "Recharge");
  expect(await asked(page)).toEqual({ wand: "cold", "hero-hp": "20" });
});

test("the tab's title holds the question", async ({ page }) => {
  await open(page, "nethack-3.6.7/zap/?wand=fire&monster=troll");
  await expect(page).toHaveTitle(/troll.* · NetHack 3.6.7 · Zapwise/i);
  await field(page, "monster").fill("minotaur");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/minotaur/i);
});

test("a change to the history that the browser refuses is made later", async ({ page }) => {
  await open(page, "nethack-3.6.7/wrest/?tries=84");
  // As WebKit does after 100 changes in 10 seconds.
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  await field(page, "tries").fill("85");
  await goToPlace(page, "Look up");
  await expect(page).toHaveURL(/tries=84/);
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  await expect(page).toHaveURL(/\/wands\/$/);
  await page.goBack();
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.6.7/wrest/?tries=85");
});

test("a worker that dies in silence leaves a refusal, not a faded answer", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await page.goto("nethack-3.6.7/zap/?wand=fire&monster=troll&hp=9999&zaps=8&wall=2");
  await expect(answer(page)).toHaveAttribute("data-working");
  await page.clock.fastForward("02:00");
  await expect(answer(page).getByRole("alert")).toContainText("could not be worked out");
  await expect(answer(page)).not.toHaveAttribute("data-working");
});

test("a link within a page keeps its inputs", async ({ page }) => {
  await open(page, "nethack-3.6.7/wands/fire/?hero-hp=35");
  await page.getByRole("navigation", { name: "Contents" }).getByRole("link").last().click();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page).toHaveURL(/hero-hp=35/);
});

test("switching version keeps the inputs and changes the answer", async ({ page }) => {
  // Half spell damage softens your own returning ray only from 3.6.
  const inputs = "wand=fire&monster=troll&distance=2&wall=3&level=7&hp=30&hero-hp=15&hero=half-spell-damage";
  await open(page, `nethack-3.4.3/zap/?${inputs}`);
  const [link, verdict] = [await answer(page).getAttribute("data-link"), await page.locator("#verdict").textContent()];

  await game(page).focus();
  await game(page).selectOption("nethack-3.6.7");
  await expect(answer(page)).toHaveAttribute("data-link", link.replace("3.4.3", "3.6.7"));
  await expect(page.locator("#verdict")).not.toHaveText(verdict);
  await expect(field(page, "hp")).toHaveValue("30");
  await expect(game(page)).toBeFocused();

  await page.goBack();
  await expect(game(page)).toHaveValue("nethack-3.4.3");
  await expect(answer(page)).toHaveAttribute("data-link", link);
});

test("switching version says what could not carry over", async ({ page }) => {
  await open(page, "nethack-5.0.0/advise/?wands=fire,stasis&monster=troll");
  await game(page).selectOption("nethack-3.4.3");
  await expect(note(page)).toHaveText("Could not carry over to NetHack 3.4.3: wands=stasis.");
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.4.3/advise/?wands=fire&monster=troll");
});

test("3.7 in a link leads to 5.0.0, with a word on the name", async ({ page, errors }) => {
  await open(page, "nethack-3.7/wrest/?tries=84");
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-5.0.0/wrest/?tries=84");
  await expect(note(page)).toContainText("3.7 was the name of NetHack 5.0");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("a wrong address says so, and offers the nearest page", async ({ page, errors }) => {
  await open(page, "nethack-3.4.3/wrset/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No such page");
  await answer(page).getByRole("link", { name: "wrest" }).click();
  await expect(answer(page)).toHaveAttribute("data-link", /^nethack-3.4.3\/wrest\//);
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("the places work by keyboard on a phone, and focus follows the page", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "nethack-5.0.0/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the page" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  await page.getByRole("link", { name: "zapwise" }).focus();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/nethack-5.0.0\/advise\//);
  await expect(page.getByRole("main")).toBeFocused();
  await page.goBack();
  await expect(page).toHaveTitle("Zapwise: exact odds for NetHack 5.0.0");
});

test("/ opens the search, and the keyboard picks a result", async ({ page }) => {
  await open(page, "nethack-3.4.3/wands/cold/");
  await page.keyboard.type("/fire vs trol");
  await expect(search(page)).toHaveValue("fire vs trol");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("listbox").getByRole("option", { selected: true })).toHaveId("hit-1");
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

test("pasted clues join the saved notebook", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await store(page, { game: "nethack-3.6.7", games: { "nethack-3.6.7": { notebook: "tin=seen" } } });
  await open(page, "");
  const clues = "f - an oak wand (unpaid, 200 zorkmids).\nThe engraving on the floor vanishes!";
  await page.evaluate((text) => navigator.clipboard.writeText(text), clues);
  await page.getByRole("button", { name: "Paste" }).click();
  await page.getByRole("link", { name: "See my wands" }).click();
  await expect.poll(() => asked(page)).toEqual({ oak: expect.stringMatching(/quoted:200.*engrave:vanishes/), tin: "seen" });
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

test("Try again replaces a broken module that the HTTP cache holds", async ({ page, errors }) => {
  const site = await serve();
  site.spoil = (path) => path.endsWith(".wasm");
  await page.goto(`${site.url}nethack-3.4.3/wrest/?tries=84`);
  await expect(page.getByRole("alert")).toContainText(/could not load.*Safari 16.4/s);
  site.spoil = () => false;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(answer(page)).toHaveAttribute("data-link", "nethack-3.4.3/wrest/?tries=84");
  await site.close();
  errors.length = 0;
});

test("if the app traps, the page says so and hides an answer that may be stale", async ({ page, errors }) => {
  await open(page, "nethack-3.4.3/wrest/?tries=84");
  // A panic reaches the page as this error.
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(page.getByRole("alert")).toContainText("has stopped");
  await expect(answer(page)).toBeHidden();
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Know the odds before you zap.");
  errors.length = 0;
});
