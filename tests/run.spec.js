import { readFileSync, readdirSync } from "node:fs";
import { expect, open, settled, test } from "./support/site.js";

const KEY = "zapwise.run";
const field = (page, name) => page.locator(`main [name="${name}"]`);
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const storedGame = async (page, game) => JSON.parse(await stored(page)).games[game];
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function store(page, value) {
  await open(page, "");
  const text = typeof value === "string" ? value : JSON.stringify({ version: 1, ...value });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  return text;
}

async function fromMenu(page, tool) {
  await page.locator("#menu-button").click();
  await page.locator(`#menu a[href*="/${tool}/"]`).first().click();
  await settled(page);
}

function importFile(page, text) {
  return page.getByLabel("Import").setInputFiles({ name: "run.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("the run fills in a tool opened from the menu, and its values stand in the address", async ({ page }) => {
  await open(page, "nethack-3.6.7/run/");
  await field(page, "hero-hp").fill("48");
  await field(page, "depth").fill("12");
  await page.getByRole("checkbox", { name: "reflection" }).check();

  await open(page, "");
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("nethack-3.6.7");
  await fromMenu(page, "zap");
  for (const input of ["nethack-3.6.7/zap/", "hero-hp=48", "depth=12", "hero=reflection"]) {
    expect(page.url()).toContain(input);
    expect(await page.locator("#answer").getAttribute("data-link")).toContain(input);
  }
});

test("opening and editing someone's link neither reads nor changes the run", async ({ page }) => {
  const before = await store(page, { game: "gnollhack", games: { "nethack-3.4.3": { character: "hero-hp=48" } } });
  await open(page, "nethack-3.4.3/zap/?wand=fire&monster=troll");
  await expect(page.locator("#answer")).toHaveAttribute("data-link", "nethack-3.4.3/zap/?wand=fire&monster=troll");
  await field(page, "hero-hp").fill("7");
  await expect(page).toHaveURL(/hero-hp=7/);
  expect(await stored(page)).toBe(before);
});

test("a half-typed value is marked, and the last good one stays saved", async ({ page }) => {
  await open(page, "nethack-5.0.0/run/");
  await field(page, "xl").fill("14");
  await field(page, "xl").fill("140");
  await expect(field(page, "xl")).toHaveValue("140");
  await expect(field(page, "xl")).toHaveAttribute("aria-invalid", "true");
  expect((await storedGame(page, "nethack-5.0.0")).character).toBe("xl=14");
});

test("New game can be undone, even after a second press and a restart", async ({ page }) => {
  const game = { character: "xl=9", notebook: "oak=quoted:200" };
  await store(page, { games: { "nethack-5.0.0": game, gnollhack: { character: "xl=3" } } });
  await open(page, "nethack-5.0.0/run/");
  await press(page, "New game");
  await press(page, "New game");
  await expect(field(page, "xl")).toHaveValue("");
  expect(await storedGame(page, "gnollhack")).toEqual({ character: "xl=3" });

  await open(page, "nethack-5.0.0/run/");
  await press(page, "Undo");
  await expect(field(page, "xl")).toHaveValue("9");
  expect(await storedGame(page, "nethack-5.0.0")).toMatchObject(game);
});

test("an exported run imports into an empty browser", async ({ page }) => {
  const game = { character: "role=wizard&xl=9", notebook: "oak=quoted:200" };
  await store(page, { game: "nethack-3.6.7", games: { "nethack-3.6.7": game } });
  await open(page, "run/");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const text = readFileSync(await download.path(), "utf8");
  expect(JSON.parse(text).version).toBe(1);

  await page.evaluate(() => localStorage.clear());
  await open(page, "run/");
  // As a Windows editor would save it.
  await importFile(page, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expect(field(page, "xl")).toHaveValue("9");
  expect(await storedGame(page, "nethack-3.6.7")).toMatchObject(game);
});

// One file for each version of the stored form that was ever released, all of the same run.
const storedRuns = new URL("stored-runs/", import.meta.url);
for (const name of readdirSync(storedRuns)) {
  for (const [way, load] of Object.entries({ "in storage": store, imported: importFile })) {
    test(`${name} is still read, ${way}`, async ({ page }) => {
      await open(page, "run/");
      await load(page, readFileSync(new URL(name, storedRuns), "utf8"));
      await expect.poll(() => stored(page)).toContain("hero-hp=48");
      await open(page, "run/");
      await expect(page.getByLabel("Game", { exact: true })).toHaveValue("nethack-3.6.7");
      await expect(field(page, "hero-hp")).toHaveValue("48");
      await fromMenu(page, "identify");
      await expect(page).toHaveURL(/oak=quoted:200,engrave:vanishes.*known=fire/);
      await open(page, "gnollhack/run/");
      await expect(field(page, "difficulty")).toHaveValue("adept");
      await open(page, "remixed/run/");
      await expect(field(page, "hero-hp")).toHaveValue("30");
    });
  }
}

test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
  const before = await store(page, { games: { "nethack-5.0.0": { character: "xl=9" } } });
  await open(page, "run/");
  const files = {
    "not JSON": '{"version": 1, "games": {',
    "newer Zapwise": '{"version": 2, "games": {}}',
    '"games"': "[1, 2]",
    'needs "version": 1': '{"version": {"toString": 1}, "games": {}}',
    '"game" must be text': '{"version": 1, "game": {"toString": 1}, "games": {}}',
    '"<b>rogue</b>" is not a game': '{"version": 1, "games": {"<b>rogue</b>": {}}}',
    'xl: "99" is out of range': '{"version": 1, "games": {"gnollhack": {"character": "xl=2"}, "nethack-5.0.0": {"character": "xl=99"}}}',
    'unknown field, "xl"': '{"version": 1, "games": {"gnollhack": {"xl": "2"}}}',
    "over 200 KB": " ".repeat(200_001),
  };
  for (const [cause, text] of Object.entries(files)) {
    await importFile(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await stored(page)).toBe(before);
  }
});

