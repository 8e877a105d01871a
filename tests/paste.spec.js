// Pasting anywhere: one character, one notebook and one room, and the way back from each paste.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { row } from "./support/notebook.js";
import { SCREEN, answerAll, copy, notice, paste, pasteButton } from "./support/paste.js";
import { store, storedGame } from "./support/run.js";
import { asked, expect, field, goToPlace, open, searchBox, sidewaysScroll, test, violations } from "./support/site.js";

const GAME = "nethack-3.6.7";
const INVENTORY = `Armor
b - an uncursed +0 ring mail (being worn)
c - an uncursed +0 cloak of magic resistance (being worn)
Wands
f - a wand of fire (0:4)
g - an oak wand
(end)`;
const HISTORY = `What do you want to write with? [- fg or ?*] -
You write in the dust with your fingertip.
What do you want to write in the dust here? x
What do you want to write with? [- fg or ?*] g
You write in the dust with an oak wand.
What do you want to write in the dust here? x
The bugs on the floor stop moving!`;

const strip = (page) => page.getByRole("region", { name: "Your character" });

async function run(page, game = GAME) {
  const { character = "", notebook = "", room = "" } = (await storedGame(page, game)) ?? {};
  return { character, notebook, room };
}

const BLANK = { character: "", notebook: "", room: "" };

