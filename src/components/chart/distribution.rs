//! One measure, as bars or as a short table.

use super::bins::Bins;
use super::frame::{Frame, Tick, key, line_class, point, round_step, y_ticks};
use crate::components::rich::value_name;
use crate::components::table::TableView;
use itertools::Itertools;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::{Cell, Chart, Table};
use zapwise_mechanics::odds::{Chance, Measure, Odds, Shape};
use zapwise_mechanics::text::format::{self, percent};

/// Up to this many values read better as rows than as a picture.
const FEW: usize = 6;
/// Up to this many values each have a row in the table; more share rows as they share bars.
const LISTED: usize = 200;
/// An end bar this many times taller than those between is cut short, or they could not be seen.
const SPIKE: f64 = 3.0;

/// Other odds, to draw over a chart.
#[derive(Clone, PartialEq)]
pub struct Overlay {
    pub name: &'static str,
    pub odds: Rc<Odds>,
}

#[derive(PartialEq, Properties)]
pub struct DistributionProps {
    pub chart: Chart,
    pub measure: Measure,
    pub overlays: Vec<Overlay>,
}

/// A measure of the same name in other odds.
type Other<'a> = (&'static str, &'a Measure);

#[component]
pub fn Distribution(DistributionProps { chart, measure, overlays }: &DistributionProps) -> Html {
    let others: Vec<Other<'_>> = overlays
        .iter()
        .filter_map(|overlay| Some((overlay.name, overlay.odds.find(&*measure.name)?)))
        .collect();
    let usual = measure.is_amount().then(|| values(measure, measure.quantile(0.1), measure.quantile(0.9)));
    let threshold = chart.threshold.as_ref().filter(|(value, _)| *value <= measure.max());
    let remarks = [
        threshold.map(|(value, caption)| {
            format!("{}: {}", format::capital(caption), percent(measure.at_least(*value)))
        }),
        (measure.trials > 0).then(|| format!("Estimated, {}", format::margin(measure.trials))),
        chart.note.as_ref().map(format::capital),
    ];
    html! {
        <div class="distribution" id={format!("chart-{}", measure.name)}>
            <p>
                <b>{ &chart.title }</b>
                if let Some(usual) = usual {
                    <span class="soft">{ format!(": usually {usual}, {} on average", format::mean(measure)) }</span>
                }
            </p>
            <p class="note">{ remarks.iter().flatten().join(". ") }</p>
            if measure.is_amount() && measure.outcomes.len() > FEW {
                { bars(chart, measure, &others) }
            } else {
                <TableView table={table(measure, &others, each_value(measure))} name={chart.title.clone()} />
            }
        </div>
    }
}

/// The values that a measure has from `low` to `high`, in words.
fn values(measure: &Measure, low: i32, high: i32) -> String {
    let inside =
        measure.outcomes.iter().map(|&(value, _)| value).filter(|value| (low..=high).contains(value));
    let (low, high) = inside.minmax().into_option().unwrap_or((low, high));
    [low, high].into_iter().dedup().map(|value| value_name(measure, value)).join(" to ")
}

/// Amounts in order, and names from the likeliest down.
fn each_value(measure: &Measure) -> Vec<(i32, i32)> {
    let mut outcomes = measure.outcomes.clone();
    if !measure.is_amount() {
        outcomes.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    }
    outcomes.into_iter().map(|(value, _)| (value, value)).collect()
}

