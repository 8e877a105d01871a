//! The chips that note what the open wand did.

use super::controls::{button, chip};
use super::menu::{Menu, Options};
use super::session::Edit;
use crate::browser;
use crate::components::icon::{Icon, IconKind};
use crate::hooks::use_select;
use enumset::EnumSet;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::nethack::identify::{Notebook, menu, words};
use zapwise_mechanics::rules::nethack::engrave::Setting;
use zapwise_mechanics::rules::nethack::identify::{Clue, Entry, MOST_CHARGES, Test, WandId};
use zapwise_mechanics::rules::nethack::{Version, Wand};
use zapwise_mechanics::text::format;

/// What every group of controls for the open wand needs. It holds nothing about the other wands, so
/// that their edits draw none of it.
#[derive(Clone, PartialEq, Properties)]
pub struct WandProps {
    pub version: Version,
    pub entry: Rc<Entry>,
    /// The types that it cannot be.
    pub known: EnumSet<Wand>,
    /// The test that the answer advises.
    pub advised: Option<Test>,
    pub on_edit: Callback<Edit>,
}

impl WandProps {
    /// A notebook of this wand alone.
    pub fn alone(&self) -> Notebook {
        Notebook { wands: vec![Entry::clone(&self.entry)], known: self.known, ..Notebook::new(self.version) }
    }

    pub fn id(&self) -> WandId {
        self.entry.id
    }

    pub fn clues(&self) -> &[Clue] {
        &self.entry.clues
    }

    /// A chip that notes a clue, or takes it back.
    pub fn toggle(&self, label: &str, clue: Clue) -> Html {
        let noted = self.clues().contains(&clue);
        let edit = if noted { Edit::Retract } else { Edit::Note };
        chip(label, noted, edit(self.id(), clue), &self.on_edit)
    }
}

/// Marks the group of the advised test.
pub fn try_next(is_advised: bool) -> Html {
    html! {
        if is_advised {
            { " " }<span class="badge">{ "try this next" }</span>
        }
    }
}

#[component]
pub fn Engravings(props: &WandProps) -> Html {
    let noted = props.clues().iter().rev().find_map(|clue| match *clue {
        Clue::Engraved(result, setting) => Some((result, setting)),
        _ => None,
    });
    let setting = noted.map(|(_, setting)| setting).unwrap_or_default();
    let results = menu::engravings(props.version)
        .map(|result| props.toggle(words::engraving(result), Clue::Engraved(result, setting)));
    let manner = noted.map(|(result, Setting { blind, bare })| {
        let switch = |label, pressed, setting| {
            chip(label, pressed, Edit::Note(props.id(), Clue::Engraved(result, setting)), &props.on_edit)
        };
        html! {
            <div class="chips manner">
                <span class="soft">{ "But I was" }</span>
                { switch("On a bare floor", bare, Setting { blind, bare: !bare }) }
                { switch("Blind", blind, Setting { blind: !blind, bare }) }
            </div>
        }
    });
    html! {
        <fieldset class="clue-group">
            <legend>
                { "I engraved with it " }<small>{ "over writing in the dust" }</small>
                { try_next(props.advised == Some(Test::Engrave)) }
            </legend>
            <div class="chips">{ for results }</div>
            { manner.unwrap_or_default() }
        </fieldset>
    }
}

#[component]
pub fn Zaps(props: &WandProps) -> Html {
    let targets = menu::targets(props.version);
    let advised = props.advised.and_then(Test::target);
    let last_zapped = props.clues().iter().rev().find_map(|clue| match clue {
        Clue::Zapped(target, _) => Some(*target),
        _ => None,
    });
    // What has been zapped stays in view, so that a tap does not change the chips under the finger.
    let picked = use_state(|| None::<usize>);
    let at = picked
        .or_else(|| targets.iter().position(|&target| Some(target) == last_zapped.or(advised)))
        .unwrap_or(0);
    let target = targets[at];
    let select = use_select(at.to_string().into());
    let onchange = move |event: Event| picked.set(browser::picked(&event).parse().ok());
    let sights = menu::sights(&props.alone(), props.id(), target);
    html! {
        <fieldset class="clue-group">
            <legend>
                { "I zapped it at " }
                <select ref={select} class="target" aria-label="Zapped at" {onchange}>
                    for (place, &target) in targets.iter().enumerate() {
                        <option value={place.to_string()} selected={place == at}>{ words::target(target) }</option>
                    }
                </select>
                { try_next(advised == Some(target)) }
            </legend>
            <div class="chips">
                { for sights.iter().map(|&sight| props.toggle(words::sight(sight), Clue::Zapped(target, sight))) }
                { props.toggle("It asked for no direction", Clue::AsksDirection(false)) }
            </div>
        </fieldset>
    }
}

#[component]
pub fn Uses(props: &WandProps) -> Html {
    let id = props.id();
    let uses = props.entry.uses();
    let is_empty = props.clues().iter().any(|clue| matches!(clue, Clue::EmptyAfter(_)));
    let emptied = Edit::Note(id, if is_empty { Clue::Worked(uses) } else { Clue::EmptyAfter(uses) });
    html! {
        <fieldset class="clue-group">
            <legend aria-live="polite">
                { format!("Used {} ", format::plural(uses, "time")) }<small>{ "with the tests noted here" }</small>
            </legend>
            <div class="chips">
                { button("I zapped it", (!is_empty && uses < MOST_CHARGES).then_some(Edit::Spend(id)), &props.on_edit) }
                { chip("Now it is empty", is_empty, emptied, &props.on_edit) }
            </div>
        </fieldset>
    }
}

/// Every clue of the wand, each removable, and a menu of the rarer ones.
#[component]
pub fn Noted(props: &WandProps) -> Html {
    let id = props.id();
    let removable = |clue: &Clue| {
        let words = words::clue(clue);
        let clue = clue.clone();
        let onclick = props.on_edit.reform(move |_| Edit::Retract(id, clue.clone()));
        html! {
            <button class="chip noted" type="button" aria-label={format!("Remove {words}")} {onclick}>
                { format::capital(&words) }<Icon kind={IconKind::Close} />
            </button>
        }
    };
    html! {
        <fieldset class="clue-group">
            <legend>{ "All its clues" }</legend>
            <div class="chips">
                { for props.clues().iter().map(removable) }
                <Menu label="Other clue…" class="chip" version={props.version} options={Options::RarerClues(id)} on_edit={&props.on_edit} />
            </div>
        </fieldset>
    }
}
