//! The kind, numbers and tags of what is selected.

use super::state::{Action, Change, Selection};
use crate::components::form::{NumberInput, Picker};
use crate::components::relay::relay;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::board::{Detail, MOST_ENTRIES, Sketch, Tag};
use zapwise_mechanics::param::Choice;
use zapwise_mechanics::text::format::capital;

#[derive(PartialEq, Properties)]
pub struct DetailsProps {
    pub sketch: Rc<Sketch>,
    pub selection: Selection,
    pub kinds: Rc<Vec<Choice>>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Details(DetailsProps { sketch, selection, kinds, on_action }: &DetailsProps) -> Html {
    let Some(index) = selection.entry(sketch) else { return Html::default() };
    let entry = sketch.entries[index];
    let syntax = &sketch.spec.creatures.syntax;
    let name = entry.kind.label();
    let alike = sketch.board.creatures().filter(|&(_, its)| its == index).count();
    let heading = match *selection {
        Selection::Creature(square) if alike > 1 && sketch.entries.len() >= MOST_ENTRIES => {
            format!("The {name} on {square}, and all like it: a board holds nine kinds")
        }
        Selection::Creature(square) => format!("The {name} on {square}"),
        Selection::Entry(_) if alike == 0 => format!("The {name}: tap a square to place it"),
        Selection::Entry(_) => format!("Every {name} from this brush ({alike})"),
    };
    let on_change = on_action.reform(Action::Change);
    let tag = |&tag: &Tag| {
        html! {
            <label class="chip">
                <input type="checkbox" checked={entry.tags.contains(tag)} onchange={on_change.reform(move |_| Change::Toggle(tag))} />
                { capital(<&str>::from(tag)) }
            </label>
        }
    };
    html! {
        <div class="creature-details" role="group" aria-labelledby="creature-heading">
            <p id="creature-heading" class="soft">{ heading }</p>
            <div class="chips">
                <label class="chip value">
                    <span>{ "Kind" }</span>
                    <Picker name="creature-kind" label="Kind" choices={kinds} text={name} on_pick={on_change.reform(Change::Kind)} />
                </label>
                for &detail in syntax.details() {
                    <DetailInput key={format!("{selection:?} {detail:?}")} {detail} value={entry.get(detail)} on_change={&on_change} />
                }
                { for syntax.tags().iter().map(tag) }
                <button class="button quiet" type="button" onclick={on_action.reform(|_| Action::Remove)}>{ "Remove" }</button>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DetailProps {
    detail: Detail,
    value: Option<i32>,
    on_change: Callback<Change>,
}

#[component]
fn DetailInput(&DetailProps { detail, value, ref on_change }: &DetailProps) -> Html {
    // What was last typed, and the value that it left. It is shown until that changes some other way.
    let draft = use_state(|| None::<(String, Option<i32>)>);
    let text = match &*draft {
        Some((typed, left)) if *left == value => typed.clone(),
        _ => value.map(|number| number.to_string()).unwrap_or_default(),
    };
    let read = move |text: &str| (!text.trim().is_empty()).then(|| detail.range().read(text)).transpose();
    let on_input = relay(on_change, move |typed: String| {
        let number = read(&typed).ok();
        draft.set(Some((typed, number.unwrap_or(value))));
        Some(Change::Detail(detail, number?))
    });
    let fault = read(&text).err();
    let fault_id = fault.as_ref().map(|_| AttrValue::from(format!("creature-{}-fault", detail.label())));
    let in_use = value.map_or("the usual".into(), |number| number.to_string());
    html! {
        <>
            <label class="chip value">
                <span>{ detail.label() }</span>
                <NumberInput label={detail.label()} range={detail.range()} {text} placeholder="usual" fault={&fault_id} {on_input} />
            </label>
            if let Some(fault) = fault {
                <p id={fault_id} class="field-fault">{ format!("{}: {}. The odds are for {in_use}.", detail.label(), fault.problem) }</p>
            }
        </>
    }
}
