use crate::hooks::use_select;
use crate::state::strip::Stat;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::param::{self, Kind};
use zapwise_mechanics::text::format;

/// What stands for a value that is not known.
const UNKNOWN: &str = "?";

#[derive(PartialEq, Properties)]
pub struct StatProps {
    pub game: Game,
    pub stat: Stat,
    /// Empty if it is not known.
    pub text: AttrValue,
    pub invalid: bool,
    /// Takes the input's name and its new text.
    pub on_type: Callback<(&'static str, String)>,
}

/// One value of the status line, which is its own control.
#[component]
pub fn StatBox(props: &StatProps) -> Html {
    let name = props.stat.param.name;
    let label = props.stat.param.label;
    let invalid = props.invalid.then_some("true");
    let kind = props.stat.param.syntax.control(props.game);
    let chosen = match &kind {
        Kind::One(choices) => param::find(choices, &props.text).map(|at| choices[at]),
        _ => None,
    };
    let select = use_select(chosen.map_or("", |choice| choice.slug).into());
    let control = if let Kind::One(choices) = &kind {
        let onchange = props
            .on_type
            .reform(move |event: Event| (name, event.target_unchecked_into::<HtmlSelectElement>().value()));
        // The menu lies unseen over its value, which is as wide as it needs to be.
        html! {
            <>
                <b aria-hidden="true">{ chosen.map_or(UNKNOWN.into(), |choice| format::capital(choice.label())) }</b>
                <select ref={select} {name} aria-label={label} aria-invalid={invalid} {onchange}>
                    <option value="" selected={chosen.is_none()}>{ UNKNOWN }</option>
                    for choice in choices {
                        <option value={choice.slug} selected={chosen == Some(*choice)}>
                            { format::capital(choice.label()) }
                        </option>
                    }
                </select>
            </>
        }
    } else {
        let oninput = props.on_type.reform(move |event: InputEvent| {
            (name, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        // A phone's digit keyboard has no minus sign, and its keyboard for numbers does.
        let signed = matches!(kind, Kind::Number { min, .. } if min < 0);
        html! {
            <input
                type={if signed { "number" } else { "text" }}
                inputmode={(!signed).then_some("numeric")}
                size={props.text.chars().count().clamp(1, 5).to_string()}
                placeholder={UNKNOWN}
                autocomplete="off"
                aria-label={label}
                aria-invalid={invalid}
                value={&props.text}
                {name}
                {oninput}
            />
        }
    };
    html! {
        <label class="stat"><span class="stat-name">{ props.stat.label }</span>{ control }</label>
    }
}
