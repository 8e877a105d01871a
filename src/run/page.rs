//! The My run page: the character's form, New game, export and import.

use super::{Run, site_button, store};
use crate::shell::Site;
use crate::tool::{self, Page};
use crate::ui::{Act, Action, El, el, text};
use wasm_bindgen::prelude::*;
use zapwise_mechanics::answer::format;
use zapwise_mechanics::nethack::identify;
use zapwise_mechanics::{Game, Link, character, fill};

const PURPOSE: &str = "Tools that you open from the menu start with these values. They stay in this \
    browser, and a link never reads or changes them.";

/// What the page knows beyond its form.
#[derive(Default)]
pub struct Sheet {
    /// What the form gave when it was last saved.
    typed: String,
    /// What the last button did.
    status: String,
    refusal: String,
    /// What Undo takes back. Without one, it takes back what was last done to this game.
    step: Option<Step>,
    /// Every game's run, from before the file that is being imported.
    before_import: Vec<(String, String)>,
}

/// A new game, or an import.
struct Step {
    /// The games that it changed.
    games: Vec<Game>,
    /// The game to show once it is undone, or done again.
    other_side: Game,
    undone: bool,
}

pub fn open(site: &mut Site) {
    site.sheet = Sheet::default();
    fill_form(site);
}

fn fill_form(site: &mut Site) {
    site.sheet.typed.clone_from(&site.run.character);
    site.page = Some(Page::form(&character::sheet(site.run.game, &site.run.character)));
}

/// Shows the run as it now is, unless that is what the form says.
pub fn follow(site: &mut Site) {
    let run = &site.run;
    let differs = |form: &Link| form.game != run.game || run.character != saved_form(form, &run.character);
    if site.page.as_ref().is_some_and(|page| differs(&page.link)) {
        fill_form(site);
    }
}

/// Saves only the inputs that changed, over what is stored now: another tab may have been busy.
pub fn save(site: &mut Site) {
    let Some(page) = &site.page else { return };
    let (typed, game) = (page.to_save(), page.link.game);
    let stored = store::field(game.slug(), store::CHARACTER);
    let (before, mut merged) = (character::sheet(game, &site.sheet.typed), character::sheet(game, &stored));
    for param in typed.tool.params {
        let value = typed.get(param.name);
        if value != before.get(param.name) {
            merged.set(param.name, &value);
        }
    }
    site.sheet = Sheet { typed: typed.query(), step: site.sheet.step.take(), ..Sheet::default() };
    store::set_field(game.slug(), store::CHARACTER, &saved_form(&merged, &stored));
}

/// A form's values in canonical form. One that is half typed keeps its value from `saved`.
fn saved_form(form: &Link, saved: &str) -> String {
    form.valid_or(&character::sheet(form.game, saved)).query()
}

pub fn draw(Site { run, sheet, .. }: &Site, form: &Page) -> El {
    let set_aside = (run.problem == "unreadable")
        .then(|| site_button("button", "Set it aside", |_, _| store::set_aside()));
    let trouble = run.trouble().map(|why| text("p.notice actions[role=alert]", why).maybe(set_aside));
    let notebook = Game::NETHACKS.contains(&run.game).then(|| {
        let link = text("a", "Your wand notebook").attr("href", run.address_of(&identify::TOOL));
        el("p").child(link).text(" is saved here too.")
    });
    let file = el("input.unseen[type=file][accept=.json,application/json]").on_site("change", import);
    let undone = sheet.step.as_ref().is_some_and(|step| step.undone);
    let spent = undone || sheet.step.as_ref().is_some_and(|step| step.games.is_empty());
    let undo = (run.can_undo || sheet.step.is_some())
        .then(|| site_button("button", "Undo", swap).flag("disabled", spent));
    let buttons = el("div.actions")
        .child(site_button("button", "New game", new_game))
        .maybe(undo)
        .maybe(undone.then(|| site_button("button", "Redo", swap)))
        .child(site_button("button", "Export", |_, _| store::export_file()))
        .child(text("label.button", "Import").child(file));
    el("div.page slim")
        .child(text("h1", fill!("My run in {}", run.game.name())))
        .child(text("p.soft", PURPOSE))
        .maybe(trouble)
        .child(tool::draw_form(form))
        .maybe(notebook)
        .child(buttons)
        .child(text("p[role=status]", &sheet.status))
        .maybe((!sheet.refusal.is_empty()).then(|| text("p.bad[role=alert]", &sheet.refusal)))
}

fn report(site: &mut Site, status: &str) {
    site.sheet.status = status.into();
    site.sheet.refusal.clear();
}

/// Each game's character and notebook, in the order of [`Game::ALL`].
fn every_run() -> Vec<(String, String)> {
    Game::ALL.iter().map(|&game| Run::read(Some(game))).map(|run| (run.character, run.notebook)).collect()
}

fn changed_since(before: &[(String, String)]) -> Vec<Game> {
    let runs = Game::ALL.into_iter().zip(every_run()).zip(before);
    runs.filter(|((_, now), before)| now != *before).map(|((game, _), _)| game).collect()
}

/// Shows a game as it now is, with the step that led there.
fn arrive(site: &mut Site, game: Game, games: Vec<Game>, undone: bool) {
    let other_side = site.run.game;
    if game != other_side {
        site.switch(game);
    }
    site.run = Run::read(Some(game));
    fill_form(site);
    site.sheet.step = Some(Step { games, other_side, undone });
}

fn new_game(site: &mut Site, _: &Act) {
    let (game, before) = (site.run.game, every_run());
    store::replace(game.slug(), "", "");
    match changed_since(&before) {
        games if games.is_empty() => fill_form(site),
        games => arrive(site, game, games, false),
    }
    report(site, "Cleared for a new game.");
}

/// Undoes the last step, or does it again.
fn swap(site: &mut Site, _: &Act) {
    let game = site.run.game;
    let step = site.sheet.step.take().unwrap_or(Step { games: vec![game], other_side: game, undone: false });
    for game in &step.games {
        store::undo(game.slug());
    }
    arrive(site, step.other_side, step.games, !step.undone);
    report(site, if step.undone { "Done again." } else { "Undone." });
}

fn import(site: &mut Site, act: &Act) {
    site.sheet.before_import = every_run();
    let check = |game: String, character: String, notebook: String| {
        let fault = character::check_import(&game, &character, &notebook).err();
        fault.map(|fault| fault.to_string()).unwrap_or_default()
    };
    let check = Closure::<dyn Fn(String, String, String) -> String>::new(check);
    store::import_file(&act.input(), check.into_js_value(), &Action::Site(imported).function(0));
}

/// In place of an event, it is handed what was wrong with the file.
fn imported(site: &mut Site, act: &Act) {
    let problem = act.event.as_string().unwrap_or_default();
    if !problem.is_empty() {
        report(site, "");
        site.sheet.refusal = fill!("That file was not imported, and nothing changed: {}", problem);
        return;
    }
    let (games, here) = (changed_since(&site.sheet.before_import), site.run.game);
    let Some(&first) = games.first() else {
        site.sheet.step.get_or_insert(Step { games, other_side: here, undone: false });
        return report(site, "Imported. It changed nothing.");
    };
    let shown = [Run::read(None).game, here].into_iter().find(|game| games.contains(game));
    let names: Vec<String> = games.iter().map(|game| game.name().into()).collect();
    arrive(site, shown.unwrap_or(first), games, false);
    report(site, &fill!("Imported. It changed your run in {}.", format::list(&names, "and")));
}
