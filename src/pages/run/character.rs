use crate::browser::ignore_submit;
use crate::components::form::Control;
use crate::hooks::{use_character, use_steady};
use crate::state::sheet::groups;
use yew::prelude::*;
use zapwise_mechanics::link::Field;

use zapwise_mechanics::Game;

#[derive(PartialEq, Properties)]
pub struct CharacterProps {
    pub game: Game,
}

/// A control for each input of a game's character, in groups.
#[component]
pub fn CharacterForm(&CharacterProps { game }: &CharacterProps) -> Html {
    let boxes = use_character(game);
    let groups = use_memo(game, |&game| groups(game));
    let form = boxes.shown.form();
    let type_in = boxes.type_in.clone();
    let on_input = use_steady(Callback::from(move |input| drop(type_in.emit(input))));
    let control = |field: &Field| {
        let name = field.param.name;
        let fault = form.faults.iter().find(|fault| fault.param == name).cloned();
        html! { <Control key={name} {game} field={field.clone()} {fault} on_input={&on_input} /> }
    };
    html! {
        <form class="sheet-groups" aria-label="Your character" onfocusin={&boxes.onfocusin} onsubmit={ignore_submit}>
            for (heading, names) in groups.iter() {
                <section class="sheet-group">
                    <h3>{ *heading }</h3>
                    <div class="chips assumptions">{ for names.iter().filter_map(|name| form.field(name)).map(&control) }</div>
                </section>
            }
        </form>
    }
}
