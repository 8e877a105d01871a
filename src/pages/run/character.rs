use crate::components::form::Control;
use crate::hooks::use_character;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::link::Field;
use zapwise_mechanics::param::Scope;
use zapwise_mechanics::{Game, Link};

#[derive(PartialEq, Properties)]
pub struct CharacterProps {
    pub game: Game,
}

/// A control for each input of a game's character.
#[component]
pub fn CharacterForm(&CharacterProps { game }: &CharacterProps) -> Html {
    let boxes = use_character(game);
    let link = Rc::new(boxes.shown);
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
        <form class="chips assumptions" aria-label="Your character" onfocusin={boxes.onfocusin} {onsubmit}>
            { for form.fields.iter().filter(|field| field.param.scope == Scope::Character).map(control) }
        </form>
    }
}
