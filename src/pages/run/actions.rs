use crate::browser::{self, LIVE};
use crate::hooks::{use_run, use_site};
use crate::state::run::{self, Change, Edit, ImportError, Imported, MAX_FILE_BYTES};
use gloo::file::File;
use gloo::file::callbacks::read_as_text;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::text::format;

#[derive(PartialEq, Properties)]
pub struct ActionsProps {
    pub game: Game,
    /// Told when the run on show has been replaced.
    pub on_replace: Callback<()>,
}

/// New game, Undo, Export and Import, and a line on what the last of them did.
#[component]
pub fn RunActions(props: &ActionsProps) -> Html {
    let game = props.game;
    let run = use_run();
    let site = use_site();
    let last = use_state(|| None::<Change>);
    let report = use_state(|| Ok::<String, String>(String::new()));
    // On a page just opened, Undo takes back what was last done to this game.
    let change = (*last).clone().filter(|change| change.shown == game);
    let change = change.or_else(|| run.stored().has_previous(game).then(|| Change::to(game)));

    let apply = {
        let run = run.clone();
        let report = report.setter();
        let on_replace = props.on_replace.clone();
        Callback::from(move |(edit, change, words): (Edit, Option<Change>, String)| {
            run.change(edit);
            if let Some(other) = change.as_ref().map(|change| change.shown).filter(|&shown| shown != game) {
                site.switch.emit(other);
            }
            last.set(change);
            report.set(Ok(words));
            on_replace.emit(());
        })
    };
    let new_game = {
        let blank = Saved::blank(game);
        let change = if run.saved(game) == blank { change.clone() } else { Some(Change::to(game)) };
        apply.reform(move |_| {
            (Edit::Replace(vec![blank.clone()]), change.clone(), "Cleared for a new game.".into())
        })
    };
    let on_file = {
        let run = run.clone();
        let apply = apply.clone();
        let report = report.setter();
        move |file: Result<Imported, ImportError>| match file {
            Ok(file) => {
                let change = Change::importing(&file, &run.stored(), game);
                let words = imported(&change.games);
                apply.emit((Edit::Replace(file.games), Some(change), words));
                file.game.into_iter().for_each(|game| run.change(Edit::ChooseGame(game)));
            }
            Err(error) => {
                report.set(Err(format!("That file was not imported, and nothing changed: {error}")))
            }
        }
    };
    let export = move |_| {
        browser::download_json("zapwise-run", &run.export()).ok();
    };
    html! {
        <>
            <fieldset class="buttons" disabled={!LIVE}>
                <button type="button" class="button primary" onclick={export}>{ "Export" }</button>
                <ImportButton {on_file} />
                <button type="button" class="button" onclick={new_game}>{ "New game" }</button>
                if let Some(change) = change {
                    { undo_buttons(change, &apply) }
                }
            </fieldset>
            <p role="status">{ report.as_deref().unwrap_or_default() }</p>
            if let Err(refusal) = &*report {
                <p class="notice warning-notice" role="alert">{ refusal }</p>
            }
        </>
    }
}

/// Redo is a button of its own, so that a double tap on Undo undoes once.
fn undo_buttons(change: Change, apply: &Callback<(Edit, Option<Change>, String)>) -> Html {
    let undone = change.undone;
    let spent = undone || change.games.is_empty();
    let words = if undone { "Done again." } else { "Undone." };
    let reverse =
        apply.reform(move |_| (Edit::Undo(change.games.clone()), Some(change.reversed()), words.into()));
    html! {
        <>
            <button type="button" class="button" disabled={spent} onclick={&reverse}>{ "Undo" }</button>
            if undone {
                <button type="button" class="button" onclick={reverse}>{ "Redo" }</button>
            }
        </>
    }
}

fn imported(games: &[Game]) -> String {
    match games {
        [] => "Imported. It changed nothing.".into(),
        games => {
            format!(
                "Imported. It changed your run in {}.",
                format::list(games.iter().map(|game| game.name()), "and")
            )
        }
    }
}

#[derive(PartialEq, Properties)]
struct ImportProps {
    on_file: Callback<Result<Imported, ImportError>>,
}

#[component]
fn ImportButton(props: &ImportProps) -> Html {
    // Dropping a reader stops it.
    let reader = use_mut_ref(|| None);
    let on_file = props.on_file.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else { return };
        // The same file may be chosen again.
        input.set_value("");
        if file.size() > MAX_FILE_BYTES {
            return on_file.emit(Err(ImportError::TooLarge));
        }
        let on_file = on_file.clone();
        reader.replace(Some(read_as_text(&file, move |text| {
            on_file.emit(text.map_err(|_| ImportError::Unopened).and_then(|text| run::import(&text)));
        })));
    };
    html! {
        <label class="button import">
            { "Import" }<input class="unseen" type="file" accept=".json,application/json" {onchange} />
        </label>
    }
}
