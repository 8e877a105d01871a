//! A wand's line in the list: what it may be, its charges and one next step.
//!
//! Each column is a component, so that an edit draws only those that it changes.

use super::session::Edit;
use crate::components::icon::{GlyphTile, element_class};
use itertools::Itertools;
use std::ops::RangeInclusive;
use yew::prelude::*;
use zapwise_mechanics::answer::{Guess, Icon, NextStep, WandRow, markup};
use zapwise_mechanics::nethack::identify::{self, words};
use zapwise_mechanics::nethack::params::element;
use zapwise_mechanics::nethack::spoiler;
use zapwise_mechanics::rules::nethack::identify::Entry;
use zapwise_mechanics::rules::nethack::{Version, Wand};
use zapwise_mechanics::text::format;

/// More charges than this get no more dots.
const MOST_PIPS: i32 = 15;
/// From one dot to the next, in pixels; `.pips` has the same.
const PIP_PITCH: i32 = 8;
/// Between two parts of a bar, as a share of it.
const BAR_GAP: f64 = 0.005;

#[derive(PartialEq, Properties)]
pub struct LookRowProps {
    pub version: Version,
    pub entry: Entry,
    /// Its input, as the link has it.
    pub value: Option<String>,
    /// Its figures, or what stands in their place.
    pub figures: Result<WandRow, &'static str>,
    /// The last paste brought it.
    pub is_new: bool,
    /// Given for the open row, whose `children` are its controls.
    pub opened: Option<NodeRef>,
    pub on_edit: Callback<Edit>,
    pub children: Html,
}

/// A wand known by its look.
#[component]
pub fn LookRow(props: &LookRowProps) -> Html {
    let LookRowProps { entry, opened, .. } = props;
    let id = entry.id;
    let onclick = props.on_edit.reform(move |event: MouseEvent| {
        event.prevent_default();
        Edit::Toggle(id)
    });
    let clues = entry.clues.iter().filter(|clue| !clue.is_whereabouts()).map(words::clue).collect_vec();
    let untested = clues.is_empty();
    let detail = if untested { "no clues yet".into() } else { clues.join(" · ") };
    html! {
        <details class="wand-row" open={opened.is_some()}>
            <summary ref={opened.clone().unwrap_or_default()} id={opened.is_some().then_some("verdict")} {onclick}>
                <Heading icon={identify::icon(id)} name={words::wand(id)} letter={entry.letter()} {detail} is_new={props.is_new} />
                {
                    match &props.figures {
                        Ok(row) => html! {
                            <>
                                if let [only] = &row.guesses[..] {
                                    <Known version={props.version} wand={only.wand} />
                                } else {
                                    <Guesses guesses={row.guesses.clone()} named={if untested { 0 } else { row.likeliest().0.len() }} />
                                }
                                <ChargesLeft charges={row.charges.clone()} />
                                <Step step={row.step.clone()} />
                            </>
                        },
                        Err(words) => html! { <span class="wand-guess soft">{ *words }</span> },
                    }
                }
                <span class="chevron" />
            </summary>
            <input type="hidden" name={identify::name(id)} value={props.value.clone()} />
            { props.children.clone() }
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub icon: Icon,
    pub name: AttrValue,
    pub letter: Option<char>,
    pub detail: AttrValue,
    pub is_new: bool,
}

#[component]
pub fn Heading(props: &HeadingProps) -> Html {
    let letter = props.letter.map(|letter| format!("{letter} · ")).unwrap_or_default();
    html! {
        <span class="wand-look">
            <GlyphTile icon={props.icon} />
            <span>
                <b>{ format::capital(&props.name) }</b>{ " " }
                if props.is_new {
                    <span class="badge">{ "new" }</span>{ " " }
                }
                <small>{ letter + &props.detail }</small>
            </span>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct KnownProps {
    pub version: Version,
    pub wand: Wand,
}

#[component]
pub fn Known(&KnownProps { version, wand }: &KnownProps) -> Html {
    html! {
        <span class="wand-guess">
            <span class={classes!("known", element_class(element(wand)))}>{ format::capital(wand) }</span>{ " " }
            <small>{ markup::plain(&spoiler::lede(version, wand)) }</small>
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct GuessesProps {
    guesses: Vec<Guess>,
    /// How many of them are named and coloured: none, for an untested wand.
    named: usize,
}

#[component]
fn Guesses(GuessesProps { guesses, named }: &GuessesProps) -> Html {
    let (likeliest, others) = guesses.split_at(*named);
    let name = |guess: &Guess| {
        html! { <span class={element_class(guess.element)}><b>{ &guess.name }</b>{ format!(" {} ", guess.chance.whole()) }</span> }
    };
    let mut start = 0.0;
    // The bar is a thousand units long. All the guesses that are not named share one path.
    let mut outline = |guess: &Guess| {
        let (left, width) = (start * 1000.0, (guess.share - BAR_GAP).max(guess.share / 2.0) * 1000.0);
        start += guess.share;
        format!("M{0} 0h{1}v1H{0}z", left as i32, width.ceil() as i32)
    };
    let coloured = likeliest.iter().map(|guess| (element_class(guess.element), outline(guess))).collect_vec();
    let rest = others.iter().map(outline).join("");
    html! {
        <span class="wand-guess">
            <span class="guesses">
                { for likeliest.iter().map(name) }
                if likeliest.is_empty() {
                    <span class="plain"><b>{ "untested:" }</b>{ format!(" any of {}", others.len()) }</span>
                } else if !others.is_empty() {
                    <span>{ format!("or {} more", others.len()) }</span>
                }
            </span>
            <svg class="bar shares" viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
                for (class, d) in coloured.into_iter().chain([("nothing", rest)]) {
                    <path {class} {d} />
                }
            </svg>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChargesProps {
    pub charges: RangeInclusive<i32>,
}

#[component]
pub fn ChargesLeft(ChargesProps { charges }: &ChargesProps) -> Html {
    let (&least, &most) = (charges.start(), charges.end());
    // A dotted line is one element, however many dots it has.
    let length = |pips: i32| (pips.clamp(0, MOST_PIPS) * PIP_PITCH).to_string();
    html! {
        <span class="wand-charges">
            { format::range(least, most) }
            <span class="unit">{ if (least, most) == (1, 1) { " charge" } else { " charges" } }</span>
            <svg class="pips" width={length(most)} height="6" aria-hidden="true">
                <line class="maybe" x2={length(most)} />
                if least > 0 {
                    <line x2={(least.min(MOST_PIPS) * PIP_PITCH - 1).to_string()} />
                }
            </svg>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct StepProps {
    pub step: NextStep,
}

#[component]
pub fn Step(StepProps { step }: &StepProps) -> Html {
    html! { <span class="wand-next"><b>{ &step.title }</b>{ " " }<small>{ &step.detail }</small></span> }
}