test("three pastes on the home page fill everything, outlast a restart, and are taken back one by one", async ({ baseURL }) => {
  const profile = mkdtempSync(join(tmpdir(), "zapwise-"));
  const start = () => chromium.launchPersistentContext(profile, { ...launchOptions, baseURL, serviceWorkers: "block" });
  async function expectFilled(page) {
    for (const [name, value] of Object.entries({ role: "wizard", xl: "5", depth: "8", "hero-hp": "35", "hero-max-hp": "52", energy: "20", "hero-ac": "4" })) {
      await expect(field(page, name)).toHaveValue(value);
    }
    await expect(strip(page)).toContainText("magic resistance");
    await strip(page).getByRole("link", { name: "Wands 2" }).click();
    await expect(row(page, "Oak")).toContainText(/g · .*bugs stop.*sleep 91%/);
    await expect(row(page, "Fire").first()).toContainText(/f · .*4 charges/);
    await goToPlace(page, "Fight", "room");
    expect(await asked(page)).toMatchObject({ wand: "fire", monsters: "troll", direction: "e", "hero-hp": "35" });
    await goToPlace(page, "Spells", "cast");
    expect(await asked(page)).toMatchObject({ role: "wizard", xl: "5", int: "18", wearing: "metal-suit" });
    await expect(page.getByText("not for your character")).toHaveCount(0);
  }
  let context = await start();
  try {
    let page = await context.newPage();
    await open(page, `${GAME}/`);
    const before = [];
    for (const text of [SCREEN, INVENTORY, HISTORY]) {
      before.push(await run(page));
      await paste(page, text);
      await answerAll(page, "troll");
      await expect.poll(() => run(page)).not.toEqual(before.at(-1));
    }
    await expectFilled(page);
    await context.close();

    context = await start();
    page = await context.newPage();
    await open(page, "");
    await expectFilled(page);
    await open(page, "");
    for (const earlier of before.reverse()) {
      await pasteButton(page, "Undo").click();
      await expect.poll(() => run(page)).toEqual(earlier);
    }
    await expect(pasteButton(page, "Undo")).toHaveCount(0);
    await pasteButton(page, "Redo").click();
    await expect(field(page, "hero-hp")).toHaveValue("35");
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
});

test("a screen pasted into the advice opens its fight, and Undo brings the question back", async ({ page }) => {
  await store(page, { games: { [GAME]: { notebook: "wands=fire:4" } } });
  await open(page, `${GAME}/advise/?wands=cold&monster=newt&xl=2`);
  const before = await asked(page);
  await paste(page, SCREEN);
  await answerAll(page, "troll");
  await expect.poll(() => asked(page)).toMatchObject({ wands: "fire:4", xl: "5", "hero-hp": "35" });
  await expect(page.locator("#answer")).toHaveAttribute("data-link", /troll/);
  await pasteButton(page, "Undo").click();
  await expect.poll(() => asked(page)).toEqual(before);
});

test("elsewhere, the fight is offered", async ({ page }) => {
  await open(page, `${GAME}/wrest/`);
  await copy(page, SCREEN);
  await searchBox(page).press("ControlOrMeta+V");
  await answerAll(page, "troll");
  await expect(searchBox(page)).toHaveValue("");
  await notice(page).getByRole("link", { name: "Open this fight" }).click();
  await expect(page).toHaveURL(/advise\/.*troll.*hero-hp=35/);
});

test("a text box keeps one line, and a phrase pasted outside one is searched for", async ({ page }) => {
  await open(page, `${GAME}/wrest/`);
  await copy(page, "84");
  await field(page, "tries").clear();
  await field(page, "tries").press("ControlOrMeta+V");
  await expect.poll(() => asked(page)).toEqual({ tries: "84" });
  await paste(page, "soldier ant");
  await expect(page.getByRole("option", { name: /soldier ant/i }).first()).toBeVisible();
  expect(await run(page)).toEqual(BLANK);
  await searchBox(page).fill("f - a wand of fire (0:4)");
  await page.getByRole("option", { name: "Add it to my run" }).click();
  await expect(strip(page).getByRole("link", { name: "Wands 1" })).toBeVisible();
});

test("another version's text is held until the player chooses", async ({ page }) => {
  await open(page, `${GAME}/identify/`);
  await paste(page, "Wands\nf - a wand of stasis (0:4)\ng - an oak wand {buy 200}");
  await expect(notice(page)).toContainText("looks like NetHack 5.0.0");
  expect(await run(page)).toEqual(BLANK);
  await pasteButton(page, "Switch to NetHack 5.0.0").click();
  await expect(page).toHaveURL(/nethack-5.0.0\/identify\/.*stasis:4/);
  await expect(row(page, "Oak")).toContainText("new");
  expect(await run(page)).toEqual(BLANK);
});

test("what a paste leaves uncounted is in sight", async ({ page }) => {
  await open(page, `${GAME}/wrest/`);
  await paste(page, "St:9 Dx:9 In:9\nDlvl:12 HP:60(60) AC:2 Xp:9 Stone");
  await expect(notice(page).getByText("You are turning to stone")).toBeVisible();
});

test("pasted text stays text, and prose changes nothing", async ({ page }) => {
  await open(page, `${GAME}/`);
  await paste(page, "Dear <b>all</b>,\n<img src=x onerror=alert(1)>");
  await expect(notice(page)).toContainText("Nothing was taken.");
  expect(await run(page)).toEqual(BLANK);
  await paste(page, "Wands\nf - a wand called <img src=x>\ng - an oak wand named <i>x</i>");
  await expect(notice(page)).not.toContainText("Nothing was taken.");
  await expect(page.locator("#app img, #app main i")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test("the Paste button asks with the map in sight, and a double tap answers one question", async ({ page }) => {
    await open(page, `${GAME}/wrest/`);
    await copy(page, SCREEN.replace("|..........|\n |..@", "|..d.......|\n |..@"));
    await strip(page).getByRole("button", { name: "Paste" }).tap();
    const question = notice(page).getByRole("heading");
    const first = await question.textContent();
    await expect(notice(page).locator("mark")).toBeInViewport();
    await expect(notice(page).getByRole("group").getByRole("button").first()).toBeInViewport();
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await violations(page)).toEqual([]);

    await notice(page).getByRole("group").getByRole("button").first().dblclick();
    await expect(question).not.toHaveText(first);
    await pasteButton(page, "Take back that answer").click();
    await expect(question).toHaveText(first);
    await expect(pasteButton(page, "Take back that answer")).toHaveCount(0);
  });

  test("when the clipboard is refused, a box takes the text", async ({ page }) => {
    await page.addInitScript(() => (navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
    await open(page, `${GAME}/identify/`);
    await strip(page).getByRole("button", { name: "Paste" }).tap();
    await expect(field(page, "paste")).toBeFocused();
    await page.keyboard.insertText("f - a wand of fire (0:4)");
    await pasteButton(page, "Read it").tap();
    await expect(row(page, "Fire")).toContainText("4 charges");
    expect(await sidewaysScroll(page)).toBe(0);
  });
});
