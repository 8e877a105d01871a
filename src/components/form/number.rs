use crate::browser;
use yew::prelude::*;
use zapwise_mechanics::param::Number;

#[derive(PartialEq, Properties)]
pub struct NumberInputProps {
    /// Its parameter, if it is the whole of one.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub label: AttrValue,
    pub range: Number,
    /// As typed.
    pub text: AttrValue,
    /// What an empty box stands for.
    #[prop_or_default]
    pub placeholder: AttrValue,
    /// The id of the message that says what is wrong with it.
    #[prop_or_default]
    pub fault: Option<AttrValue>,
    pub on_input: Callback<String>,
}

/// A whole number. It is a text box, so that what is typed can be read forgivingly.
#[component]
pub fn NumberInput(props: &NumberInputProps) -> Html {
    let range = props.range;
    let value = range.read(&props.text).or_else(|_| range.read(&props.placeholder)).ok();
    let oninput = props.on_input.reform(|event: InputEvent| browser::typed(&event));
    let on_step = props.on_input.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        on_step.emit((value.unwrap_or(0) + step).clamp(range.min, range.max).to_string());
    };
    let negate = props
        .on_input
        .reform(move |_| value.filter(|&value| value != 0).map_or("-".into(), |value| (-value).to_string()));
    let size = props.text.len().max(props.placeholder.len()).max(2);
    html! {
        <>
            <input name={&props.name} aria-label={&props.label} inputmode="numeric" autocomplete="off" size={size.to_string()}
                value={&props.text} placeholder={&props.placeholder}
                aria-invalid={props.fault.is_some().then_some("true")} aria-describedby={&props.fault} {oninput} {onkeydown} />
            // Number keyboards have no minus.
            if range.min < 0 {
                <button class="sign" type="button" aria-label={format!("Change the sign of {}", props.label)} onclick={negate}>{ "±" }</button>
            }
        </>
    }
}
