//! Beside the open wand's clues: what to call it, what to beware of, and what it is.

use super::clues::WandProps;
use super::controls::{Menu, MenuGroup};
use super::session::Edit;
use crate::components::answer::caution;
use crate::components::icon::{Icon, IconKind};
use crate::hooks::use_copy;
use yew::prelude::*;
use zapwise_mechanics::answer::Rich;
use zapwise_mechanics::nethack::identify::words;
use zapwise_mechanics::rules::nethack::identify::Clue;
use zapwise_mechanics::rules::nethack::{Look, Version, Wand};
use zapwise_mechanics::text::format;

pub fn looks(version: Version, edit: impl Fn(Look) -> Edit) -> MenuGroup {
    let options = Look::all(version).map(|look| (format::capital(look), edit(look))).collect();
    MenuGroup { heading: "By its look", options }
}

pub fn types(version: Version, edit: impl Fn(Wand) -> Edit) -> MenuGroup {
    let mut options: Vec<_> = Wand::all(version).map(|wand| (format::capital(wand), edit(wand))).collect();
    options.sort_by(|(one, _), (other, _)| one.cmp(other));
    MenuGroup { heading: "Identified", options }
}

pub fn notes(wand: &WandProps, call_name: Option<&str>, hazards: &[Rich]) -> Html {
    let id = wand.id();
    let version = wand.notebook().version;
    let on_edit = &wand.on_edit;
    html! {
        <div class="clue-notes">
            { call_name.map(|name| html! { <CallName name={name.to_owned()} /> }) }
            <div class="clue-cautions">{ for hazards.iter().map(caution) }</div>
            <div class="buttons">
                <Menu label="I know what it is" class="button" {on_edit}
                    groups={vec![types(version, |named| Edit::Note(id, Clue::Is(named)))]} />
                <Menu label={if id.look.is_some() { "Correct its look" } else { "Note its look" }} class="button"
                    groups={vec![looks(version, Edit::Rename)]} {on_edit} />
                if wand.notebook().entry(id).is_some() {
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
