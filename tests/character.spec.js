// The saved character reaches every page that an answer links to. This follows one link to each
// tool; crates/prerender/tests/links.rs follows all of them.
import { store } from "./support/run.js";
import { expect, hrefs, open, settled, test, toolOf, visit } from "./support/site.js";

const CHARACTERS = {
  "nethack-3.6.7": { role: "priest", xl: "9", depth: "12", "hero-hp": "48", "hero-max-hp": "60", energy: "21", "hero-ac": "-3", charisma: "7", int: "15", wis: "17", con: "13" },
  gnollhack: { role: "priest", xl: "9", depth: "12", "hero-hp": "48", "max-mana": "60", int: "14", wis: "18", cha: "9" },
  remixed: { class: "mage", depth: "12", "hero-hp": "48", "hero-armour": "5", "ring-of-power": "2" },
};

const inputsOf = (href) => new URLSearchParams(href.split("#")[0].split("?")[1]);
/** The values that the character strip shows. */
function strip(page) {
  const controls = page.getByRole("region", { name: "Your character" }).locator("[name]");
  return controls.evaluateAll((controls) => controls.map(({ name, value }) => [name, value]));
}

for (const [game, character] of Object.entries(CHARACTERS)) {
  test(`the character arrives at every tool that is linked to in ${game}'s answers`, async ({ page }) => {
    await store(page, { games: { [game]: { character: String(new URLSearchParams(character)) } } });
    await open(page, `${game}/`);
    const pages = await hrefs(page.getByRole("navigation", { name: "Every page" }).locator('a:not([href$="/run/"])'));
    const faults = [];
    const followed = new Set();
    // The list grows by one page for each kind of subject.
    for (const source of pages) {
      // Opened as from outside, a link has no character to hand on.
      await visit(page, source);
      const links = await hrefs(page.locator(`#answer a[href^="${game}/"]:not(.tap)`));
      for (const [tool, href] of new Map(links.map((href) => [toolOf(href), href]))) {
        if (followed.has(tool)) continue;
        if (!pages.some((known) => toolOf(known) === tool)) pages.push(href.split(/[?#]/)[0]);
        await page.locator(`#answer a[href="${href}"]`).first().dispatchEvent("click");
        await settled(page);
        for (const [name, value] of await strip(page)) {
          const expected = inputsOf(href).get(name) ?? character[name];
          if (value !== expected && value !== character[name]) faults.push(`${source} to ${href}: ${name} is "${value}"`);
        }
        followed.add(tool);
        await visit(page, source);
      }
    }
    expect(faults).toEqual([]);
    expect(followed.size).toBeGreaterThan(5);
  });
}
