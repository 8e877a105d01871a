//! Beside the open wand's clues: what to call it, what to beware of, and what it is.

use super::clues::WandProps;
use super::controls::chip;
use super::menu::{Menu, Options};
use super::session::Edit;
use crate::components::answer::caution;
use crate::components::icon::{Icon, IconKind};
use crate::components::rich::rich;
use crate::hooks::use_copy;
use yew::prelude::*;
use zapwise_mechanics::answer::Rich;
use zapwise_mechanics::nethack::identify::words;
use zapwise_mechanics::rules::nethack::identify::Whereabouts;

#[derive(PartialEq, Properties)]
pub struct NotesProps {
    pub wand: WandProps,
    /// It is in the notebook, and not only ready for a first clue.
    pub is_noted: bool,
    pub call_name: Option<String>,
    pub hazards: Vec<Rich>,
}

#[component]
pub fn Notes(NotesProps { wand, is_noted, call_name, hazards }: &NotesProps) -> Html {
    let &WandProps { version, ref on_edit, .. } = wand;
    let id = wand.id();
    let place =
        |label, there| chip(label, wand.entry.whereabouts() == there, Edit::Place(id, there), on_edit);
    html! {
        <div class="clue-notes">
            if let Some(name) = call_name {
                <CallName name={name.clone()} />
            }
            <div class="clue-cautions">{ for hazards.iter().map(rich).map(caution) }</div>
            <div class="chips" role="group" aria-label="Where it is">
                { place("In my pack", Whereabouts::Pack) }
                { place("In a shop", Whereabouts::Shop) }
                { place("Not carried", Whereabouts::Gone) }
            </div>
            <div class="buttons">
                <Menu label="I know what it is" class="button" {version} options={Options::TypesOf(id)} {on_edit} />
                <Menu label={if id.look.is_some() { "Correct its look" } else { "Note its look" }} class="button"
                    {version} options={Options::LooksOfOpenWand} {on_edit} />
                if *is_noted {
                    <button class="button quiet" type="button" aria-label={format!("Remove {}", words::wand(id))}
                        onclick={on_edit.reform(move |_| Edit::Remove(id))}>{ "Remove" }</button>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CallNameProps {
    name: AttrValue,
}

#[component]
fn CallName(CallNameProps { name }: &CallNameProps) -> Html {
    let (copied, onclick) = use_copy(Some(name.to_string()));
    let label = match copied {
        Some(true) => "Copied",
        Some(false) => "Not copied",
        None => "Copy",
    };
    html! {
        <div class="screen">
            <span class="label">{ "In the game, call it" }</span>
            <p class="call">
                <samp>{ name }</samp>
                <button class="button quiet" type="button" aria-live="polite" {onclick}><Icon kind={IconKind::Copy} />{ label }</button>
            </p>
        </div>
    }
}
