// Nothing that the player has saved is lost. These tests read the stored run as docs/stored-run.md gives it.
import { expect, open, settled, test } from "./support/site.js";

const KEY = "zapwise.run";
const GAME = "nethack-3.6.7";
const NETHACKS = ["nethack-3.4.3", GAME, "nethack-5.0.0"];

const field = (page, name) => page.locator(`main [name="${name}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name });
const lookMenu = (page) => menu(page, /^[\w-]+ wand$|look \(optional\)/);

/** Each game's character and notebook, leaving out those that are blank. */
async function runs(page) {
  const { games = {} } = JSON.parse(await page.evaluate((key) => localStorage.getItem(key) ?? "{}", KEY));
  const live = Object.entries(games).map(([game, { character = "", notebook = "" }]) => [game, { character, notebook }]);
  return Object.fromEntries(live.filter(([, run]) => run.character || run.notebook));
}

const inputs = (query) => Object.fromEntries(new URLSearchParams(query));
const notebook = async (page, game = GAME) => inputs((await runs(page))[game]?.notebook);
const character = async (page, game = GAME) => inputs((await runs(page))[game]?.character);

async function store(page, games) {
  await open(page, "");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, JSON.stringify({ version: 1, games })]);
}

async function openNotebook(page, saved, game = GAME) {
  await store(page, { [game]: { notebook: saved } });
  await open(page, `${game}/identify/?${saved}`);
}

/** Puts text in at the cursor, all at once. */
async function paste(page, text) {
  await field(page, "paste").focus();
  await page.keyboard.insertText(text);
}

async function retype(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.type(text, { delay: 120 });
}

function importRun(page, run) {
  const buffer = Buffer.from(JSON.stringify({ version: 1, ...run }));
  return page.getByLabel("Import").setInputFiles({ name: "run.json", mimeType: "application/json", buffer });
}

for (const game of NETHACKS) {
  test(`each paste adds to the notebook and empties the box, in ${game}`, async ({ page }) => {
    await open(page, `${game}/identify/`);
    await field(page, "paste").fill("f - an oak wand (unpaid, 200 zorkmids).\nThe engraving on the floor vanishes!");
    await field(page, "paste").fill("g - a tin wand");
    const oak = "quoted:200,engrave:vanishes";
    await expect.poll(() => notebook(page, game)).toEqual({ oak, tin: "seen" });
    await expect(field(page, "paste")).toHaveValue("");
    await paste(page, "The bugs on the floor stop moving!");
    await field(page, "paste").clear();
    await expect.poll(() => notebook(page, game)).toEqual({ oak, tin: "engrave:bugs-stop" });
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await expect.poll(() => notebook(page, game)).toEqual({ oak });
  });
}

test("a line typed into the paste box is read once it is finished", async ({ page }) => {
  await open(page, `${GAME}/identify/`);
  await field(page, "paste").pressSequentially("an oak wand {buy 200}\na tin wand");
  await field(page, "paste").blur();
  await expect.poll(() => notebook(page)).toEqual({ oak: "quoted:200", tin: "seen" });
  await expect(field(page, "paste")).toHaveValue("");
});

test("the latest line for a carried wand gives its charges", async ({ page }) => {
  await open(page, `${GAME}/identify/`);
  await paste(page, "g - a wand of fire (0:4)\ng - a wand of fire (0:1)");
  await expect.poll(() => notebook(page)).toEqual({ known: "fire", wands: "fire:1" });
  await paste(page, "g - a wand of fire (0:0)");
  await expect.poll(() => notebook(page)).toEqual({ known: "fire", wands: "fire:0" });
});

test("choosing another look turns to that wand, and leaves the last one's clues", async ({ page }) => {
  await openNotebook(page, "oak=engrave:vanishes");
  await lookMenu(page).selectOption("tin");
  await button(page, "Bugs stop").click();
  await expect.poll(() => notebook(page)).toEqual({ oak: "engrave:vanishes", tin: "engrave:bugs-stop" });
  await lookMenu(page).selectOption("oak");
  await expect(button(page, "Writing vanishes")).toHaveAttribute("aria-pressed", "true");
  await menu(page, "Correct its look").selectOption("pine");
  await expect.poll(() => notebook(page)).toEqual({ pine: "engrave:vanishes", tin: "engrave:bugs-stop" });
});

test("keeping a link's clues adds them, and Undo takes back only them", async ({ page }) => {
  const saved = { oak: "quoted:200", tin: "engrave:bugs-stop", known: "fire" };
  await store(page, { [GAME]: { notebook: "oak=quoted:200&tin=engrave:bugs-stop&known=fire" } });
  await open(page, `${GAME}/identify/?unnamed=engrave:silent`);
  await button(page, "Writing vanishes").click();
  await button(page, "Keep as my notebook").click();
  await expect.poll(() => notebook(page)).toEqual({ ...saved, unnamed: "engrave:vanishes" });
  await expect(field(page, "tin")).toHaveValue(saved.tin);
  await button(page, "Undo").click();
  await expect.poll(() => notebook(page)).toEqual(saved);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a second wand with no look needs one before it is kept", async ({ page }) => {
  await store(page, { [GAME]: { notebook: "unnamed=engrave:vanishes" } });
  await open(page, `${GAME}/identify/?unnamed=quoted:150`);
  await expect(page.getByText("already has a wand with no look")).toBeVisible();
  await lookMenu(page).selectOption("oak");
  await button(page, "Keep as my notebook").click();
  await expect.poll(() => notebook(page)).toEqual({ oak: "quoted:150", unnamed: "engrave:vanishes" });
});

for (const [name, text] of Object.entries({ charisma: "45", quoted: "20000", tin: "engrave:bugs-sto" })) {
  test(`with ${name} invalid, the notebook keeps its old value, says so, and saves the rest`, async ({ page }) => {
    await openNotebook(page, "oak=quoted:200&tin=engrave:silent&charisma=11");
    await retype(page, name, text);
    await button(page, "Writing vanishes").click();
    const expected = { oak: "quoted:200,engrave:vanishes", tin: "engrave:silent", charisma: "11" };
    await expect.poll(() => notebook(page)).toEqual(expected);
    await expect(page.getByText("This is your notebook")).toContainText("not saved");
  });
}

for (const [game, name, text] of [
  [GAME, "xl", "45"],
  ["gnollhack", "xl", "99"],
  ["remixed", "depth", "999"],
]) {
  test(`the first digits of an invalid ${name} are not stored, in ${game}`, async ({ page }) => {
    await store(page, { [game]: { character: `${name}=7` } });
    await open(page, `${game}/run/`);
    await retype(page, name, text);
    await expect(field(page, name)).toHaveAttribute("aria-invalid", "true");
    await field(page, "hero-hp").fill("48");
    await expect.poll(() => character(page, game)).toEqual({ [name]: "7", "hero-hp": "48" });

    await retype(page, name, "12");
    await field(page, name).blur();
    await field(page, name).press("End");
    await page.keyboard.type("999");
    await expect.poll(() => character(page, game)).toEqual({ [name]: "12", "hero-hp": "48" });
  });
}

test("an import shows the game that it brought, and Undo restores every game", async ({ page }) => {
  await store(page, { "nethack-5.0.0": { character: "xl=5" }, gnollhack: { character: "xl=2" } });
  await open(page, "nethack-5.0.0/run/");
  const before = await runs(page);
  await importRun(page, { game: GAME, games: { [GAME]: { character: "xl=9" }, gnollhack: { character: "xl=4" } } });
  await expect(field(page, "xl")).toHaveValue("9");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("3.6.7");
  await expect(page.getByText("Imported.")).toContainText("GnollHack");
  const imported = await runs(page);

  await button(page, "Undo").dblclick();
  await expect(field(page, "xl")).toHaveValue("5");
  expect(await runs(page)).toEqual(before);
  await button(page, "Redo").click();
  await expect(field(page, "xl")).toHaveValue("9");
  expect(await runs(page)).toEqual(imported);
});

test("a double tap on Undo undoes once", async ({ page }) => {
  await store(page, { [GAME]: { character: "xl=9", notebook: "oak=seen" } });
  await open(page, `${GAME}/run/`);
  const before = await runs(page);
  await button(page, "New game").click();
  await button(page, "Undo").dblclick();
  expect(await runs(page)).toEqual(before);
});

test("Undo after an import that changed nothing brings back no older run", async ({ page }) => {
  await store(page, { [GAME]: { character: "xl=9", "previous-character": "xl=3" } });
  await open(page, `${GAME}/run/`);
  await importRun(page, { games: { [GAME]: { character: "xl=9" } } });
  await expect(page.getByText("Imported.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Undo", disabled: false })).toHaveCount(0);
});

test("a file with an unknown last game or field is refused", async ({ page }) => {
  await open(page, `${GAME}/run/`);
  for (const [cause, extra] of Object.entries({ zork: { game: "zork" }, extra: { extra: 1 } })) {
    await importRun(page, { ...extra, games: { [GAME]: { character: "xl=9" } } });
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await runs(page)).toEqual({});
  }
});

const LOOKS = ["oak", "tin", "zinc", "pine", "glass"];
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
  const rows = await page.getByRole("textbox", { name: "Clues about" }).evaluateAll((boxes) => boxes.map((box) => [box.name, box.value]));
  const opened = await page.getByRole("group", { name: "Your notebook" }).getByRole("button", { pressed: true }).allTextContents();
  return { wands: Object.fromEntries(rows), opened: opened[0] };
}

for (const seed of [1, 2, 3]) {
  test(`random edits, pastes, imports and undos lose no clue, seed ${seed}`, async ({ page }) => {
    let state = seed * 7919;
    const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const pick = (items) => items[below(items.length)];
    const price = () => pick([150, 175, 200]);
    const nothing = () => false;
    /** What the notebook's Undo should bring back, the latest last. */
    let earlier = [];

    async function reopen() {
      await open(page, `${GAME}/run/`);
      await page.getByRole("link", { name: "Your wand notebook" }).click();
      await settled(page);
      earlier = [];
    }

    async function undoneInMyRun(change) {
      await open(page, `${GAME}/run/`);
      const before = await runs(page);
      await change();
      await expect.poll(() => runs(page)).not.toEqual(before);
      await button(page, "Undo").dblclick();
      await expect.poll(() => runs(page)).toEqual(before);
      await reopen();
    }

    // Each returns a test of the facts that the player meant to remove.
    const edits = {
      async "paste a price"() {
        await paste(page, `${pick([..."fgh"])} - a ${pick(LOOKS)} wand (unpaid, ${price()} zorkmids).`);
      },
      async "paste an engraving"() {
        await paste(page, `You write in the dust with a ${pick(LOOKS)} wand.\nThe bugs on the floor slow down!`);
      },
      async "paste over the box"() {
        await field(page, "paste").fill(pick(["The newt bites!", `k - a ${pick(LOOKS)} wand`, ""]));
      },
      async "choose a look"() {
        await lookMenu(page).selectOption(pick(LOOKS));
      },
      async "add a wand"() {
        await menu(page, "Add another wand").selectOption(pick(LOOKS));
      },
      async "tap an engraving"({ opened }) {
        await button(page, pick(["Writing vanishes", "Bugs stop", "Nothing"])).click();
        return (fact) => fact.startsWith(`${opened} engrave:`);
      },
      async "type a price"({ opened }) {
        await field(page, "quoted").fill(String(price()));
        await field(page, "quoted").blur();
        return (fact) => fact.startsWith(`${opened} quoted:`);
      },
      async "remove a wand"({ wands }) {
        const names = Object.keys(wands);
        if (names.length < 2) return nothing;
        const name = pick(names);
        await button(page, `Remove ${name}`).click();
        return (fact) => fact.split(" ")[0] === name;
      },
    };
    const others = {
      async undo(before) {
        if (!earlier.length) return nothing;
        const { wands } = earlier.at(-1);
        // A step may have changed only the order of the link.
        while (JSON.stringify(await shown(page)) === JSON.stringify(before)) await button(page, "Undo").click();
        expect(await shown(page)).toEqual(earlier.pop());
        return (fact) => !facts(wands).includes(fact);
      },
      async "keep a link"() {
        await open(page, `${GAME}/identify/?${pick(LOOKS)}=quoted:${price()},used&charisma=${pick([11, 16])}`);
        await button(page, "Keep as my notebook").click();
        await reopen();
      },
      async "import and undo"() {
        const game = pick(NETHACKS);
        const games = { [game]: { notebook: "iron=used" }, remixed: { character: "depth=3" } };
        await undoneInMyRun(() => importRun(page, { game, games }));
      },
      async "import another game"() {
        await open(page, `${GAME}/run/`);
        await importRun(page, { games: { gnollhack: { character: `xl=${1 + below(30)}` } } });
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
        if (name in edits && JSON.stringify(after) !== JSON.stringify(before)) earlier.push(before);
      });
    }
  });
}
