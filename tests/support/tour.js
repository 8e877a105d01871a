// A tour of the site, for the browsers that Playwright cannot drive.
import { expect, test } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";
import { deepLinks } from "./links.js";

/**
 * Declares the tour's tests. `openTab` gives a tab with `goto(url)`, `evaluate(function, argument)`,
 * `click(xpath)`, `type(text)`, `enter()`, `drag(from, to)`, `close()` and the `errors` that it logged.
 */
export function tour(openTab) {
  let site, tab;

  // Each test has a port, and so a storage and a service worker, of its own.
  test.beforeEach(async () => ([site, tab] = [await serve(), await openTab()]));
  test.afterEach(async () => {
    const failed = await has("html[data-failed]");
    await Promise.all([tab.close(), site.close()]);
    expect([failed, ...tab.errors], "errors logged by the page").toEqual([false]);
  });

  const has = (selector) => tab.evaluate((selector) => Boolean(document.querySelector(selector)), selector);
  const read = (selector) => tab.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  const expectText = (selector) => expect.poll(() => read(selector));
  const expectAnswered = () => expect.poll(() => tab.evaluate(() => document.querySelector("#answer")?.dataset.link ?? ""));
  const press = (label) => tab.click(`//main//button[normalize-space()="${label}"]`);

  async function open(link) {
    await tab.goto(site.url + link);
    await expect.poll(() => has("html[data-ready]")).toBe(true);
  }

  async function type(name, text) {
    await tab.evaluate((name) => {
      const input = document.querySelector(`input[name="${name}"]`);
      input.focus();
      input.select();
    }, name);
    await tab.type(text);
  }

  test("home leads to an answer", async () => {
    await open("");
    await tab.click('//a[contains(., "Just the calculator")]');
    await expectAnswered().toContain("nethack-5.0.0/zap/");
  });

  for (const [link, input, value] of [
    ["nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30", "hp", "19"],
    ["nethack-3.6.7/zap/?wand=cold&monster=troll&level=7&hp=30", "hp", "19"],
    ["nethack-5.0.0/wrest/?tries=84", "tries", "19"],
    ["gnollhack/attack/?spell=magic-arrow&monster=jackal&hp=3", "hp", "6"],
    ["remixed/zap/?wand=firebolt&level=3&mob=crab", "level", "1"],
  ]) {
    test(`${link} follows an edit, and rolls`, async () => {
      await open(link);
      await expectAnswered().not.toBe("");
      const before = await read("#verdict");
      await type(input, value);
      await expectAnswered().toContain(`${input}=${value}`);
      await expectText("#verdict").not.toBe(before);
      await press("Watch it");
      await expectAnswered().toContain("seed=");
    });
  }

  test("a long question is answered by a worker", async () => {
    await open("nethack-3.6.7/zap/?wand=fire&monster=troll&hp=9999&zaps=8&wall=2");
    await expectAnswered().toContain("hp=9999");
  });

  test("the board is edited by mouse, and undone", async () => {
    await open("remixed/lightning/?board=h1..-....&mobs=gnoll&level=4");
    await expectAnswered().toContain("board=h1..");
    const centre = (id) =>
      tab.evaluate((id) => {
        const square = document.getElementById(id);
        square.scrollIntoView({ block: "center" });
        const { x, y, width, height } = square.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      }, id);
    await tab.drag(await centre("square-b1"), await centre("square-d1"));
    await expectAnswered().toContain("board=h..1");
    await press("Undo");
    await expectAnswered().toContain("board=h1..");
  });

  test("search opens a result", async () => {
    await open("nethack-3.4.3/wands/cold/");
    await tab.type("/fire vs trol");
    await expectText("[role=search] [role=listbox]").toContain("troll");
    await tab.enter();
    await expectAnswered().toBe("nethack-3.4.3/zap/?wand=fire&monster=troll");
  });

  test("My run is remembered, and fills in a tool", async () => {
    await open("nethack-3.6.7/run/");
    await type("hero-hp", "48");
    await open("nethack-3.6.7/");
    await tab.click('//a[contains(., "Just the calculator")]');
    await expectAnswered().toContain("hero-hp=48");
  });

  test("after one visit, links answer with the server stopped", async () => {
    await open("");
    await expect.poll(() => has("html[data-offline]")).toBe(true);
    await site.close();
    for (const link of deepLinks) {
      await open(link);
      await expectAnswered().toContain(link.split("?")[0]);
    }
  });
}
