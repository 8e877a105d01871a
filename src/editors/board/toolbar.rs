//! Under the stage: ready-made fights, a pasted screen and Undo.

use super::state::Action;
use crate::components::icon::{Icon, IconKind};
use crate::components::relay::relay;
use crate::components::screen_paste::ScreenPaste;
use web_sys::HtmlSelectElement;
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::board::BoardSpec;

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub spec: &'static BoardSpec,
    pub game: Game,
    pub can_undo: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Toolbar(&ToolbarProps { spec, game, can_undo, ref on_action }: &ToolbarProps) -> Html {
    let pasting = use_state(|| false);
    let toggle = {
        let pasting = pasting.clone();
        move |_| pasting.set(!*pasting)
    };
    let onchange = relay(on_action, |event: Event| {
        // It is a menu of commands, so it goes back to its heading.
        let menu: HtmlSelectElement = event.target_unchecked_into();
        let query = menu.value();
        menu.set_value("");
        (!query.is_empty()).then_some(Action::StartFrom(query))
    });
    html! {
        <>
            <div class="buttons">
                <select class="button" aria-label="Ready-made fights" {onchange}>
                    <option value="" selected=true>{ "Examples" }</option>
                    for fight in spec.fights {
                        <option value={fight.query}>{ fight.name }</option>
                    }
                </select>
                if spec.paste.is_some() {
                    <button class="button" type="button" aria-expanded={pasting.to_string()} onclick={toggle}>
                        <Icon kind={IconKind::Paste} />{ "Paste screen" }
                    </button>
                }
                <button class="button quiet" type="button" disabled={!can_undo} onclick={on_action.reform(|_| Action::Undo)}>{ "Undo" }</button>
            </div>
            if *pasting {
                <ScreenPaste {spec} {game} on_query={on_action.reform(Action::StartFrom)} />
            }
        </>
    }
}
