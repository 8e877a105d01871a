// Identifying wands as a player does. Expected odds are worked by hand from the generation table.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/static-server.js";
import { expect, open, sidewaysScroll, test, violations } from "./support/site.js";

const PHONE = { width: 375, height: 700 };
const VANISHES = /cancellation \(42\.9%\), teleportation \(42\.9%\) or make invisible \(14\.3%\)/;

const field = (page, name) => page.locator(`form [name="${name}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name });
const verdict = (page) => page.locator("#verdict");

test("four taps on a phone give the odds, and the notebook is whole after a restart offline", async () => {
  const [site, profile] = [await serve(), mkdtempSync(join(tmpdir(), "zapwise-"))];
  const start = () => chromium.launchPersistentContext(profile, { ...launchOptions, viewport: PHONE, serviceWorkers: "allow" });
  const fromHome = async (page) => {
    await open(page, site.url);
    await page.getByRole("link", { name: "What is this wand?" }).click();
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
    await expect(page.getByText(VANISHES).and(page.locator(":visible")).last()).toBeInViewport();
    expect(await sidewaysScroll(page)).toBe(0);

    await menu(page, "look (optional)").selectOption("oak");
    await menu(page, "Add another wand").selectOption("tin");
    await button(page, "Bugs stop").click();
    await expect(verdict(page)).toContainText("The tin wand is sleep (90.9%)");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.close();
    await site.close();

    context = await start();
    page = await context.newPage();
    await fromHome(page);
    await expect(verdict(page)).toContainText("The tin wand is sleep (90.9%)");
    await button(page, "oak").click();
    await expect(verdict(page)).toContainText(VANISHES);
  } finally {
    await context.close();
    await site.close();
    rmSync(profile, { recursive: true });
  }
});

test("a paste says what it understood, and can be undone", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/?tin=seen&charisma=11");
  await field(page, "paste").fill(`The engraving on the floor vanishes!--More--
    You write in the dust with an oak wand (unpaid, 200
    zorkmids).
    <b>The newt bites!</b>`);
  await expect(verdict(page)).toContainText("The oak wand is cancellation");
  const report = page.locator(".ask [role=status]");
  await expect(report).toContainText("oak: quoted 200");
  await expect(report).toContainText("Not understood: <b>The newt bites!</b>");
  await expect(field(page, "oak")).toHaveValue("quoted:200,engrave:vanishes");
  expect(await violations(page)).toEqual([]);

  await button(page, "Undo").click();
  await expect(page).toHaveURL(/\?tin=seen&charisma=11$/);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("one more clue about one wand settles another", async ({ page }) => {
  await open(page, "nethack-3.4.3/identify/?oak=engrave:bugs-stop&tin=engrave:bugs-stop");
  await menu(page, "Add another clue").selectOption("is:sleep");
  await expect(page.locator("#answer tr", { hasText: "tin" }).last()).toContainText(/tin\s*(May be)?\s*death\s*(Charges)?\s*3 to 7/);
  await button(page, "Remove is sleep").click();
  await expect(verdict(page)).toContainText("sleep (50%) or death (50%)");
});

test("a price that does not fit asks for Charisma, and one tap mends it", async ({ page }) => {
  await open(page, "nethack-3.6.7/identify/");
  await field(page, "quoted").fill("113");
  const refusal = page.locator("#answer [role=alert]");
  await expect(refusal).toContainText("What is yours?");
  await refusal.getByRole("link", { name: "Charisma 16 to 17", exact: true }).click();
  await expect(field(page, "charisma")).toHaveValue("16");
  await expect(verdict(page)).toContainText("striking");
  await expect(page.getByText("This is your notebook")).toBeVisible();
});
