//! The editor's small controls.

use super::session::Edit;
use crate::components::form::NumberInput;
use crate::components::relay::relay;

use yew::prelude::*;
use zapwise_mechanics::param::Number;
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

#[derive(PartialEq, Properties)]
pub struct NumberBoxProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub range: Number,
    pub value: Option<i32>,
    /// The answer asks for it.
    #[prop_or_default]
    pub wanted: bool,
    pub on_change: Callback<Option<i32>>,
}

/// What has been typed in a [`NumberBox`].
#[derive(Clone)]
struct Draft {
    text: String,
    /// The value that it gave. Once the box has any other, the draft is out of date.
    gave: Option<i32>,
}

/// A number that may be left out. Invalid text gives the value from before typing began: `45` is no
/// Charisma, and neither is the `4` that led to it.
#[component]
pub fn NumberBox(props: &NumberBoxProps) -> Html {
    let &NumberBoxProps { range, value, .. } = props;
    let draft = use_state(|| None::<Draft>);
    let before = use_mut_ref(|| value);
    let read = move |text: &str| (!text.trim().is_empty()).then(|| range.read(text)).transpose();
    let text = match &*draft {
        Some(draft) if draft.gave == value => draft.text.clone(),
        _ => value.map(|value| value.to_string()).unwrap_or_default(),
    };
    let fault = read(&text).err();
    let fault_id = fault.as_ref().map(|_| AttrValue::from(format!("{}-fault", props.name)));
    let onfocusin = {
        let before = before.clone();
        move |_| _ = before.replace(value)
    };
    let on_input = props.on_change.reform(move |text: String| {
        let gave = read(&text).unwrap_or(*before.borrow());
        draft.set(Some(Draft { text, gave }));
        gave
    });
    html! {
        <>
            <label class={classes!("chip", "value", props.wanted.then_some("is-wanted"))} {onfocusin}>
                { &props.label }
                <NumberInput name={props.name.clone()} label={&props.label} {range} {text} placeholder="?" fault={fault_id.clone()} {on_input} />
            </label>
            if let Some(fault) = fault {
                <p id={fault_id} class="field-fault">{ format!("Not saved: {}.", fault.problem) }</p>
            }
        </>
    }
}