fn table(measure: &Measure, others: &[Other<'_>], ranges: Vec<(i32, i32)>) -> Table {
    let columns: &[&str] =
        if measure.is_amount() { &["Value", "Exactly", "At least"] } else { &["Outcome", "Chance"] };
    let mut table = Table::new(columns.iter().copied().chain(others.iter().map(|(name, _)| *name)));
    for (low, high) in ranges {
        let name = Cell::worded(values(measure, low, high), low);
        let at_least = measure.is_amount().then(|| measure.at_least(low));
        let theirs = others.iter().map(|(_, other)| match other.shape {
            Shape::Named(_) => other.named(&measure.label(low)).unwrap_or(Chance::NEVER),
            _ => other.between(low, high),
        });
        let chances = std::iter::once(measure.between(low, high)).chain(at_least).chain(theirs);
        table.row(std::iter::once(name).chain(chances.map(Cell::from)));
    }
    table
}

fn highest(heights: &[f64]) -> f64 {
    heights.iter().copied().fold(0.0, f64::max)
}

/// The height of the picture for bars of these heights, of which the first and last may be cut short.
fn top(heights: &[f64]) -> f64 {
    let [first, inner @ .., last] = heights else { return highest(heights) };
    let inner = highest(inner);
    let unless_spike = |end: f64| if end < inner * SPIKE || inner < 0.01 { end } else { 0.0 };
    let top = inner.max(unless_spike(*first)).max(unless_spike(*last));
    top * if highest(heights) > top { 1.3 } else { 1.05 }
}

fn bars(chart: &Chart, measure: &Measure, others: &[Other<'_>]) -> Html {
    let threshold = chart.threshold.as_ref().map(|(value, _)| *value);
    let bins = Bins::new(measure, threshold.unwrap_or(1));
    let heights = bins.heights(&measure.outcomes);
    let top = top(&heights);
    let count = bins.count as f64;
    let usual = bins.holding(measure.quantile(0.1))..=bins.holding(measure.quantile(0.9));
    let bar = |(at, &height): (usize, &f64)| {
        let class = match threshold {
            Some(fatal) if bins.range(at).1 >= fatal => {
                if chart.danger {
                    "danger"
                } else {
                    "win"
                }
            }
            _ if chart.danger && bins.range(at).1 > 0 => "hurt",
            _ if usual.contains(&at) && !chart.danger => "usual",
            _ => "nothing",
        };
        let left = (at as f64 + 0.08) / count;
        let right = (at as f64 + 0.92) / count;
        let share = (height / top).clamp(0.008, 1.0);
        let outline = [(left, 0.0), (left, share), (right, share), (right, 0.0)].map(|(x, y)| point(x, y));
        html! {
            <>
                <path class={classes!("column", class)} d={format!("M{}", outline.join("L"))} />
                if height > top {
                    <path class="break" d={format!("M{}L{}", point(left, 0.84), point(right, 0.9))} />
                }
            </>
        }
    };
    let line = |(style, (_, other)): (usize, &Other<'_>)| {
        let inside = other
            .outcomes
            .iter()
            .copied()
            .filter(|(value, _)| (measure.min()..=measure.max()).contains(value));
        let heights = bins.heights(&inside.collect_vec());
        let mut steps = heights.iter().enumerate().flat_map(|(at, height)| {
            [at, at + 1].map(|edge| point(edge as f64 / count, (height / top).min(1.0)))
        });
        html! { <path class={line_class(style)} d={format!("M{}", steps.join("L"))} /> }
    };
    let legend = |(style, (name, other)): (usize, &Other<'_>)| match other
        .between(measure.min(), measure.max())
        .opposite()
    {
        beyond if beyond.possible() => {
            key(style, format!("{name} ({} lies off this chart)", percent(beyond)))
        }
        _ => key(style, (*name).into()),
    };
    let ranges: Vec<(i32, i32)> = (0..bins.count).map(|at| bins.range(at)).collect();
    let readings: Vec<String> = ranges.iter().map(|&range| reading(measure, range)).collect();
    let rows = if measure.outcomes.len() <= LISTED { each_value(measure) } else { ranges };
    let table = table(measure, others, rows);
    html! {
        <>
            <Frame name={chart.title.clone()} places={bins.count} reading={move |at: usize| readings[at].clone()} start={bins.holding(measure.quantile(0.5))}
                x_ticks={x_ticks(measure, &bins)} y_ticks={y_ticks(0.0, top, "%")} table={move |()| table.clone()}>
                { for heights.iter().enumerate().filter(|(_, height)| **height > 0.0).map(bar) }
                { for others.iter().enumerate().map(line) }
            </Frame>
            <ul class="line-keys">{ for others.iter().enumerate().map(legend) }</ul>
        </>
    }
}

fn x_ticks(measure: &Measure, bins: &Bins) -> Vec<Tick> {
    let spacing = round_step(bins.count as f64 * f64::from(bins.width), 7.0).max(1.0) as i32;
    let tick = |at: usize| {
        let low = bins.start + bins.width * at as i32;
        let round = low + (-low).rem_euclid(spacing);
        (round < low + bins.width && round <= measure.max())
            .then(|| ((at as f64 + 0.5) / bins.count as f64, measure.label(round)))
    };
    (0..bins.count).filter_map(tick).collect()
}

/// What the bar for a range of values says.
fn reading(measure: &Measure, (low, high): (i32, i32)) -> String {
    let least = measure.label(low.max(measure.min()));
    let exactly = percent(measure.between(low, high));
    format!(
        "{}: {exactly} · at least {least}: {}",
        values(measure, low, high),
        percent(measure.at_least(low))
    )
}

#[derive(PartialEq, Properties)]
pub struct SparklineProps {
    pub measure: Measure,
}

/// A measure's shape, the size of a word.
#[component]
pub fn Sparkline(SparklineProps { measure }: &SparklineProps) -> Html {
    let heights = Bins::new(measure, 1).heights(&measure.outcomes);
    let merged: Vec<f64> = heights.chunks(heights.len().div_ceil(12)).map(|bars| bars.iter().sum()).collect();
    let top = top(&merged);
    let bar = |(at, height): (usize, &f64)| {
        format!("M{} 12v-{:.1}h4V12z", at * 6, (12.0 * height / top).clamp(1.0, 12.0))
    };
    let d: String = merged.iter().enumerate().map(bar).collect();
    html! { <svg class="sparkline" viewBox="0 0 72 12" aria-hidden="true"><path {d} /></svg> }
}
