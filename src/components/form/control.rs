//! One field, as the control that suits its kind.

use super::chips::Chips;
use super::entries::Entries;
use super::picker::icon;
use super::{NumberInput, Picker};
use crate::browser;
use crate::components::icon::GlyphTile;
use crate::hooks::use_select;
use crate::state::visit::Input;
use itertools::Itertools;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::link::{Field, Presence};
use zapwise_mechanics::param::{Choice, Kind, Number, find, items};
use zapwise_mechanics::text::format;
use zapwise_mechanics::{Fault, Game};

/// More choices than this get a picker, rather than a menu or a chip each.
const FEW_CHOICES: usize = 16;

#[derive(PartialEq, Properties)]
pub struct ControlProps {
    pub game: Game,
    pub field: Field,
    pub on_input: Callback<Input>,
    #[prop_or_default]
    pub fault: Option<Fault>,
    /// The answer asks for it.
    #[prop_or_default]
    pub wanted: bool,
    /// It is what the question is about, and is drawn large, with its glyph.
    #[prop_or_default]
    pub subject: bool,
}

/// What the kinds of control have in common.
struct Common<'a> {
    field: &'a Field,
    /// As typed.
    text: String,
    /// Canonical if it is valid, and otherwise as typed.
    value: String,
    class: Classes,
    /// The id of its fault's message.
    fault: Option<AttrValue>,
    on_input: Callback<String>,
}

/// It knows nothing of the rest of the link, so an edit draws only the field that it changes.
#[component]
pub fn Control(props: &ControlProps) -> Html {
    let &ControlProps { game, ref field, .. } = props;
    let param = field.param;
    let kind = use_memo((param, game), |(param, game)| param.syntax.control(*game));
    let text = field.text.clone().unwrap_or_default();
    let value = use_memo((param, game, text.clone()), |(param, game, text)| {
        let canonical = (!text.is_empty()).then(|| param.syntax.normalize(text, *game).ok());
        canonical.flatten().unwrap_or_else(|| text.clone())
    });
    let common = Common {
        field,
        text,
        value: (*value).clone(),
        class: classes!(
            if props.subject { "subject" } else { "chip value" },
            props.wanted.then_some("is-wanted")
        ),
        fault: props.fault.as_ref().map(|_| format!("{}-fault", param.name).into()),
        on_input: props.on_input.reform(|text| (param.name.into(), text)),
    };
    let control = match &*kind {
        &Kind::Number { min, max } => common.number(Number { min, max }),
        Kind::Flag => common.flag(),
        Kind::One(choices) if props.subject || choices.len() > FEW_CHOICES => {
            common.picker(choices, props.subject)
        }
        Kind::One(choices) => common.menu(choices),
        Kind::Many(choices) if common.offered(choices).len() <= FEW_CHOICES => common.chips(choices),
        Kind::Many(choices) => common.entries(choices, None),
        Kind::Entries(choices, amount) => common.entries(choices, Some(*amount)),
        Kind::Text => common.free_text(),
        Kind::Board | Kind::Edited => return Html::default(),
    };
    html! {
        <>
            { control }
            if let Some(fault) = &props.fault {
                <p id={common.fault} class={if props.subject { "unseen" } else { "field-fault" }}>
                    { format!("{}: {}", param.label, fault.problem) }
                </p>
            }
            if let Some(help) = param.help.filter(|_| !props.subject) {
                <p class="field-help">{ help }</p>
            }
        </>
    }
}

