//! Line plots and waterfalls.

use super::{Path, Picture, key, label, meter, rule, tick_spacing};
use crate::tool::Page;
use crate::tool::table::figures;
use crate::ui::{El, el, group, text};
use zapwise_mechanics::answer::format::{count, decimal, signed};
use zapwise_mechanics::answer::{Line, Plot};
use zapwise_mechanics::fill;

pub fn plot(page: &Page, id: &str, plot: &Plot) -> El {
    let (mut xs, mut low, mut high) = (Vec::new(), 0.0_f64, 1e-3_f64);
    for line in &plot.lines {
        for &(x, y) in &line.points {
            let at = xs.partition_point(|known| *known < x);
            if xs.get(at) != Some(&x) {
                xs.insert(at, x);
            }
            (low, high) = (low.min(y), high.max(y));
        }
    }
    let (Some(&first), Some(&last)) = (xs.first(), xs.last()) else { return group() };
    // Points stand in the middle of the columns that the cursor moves over.
    let (columns, extent) = (xs.len() as f64, f64::from((last - first).max(1)));
    let across = |x: i32| (0.5 + f64::from(x - first) / extent * (columns - 1.0)) / columns;

    let (mut shapes, mut labels, mut keys) = (group(), group(), el("p.keys"));
    let mut headings = plot.x_label.clone();
    for (style, series) in plot.lines.iter().enumerate() {
        let mut path = Path::default();
        for &(x, y) in &series.points {
            path.to(across(x), (y - low) / (high - low));
        }
        shapes.push(path.line(style));
        if plot.lines.len() > 1 {
            keys.push(key(style, &series.name));
        }
        headings = fill!("{}|{}", headings, name_of(plot, series));
    }
    if let Some(here) = plot.here.filter(|here| (first..=last).contains(here)) {
        shapes.push(rule(across(here)));
        labels.push(label("text.spike middle", "you".into(), across(here), 1.0));
    }
    let spacing = tick_spacing(extent);
    let mut tick = first + (-first).rem_euclid(spacing);
    while tick <= last {
        labels.push(label("text.x", count(tick.into()), across(tick), 0.0));
        tick += spacing;
    }

    let read = |at: usize| {
        let mut reading = fill!("{} {}", &plot.x_label, xs[at]);
        for (index, series) in plot.lines.iter().enumerate() {
            let joint = if index == 0 { ":" } else { " ·" };
            reading = fill!("{}{} {} {}", reading, joint, name_of(plot, series), value(series, xs[at]));
        }
        reading
    };
    let (id, name) =
        (fill!("plot-{}", id), fill!("{}, by {}", &plot.y_label, plot.x_label.to_ascii_lowercase()));
    let table = &|| {
        let mut rows = group();
        for &x in &xs {
            let mut row = el("tr").child(text("th", count(x.into())));
            for series in &plot.lines {
                row.push(text("td", value(series, x)));
            }
            rows.push(row);
        }
        figures(&headings, rows)
    };
    let usual = plot.here.map_or(xs.len(), |here| xs.partition_point(|x| *x < here));
    let picture = Picture {
        id,
        name: &name,
        count: xs.len(),
        low,
        high,
        unit: "",
        shapes,
        labels,
        usual,
        keys,
        read: &read,
        table,
    };
    group().child(text("p.soft", &name)).child(picture.draw(page))
}

fn name_of<'a>(plot: &'a Plot, series: &'a Line) -> &'a str {
    if series.name.is_empty() { &plot.y_label } else { &series.name }
}

/// A line's height at `x`. Only a whole number reads as one: 99.99 is not 100.
fn value(series: &Line, x: i32) -> String {
    let Some(&(_, y)) = series.points.iter().find(|point| point.0 == x) else { return "–".into() };
    let figure = decimal(y, 1);
    let rounded = !figure.contains('.') && (y - y.round()).abs() > 1e-9;
    if rounded { fill!("≈{}", &figure) } else { figure }
}

/// Signed terms, each a bar that starts where the last one ended.
pub fn waterfall(page: &Page, terms: &[(String, i32)]) -> El {
    let (mut total, mut low, mut high) = (0, 0, 1);
    for (_, amount) in terms {
        total += amount;
        (low, high) = (low.min(total), high.max(total));
    }
    let across = |value: i32| f64::from(value - low) / f64::from(high - low);
    let row = |name: &str, class, from, to, figure: &str| {
        el("tr")
            .child(page.rich("th", name))
            .child(meter(class, across(from), across(to), across(0)))
            .child(text("td", figure))
    };
    let (mut rows, mut so_far) = (el("tbody"), 0);
    for (name, amount) in terms {
        rows.push(row(
            name,
            if *amount < 0 { "bad" } else { "good" },
            so_far,
            so_far + amount,
            &signed(*amount),
        ));
        so_far += amount;
    }
    el("table.figures").child(rows.child(row("[Total](*)", "bars", 0, total, &total.to_string())))
}
