//! The chips that note what the open wand did.

use super::controls::{Menu, MenuGroup, Stepper, chip};
use super::session::{Edit, Shown};
use crate::components::icon::{Icon, IconKind};
use crate::hooks::use_select;
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;
use zapwise_mechanics::nethack::identify::{Notebook, menu, words};
use zapwise_mechanics::rules::nethack::engrave::Setting;
use zapwise_mechanics::rules::nethack::identify::{Clue, MOST_CHARGES, Test, WandId};
use zapwise_mechanics::text::format;

/// What every group of controls for the open wand needs.
#[derive(Clone, PartialEq, Properties)]
pub struct WandProps {
    pub shown: Rc<Shown>,
    /// The test that the answer advises.
    pub advised: Option<Test>,
    pub on_edit: Callback<Edit>,
}

impl WandProps {
    pub fn notebook(&self) -> &Notebook {
        &self.shown.notebook
    }

    pub fn id(&self) -> WandId {
        self.notebook().open_wand()
    }

    pub fn clues(&self) -> &[Clue] {
        self.notebook().clues_of(self.id())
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
    let results = menu::engravings(props.notebook().version)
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
    let targets = menu::targets(props.notebook().version);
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
    let onchange = move |event: Event| {
        picked.set(event.target_unchecked_into::<HtmlSelectElement>().value().parse().ok())
    };
    let sights = use_memo((props.shown.clone(), target), |(shown, target)| {
        menu::sights(&shown.notebook, shown.notebook.open_wand(), *target)
    });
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
    let noted = props.clues().iter().rev().find_map(|clue| match *clue {
        Clue::Worked(times) => Some((times, false)),
        Clue::EmptyAfter(times) => Some((times, true)),
        _ => None,
    });
    let (times, is_empty) = noted.unwrap_or_default();
    let clue = |times, is_empty| if is_empty { Clue::EmptyAfter(times) } else { Clue::Worked(times) };
    let set = |now, now_empty| match clue(now, now_empty) {
        Clue::Worked(0) => Edit::Retract(id, clue(times, is_empty)),
        clue => Edit::Note(id, clue),
    };
    let step = |times| (0..=MOST_CHARGES).contains(&times).then(|| set(times, is_empty));
    html! {
        <fieldset class="clue-group">
            <legend>{ "Times it has worked " }<small>{ "engravings included" }</small></legend>
            <div class="chips">
                <Stepper label="uses" text={noted.map_or("?".into(), |_| times.to_string())}
                    fewer={step(times - 1)} more={step(times + 1)} on_edit={&props.on_edit} />
                if noted.is_some() {
                    { chip("Now it is empty", is_empty, set(times, !is_empty), &props.on_edit) }
                }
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
    let group = |(heading, clues): (_, Vec<Clue>)| MenuGroup {
        heading,
        options: clues
            .into_iter()
            .map(|clue| (format::capital(words::clue(&clue)), Edit::Note(id, clue)))
            .collect(),
    };
    let groups: Vec<MenuGroup> =
        menu::rarer(props.notebook().version.into()).into_iter().map(group).collect();
    html! {
        <fieldset class="clue-group">
            <legend>{ "All its clues" }</legend>
            <div class="chips">
                { for props.clues().iter().map(removable) }
                <Menu label="Other clue…" class="chip" {groups} on_edit={&props.on_edit} />
            </div>
        </fieldset>
    }
}
