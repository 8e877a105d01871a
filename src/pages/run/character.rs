use crate::components::form::Control;
use crate::hooks::use_character;
use crate::state::sheet::groups;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::link::Field;

use zapwise_mechanics::{Game, Link};

#[derive(PartialEq, Properties)]
pub struct CharacterProps {
    pub game: Game,
}

/// A control for each input of a game's character, in groups.
#[component]
pub fn CharacterForm(&CharacterProps { game }: &CharacterProps) -> Html {
    let boxes = use_character(game);
    let groups = use_memo(game, |&game| groups(game));
    let link = Rc::new(boxes.shown.clone());
    let form = link.form();
    let control = |field: &Field| {
        let name = field.param.name;
        let type_in = boxes.type_in.clone();
        let on_edit = move |edited: Link| {
            type_in.emit((name, edited.get(name).unwrap_or_default()));
        };
        let fault = form.faults.iter().find(|fault| fault.param == name).cloned();
        html! { <Control key={name} link={&link} field={field.clone()} {fault} {on_edit} /> }
    };
    let onsubmit = |event: SubmitEvent| event.prevent_default();
    html! {
        <form class="sheet-groups" aria-label="Your character" onfocusin={&boxes.onfocusin} {onsubmit}>
            for (heading, names) in groups.iter() {
                <section class="sheet-group">
                    <h3>{ *heading }</h3>
                    <div class="chips assumptions">{ for names.iter().filter_map(|name| form.field(name)).map(&control) }</div>
                </section>
            }
        </form>
    }
}
