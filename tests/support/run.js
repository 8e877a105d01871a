// The stored run, as docs/contributing/stored-form.md gives it.

const KEY = "zapwise.run";

/** The stored text. */
export const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

export const storedGame = async (page, game) => JSON.parse(await stored(page))?.games[game];

/** Stores a run, or any text, for the next page that is opened. Returns the text. */
export async function store(page, value) {
  // Any file of the site has its storage, and this one starts no app.
  if (page.url() === "about:blank") await page.goto("icons/icon.svg");
  const text = typeof value === "string" ? value : JSON.stringify({ version: 1, ...value });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  return text;
}

/** Imports a run, or any text, on My run. */
export function importFile(page, value) {
  const buffer = Buffer.from(typeof value === "string" ? value : JSON.stringify({ version: 1, ...value }));
  return page.getByLabel("Import").setInputFiles({ name: "run.json", mimeType: "application/json", buffer });
}
