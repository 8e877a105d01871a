//! Buttons that open the system's own list.

use super::session::Edit;
use crate::components::relay::relay;
use itertools::Itertools;
use web_sys::HtmlSelectElement;
use yew::prelude::*;
use zapwise_mechanics::nethack::identify::{menu, words};
use zapwise_mechanics::rules::nethack::identify::{Clue, WandId};
use zapwise_mechanics::rules::nethack::{Look, Version, Wand};
use zapwise_mechanics::text::format;

/// What a menu lists. It names its options rather than holds them, so that they are drawn once.
#[derive(Clone, Copy, PartialEq)]
pub enum Options {
    /// Two wands with no look would be taken for one type, so there may be no room for another.
    NewWands {
        without_look: bool,
    },
    TypesOf(WandId),
    LooksOfOpenWand,
    RarerClues(WandId),
}

struct Group {
    heading: &'static str,
    options: Vec<(String, Edit)>,
}

impl Options {
    fn groups(self, version: Version) -> Vec<Group> {
        match self {
            Self::NewWands { without_look } => {
                let mut looks = looks(version, |look| Edit::Add(Some(look)));
                looks.options.splice(..0, without_look.then(|| ("Look not noted".into(), Edit::Add(None))));
                vec![looks, types(version, Edit::Carry)]
            }
            Self::TypesOf(id) => vec![types(version, |named| Edit::Note(id, Clue::Is(named)))],
            Self::LooksOfOpenWand => vec![looks(version, Edit::Rename)],
            Self::RarerClues(id) => {
                let option = |clue: Clue| (format::capital(words::clue(&clue)), Edit::Note(id, clue));
                let group = |(heading, clues): (_, Vec<Clue>)| Group {
                    heading,
                    options: clues.into_iter().map(option).collect(),
                };
                menu::rarer(version.into()).into_iter().map(group).collect()
            }
        }
    }
}

fn looks(version: Version, edit: impl Fn(Look) -> Edit) -> Group {
    let options = Look::all(version).map(|look| (format::capital(look), edit(look))).collect();
    Group { heading: "By its look", options }
}

fn types(version: Version, edit: impl Fn(Wand) -> Edit) -> Group {
    let wands = Wand::all(version).sorted_by_key(|wand| wand.slug());
    Group { heading: "Identified", options: wands.map(|wand| (format::capital(wand), edit(wand))).collect() }
}

#[derive(PartialEq, Properties)]
pub struct MenuProps {
    pub label: AttrValue,
    pub class: Classes,
    pub version: Version,
    pub options: Options,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Menu(MenuProps { label, class, version, options, on_edit }: &MenuProps) -> Html {
    let groups = options.groups(*version);
    let edits = groups.iter().flat_map(|group| &group.options).map(|(_, edit)| edit.clone()).collect_vec();
    let onchange = relay(on_edit, move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        // The first option is the label.
        let chosen = usize::try_from(select.selected_index() - 1).ok();
        select.set_selected_index(0);
        edits.get(chosen?).cloned()
    });
    html! {
        <span class={classes!("menu", class.clone())}>
            <span aria-hidden="true">{ label }</span>
            <select aria-label={label} {onchange}>
                <option selected=true>{ label }</option>
                for group in &groups {
                    <optgroup label={group.heading}>
                        for (text, _) in &group.options {
                            <option>{ text }</option>
                        }
                    </optgroup>
                }
            </select>
        </span>
    }
}
