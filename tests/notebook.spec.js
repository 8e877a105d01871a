// Nothing that the player has saved is lost. These tests read the stored run as docs/contributing/stored-form.md gives it.
import { button, choose, field, row } from "./support/notebook.js";
import { paste, pasteButton } from "./support/paste.js";
import { importFile, store, stored } from "./support/run.js";
import { expect, open, settled, test, typeWithinAFrame, visit } from "./support/site.js";

const GAME = "nethack-3.6.7";
const NETHACKS = ["nethack-3.4.3", GAME, "nethack-5.0.0"];

/** Each game's character and notebook, leaving out those that are blank. */
async function runs(page) {
  const { games = {} } = JSON.parse((await stored(page)) ?? "{}");
  const live = Object.entries(games).map(([game, { character = "", notebook = "" }]) => [game, { character, notebook }]);
  return Object.fromEntries(live.filter(([, run]) => run.character || run.notebook));
}

const inputs = (query) => Object.fromEntries(new URLSearchParams(query));
const notebook = async (page, game = GAME) => inputs((await runs(page))[game]?.notebook);

async function openNotebook(page, saved, game = GAME) {
  await store(page, { games: { [game]: { notebook: saved } } });
  await open(page, `${game}/identify/?${saved}`);
}

async function retype(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.type(text);
}

for (const game of NETHACKS) {
  test(`each paste adds to the notebook and is undone alone, in ${game}`, async ({ page }) => {
    await open(page, `${game}/identify/`);
    await paste(page, "You write in the dust with an oak wand.\nThe bugs on the floor slow down!");
    await paste(page, "g - a tin wand");
    const oak = "engrave:bugs-slow";
    await expect.poll(() => notebook(page, game)).toEqual({ oak, tin: "seen,letter:g" });
    await pasteButton(page, "Undo").click();
    await expect.poll(() => notebook(page, game)).toEqual({ oak });
  });
}

test("undoing a paste keeps the clues noted since", async ({ page }) => {
  await openNotebook(page, "oak=seen");
  await paste(page, "g - a wand of fire (0:4)");
  await expect(row(page, "Fire")).toBeVisible();
  await button(page, "Bugs stop").click();
  await pasteButton(page, "Undo").click();
  await expect.poll(() => notebook(page)).toEqual({ oak: "engrave:bugs-stop" });
});

test("the latest line for a carried wand gives its charges", async ({ page }) => {
  await open(page, `${GAME}/identify/`);
  await paste(page, "g - a wand of fire (0:4)\ng - a wand of fire (0:1)");
  await expect.poll(() => notebook(page)).toEqual({ known: "fire", wands: "fire:1:@g" });
  await paste(page, "g - a wand of fire (0:0)");
  await expect.poll(() => notebook(page)).toEqual({ known: "fire", wands: "fire:0:@g" });
});

test("a new wand leaves the last one's clues, and a look can be corrected", async ({ page }) => {
  await openNotebook(page, "oak=engrave:vanishes");
  await choose(page, "New wand", "Tin");
  await button(page, "Bugs stop").click();
  await expect.poll(() => notebook(page)).toEqual({ oak: "engrave:vanishes", tin: "engrave:bugs-stop" });
  await row(page, "Oak").click();
  await expect(button(page, "Writing vanishes")).toHaveAttribute("aria-pressed", "true");
  await choose(page, "Correct its look", "Pine");
  await expect.poll(() => notebook(page)).toEqual({ pine: "engrave:vanishes", tin: "engrave:bugs-stop" });
});

test("a clue noted in one tab appears in another", async ({ page, context }) => {
  await openNotebook(page, "oak=seen");
  const other = await context.newPage();
  await open(other, `${GAME}/identify/?oak=seen`);
  await choose(other, "New wand", "Tin");
  await expect(row(page, "Tin")).toBeVisible();
  await button(page, "Bugs stop").click();
  await expect.poll(() => notebook(page)).toEqual({ oak: "seen", tin: "engrave:bugs-stop" });
});

