// The run in localStorage, in the form that docs/stored-run.md describes.
//
// Every change is applied to a fresh reading, so tabs never undo each other's
// work. A change that cannot be saved is kept in memory, and tried again with
// the next one.

/**
 * @typedef {Record<string, string>} Fields
 * @typedef {{version: number, game?: string, games: Record<string, Fields>}} Run
 */

const KEY = "zapwise.run";
const VERSION = 1;
const MAX_FILE_BYTES = 200_000;
const FILE_FIELDS = ["version", "game", "games"];
const LIVE_FIELDS = ["character", "notebook"];

/** @type {((run: Run) => void)[]} */
let unsaved = [];
let problem = "";
let notify = () => {};

/** @param {unknown} value */
const isRecord = (value) => value?.constructor === Object;

/**
 * @param {string} text
 * @returns {Run}
 */
function parse(text) {
  const run = JSON.parse(text);
  if (typeof run?.version === "number" && run.version > VERSION) throw Error("it is from a newer Zapwise");
  if (run?.version !== VERSION || !isRecord(run.games)) throw Error(`it needs "version": ${VERSION} and "games"`);
  if (typeof (run.game ?? "") !== "string") throw Error('its "game" must be text');
  for (const [game, fields] of Object.entries(run.games)) {
    const fine = isRecord(fields) && Object.values(fields).every((value) => typeof value === "string");
    if (!fine) throw Error(`the fields of "${game}" must be text`);
  }
  return run;
}

function read() {
  /** @type {Run} */
  let run = { version: VERSION, games: {} };
  try {
    problem = "blocked";
    const text = localStorage.getItem(KEY);
    problem = "unreadable";
    if (text !== null) run = parse(text);
    problem = unsaved.length ? "full" : "";
  } catch {
    // `problem` names the step that failed.
  }
  for (const edit of unsaved) edit(run);
  return run;
}

/** @param {(run: Run) => void} edit */
function change(edit) {
  unsaved.push(edit);
  const run = read();
  try {
    if (problem === "full") {
      localStorage.setItem(KEY, JSON.stringify(run));
      unsaved = [];
    }
  } catch {
    // The edit stays in `unsaved`, which `storageProblem` reports.
  }
  setTimeout(notify);
}

/**
 * Replaces a game's character and notebook, keeping the old ones for undo.
 * @param {Run} run
 * @param {string} game
 * @param {(name: string, old: Fields) => string | undefined} next
 */
function replaceGame(run, game, next) {
  const old = run.games[game] ?? {};
  const fields = { ...old };
  for (const name of LIVE_FIELDS) {
    fields[name] = next(name, old) ?? "";
    fields[`previous-${name}`] = old[name] ?? "";
  }
  if (LIVE_FIELDS.some((name) => fields[name] !== (old[name] ?? ""))) run.games[game] = fields;
}

/** @param {() => void} callback Called soon after a change in any tab. */
export function watch(callback) {
  notify = callback;
  addEventListener("storage", callback);
}

/** Why the run is not being saved: "blocked", "unreadable", "full", or "" if it is. */
export function storageProblem() {
  read();
  return problem;
}

export function lastGame() {
  return String(read().game);
}

/** @param {string} game */
export function setLastGame(game) {
  change((run) => (run.game = game));
}

/**
 * @param {string} game
 * @param {string} name
 */
export function field(game, name) {
  return read().games[game]?.[name] ?? "";
}

/**
 * @param {string} game
 * @param {string} name
 * @param {string} value
 */
export function setField(game, name, value) {
  change((run) => {
    run.game = game;
    (run.games[game] ??= {})[name] = value;
  });
}

/**
 * @param {string} game
 * @param {string} character
 * @param {string} notebook
 */
export function replace(game, character, notebook) {
  change((run) => replaceGame(run, game, (name) => ({ character, notebook })[name]));
}

/** @param {string} game */
export function undo(game) {
  change((run) => replaceGame(run, game, (name, old) => old[`previous-${name}`]));
}

/** The run as JSON, or whatever is stored in its place if that cannot be read. */
function exportText() {
  const run = read();
  return problem === "unreadable" ? String(localStorage.getItem(KEY)) : JSON.stringify(run, null, 2);
}

/**
 * Downloads a value, or a text that is JSON already.
 * @param {string} name
 * @param {unknown} value
 */
export function saveJson(name, value) {
  const href = `data:application/json,${encodeURIComponent(typeof value === "string" ? value : JSON.stringify(value))}`;
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
}

export function exportFile() {
  saveJson("zapwise-run", exportText());
}

/** Moves an unreadable run to another key, so that saving can start again. */
export function setAside() {
  try {
    localStorage.setItem(`${KEY}.unreadable.${Date.now()}`, exportText());
    localStorage.removeItem(KEY);
  } catch {
    // With no room for the copy, the original stays.
  }
  change(() => {});
}

/**
 * Takes every game in the chosen file, or none.
 * @param {HTMLInputElement} input
 * @param {(game: string, character: string, notebook: string) => string} check What is wrong, or "".
 * @param {(problem: string) => void} done Told later what was wrong, or "".
 */
export async function importFile(input, check, done) {
  const file = input.files?.[0];
  if (!file) return;
  try {
    const text = await file.slice(0, MAX_FILE_BYTES).text();
    if (file.size > MAX_FILE_BYTES) throw Error("it is over 200 KB");
    const imported = parse(text);
    const stray = Object.keys(imported).find((name) => !FILE_FIELDS.includes(name));
    const wrongGame = typeof imported.game === "string" && check(imported.game, "", "");
    if (wrongGame) throw Error(wrongGame);
    if (stray !== undefined) throw Error(`it has an unknown field, "${stray}"`);
    const games = Object.entries(imported.games);
    for (const [game, fields] of games) {
      const unknown = Object.keys(fields).find((name) => !LIVE_FIELDS.includes(name.replace(/^previous-/, "")));
      const wrong = unknown ? `"${game}" has an unknown field, "${unknown}"` : check(game, fields.character ?? "", fields.notebook ?? "");
      if (wrong) throw Error(wrong);
    }
    change((run) => {
      run.game = imported.game ?? run.game;
      for (const [game, fields] of games) replaceGame(run, game, (name) => fields[name]);
    });
    done("");
  } catch (error) {
    done((error instanceof SyntaxError ? "it is not JSON: " : "") + /** @type {Error} */ (error).message);
  }
  input.value = "";
}
