//! The My run page: the character's form, New game, export and import.

use super::{site_button, store};
use crate::shell::Site;
use crate::tool::{self, Page};
use crate::ui::{Act, Action, El, el, text};
use wasm_bindgen::prelude::*;
use zapwise_mechanics::nethack::identify;
use zapwise_mechanics::{Game, Link, character, fill};

const PURPOSE: &str = "Tools that you open from the menu start with these values. They stay in this \
    browser, and a link never reads or changes them.";

/// What the page knows beyond its form.
#[derive(Default)]
pub struct Sheet {
    /// The form as typed when it was last saved. Only its valid values were.
    typed: String,
    /// What the last button did.
    status: &'static str,
    refusal: String,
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
    let (typed, game) = (&page.link, page.link.game);
    let stored = store::field(game.slug(), store::CHARACTER);
    let (before, mut merged) = (character::sheet(game, &site.sheet.typed), character::sheet(game, &stored));
    for param in typed.tool.params {
        let value = typed.get(param.name);
        if value != before.get(param.name) {
            merged.set(param.name, &value);
        }
    }
    site.sheet = Sheet { typed: typed.query(), ..Sheet::default() };
    store::set_field(game.slug(), store::CHARACTER, &saved_form(&merged, &stored));
}

/// A form's values in canonical form. One that is half typed keeps its value from `saved`.
fn saved_form(form: &Link, saved: &str) -> String {
    let (mut valid, saved) = (form.clone(), character::sheet(form.game, saved));
    for fault in &form.check().1 {
        valid.set(&fault.param, &saved.get(&fault.param));
    }
    valid.check().0.link.query()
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
    let buttons = el("div.actions")
        .child(site_button("button", "New game", new_game))
        .maybe((run.can_undo || !sheet.status.is_empty()).then(|| site_button("button", "Undo", undo)))
        .child(site_button("button", "Export", |_, _| store::export_file()))
        .child(text("label.button", "Import").child(file));
    el("div.page slim")
        .child(text("h1", fill!("My run in {}", run.game.name())))
        .child(text("p.soft", PURPOSE))
        .maybe(trouble)
        .child(tool::draw_form(form))
        .maybe(notebook)
        .child(buttons)
        .child(text("p[role=status]", sheet.status))
        .maybe((!sheet.refusal.is_empty()).then(|| text("p.bad[role=alert]", &sheet.refusal)))
}

fn report(site: &mut Site, status: &'static str) {
    site.sheet.status = status;
    site.sheet.refusal.clear();
}

fn new_game(site: &mut Site, _: &Act) {
    store::replace(site.run.game.slug(), "", "");
    site.run.character.clear();
    fill_form(site);
    report(site, "Cleared for a new game.");
}

fn undo(site: &mut Site, _: &Act) {
    store::undo(site.run.game.slug());
    report(site, "Undone.");
}

fn import(_: &mut Site, act: &Act) {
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
    report(site, if problem.is_empty() { "Imported." } else { "" });
    if !problem.is_empty() {
        site.sheet.refusal = fill!("That file was not imported, and nothing changed: {}", problem);
    }
}
