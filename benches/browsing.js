// The site under real keystrokes and taps, which a browser schedules differently from a script's
// events: forms, boards, search and long tables. Prints Markdown.
import { timeAnswer, timeKey } from "./latency/in-page.js";
import { finish, FRAME, onPage, quantile, row, slowDown, SLOWED, SLOWED_LIMIT, spread, table } from "./latency/session.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page) => Promise<number[]>} Activity */

const ZAP = "nethack-3.4.3/zap/?wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3";
const ROOM =
  "nethack-5.0.0/room/?wand=fire&board=h.....4...-.1....5...-..2......d-...3..6...-..........&monsters=troll,soldier,hill-orc,gas-spore,kitten:pet,ogre&direction=se&depth=12&xl=10&hero-hp=70";
const LIGHTNING = "remixed/lightning/?board=..121-h111-...1&mobs=gnoll,shaman&level=4&target=b2&hero-hp=12";
const MONSTERS = ["dragon", "lich", "were", "giant", "soldier ant", "vampire", "golem"];

/**
 * @param {Page} page
 * @param {() => void} timer
 * @param {() => Promise<void>} action
 * @returns {Promise<number>}
 */
async function time(page, timer, action) {
  await page.waitForTimeout(70);
  await page.evaluate(timer);
  await action();
  return page.evaluate("timed");
}

/**
 * Types texts into a box, a key at a time.
 * @param {string} box
 * @param {string[]} texts
 * @returns {Activity}
 */
const typing = (box, texts) => async (page) => {
  const times = [];
  for (const text of texts) {
    await page.locator(box).first().fill("");
    for (const key of text) times.push(await time(page, timeKey, () => page.keyboard.type(key)));
  }
  return times;
};

/**
 * Types numbers over a field's, a digit at a time.
 * @param {string} name
 * @returns {Activity}
 */
const editing = (name) => async (page) => {
  const times = [];
  for (let number = 21; number < 100; number += 4) {
    await page.locator(`[name=${name}]`).selectText();
    for (const key of String(number)) times.push(await time(page, timeAnswer, () => page.keyboard.type(key)));
  }
  return times;
};

/**
 * Paints squares with one brush, then with another that undoes it.
 * @param {string[]} brushes
 * @param {string[]} squares
 * @returns {Activity}
 */
const painting = (brushes, squares) => async (page) => {
  const times = [];
  for (const brush of [...brushes, ...brushes, ...brushes]) {
    await page.locator(".board-editor").getByRole("button", { name: brush, exact: true }).click();
    for (const square of squares) times.push(await time(page, timeAnswer, () => page.click(`#square-${square}`)));
  }
  return times;
};

/** @type {[string, string, Activity][]} */
const activities = [
  ["Type a troll's HP", ZAP, editing("hp")],
  ["Type your HP, in a room of six monsters", ROOM, editing("hero-hp")],
  ["Search", "nethack-3.6.7/", typing("[name=q]", ["lightnign vs soldier ant", "266", "The bugs on the floor stop moving"])],
  ["Filter NetHack's monsters", "nethack-5.0.0/monsters/", typing("[type=search]", MONSTERS)],
  ["Filter GnollHack's monsters", "gnollhack/monsters/", typing("[type=search]", MONSTERS)],
  ["Paint a room of six monsters", ROOM, painting(["Wall", "Floor"], ["a5", "c5", "f5", "i1", "e1"])],
  ["Paint a board of seven mobs", LIGHTNING, painting(["Wall", "Floor"], ["a1", "b1", "a3", "b3", "e2"])],
];

/** @type {string[]} */
const missed = [];
table("From a keystroke or tap to the page laid out, in ms.", ["What", "Median", "p95", "Worst", `CPU ÷ ${SLOWED}, p95`]);
for (const [name, link, activity] of activities) {
  await onPage(link, async (page, devtools) => {
    const times = await activity(page);
    await slowDown(page, devtools);
    const slowed = await activity(page);
    row([name, ...spread(times), spread(slowed)[1]]);
    if (quantile(times, 0.95) > FRAME || quantile(slowed, 0.95) > SLOWED_LIMIT) missed.push(name);
  });
}

await finish(missed);
