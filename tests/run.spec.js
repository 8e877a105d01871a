import { readFileSync, readdirSync } from "node:fs";
import { importFile, store, stored, storedGame } from "./support/run.js";
import { asked, button, expect, field, goToPlace, open, test } from "./support/site.js";

const GAME = "nethack-3.6.7";
const press = (page, name) => button(page, name).click();

/** Each game's character, leaving out those that are blank. */
async function characters(page) {
  const games = Object.entries(JSON.parse((await stored(page)) ?? "{}").games ?? {});
  return Object.fromEntries(games.map(([game, { character }]) => [game, character]).filter(([, character]) => character));
}

test("the run fills in a tool opened within the site, and its values stand in the address", async ({ page }) => {
  await open(page, "nethack-3.6.7/run/");
  await field(page, "hero-hp").fill("48");
  await field(page, "depth").fill("12");
  await page.getByRole("combobox", { name: /You have/ }).fill("reflec");
  await page.getByRole("option", { name: "reflection" }).click();

  await open(page, "");
  await expect(page.getByLabel("Version")).toHaveValue("nethack-3.6.7");
  await goToPlace(page, "Fight", "zap");
  for (const input of ["nethack-3.6.7/zap/", "hero-hp=48", "depth=12", "hero=reflection"]) {
    expect(page.url()).toContain(input);
    expect(await page.locator("#answer").getAttribute("data-link")).toContain(input);
  }
});

test("opening someone's link and editing its form neither reads nor changes the run", async ({ page }) => {
  const before = await store(page, { game: "gnollhack", games: { "nethack-3.4.3": { character: "hero-hp=48&xl=9" } } });
  await open(page, "nethack-3.4.3/zap/?wand=fire&monster=troll&xl=2");
  expect(await asked(page)).toEqual({ wand: "fire", monster: "troll", xl: "2" });
  await expect(field(page, "xl")).toHaveValue("2");
  await expect(field(page, "hero-hp")).toHaveValue("");
  await expect(field(page, "hero-hp")).toHaveAttribute("placeholder", "?");
  await field(page, "distance").fill("4");
  await expect(page).toHaveURL(/distance=4/);

  await expect(page.getByText("not for your character")).toContainText("Your level");
  await press(page, "Use mine");
  await expect.poll(() => asked(page)).toMatchObject({ xl: "9", "hero-hp": "48", distance: "4" });
  expect(await stored(page)).toBe(before);
});

test("an edit in the strip changes the link, and only that value of the saved character", async ({ page }) => {
  await store(page, { games: { [GAME]: { character: "xl=9&hero-hp=48" } } });
  await open(page, `${GAME}/zap/?wand=fire&monster=troll&xl=2`);
  const entries = await page.evaluate(() => history.length);
  await field(page, "hero-hp").pressSequentially("35");
  await field(page, "hero-ac").pressSequentially("-3");
  await field(page, "role").selectOption("valkyrie");
  await expect.poll(() => asked(page)).toMatchObject({ xl: "2", "hero-hp": "35", "hero-ac": "-3", hero: "cold-resistance" });
  expect(await characters(page)).toEqual({ [GAME]: "role=valkyrie&xl=9&hero-hp=35&hero-ac=-3" });
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the strip shows and saves what the tool does not read", async ({ page }) => {
  await store(page, { games: { [GAME]: { character: "xl=9", notebook: "oak=seen&wands=fire:2" } } });
  await open(page, `${GAME}/wrest/?tries=84`);
  await expect(field(page, "xl")).toHaveValue("9");
  await expect(page.getByRole("link", { name: "Wands 2" })).toBeVisible();
  await field(page, "depth").fill("12");
  expect(await characters(page)).toEqual({ [GAME]: "xl=9&depth=12" });
  expect(await asked(page)).toEqual({ tries: "84" });
});