test("keeping a link's clues adds them, and Undo takes back only them", async ({ page }) => {
  const saved = { oak: "quoted:200", tin: "engrave:bugs-stop", known: "fire" };
  await store(page, { games: { [GAME]: { notebook: "oak=quoted:200&tin=engrave:bugs-stop&known=fire" } } });
  await open(page, `${GAME}/identify/?unnamed=engrave:silent`);
  await button(page, "Writing vanishes").click();
  await button(page, "Keep as my notebook").click();
  await expect.poll(() => notebook(page)).toEqual({ ...saved, unnamed: "engrave:vanishes" });
  await expect(field(page, "tin")).toHaveValue(saved.tin);
  await button(page, "Undo").click();
  await expect.poll(() => notebook(page)).toEqual(saved);
  await expect(button(page, "Undo")).toHaveCount(0);
});

test("a second wand with no look needs one before it is kept", async ({ page }) => {
  await store(page, { games: { [GAME]: { notebook: "unnamed=engrave:vanishes" } } });
  await open(page, `${GAME}/identify/?unnamed=quoted:150`);
  await expect(page.getByText("already has a wand with no look")).toBeVisible();
  await choose(page, "Note its look", "Oak");
  await button(page, "Keep as my notebook").click();
  await expect.poll(() => notebook(page)).toEqual({ oak: "quoted:150", unnamed: "engrave:vanishes" });
});

for (const [name, text] of Object.entries({ charisma: "45", quoted: "20000" })) {
  test(`with ${name} invalid, the notebook keeps its old value, says so, and saves the rest`, async ({ page }) => {
    await openNotebook(page, "oak=quoted:200&tin=engrave:silent&charisma=11");
    await retype(page, name, text);
    await button(page, "Writing vanishes").click();
    const expected = { oak: "quoted:200,engrave:vanishes", tin: "engrave:silent", charisma: "11" };
    await expect.poll(() => notebook(page)).toEqual(expected);
    await expect(page.getByText("Not saved:")).toContainText(text);
  });
}

test("a price that is corrected before it is drawn leaves the notebook the player's own", async ({ page }) => {
  await openNotebook(page, "oak=quoted:200&charisma=11");
  await typeWithinAFrame(field(page, "quoted"), ["2000", "200"]);
  await button(page, "Writing vanishes").click();
  await expect.poll(() => notebook(page)).toEqual({ oak: "quoted:200,engrave:vanishes", charisma: "11" });
});

const LOOKS = ["oak", "tin", "zinc", "pine", "glass"];
const capital = (name) => name[0].toUpperCase() + name.slice(1).replace("-", " ");
const NOT_WANDS = ["charisma", "dupe", "known", "wands"];
const wandsOf = (notes) => Object.fromEntries(Object.entries(notes).filter(([name]) => !NOT_WANDS.includes(name)));

/** Every wand and clue, as `oak` and `oak quoted:200`, without whom a price was for. */
function facts(notes) {
  const clues = (text) => text.split(",").filter((clue) => clue !== "seen");
  return Object.entries(wandsOf(notes)).flatMap(([name, text]) => [
    name,
    ...clues(text).map((clue) => `${name} ${clue.replace(/:(cha\d+|no-dupe|dupe)/g, "")}`),
  ]);
}

/** The wands on the page, and which is open. */
async function shown(page) {
  const rows = await page.locator(".wand-row > input").evaluateAll((all) => all.map((input) => [input.name, input.value]));
  const opened = await page.locator(".wand-row[open] > input").getAttribute("name");
  return { wands: Object.fromEntries(rows), opened };
}