test("two tabs keep each other's changes", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "nethack-5.0.0/run/");
  await field(page, "xl").fill("9");
  await expect(field(other, "xl")).toHaveValue("9");
  await field(other, "depth").fill("12");
  await expect(field(page, "depth")).toHaveValue("12");
  await field(page, "hero-hp").fill("48");
  expect((await storedGame(page, "nethack-5.0.0")).character).toBe("xl=9&depth=12&hero-hp=48");
});

test("the notebook is saved when it is the player's own, and not from someone's link", async ({ page }) => {
  await store(page, { games: { "nethack-3.6.7": { notebook: "oak=quoted:200" } } });
  await open(page, "nethack-3.6.7/");
  await fromMenu(page, "identify");
  await expect(page).toHaveURL(/oak=quoted:200/);
  await field(page, "oak").fill("quoted:200,engrave:vanishes");
  await expect.poll(async () => (await storedGame(page, "nethack-3.6.7")).notebook).toBe("oak=quoted:200,engrave:vanishes");

  const before = await stored(page);
  await open(page, "nethack-3.6.7/identify/?tin=seen");
  await field(page, "tin").fill("engrave:silent");
  await expect(page).toHaveURL(/tin=engrave:silent/);
  expect(await stored(page)).toBe(before);
  await press(page, "Keep as my notebook");
  expect(await storedGame(page, "nethack-3.6.7")).toMatchObject({
    notebook: "tin=engrave:silent&oak=quoted:200,engrave:vanishes",
    "previous-notebook": "oak=quoted:200,engrave:vanishes",
  });
});

test("with storage blocked, the site says so and the run lasts for the tab", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await open(page, "run/");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await field(page, "hero-hp").fill("48");
  await fromMenu(page, "zap");
  await expect(page).toHaveURL(/hero-hp=48/);
  await expect(page.getByRole("link", { name: "My run (not saved)" })).toBeVisible();
});

test("with storage full, the saved run stays, and saving resumes when there is room", async ({ page }) => {
  const before = await store(page, { games: { "nethack-5.0.0": { character: "xl=9" } } });
  await page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Try half as much.
      }
    }
  });
  await open(page, "run/");
  await field(page, "depth").fill("12");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await stored(page)).toBe(before);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await field(page, "hero-hp").fill("48");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await storedGame(page, "nethack-5.0.0")).character).toBe("xl=9&depth=12&hero-hp=48");
});

for (const text of ['{"version":1,"games":{"gnollh', '{"version":2,"runs":[]}']) {
  test(`an unreadable run is never written over: ${text}`, async ({ page }) => {
    await store(page, text);
    await open(page, "run/");
    await expect(page.getByRole("alert")).toContainText("cannot be read");
    await field(page, "xl").fill("9");
    expect(await stored(page)).toBe(text);

    await press(page, "Set it aside");
    expect((await storedGame(page, "nethack-5.0.0")).character).toBe("xl=9");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}
