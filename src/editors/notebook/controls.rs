//! The editor's small controls.

use super::session::Edit;
use crate::components::relay::relay;

use yew::prelude::*;
use zapwise_mechanics::text::format;

/// A chip that is on or off, and makes an edit when tapped.
pub fn chip(label: &str, pressed: bool, edit: Edit, on_edit: &Callback<Edit>) -> Html {
    let onclick = on_edit.reform(move |_| edit.clone());
    html! {
        <button class="chip" type="button" aria-pressed={pressed.to_string()} {onclick}>{ format::capital(label) }</button>
    }
}

/// A button that makes an edit, if there is one to make.
pub fn button(label: &'static str, edit: Option<Edit>, on_edit: &Callback<Edit>) -> Html {
    let disabled = edit.is_none().to_string();
    let onclick = relay(on_edit, move |_: MouseEvent| edit.clone());
    html! { <button class="button" type="button" aria-disabled={disabled} {onclick}>{ label }</button> }
}

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// What is counted, in lower case.
    pub label: AttrValue,
    /// What is shown between the buttons.
    pub text: AttrValue,
    /// `None` at an end of the range.
    pub fewer: Option<Edit>,
    pub more: Option<Edit>,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Stepper(props: &StepperProps) -> Html {
    let button = |sign: &str, direction: &str, edit: &Option<Edit>| {
        let disabled = edit.is_none().to_string();
        let edit = edit.clone();
        let onclick = relay(&props.on_edit, move |_: MouseEvent| edit.clone());
        html! {
            <button type="button" aria-label={format!("{direction} {}", props.label)} aria-disabled={disabled} {onclick}>
                { sign.to_owned() }
            </button>
        }
    };
    html! {
        <span class="stepper">
            { button("−", "Fewer", &props.fewer) }
            <b aria-live="polite">{ &props.text }</b>
            { button("+", "More", &props.more) }
        </span>
    }
}