test("My run edits a GnollHack caster's spells and skills in plain groups", async ({ page }) => {
  await open(page, "gnollhack/run/");
  const group = (name) => page.locator(".sheet-group", { has: page.getByRole("heading", { name, exact: true }) });
  await group("Skills").locator('[name="arcane"]').selectOption("skilled");
  await group("Spells").getByRole("combobox").fill("magic arr");
  await page.getByRole("option", { name: "magic arrow" }).first().click();
  expect(Object.fromEntries(new URLSearchParams((await characters(page)).gnollhack))).toEqual({ arcane: "skilled", spells: "magic-arrow" });
});

for (const link of ["run/", "wrest/", "zap/?wand=fire&monster=troll&xl=9"]) {
  test(`level 45 is marked, and the level from before stays saved: ${link}`, async ({ page }) => {
    await store(page, { games: { [GAME]: { character: "xl=9" } } });
    await open(page, `${GAME}/${link}`);
    await field(page, "xl").selectText();
    await field(page, "xl").pressSequentially("45");
    await field(page, "depth").fill("12");
    await expect(field(page, "xl")).toHaveValue("45");
    await expect(field(page, "xl")).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByText("out of range").first()).toBeVisible();
    expect(await characters(page)).toEqual({ [GAME]: "xl=9&depth=12" });
  });
}

test("the site asks for persistent storage once there is a run, and says what may lose it", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.persistAsked = true)));
  await open(page, "run/");
  await expect(page.getByRole("main")).toContainText("Safari deletes");
  expect(await page.evaluate(() => window.persistAsked)).toBeUndefined();
  await field(page, "xl").fill("9");
  await page.waitForFunction(() => window.persistAsked);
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
  expect(JSON.parse(text).version).toBe(2);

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
      await goToPlace(page, "My wands");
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
    "newer Zapwise": '{"version": 3, "games": {}}',
    '"games"': "[1, 2]",
    'needs "version": 1': '{"version": {"toString": 1}, "games": {}}',
    "must be text": '{"version": 1, "game": {"toString": 1}, "games": {}}',
    '"<b>rogue</b>" is not a game': '{"version": 1, "games": {"<b>rogue</b>": {}}}',
    'xl: "99" is out of range': '{"version": 1, "games": {"gnollhack": {"character": "xl=2"}, "nethack-5.0.0": {"character": "xl=99"}}}',
    'unknown field, "xl"': '{"version": 1, "games": {"gnollhack": {"xl": "2"}}}',
    '"zork" is not a game': '{"version": 1, "game": "zork", "games": {}}',
    'unknown field, "extra"': '{"version": 1, "extra": 1, "games": {}}',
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

test("an import shows the game that it brought, and Undo restores every game, once for a double tap", async ({ page }) => {
  await store(page, { games: { "nethack-5.0.0": { character: "xl=5" }, gnollhack: { character: "xl=2" } } });
  await open(page, "nethack-5.0.0/run/");
  const before = await characters(page);
  await importFile(page, { game: GAME, games: { [GAME]: { character: "xl=9" }, gnollhack: { character: "xl=4" } } });
  await expect(field(page, "xl")).toHaveValue("9");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("3.6.7");
  await expect(page.getByText("Imported.")).toContainText("GnollHack");
  const imported = await characters(page);

  await button(page, "Undo").dblclick();
  await expect(field(page, "xl")).toHaveValue("5");
  expect(await characters(page)).toEqual(before);
  await press(page, "Redo");
  await expect(field(page, "xl")).toHaveValue("9");
  expect(await characters(page)).toEqual(imported);
});

test("Undo after an import that changed nothing brings back no older run", async ({ page }) => {
  await store(page, { games: { [GAME]: { character: "xl=9", "previous-character": "xl=3" } } });
  await open(page, `${GAME}/run/`);
  await importFile(page, { games: { [GAME]: { character: "xl=9" } } });
  await expect(page.getByText("Imported.")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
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
  await goToPlace(page, "Fight", "zap");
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

for (const text of ['{"version":1,"games":{"gnollh', '{"version":3,"runs":[]}']) {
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
