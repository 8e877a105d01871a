use super::NumberInput;
use crate::state::draft::{self, Draft};
use yew::prelude::*;
use zapwise_mechanics::param::Number;
use zapwise_mechanics::text::spelling;

#[derive(PartialEq, Properties)]
pub struct NumberBoxProps {
    /// Its parameter, or the name of its clue.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub label: AttrValue,
    pub range: Number,
    pub value: Option<i32>,
    /// What an empty box stands for.
    #[prop_or("?".into())]
    pub placeholder: AttrValue,
    /// What comes of invalid text, to stand before the cause.
    #[prop_or("Not saved".into())]
    pub if_invalid: AttrValue,
    /// The answer asks for it.
    #[prop_or_default]
    pub wanted: bool,
    pub on_change: Callback<Option<i32>>,
}

/// A number that may be left out. Invalid text gives the value from before typing began.
#[component]
pub fn NumberBox(props: &NumberBoxProps) -> Html {
    let &NumberBoxProps { range, value, .. } = props;
    let typed = use_state(|| None::<Draft<i32>>);
    let before = use_mut_ref(|| value);
    let parse = move |text: &str| range.read(text);
    let text = match typed.as_ref().and_then(|draft| draft.text_for(&value)) {
        Some(text) => text.to_owned(),
        None => value.map(|value| value.to_string()).unwrap_or_default(),
    };
    let fault = draft::read(&text, parse).err();
    let fault_id =
        fault.as_ref().map(|_| AttrValue::from(format!("{}-box-fault", spelling::slug(&props.label))));
    let onfocusin = {
        let before = before.clone();
        move |_| _ = before.replace(value)
    };
    let on_input = props.on_change.reform(move |text: String| {
        let saved = draft::to_save(&text, *before.borrow(), parse);
        typed.set(Some(Draft { text, saved }));
        saved
    });
    html! {
        <>
            <label class={classes!("chip", "value", props.wanted.then_some("is-wanted"))} {onfocusin}>
                { &props.label }
                <NumberInput name={props.name.clone()} label={&props.label} {range} {text} placeholder={&props.placeholder} fault={fault_id.clone()} {on_input} />
            </label>
            if let Some(fault) = fault {
                <p id={fault_id} class="field-fault">{ format!("{}: {}.", props.if_invalid, fault.problem) }</p>
            }
        </>
    }
}
