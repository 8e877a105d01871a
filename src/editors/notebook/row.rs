//! A wand's line in the list: what it may be, its charges and one next step.

use crate::components::icon::{GlyphTile, element_class};
use std::ops::RangeInclusive;
use yew::prelude::*;
use zapwise_mechanics::answer::{Guess, Icon, NextStep, WandRow};
use zapwise_mechanics::text::format;

/// More charges than this get no more dots.
const MOST_PIPS: i32 = 15;

pub fn heading(icon: Icon, name: &str, detail: &str) -> Html {
    html! {
        <span class="wand-look">
            <GlyphTile {icon} />
            <span><b>{ format::capital(name) }</b>{ " " }<small>{ detail.to_owned() }</small></span>
        </span>
    }
}

/// The columns after the heading.
pub fn figures(row: &WandRow, untested: bool) -> Html {
    let guess = match &row.guesses[..] {
        [only] => known(only),
        _ => guesses(row, untested),
    };
    html! { <>{ guess }{ charges(&row.charges) }{ step(&row.step) }</> }
}

fn known(guess: &Guess) -> Html {
    html! {
        <span class="wand-guess">
            <span class={classes!("known", element_class(guess.element))}>{ format::capital(&guess.name) }</span>{ " " }
            <small>{ "Certain." }</small>
        </span>
    }
}

fn guesses(row: &WandRow, untested: bool) -> Html {
    let (named, others) = if untested { (&[][..], row.guesses.len()) } else { row.likeliest() };
    let name = |guess: &Guess| {
        html! { <span class={element_class(guess.element)}><b>{ &guess.name }</b>{ format!(" {} ", guess.chance.whole()) }</span> }
    };
    let percent = |share: f64| format!("{:.2}%", share * 100.0);
    let parts =
        row.guesses.iter().filter(|guess| guess.share > 0.0).enumerate().scan(0.0, |start, (rank, guess)| {
            let class = if rank < named.len() { element_class(guess.element) } else { "nothing" };
            let x = percent(*start);
            *start += guess.share;
            Some(html! { <rect {class} {x} y="-2" width={percent(guess.share)} height="20" /> })
        });
    html! {
        <span class="wand-guess">
            <span class="guesses">
                { for named.iter().map(name) }
                if untested {
                    <span class="plain"><b>{ "untested:" }</b>{ format!(" any of {others}") }</span>
                } else if others > 0 {
                    <span>{ format!("or {others} more") }</span>
                }
            </span>
            <svg class="bar" aria-hidden="true">{ for parts }</svg>
        </span>
    }
}

pub fn charges(charges: &RangeInclusive<i32>) -> Html {
    let (&least, &most) = (charges.start(), charges.end());
    html! {
        <span class="wand-charges">
            { format::range(least, most) }
            <span class="unit">{ if (least, most) == (1, 1) { " charge" } else { " charges" } }</span>
            <span class="pips" aria-hidden="true">
                for pip in 1..=most.min(MOST_PIPS) {
                    <i class={classes!((pip > least).then_some("maybe"))} />
                }
            </span>
        </span>
    }
}

pub fn step(step: &NextStep) -> Html {
    html! { <span class="wand-next"><b>{ &step.title }</b>{ " " }<small>{ &step.detail }</small></span> }
}
