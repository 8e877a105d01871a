//! A list that is added to from a picker.

use super::{NumberInput, Picker};
use crate::components::icon::{Icon, IconKind};
use itertools::Itertools;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::link::Field;
use zapwise_mechanics::param::{Amount, Choice, EntryText, find, items};
use zapwise_mechanics::text::format;

#[derive(PartialEq, Properties)]
pub struct EntriesProps {
    pub field: Field,
    /// The list, canonical if it is valid.
    pub text: String,
    pub choices: Rc<Vec<Choice>>,
    /// The number that each entry may have.
    pub amount: Option<Amount>,
    pub fault: Option<AttrValue>,
    pub on_input: Callback<String>,
}

#[component]
pub fn Entries(props: &EntriesProps) -> Html {
    // While a number is being typed, its entry is shown as typed rather than as the link reads it.
    let typing = use_state(|| None::<String>);
    let param = props.field.param;
    let as_typed = typing.as_ref().is_some_and(|list| Some(list) == props.field.text.as_ref());
    let list = if as_typed { props.field.text.as_deref().unwrap_or_default() } else { &props.text };
    let entries: Rc<[String]> = items(list).map(String::from).collect();
    let replace = |at: usize| {
        let entries = entries.clone();
        move |new: Option<String>| {
            let kept = entries
                .iter()
                .enumerate()
                .filter_map(|(index, old)| if index == at { new.as_ref() } else { Some(old) });
            kept.format(",").to_string()
        }
    };
    let entry = |(at, entry): (usize, &String)| {
        let parts = EntryText::split(entry);
        let choice = find(&props.choices, parts.name).map(|found| &props.choices[found]);
        let label = choice.map_or_else(|| format::words(parts.name), |choice| choice.label());
        let tags = parts.tags().map(|tag| tag.replace('-', " ")).join(", ");
        let with_number = {
            let replace = replace(at);
            let entry = entry.clone();
            let typing = typing.setter();
            props.on_input.reform(move |number: String| {
                let list = replace(Some(EntryText::split(&entry).with_number(&number)));
                typing.set(Some(list.clone()));
                list
            })
        };
        let remove = replace(at);
        // A canonical entry that lacks even the usual number takes none, as an empty pack does.
        let has_amount = choice.is_none_or(|choice| choice.has_amount);
        let amount = props
            .amount
            .filter(|amount| has_amount && (as_typed || amount.usual.is_none() || parts.has_details()));
        html! {
            <span class="chip value entry">
                <b>{ &label }</b>
                if !tags.is_empty() {
                    <span class="soft">{ tags }</span>
                }
                if let Some(amount) = amount {
                    <span class="soft" aria-hidden="true">{ amount.label.to_lowercase() }</span>
                    <NumberInput label={format!("{} of {label}", amount.label)} range={amount.range} text={parts.number()}
                        placeholder={amount.usual.map_or("–".into(), |usual| usual.to_string())} on_input={with_number} />
                }
                <button type="button" aria-label={format!("Remove {label}")} onclick={props.on_input.reform(move |_| remove(None))}>
                    <Icon kind={IconKind::Close} />
                </button>
            </span>
        }
    };
    let add = {
        let entries = entries.clone();
        props
            .on_input
            .reform(move |lines: String| entries.iter().map(String::as_str).chain(lines.lines()).join(","))
    };
    html! {
        <div class="group" role="group" aria-label={param.label}>
            <span class="group-name" aria-hidden="true">{ param.label }</span>
            { for entries.iter().enumerate().map(entry) }
            <label class="chip value adder">
                <Picker name={param.name} label={format!("Add to {}", param.label)} choices={props.choices.clone()} text="" placeholder="Add…"
                    fault={&props.fault} on_pick={add.reform(|choice: Choice| choice.slug.into())} on_text={add} />
            </label>
        </div>
    }
}