impl Common<'_> {
    /// What an empty control stands for.
    fn placeholder(&self) -> String {
        match &self.field.presence {
            Presence::Default(default) if !default.is_empty() => default.clone(),
            Presence::Decisive(_) | Presence::Required => "?".into(),
            Presence::Default(_) | Presence::Optional => self.field.param.blank.unwrap_or("–").into(),
        }
    }

    /// The choices that can matter, and any that the link has.
    fn offered(&self, choices: &[Choice]) -> Vec<Choice> {
        let matters =
            |choice: &&Choice| !self.field.irrelevant_choices.contains(&choice.slug) || self.has(choice);
        choices.iter().filter(matters).copied().collect()
    }

    fn has(&self, choice: &Choice) -> bool {
        items(&self.value).contains(&choice.slug)
    }

    fn labelled(&self, control: Html) -> Html {
        html! { <label class={self.class.clone()}><span>{ self.field.param.label }</span>{ control }</label> }
    }

    fn number(&self, range: Number) -> Html {
        let param = self.field.param;
        self.labelled(html! {
            <NumberInput name={param.name} label={param.label} {range} text={self.text.clone()} placeholder={self.placeholder()}
                fault={&self.fault} on_input={&self.on_input} />
        })
    }

    fn free_text(&self) -> Html {
        let oninput = self.on_input.reform(|event: InputEvent| browser::typed(&event));
        self.labelled(html! {
            <input name={self.field.param.name} value={self.text.clone()} placeholder={self.placeholder()} autocomplete="off"
                size={self.text.len().clamp(6, 22).to_string()} aria-invalid={self.fault.is_some().then_some("true")}
                aria-describedby={&self.fault} {oninput} />
        })
    }

    fn flag(&self) -> Html {
        let usual = self.field.presence == Presence::Default(true.to_string());
        let checked = self.value.parse().unwrap_or(usual);
        let onchange = self.on_input.reform(move |_| (!checked).to_string());
        html! {
            <label class="chip">
                <input type="checkbox" name={self.field.param.name} value="true" {checked} {onchange} />{ self.field.param.label }
            </label>
        }
    }

    fn menu(&self, choices: &[Choice]) -> Html {
        let default =
            if let Presence::Default(default) = &self.field.presence { default.as_str() } else { "" };
        let chosen = if self.value.is_empty() { default } else { &self.value };
        let known = choices.iter().any(|choice| choice.slug == chosen);
        let onchange = self.on_input.reform(|event: Event| browser::picked(&event));
        self.labelled(html! {
            <Menu name={self.field.param.name} value={chosen.to_owned()} fault={&self.fault} {onchange}>
                if default.is_empty() {
                    <option value="" selected={chosen.is_empty()}>{ self.placeholder() }</option>
                }
                if !known && !chosen.is_empty() {
                    <option value={chosen.to_owned()} selected=true>{ chosen }</option>
                }
                for choice in self.offered(choices) {
                    <option value={choice.slug} selected={choice.slug == chosen}>{ choice.label() }</option>
                }
            </Menu>
        })
    }

    fn picker(&self, choices: &[Choice], subject: bool) -> Html {
        let param = self.field.param;
        let chosen = find(choices, &self.value).map(|at| choices[at]);
        let tile = chosen.filter(|_| subject).and_then(|choice| icon(&choice));
        html! {
            <label class={self.class.clone()}>
                { tile.map(|icon| html! { <GlyphTile {icon} /> }) }
                <span>{ param.label }</span>
                <Picker name={param.name} label={param.label} choices={Rc::new(self.offered(choices))}
                    text={chosen.map_or_else(|| self.text.clone(), |choice| choice.label())} placeholder={format::words(&self.placeholder())}
                    fault={&self.fault} on_input={&self.on_input} on_pick={self.on_input.reform(|choice: Choice| choice.slug.into())} />
            </label>
        }
    }

    fn chips(&self, choices: &[Choice]) -> Html {
        html! {
            <Chips param={self.field.param} choices={self.offered(choices)} value={self.value.clone()} on_input={&self.on_input} />
        }
    }

    fn entries(&self, choices: &[Choice], amount: Option<zapwise_mechanics::param::Amount>) -> Html {
        html! {
            <Entries field={self.field.clone()} text={self.value.clone()} choices={Rc::new(self.offered(choices))} {amount}
                fault={&self.fault} on_input={&self.on_input} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    name: AttrValue,
    value: String,
    fault: Option<AttrValue>,
    onchange: Callback<Event>,
    children: Html,
}

/// A `<select>` that follows its value.
#[component]
fn Menu(props: &MenuProps) -> Html {
    let select = use_select(props.value.clone().into());
    html! {
        <select ref={select} name={&props.name} aria-invalid={props.fault.is_some().then_some("true")}
            aria-describedby={&props.fault} onchange={&props.onchange}>
            { props.children.clone() }
        </select>
    }
}
