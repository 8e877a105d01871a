use crate::browser;
use crate::components::bar::Bar;
use crate::hooks::use_select;
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::answer::Tone;
use zapwise_mechanics::param::{self, AnyParam, Kind};
use zapwise_mechanics::text::format;

/// What stands for a value that is not known.
const UNKNOWN: &str = "?";

#[derive(PartialEq)]
pub struct Value {
    pub param: &'static AnyParam,
    /// Empty if it is not known.
    pub text: AttrValue,
    pub invalid: bool,
}

#[derive(PartialEq, Properties)]
pub struct StatProps {
    pub game: Game,
    pub label: &'static str,
    pub value: Value,
    pub maximum: Option<Value>,
    /// Takes an input's name and its new text.
    pub on_type: Callback<(&'static str, String)>,
}

/// One value of the status line, which is its own control.
#[component]
pub fn StatBox(props: &StatProps) -> Html {
    let Value { param, text, invalid } = &props.value;
    let name = param.name;
    let kind = param.syntax.control(props.game);
    let chosen = match &kind {
        Kind::One(choices) => param::find(choices, text).map(|at| choices[at]),
        _ => None,
    };
    let select = use_select(chosen.map_or("", |choice| choice.slug).into());
    let onchange = props.on_type.reform(move |event: Event| (name, browser::picked(&event)));
    html! {
        <div class="stat-group">
            <label class="stat">
                <span class="stat-name">{ props.label }</span>
                // The menu lies unseen over its value, which is as wide as it needs to be.
                if let Kind::One(choices) = &kind {
                    <b aria-hidden="true">{ chosen.map_or(UNKNOWN.into(), |choice| format::capital(choice.label())) }</b>
                    <select ref={select} {name} aria-label={param.label} aria-invalid={invalid.then_some("true")} {onchange}>
                        <option value="" selected={chosen.is_none()}>{ UNKNOWN }</option>
                        for choice in choices {
                            <option value={choice.slug} selected={chosen == Some(*choice)}>
                                { format::capital(choice.label()) }
                            </option>
                        }
                    </select>
                } else {
                    { number(props, &props.value) }
                }
            </label>
            if let Some(maximum) = &props.maximum {
                <label class="stat maximum">{ number(props, maximum) }</label>
                { gauge(&props.value, maximum).unwrap_or_default() }
            }
        </div>
    }
}

fn number(props: &StatProps, Value { param, text, invalid }: &Value) -> Html {
    let name = param.name;
    let oninput = props.on_type.reform(move |event: InputEvent| (name, browser::typed(&event)));
    // A phone's digit keyboard has no minus sign, and its keyboard for numbers does.
    let signed = matches!(param.syntax.control(props.game), Kind::Number { min, .. } if min < 0);
    html! {
        <input
            type={if signed { "number" } else { "text" }}
            inputmode={(!signed).then_some("numeric")}
            size={text.chars().count().clamp(1, 5).to_string()}
            placeholder={UNKNOWN}
            autocomplete="off"
            aria-label={param.label}
            aria-invalid={invalid.then_some("true")}
            value={text}
            {name}
            {oninput}
        />
    }
}

/// How much is left, as a bar.
fn gauge(value: &Value, maximum: &Value) -> Option<Html> {
    let number = |value: &Value| value.text.trim().parse::<u32>().ok().filter(|_| !value.invalid);
    let share = f64::from(number(value)?) / f64::from(number(maximum).filter(|&most| most > 0)?);
    let tone = if share > 1.0 / 3.0 { Tone::Win } else { Tone::Hurt };
    Some(html! { <Bar parts={vec![(tone, share.min(1.0))]} /> })
}
