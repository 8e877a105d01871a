// Identifying wands as a player does. Expected odds are worked out from the generation table.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { button, choose, field, row } from "./support/notebook.js";
import { notice, paste, pasteButton } from "./support/paste.js";
import { store } from "./support/run.js";
import { expect, open, sidewaysScroll, test, verdict, violations } from "./support/site.js";

const PHONE = { width: 375, height: 700 };
const VANISHES = "cancellation 43% teleportation 43% make invisible 14%";

test("four taps on a phone give the odds, and the notebook is whole after a restart offline", async () => {
  const [site, profile] = [await serve(), mkdtempSync(join(tmpdir(), "zapwise-"))];
  const start = () => chromium.launchPersistentContext(profile, { ...launchOptions, viewport: PHONE, serviceWorkers: "allow" });
  const fromHome = async (page) => {
    await open(page, site.url);
    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "My wands" }).click();
  };
  let context = await start();
  try {
    let page = await context.newPage();
    await fromHome(page);
    await field(page, "quoted").click();
    await page.keyboard.type("150");
    await field(page, "charisma").click();
    await page.keyboard.type("16");
    await button(page, "Writing vanishes").click();
    await expect(verdict(page)).toContainText(VANISHES);
    await button(page, "Remove engraved: writing vanishes").scrollIntoViewIfNeeded();
    await expect(verdict(page)).toBeInViewport();
    expect(await sidewaysScroll(page)).toBe(0);

    await choose(page, "Note its look", "Oak");
    await choose(page, "New wand", "Tin");
    await button(page, "Bugs stop").click();
    await expect(verdict(page)).toContainText(/Tin.*sleep 91%/);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.close();
    await site.close();

    context = await start();
    page = await context.newPage();
    await fromHome(page);
    await expect(verdict(page)).toContainText(/Tin.*sleep 91%/);
    await row(page, "Oak").click();
    await expect(verdict(page)).toContainText(VANISHES);
  } finally {
    await context.close();
    await site.close();
    rmSync(profile, { recursive: true });
  }
});

test("a paste says what it changed, and can be undone", async ({ page }) => {
  await store(page, { games: { "nethack-3.6.7": { notebook: "tin=seen&charisma=11" } } });
  await open(page, "nethack-3.6.7/identify/?tin=seen&charisma=11");
  await paste(page, `The engraving on the floor vanishes!--More--
You write in the dust with an oak wand (unpaid, 200 zorkmids).
<b>The newt bites!</b>`);
  await expect(row(page, "Oak")).toContainText(VANISHES);
  await expect(row(page, "Oak")).toContainText("new");
  await expect(notice(page)).toContainText(/oak/i);
  await expect(field(page, "oak")).toHaveValue(/quoted:200/);
  expect(await violations(page)).toEqual([]);

  await pasteButton(page, "Undo").click();
  await expect(page).toHaveURL(/\?tin=seen&charisma=11$/);
  await expect(pasteButton(page, "Undo")).toHaveCount(0);
});

test("one more clue about one wand settles another", async ({ page }) => {
  await open(page, "nethack-3.4.3/identify/?oak=engrave:bugs-stop&tin=engrave:bugs-stop");
  await choose(page, "I know what it is", "Sleep");
  await expect(row(page, "Tin")).toContainText(/Death.*3 to 7/);
  await button(page, "Remove identified as sleep").click();
  await expect(verdict(page)).toContainText("sleep 50% death 50%");
});

test("a price that does not fit asks for Charisma, and one tap mends it", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/");
  await field(page, "quoted").fill("113");
  const refusal = page.locator("#answer [role=alert]");
  await expect(refusal).toContainText("What is yours?");
  await refusal.getByRole("link", { name: "Charisma 16 to 17", exact: true }).click();
  await expect(field(page, "charisma")).toHaveValue("16");
  await expect(verdict(page)).toContainText("striking");
  await expect(page.getByText("only in this link")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(refusal).toBeVisible();
});

test("every kind of clue is noted by chips", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?oak=seen&charisma=8");
  await expect(verdict(page)).toContainText("Engrave with it");
  for (const name of ["Writing vanishes", "267", "75", "It goes blank", "I zapped it"]) await button(page, name).click();
  await field(page, "shopkeeper").pressSequentially("Izchak");
  await choose(page, "Other clue…", "Found in Gehennom");
  await expect(field(page, "oak")).toHaveValue(
    "engrave:vanishes,quoted:267,offered:75:izchak,zap:scroll:blanks,worked:3,from:gehennom",
  );
  await expect(verdict(page)).toContainText(/Cancellation.*1 to 5/);
  await expect(page.getByText("Keep it out of a bag of holding")).toBeVisible();
});

test("a carried wand has a row, and its charges a stepper", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?wands=cold:4");
  await row(page, "Cold").click();
  await button(page, "Fewer charges of cold").click();
  await button(page, "I zapped it").click();
  await choose(page, "New wand", "Fire");
  await expect(field(page, "wands")).toHaveValue("cold:2,fire");
  expect(await violations(page)).toEqual([]);
  await button(page, "Remove cold").click();
  await expect(page).toHaveURL(/\?known=fire&wands=fire$/);
});

test("a wand in a shop has its own heading until it is bought", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?runed=in-shop,quoted:667&tin=letter:n&charisma=8");
  const under = (name) => page.getByRole("region", { name }).locator(".wand-look b");
  await expect(under("Seen in a shop")).toHaveText(["Runed"]);
  await expect(verdict(page)).toContainText("Buy it, then engrave");
  await button(page, "In my pack").click();
  await expect(under("In your pack")).toHaveText(["Tin", "Runed"].sort());
  await expect(verdict(page)).toContainText("Engrave with it");
});

test("a link that cannot be read is mended before it is edited", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?oak=quoted:200,engrave:vanish");
  await expect(button(page, "Bugs stop")).toHaveCount(0);
  await page.getByRole("alert").getByRole("link", { name: "vanishes" }).click();
  await expect(field(page, "oak")).toHaveValue("quoted:200,engrave:vanishes");
});