for (const seed of [1, 2, 3]) {
  test(`random edits, pastes, imports and undos lose no clue, seed ${seed}`, async ({ page }) => {
    test.slow();
    let state = seed * 7919;
    const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const pick = (items) => items[below(items.length)];
    const price = () => pick([150, 175, 200]);
    const same = (one, other) => JSON.stringify(one.wands) === JSON.stringify(other.wands);
    const nothing = () => false;
    /** What the notebook's Undo should bring back, the latest last. */
    let earlier = [];

    async function reopen() {
      await visit(page, `${GAME}/run/`);
      await page.getByRole("link", { name: "Your wand notebook" }).click();
      await settled(page);
      earlier = [];
    }

    async function undoneInMyRun(change) {
      await visit(page, `${GAME}/run/`);
      const before = await runs(page);
      await change();
      await expect.poll(() => runs(page)).not.toEqual(before);
      await button(page, "Undo").dblclick();
      await expect.poll(() => runs(page)).toEqual(before);
      await reopen();
    }

    // Each returns a test of the facts that the player meant to remove.
    const edits = {
      async "open a wand"({ wands, opened }) {
        const name = pick(Object.keys(wands));
        if (name !== opened) await row(page, capital(name)).click();
      },
      async "add a wand"() {
        await choose(page, "New wand", capital(pick(LOOKS)));
      },
      async "tap an engraving"({ opened }) {
        await button(page, pick(["Writing vanishes", "Bugs stop", "No message"])).click();
        return (fact) => fact.startsWith(`${opened} engrave:`);
      },
      async "type a price"({ opened }) {
        await field(page, "quoted").fill(String(price()));
        await field(page, "quoted").blur();
        return (fact) => fact.startsWith(`${opened} quoted:`);
      },
      async "remove a wand"({ wands, opened }) {
        if (Object.keys(wands).length < 2) return nothing;
        await button(page, `Remove ${opened.replace("-", " ")}`).click();
        return (fact) => fact.split(" ")[0] === opened;
      },
    };
    const others = {
      async undo(before) {
        if (!earlier.length) return nothing;
        const { wands } = earlier.at(-1);
        // A step may have changed only which wand is open.
        while (same(await shown(page), before)) await button(page, "Undo").click();
        expect(await shown(page)).toEqual(earlier.pop());
        return (fact) => !facts(wands).includes(fact);
      },
      async "paste an engraving"() {
        await paste(page, `You write in the dust with a ${pick(LOOKS)} wand.\nThe bugs on the floor slow down!`);
        await reopen();
      },
      async "paste a price and undo"() {
        const before = await runs(page);
        await paste(page, `You see here a long wand (for sale, ${price()} zorkmids).`);
        await pasteButton(page, "Undo").dblclick();
        await expect.poll(() => runs(page)).toEqual(before);
        await reopen();
      },
      async "keep a link"() {
        await visit(page, `${GAME}/identify/?${pick(LOOKS)}=quoted:${price()},used&charisma=${pick([11, 16])}`);
        await button(page, "Keep as my notebook").click();
        await reopen();
      },
      async "import and undo"() {
        const game = pick(NETHACKS);
        const games = { [game]: { notebook: "iron=used" }, remixed: { character: "depth=3" } };
        await undoneInMyRun(() => importFile(page, { game, games }));
      },
      async "import another game"() {
        await visit(page, `${GAME}/run/`);
        await importFile(page, { games: { gnollhack: { character: `xl=${1 + below(30)}` } } });
        await expect(page.getByText("Imported.")).toBeVisible();
        await reopen();
      },
      async "start a new game and undo"() {
        await undoneInMyRun(() => button(page, "New game").click());
      },
    };

    await openNotebook(page, "oak=quoted:200&tin=engrave:silent&charisma=11");
    const deck = [...Object.entries(edits), ...Object.entries(edits), ...Object.entries(others), ...Array(4).fill(["undo", others.undo])];
    for (let step = 1; step <= 40; step++) {
      const [name, act] = pick(deck);
      await test.step(`${step}: ${name}`, async () => {
        const before = await shown(page);
        const removed = (await act(before)) ?? nothing;
        const after = await shown(page);
        await expect.poll(async () => wandsOf(await notebook(page)), "what is shown is saved").toEqual(after.wands);
        expect(facts(after.wands)).toEqual(expect.arrayContaining(facts(before.wands).filter((fact) => !removed(fact))));
        if (name in edits && !same(after, before)) earlier.push(before);
      });
    }
    const { wands } = await shown(page);
    await page.reload();
    await settled(page);
    await reopen();
    expect((await shown(page)).wands, "after a restart").toEqual(wands);
  });
}
