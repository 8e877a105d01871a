//! My run: the whole character, and New game, Undo, Export and Import.

mod actions;
mod character;

use crate::components::paste::PasteButton;
use crate::hooks::use_run;
use crate::state::route::in_game;
use crate::state::run::Problem;
use actions::RunActions;
use character::CharacterForm;
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::text::format;

const PURPOSE: &str = "Every page that you open within the site starts from these values. They stay in this \
    browser, and opening someone's link never changes them.";
const PASTING: &str = "Your screen, inventory, attributes and spell menu fill all this in.";
const KEEPING: &str = "Safari deletes a site's storage after seven days of use without a visit to it, and an \
    app on the home screen has storage of its own. Export a copy of a run that you would hate to lose.";

#[derive(PartialEq, Properties)]
pub struct RunProps {
    pub game: Game,
}

#[component]
pub fn RunPage(&RunProps { game }: &RunProps) -> Html {
    let run = use_run();
    // Whatever was half typed goes when the whole run is replaced.
    let replacements = use_state(|| 0);
    let on_replace = {
        let replacements = replacements.clone();
        move |()| replacements.set(*replacements + 1)
    };
    let set_aside = {
        let run = run.clone();
        move |_| run.set_aside()
    };
    html! {
        <div class="sheet">
            <header>
                <h1>{ format!("My run in {}", game.name()) }</h1>
                <p class="lede">{ PURPOSE }</p>
            </header>
            if let Some(problem) = run.problem() {
                <div class="notice warning-notice" role="alert">
                    <p>{ problem.to_string() }</p>
                    if problem == Problem::Unreadable {
                        <button type="button" class="button quiet" onclick={set_aside}>{ "Set it aside" }</button>
                    }
                </div>
            }
            <section class="sheet-part">
                <h2>{ "Your character" }</h2>
                if game.nethack().is_some() {
                    <p class="sheet-paste"><PasteButton class="button" /><small>{ PASTING }</small></p>
                }
                <CharacterForm key={*replacements} {game} />
                if let Some(count) = run.saved(game).wand_count() {
                    <p class="soft">
                        <a href={in_game(game, "identify/")}>{ "Your wand notebook" }</a>
                        { format!(" is saved here too, with {}.", format::plural(count as i32, "wand")) }
                        if !run.saved(game).room.is_empty() {
                            { " So is " }<a href={in_game(game, "room/")}>{ "the room that you last pasted" }</a>{ "." }
                        }
                    </p>
                }
            </section>
            <section class="sheet-part">
                <h2>{ "Keeping it" }</h2>
                <p class="soft">{ KEEPING }</p>
                <RunActions {game} {on_replace} />
            </section>
        </div>
    }
}
