//! Other odds beside the answer's: a pinned answer, and a million rolls.

use super::Figures;
use crate::components::chart::Overlay;
use crate::components::rich::result_name;
use crate::components::table::TableView;
use crate::hooks::{SharedAnswer, use_site};
use crate::state::visit::Input;
use itertools::Itertools;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::{Cell, Table, markup};
use zapwise_mechanics::link::{COMPARE, Field, Presence, SEED};
use zapwise_mechanics::odds::Measure;
use zapwise_mechanics::param::Kind;
use zapwise_mechanics::text::format;
use zapwise_mechanics::{Fault, Link};

#[derive(PartialEq, Properties)]
pub struct PinnedProps {
    pub link: Rc<Link>,
    pub answer: SharedAnswer,
    pub pinned: Option<Result<SharedAnswer, Fault>>,
    pub on_input: Callback<Input>,
}

/// The pinned answer, and how its question differs.
#[component]
pub fn Pinned(PinnedProps { link, answer, pinned, on_input }: &PinnedProps) -> Html {
    let site = use_site();
    let unpin = on_input.reform(|_| (COMPARE.name.into(), String::new()));
    let body = match pinned {
        None => Html::default(),
        Some(Err(fault)) => html! { <p>{ fault.to_string() }</p> },
        Some(Ok(pinned)) if pinned.link == answer.link => {
            html! { <p class="soft">{ "Change an input to compare." }</p> }
        }
        Some(Ok(pinned)) => {
            let theirs = Link::parse(&pinned.link).ok();
            let swapped = theirs
                .clone()
                .map(|theirs| site.href(&theirs.with_value(&COMPARE, &answer.link).to_string()));
            html! {
                <>
                    <p class="soft">{ theirs.map(|theirs| differences(link, &theirs)) }</p>
                    <p>{ markup::plain(&pinned.verdict) }</p>
                    <Figures figures={pinned.headline.figures.clone()} />
                    for hazard in pinned.hazards.iter().filter(|hazard| !answer.hazards.contains(hazard)) {
                        <p class="note">{ markup::plain(hazard) }</p>
                    }
                    <p><a class="chip" href={swapped}>{ "Swap" }</a></p>
                </>
            }
        }
    };
    html! {
        <section class="section panel compared">
            <div class="section-head">
                <h2>{ "Pinned" }</h2>
                <button class="chip" type="button" onclick={unpin}>{ "Unpin" }</button>
            </div>
            <div class="blocks">{ body }</div>
        </section>
    }
}

/// What the pinned link says where the current one says otherwise.
fn differences(ours: &Link, theirs: &Link) -> String {
    let game = (ours.game != theirs.game).then(|| theirs.game.name().to_owned());
    let tool = (ours.tool != theirs.tool).then(|| theirs.tool.title.to_owned());
    let our_form = ours.form();
    let differs = |field: &&Field| {
        let name = field.param.name;
        ![SEED.name, COMPARE.name].contains(&name) && theirs.get(name) != our_form.valid.get(name)
    };
    let describe = |field: &Field| {
        let value = match (&field.text, &field.presence, field.param.syntax.control(theirs.game)) {
            (Some(_), _, Kind::Board | Kind::Edited) => "another".into(),
            (Some(text), ..) | (None, Presence::Default(text), _) if !text.is_empty() => {
                field.param.worded(text, theirs.game)
            }
            _ => "not given".into(),
        };
        format!("{}: {value}", field.param.label)
    };
    game.into_iter().chain(tool).chain(theirs.form().fields.iter().filter(differs).map(describe)).join("; ")
}

#[derive(PartialEq, Properties)]
pub struct SideBySideProps {
    pub link: Rc<Link>,
    pub answer: SharedAnswer,
    pub pinned: Option<SharedAnswer>,
    pub overlays: Vec<Overlay>,
}

/// Each measure that is worth a look, in every set of odds.
#[component]
pub fn SideBySide(SideBySideProps { link, answer, pinned, overlays }: &SideBySideProps) -> Html {
    if overlays.is_empty() {
        return Html::default();
    }
    let all_odds = || std::iter::once(&answer.odds).chain(overlays.iter().map(|overlay| &*overlay.odds));
    let mut table =
        Table::new(["Result", "This"].into_iter().chain(overlays.iter().map(|overlay| overlay.name)));
    for name in all_odds().flat_map(|odds| &odds.measures).map(|measure| measure.name.as_str()).unique() {
        let measures: Vec<Option<&Measure>> = all_odds().map(|odds| odds.find(name)).collect();
        let fixed = measures
            .iter()
            .flatten()
            .flat_map(|measure| &measure.outcomes)
            .map(|(value, _)| value)
            .all_equal();
        let amount = measures.iter().flatten().any(|measure| measure.is_amount());
        let nothing = measures.iter().flatten().all(|measure| measure.max() == 0);
        if fixed && (nothing || measures.iter().all(Option::is_some)) {
            continue;
        }
        let chart = answer.charts.iter().find(|chart| chart.measure == name);
        let title = chart.map_or_else(|| result_name(name), |chart| chart.title.clone());
        let figure = |measure: &Option<&Measure>| match measure {
            None => Cell::from("–"),
            Some(measure) if amount => Cell::worded(format::mean(measure), measure.mean()),
            Some(measure) => Cell::worded(format::figure(measure), measure.mean()),
        };
        let title = if amount { format!("{title} (mean)") } else { title };
        table.row(std::iter::once(title.into()).chain(measures.iter().map(figure)));
    }
    let unset = answer.unset.iter().chain(pinned.iter().flat_map(|pinned| &pinned.unset)).unique();
    let guessed = unset.filter_map(|name| link.tool.param(name)).map(|param| param.label).join(", ");
    html! {
        <section class="section panel">
            <div class="section-head"><h2>{ "Side by side" }</h2></div>
            <div class="blocks">
                <TableView {table} name="results" />
                if !guessed.is_empty() {
                    <p class="note">{ format!("These figures guess at: {guessed}.") }</p>
                }
            </div>
        </section>
    }
}
