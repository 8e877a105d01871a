//! Under the stage: making the room smaller, ready-made fights and Undo.

use super::state::Action;

use crate::components::relay::relay;
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use zapwise_mechanics::board::{BoardSpec, Edge, Sketch};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub spec: &'static BoardSpec,

    pub can_undo: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Toolbar(&ToolbarProps { spec, can_undo, ref on_action }: &ToolbarProps) -> Html {
    let onchange = relay(on_action, |event: Event| {
        // It is a menu of commands, so it goes back to its heading.
        let menu: HtmlSelectElement = event.target_unchecked_into();
        let query = menu.value();
        menu.set_value("");
        (!query.is_empty()).then_some(Action::StartFrom(query))
    });
    html! {
        <div class="buttons">
            <select class="button" aria-label="Ready-made fights" {onchange}>
                <option value="" selected=true>{ "Examples" }</option>
                for fight in spec.fights {
                    <option value={fight.query}>{ fight.name }</option>
                }
            </select>
            <button class="button quiet" type="button" disabled={!can_undo} onclick={on_action.reform(|_| Action::Undo)}>{ "Undo" }</button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TrimProps {
    pub sketch: Rc<Sketch>,
    pub on_action: Callback<Action>,
}

/// A button for each outer row and column, which takes it away.
#[component]
pub fn Trim(TrimProps { sketch, on_action }: &TrimProps) -> Html {
    let edges = [(Edge::Left, "Left"), (Edge::Top, "Top"), (Edge::Bottom, "Bottom"), (Edge::Right, "Right")];
    html! {
        <div class="trim" role="group" aria-label="Move a wall in">
            <span aria-hidden="true">{ "Move a wall in" }</span>
            for (edge, label) in edges {
                <button class="brush" type="button" aria-disabled={(!sketch.can_trim(edge)).to_string()}
                    onclick={on_action.reform(move |_| Action::Trim(edge))}>{ label }</button>
            }
        </div>
    }
}
