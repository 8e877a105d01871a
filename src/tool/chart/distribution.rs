//! The card for one measure: bars or a short table, its mean and its usual range.

use super::bins::Bins;
use super::{Path, Picture, key, label, meter, rule, tick_spacing};
use crate::tool::Page;
use crate::tool::answer::{card, others};
use crate::tool::table::figures;
use crate::ui::{El, el, group, text};
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::format::{self, percent};
use zapwise_mechanics::answer::{Chart, markup};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::spelling::ranked;
use zapwise_mechanics::odds::{Measure, Shape};

/// Up to this many values read better as rows than as a picture.
const FEW: usize = 6;
/// Up to this many values each have a row in the table; more share rows as they share bars.
const LISTED: usize = 200;
/// An end bar this many times taller than those between is cut short, or they could not be seen.
const SPIKE: f64 = 3.0;

pub fn distribution(page: &Page, answer: &Answer, chart: &Chart) -> El {
    let measure = answer.odds.get(&chart.measure);
    let estimated = if measure.trials > 0 {
        fill!("estimated, {}", format::margin(measure.trials))
    } else {
        String::new()
    };
    let card = card("section.card half", &markup::plain(&chart.title), &estimated)
        .attr("id", &fill!("card-{}", &chart.measure));
    let numeric = measure.is_amount();
    let mut facts = group();
    if numeric {
        let usual = span(measure, measure.quantile(0.1), measure.quantile(0.9));
        facts.push(
            page.rich("p.facts", &fill!("Mean [{}](*), usually [{}](*)", format::mean(measure), usual)),
        );
    }
    if let Some((value, caption)) = chart.threshold.as_ref().filter(|threshold| threshold.0 <= measure.max())
    {
        let mark = if chart.danger { markup::bad } else { markup::good };
        let chance = mark(&percent(measure.at_least(*value)));
        facts.push(page.rich("p.facts", &fill!("{}: {}", format::capital(caption), chance)));
    }
    let body = if numeric && measure.outcomes.len() > FEW {
        bars(page, chart, measure)
    } else {
        rows(page, chart, measure, numeric)
    };
    card.child(facts).maybe((!chart.note.is_empty()).then(|| page.rich("p.soft", &chart.note))).child(body)
}

/// The values of a measure from `low` to `high`, in words.
fn span(measure: &Measure, low: i32, high: i32) -> String {
    let outcomes = &measure.outcomes;
    let low =
        outcomes.iter().find(|outcome| (low..=high).contains(&outcome.0)).map_or(low, |outcome| outcome.0);
    let high =
        outcomes.iter().rfind(|outcome| (low..=high).contains(&outcome.0)).map_or(high, |outcome| outcome.0);
    if low == high { measure.label(low) } else { fill!("{} to {}", measure.label(low), measure.label(high)) }
}

fn tone(chart: &Chart, value: i32) -> &'static str {
    match chart.threshold {
        Some((from, _)) if value >= from && chart.danger => "bad",
        Some((from, _)) if value >= from => "good",
        _ => "bars",
    }
}

/// The same measure in the other odds on the page.
fn overlays<'a>(page: &'a Page, measure: &Measure) -> Vec<(&'static str, usize, &'a Measure)> {
    let mut overlays = Vec::new();
    for &(name, style, odds) in &others(page) {
        let other = odds.get(&measure.name);
        if !other.outcomes.is_empty() {
            overlays.push((name, style, other));
        }
    }
    overlays
}

/// A row for each of `count` ranges of values, with a bar as long as its share of `tallest` if that is given.
fn table(
    page: &Page,
    chart: &Chart,
    measure: &Measure,
    count: usize,
    range: &dyn Fn(usize) -> (i32, i32),
    tallest: Option<f64>,
) -> El {
    let (overlays, numeric) = (overlays(page, measure), measure.is_amount());
    let mut headings = fill!(
        if numeric { "{}|Exactly|At least" } else { "{}|Chance" },
        if tallest.is_some() { "|" } else { "" }
    );
    for (name, ..) in &overlays {
        headings = fill!("{}|{}", headings, *name);
    }
    let mut rows = group();
    for at in 0..count {
        let (low, high) = range(at);
        let (chance, name) = (measure.between(low, high), span(measure, low, high));
        let words = match name.as_str() {
            "true" => "yes".into(),
            "false" => "no".into(),
            _ if numeric => name.clone(),
            _ => name.replace('-', " "),
        };
        let mut row = el("tr")
            .child(text("th", &words))
            .maybe(tallest.map(|tallest| meter(tone(chart, low), 0.0, chance.yes / tallest, 0.0)))
            .child(text("td", percent(chance)))
            .maybe(numeric.then(|| text("td", percent(measure.at_least(low)))));
        for (.., other) in &overlays {
            let named = matches!(other.shape, Shape::Named(_));
            row.push(text("td", percent(if named { other.named(&name) } else { other.between(low, high) })));
        }
        rows.push(row);
    }
    figures(&headings, rows)
}

/// A few values in order, or names from the likeliest down.
fn rows(page: &Page, chart: &Chart, measure: &Measure, numeric: bool) -> El {
    let outcomes = &measure.outcomes;
    let order = ranked(outcomes.len(), &|at| Some(if numeric { 0.0 } else { -outcomes[at].1 }));

    let tallest = outcomes.iter().fold(0.0, |tallest, outcome| outcome.1.max(tallest));
    table(page, chart, measure, order.len(), &|at| only(measure, order[at]), Some(tallest))
}

