//! The My run page: the character's form, New game, export and import.

use super::{Run, store};
use crate::element::{El, button, el, text};
use crate::tool::ToolPage;
use wasm_bindgen::prelude::*;
use yew::prelude::*;
use zapwise_mechanics::fill;
use zapwise_mechanics::{Link, character};

const PURPOSE: &str = "Tools that you open from the menu start with these values. They stay in this \
    browser, and a link never reads or changes them.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Run,
}

pub struct RunPage {
    /// The form as typed. Only its valid values are saved.
    sheet: Link,
    /// What the last button did.
    status: String,
    refusal: String,
}

pub enum Action {
    /// With the form's link.
    Edit(String),
    NewGame,
    Undo,
    /// With what was wrong with the file, if anything.
    Imported(String),
}

impl Component for RunPage {
    type Message = Action;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let run = &context.props().run;
        Self {
            sheet: character::sheet(run.game, &run.character),
            status: String::new(),
            refusal: String::new(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let run = &context.props().run;
        if run.game != self.sheet.game || run.character != saved_form(&self.sheet, &run.character) {
            self.sheet = character::sheet(run.game, &run.character);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let game = context.props().run.game;
        self.refusal.clear();
        let status = match action {
            Action::Edit(address) => {
                self.save(character::sheet(game, address.split_once('?').unwrap_or_default().1));
                ""
            }
            Action::NewGame => {
                self.sheet = character::sheet(game, "");
                store::replace(game.slug(), "", "");
                "Cleared for a new game."
            }
            Action::Undo => {
                store::undo(game.slug());
                "Undone."
            }
            Action::Imported(problem) if problem.is_empty() => "Imported.",
            Action::Imported(problem) => {
                self.refusal = fill!("That file was not imported, and nothing changed: {}", problem);
                ""
            }
        };
        self.status = status.into();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (run, scope) = (&context.props().run, context.link());
        let set_aside = (run.problem == "unreadable")
            .then(|| button("button", "Set it aside", Callback::from(|_| store::set_aside())));
        let trouble =
            run.trouble().map(|why| el("p.notice actions").attr("role", "alert").text(why).maybe(set_aside));
        let notebook = character::notebook_link(run.game, "").map(|link| {
            el("p")
                .child(text("a", "Your wand notebook").attr("href", &run.fill(&link)))
                .text(" is saved here too.")
        });
        let buttons = el("div.actions")
            .child(button("button", "New game", scope.callback(|_| Action::NewGame)))
            .maybe(
                (run.can_undo || !self.status.is_empty())
                    .then(|| button("button", "Undo", scope.callback(|_| Action::Undo))),
            )
            .child(button("button", "Export", Callback::from(|_| store::export_file())))
            .child(import_button(scope.callback(Action::Imported)));
        el("div.page slim")
            .child(text("h1", &["My run in ", run.game.name()].concat()))
            .child(text("p.soft", PURPOSE))
            .maybe(trouble)
            .html(form(&self.sheet, scope.callback(Action::Edit)))
            .maybe(notebook)
            .child(buttons)
            .child(text("p", &self.status).attr("role", "status"))
            .maybe((!self.refusal.is_empty()).then(|| text("p.bad", &self.refusal).attr("role", "alert")))
            .into()
    }
}

impl RunPage {
    /// Saves only the inputs that changed, over what is stored now: another tab may have been busy.
    fn save(&mut self, typed: Link) {
        let game = typed.game;
        let stored = store::field(game.slug(), store::CHARACTER);
        let mut merged = character::sheet(game, &stored);
        for param in typed.tool.params {
            let value = typed.get(param.name);
            if value != self.sheet.get(param.name) {
                merged.set(param.name, &value);
            }
        }
        self.sheet = typed;
        store::set_field(game.slug(), store::CHARACTER, &saved_form(&merged, &stored));
    }
}

/// A form's values in canonical form. One that is half typed keeps its value from `saved`.
fn saved_form(sheet: &Link, saved: &str) -> String {
    let (mut sheet, saved) = (sheet.clone(), character::sheet(sheet.game, saved));
    for fault in sheet.check().1 {
        sheet.set(&fault.param, &saved.get(&fault.param));
    }
    sheet.check().0.link.query()
}

fn form(sheet: &Link, on_link: Callback<String>) -> Html {
    html! { <ToolPage link={sheet.clone()} {on_link} form_only=true /> }
}

fn import_button(done: Callback<String>) -> El {
    let import = Callback::from(move |event: Event| {
        let done = done.clone();
        let check = Closure::<dyn Fn(String, String, String) -> String>::new(
            |game: String, character: String, notebook: String| {
                character::check_import(&game, &character, &notebook)
                    .err()
                    .map(|fault| fault.to_string())
                    .unwrap_or_default()
            },
        );
        let done = Closure::<dyn Fn(String)>::new(move |problem| done.emit(problem));
        store::import_file(event.target(), check.into_js_value(), done.into_js_value());
    });
    let input =
        el("input.unseen").attr("type", "file").attr("accept", ".json,application/json").on("change", import);
    text("label.button", "Import").child(input)
}
