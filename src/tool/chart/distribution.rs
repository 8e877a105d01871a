//! The card for one measure: bars or a short table, its mean and its usual range.

use super::bins::Bins;
use super::{Picture, folded_table, key, label, line, meter, path, rectangle, round_step, step};
use crate::element::{El, el, group, text};
use crate::tool::answer::{card, others};
use crate::tool::page::Page;
use crate::tool::table::figures;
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
        ["estimated, ", &format::margin(measure.trials)].concat()
    } else {
        String::new()
    };
    let card = card("section.card half", &markup::plain(&chart.title), &estimated)
        .attr("id", &["card-", &chart.measure].concat());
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
    let inside =
        || measure.outcomes.iter().map(|outcome| outcome.0).filter(|value| (low..=high).contains(value));
    let (low, high) = (inside().next().unwrap_or(low), inside().next_back().unwrap_or(high));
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
    for (name, style, odds) in others(page) {
        let other = odds.get(&measure.name);
        if !other.outcomes.is_empty() {
            overlays.push((name, style, other));
        }
    }
    overlays
}

/// A row for each range of values, with a bar as long as its share of `tallest` if that is given.
fn table(page: &Page, chart: &Chart, measure: &Measure, ranges: &[(i32, i32)], tallest: Option<f64>) -> El {
    let (overlays, numeric) = (overlays(page, measure), measure.is_amount());
    let mut headings = String::from(if tallest.is_some() { "||" } else { "|" })
        + if numeric { "Exactly|At least" } else { "Chance" };
    for (name, ..) in &overlays {
        headings = fill!("{}|{}", headings, *name);
    }
    let mut rows = group();
    for &(low, high) in ranges {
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
            .child(text("td", &percent(chance)))
            .maybe(numeric.then(|| text("td", &percent(measure.at_least(low)))));
        for (.., other) in &overlays {
            let named = matches!(other.shape, Shape::Named(_));
            row.push(text("td", &percent(if named { other.named(&name) } else { other.between(low, high) })));
        }
        rows.push(row);
    }
    figures(&headings, rows)
}

/// A few values in order, or names from the likeliest down.
fn rows(page: &Page, chart: &Chart, measure: &Measure, numeric: bool) -> El {
    let outcomes = &measure.outcomes;
    let order = ranked(outcomes.len(), &|at| Some(if numeric { 0.0 } else { -outcomes[at].1 }));
    let ranges: Vec<(i32, i32)> = order.iter().map(|&at| (outcomes[at].0, outcomes[at].0)).collect();
    let tallest = outcomes.iter().fold(0.0, |tallest, outcome| outcome.1.max(tallest));
    table(page, chart, measure, &ranges, Some(tallest))
}

fn bars(page: &Page, chart: &Chart, measure: &Measure) -> El {
    let bins = Bins::new(measure, chart.threshold.as_ref().map_or(1, |threshold| threshold.0));
    let (heights, count) = (bins.heights(measure), bins.count as f64);
    let highest = |heights: &[f64]| heights.iter().fold(0.0, |highest: f64, height| height.max(highest));
    let inner = highest(heights.get(1..bins.count - 1).unwrap_or_default());
    let mut top = inner;
    for end in [heights[0], heights[bins.count - 1]] {
        if end < inner * SPIKE || inner < 0.01 {
            top = top.max(end);
        }
    }
    top *= if highest(&heights) > top { 1.3 } else { 1.05 };

    let (mut labels, mut shapes, mut keys) = (group(), group(), el("p.keys"));
    let (mut plain, mut apart, mut breaks) = (String::new(), String::new(), String::new());
    let spacing = round_step(count * f64::from(bins.width), 7.0).max(1.0).round() as i32;
    for (at, &height) in heights.iter().enumerate() {
        let (left, right, value) =
            (at as f64 / count, (at + 1) as f64 / count, bins.start + bins.width * at as i32);
        if height > 0.0 {
            let bar =
                rectangle(left + 0.08 / count, right - 0.08 / count, (height.min(top) / top).max(0.008));
            *(if tone(chart, value) == "bars" { &mut plain } else { &mut apart }) += &bar;
        }
        if height > top {
            let (low, high) = bins.range(at);
            breaks += &(step("M", left, 0.84) + &step("L", right, 0.9));
            let spec = if at == 0 { "text.spike" } else { "text.spike end" };
            labels.push(label(
                spec,
                &percent(measure.between(low, high)),
                if at == 0 { left } else { right },
                1.0,
            ));
        }
        let tick = value + (-value).rem_euclid(spacing);
        if tick < value + bins.width && tick <= measure.max() {
            labels.push(label("text.x", &measure.label(tick), (left + right) / 2.0, 0.0));
        }
    }
    shapes.push(path("bars", &plain));
    shapes.push(path(tone(chart, i32::MAX), &apart));
    shapes.push(path("break", &breaks));
    if let Some(&(from, _)) = chart.threshold.as_ref().filter(|_| !plain.is_empty() && !apart.is_empty()) {
        let x = bins.holding(from + bins.width - 1) as f64 / count;
        shapes.push(path("rule", &(step("M", x, 0.0) + &step("L", x, 1.0))));
    }
    for (name, style, other) in overlays(page, measure) {
        // What lies beyond this chart's own values has no place on it.
        let mut within = other.clone();
        within.outcomes.retain(|outcome| (measure.min()..=measure.max()).contains(&outcome.0));
        let mut steps = step("M", 0.0, 0.0);
        for (at, height) in bins.heights(&within).iter().enumerate() {
            let y = (height / top).min(1.0);
            steps += &(step("L", at as f64 / count, y) + &step("L", (at + 1) as f64 / count, y));
        }
        shapes.push(line(style, &steps));
        let beyond = other.between(measure.min(), measure.max()).opposite();
        let remark = fill!("{} ({} lies off this chart)", name, percent(beyond));
        keys.push(key(style, if beyond.possible() { &remark } else { name }));
    }

    let read = |at| {
        let (low, high) = bins.range(at);
        let (values, chance) = (span(measure, low, high), percent(measure.between(low, high)));
        let from = values.split(' ').next().unwrap_or_default();
        let exactly = if from == values { "Exactly " } else { "" };
        fill!("{}{}: {} · at least {}: {}", exactly, &values, chance, from, percent(measure.at_least(low)))
    };
    let (id, name) = (["chart-", &chart.measure].concat(), markup::plain(&chart.title));
    let listing = folded_table(page, &id, &name, &|| {
        let ranges: Vec<(i32, i32)> = if measure.outcomes.len() > LISTED {
            (0..bins.count).map(|at| bins.range(at)).collect()
        } else {
            measure.outcomes.iter().map(|outcome| (outcome.0, outcome.0)).collect()
        };
        table(page, chart, measure, &ranges, None)
    });
    let usual = bins.holding(measure.quantile(0.5));
    let picture = Picture {
        id,
        name: &name,
        count: bins.count,
        low: 0.0,
        high: top,
        unit: "%",
        shapes,
        labels,
        usual,
        read: &read,
    };
    group().child(picture.draw(page)).child(keys).child(listing)
}