/// The range that holds one outcome alone.
fn only(measure: &Measure, at: usize) -> (i32, i32) {
    (measure.outcomes[at].0, measure.outcomes[at].0)
}

fn highest(heights: &[f64]) -> f64 {
    heights.iter().fold(0.0, |highest, height| height.max(highest))
}

/// The highest but for the two ends, which may be spikes.
fn highest_inner(heights: &[f64]) -> f64 {
    highest(heights.get(1..heights.len() - 1).unwrap_or_default())
}

/// The height of the picture for bars of these heights, some of which may be cut short.
fn top(heights: &[f64]) -> f64 {
    let inner = highest_inner(heights);
    let unless_spike = |end: f64| if end < inner * SPIKE || inner < 0.01 { end } else { 0.0 };
    let top = inner.max(unless_spike(heights[0])).max(unless_spike(heights[heights.len() - 1]));
    top * if highest(heights) > top { 1.3 } else { 1.05 }
}

fn bars(page: &Page, chart: &Chart, measure: &Measure) -> El {
    let bins = Bins::new(measure, chart.threshold.as_ref().map_or(1, |threshold| threshold.0));
    let heights = bins.heights(&measure.outcomes);
    let table = || {
        let listed = measure.outcomes.len() <= LISTED;
        let range = |at| if listed { only(measure, at) } else { bins.range(at) };
        table(page, chart, measure, if listed { measure.outcomes.len() } else { bins.count }, &range, None)
    };
    let mut picture = Picture {
        id: fill!("chart-{}", &chart.measure),
        name: &markup::plain(&chart.title),
        count: bins.count,
        low: 0.0,
        high: top(&heights),
        unit: "%",
        shapes: group(),
        labels: group(),
        keys: el("p.keys"),
        usual: bins.holding(measure.quantile(0.5)),
        read: &|at| reading(measure, bins.range(at)),
        table: &table,
    };
    let overlays = overlays(page, measure);
    for &(.., other) in &overlays {
        picture.high = picture.high.max(highest_inner(&overlaid(&bins, measure, other)));
    }
    add_bars(&mut picture, chart, measure, &bins, &heights);
    for &(name, style, other) in &overlays {
        picture.shapes.push(outline(&overlaid(&bins, measure, other), picture.high).line(style));
        let beyond = other.between(measure.min(), measure.max()).opposite();
        let remark = if beyond.possible() { "{} ({} lies off this chart)" } else { "{}" };
        picture.keys.push(key(style, &fill!(remark, name, percent(beyond))));
    }
    picture.draw(page)
}

/// The heights of another measure over a chart's bars. What lies beyond them has no place there.
fn overlaid(bins: &Bins, measure: &Measure, other: &Measure) -> Vec<f64> {
    let before = |limit: i32| other.outcomes.iter().take_while(|outcome| outcome.0 < limit).count();
    bins.heights(&other.outcomes[before(measure.min())..before(measure.max() + 1)])
}

/// Draws the bars, with their labels and the threshold.
fn add_bars(picture: &mut Picture, chart: &Chart, measure: &Measure, bins: &Bins, heights: &[f64]) {
    let (top, count) = (picture.high, bins.count as f64);
    let (mut plain, mut apart, mut breaks) = (Path::default(), Path::default(), Path::default());
    let spacing = tick_spacing(count * f64::from(bins.width));
    for (at, &height) in heights.iter().enumerate() {
        let (left, right) = (at as f64 / count, (at + 1) as f64 / count);
        let value = bins.start + bins.width * at as i32;
        if height > 0.0 {
            let path = if tone(chart, value) == "bars" { &mut plain } else { &mut apart };
            path.bar(left + 0.08 / count, right - 0.08 / count, (height.min(top) / top).max(0.008));
        }
        if height > top {
            let (low, high) = bins.range(at);
            let (spec, x) = if at == 0 { ("text.spike", left) } else { ("text.spike end", right) };
            breaks.segment((left, 0.84), (right, 0.9));
            picture.labels.push(label(spec, percent(measure.between(low, high)), x, 1.0));
        }
        let tick = value + (-value).rem_euclid(spacing);
        if tick < value + bins.width && tick <= measure.max() {
            picture.labels.push(label("text.x", measure.label(tick), (left + right) / 2.0, 0.0));
        }
    }
    let threshold = chart.threshold.as_ref().filter(|_| !plain.0.is_empty() && !apart.0.is_empty());
    picture.shapes.push(plain.draw("bars"));
    picture.shapes.push(apart.draw(tone(chart, i32::MAX)));
    picture.shapes.push(breaks.draw("break"));
    if let Some((from, _)) = threshold {
        picture.shapes.push(rule(bins.holding(from + bins.width - 1) as f64 / count));
    }
}

/// The tops of bars of these heights.
fn outline(heights: &[f64], top: f64) -> Path {
    let (mut path, count) = (Path::default(), heights.len() as f64);
    path.to(0.0, 0.0);
    for (at, height) in heights.iter().enumerate() {
        let y = (height / top).min(1.0);
        path.to(at as f64 / count, y);
        path.to((at + 1) as f64 / count, y);
    }
    path
}

/// What the bar for a range of values says.
fn reading(measure: &Measure, (low, high): (i32, i32)) -> String {
    let (values, chance) = (span(measure, low, high), percent(measure.between(low, high)));
    let from = values.split(' ').next().unwrap_or_default();
    let exactly = if from == values { "Exactly " } else { "" };
    fill!("{}{}: {} · at least {}: {}", exactly, &values, chance, from, percent(measure.at_least(low)))
}
