//! The kind, numbers and tags of what is selected.

use super::state::{Action, Change, Selection};
use crate::components::form::{NumberBox, Picker};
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
    let number = |&detail: &Detail| {
        let value = entry.get(detail);
        let in_use = value.map_or("the usual".into(), |number| number.to_string());
        html! {
            <NumberBox key={format!("{selection:?} {detail:?}")} label={detail.label()} range={detail.range()} {value}
                placeholder="usual" if_invalid={format!("{} stays at {in_use}", detail.label())}
                on_change={on_change.reform(move |number| Change::Detail(detail, number))} />
        }
    };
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
                <>{ for syntax.details().iter().map(number) }</>
                { for syntax.tags().iter().map(tag) }
                <button class="button quiet" type="button" onclick={on_action.reform(|_| Action::Remove)}>{ "Remove" }</button>
            </div>
        </div>
    }
}
