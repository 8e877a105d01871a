use super::frame::{Frame, key, line_class, point, round_step, y_ticks};
use itertools::Itertools;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::{Cell, Line, Plot, Table};
use zapwise_mechanics::text::format::decimal;

/// A longer plot is read at about this many places.
const MAX_READINGS: usize = 120;

#[derive(PartialEq, Properties)]
pub struct PlotProps {
    pub plot: Rc<Plot>,
}

#[component]
pub fn PlotView(PlotProps { plot }: &PlotProps) -> Html {
    let points = || plot.lines.iter().flat_map(|line| &line.points);
    let Some((first, last)) = points().map(|&(x, _)| x).minmax().into_option() else {
        return Html::default();
    };
    let low = points().map(|&(_, y)| y).fold(0.0, f64::min);
    let high = points().map(|&(_, y)| y).fold(low + 1e-9, f64::max) * 1.05;
    let stride = ((last - first) as usize / MAX_READINGS) + 1;
    let places: Rc<[i32]> =
        (first..=last).step_by(stride).chain([last]).chain(plot.here).sorted().dedup().collect();
    let half_place = 0.5 / places.len() as f64;
    let across = |x: i32| {
        half_place + (1.0 - 2.0 * half_place) * f64::from(x - first) / f64::from(last - first).max(1.0)
    };

    let reading = {
        let (plot, places) = (plot.clone(), places.clone());
        move |at: usize| reading(&plot, places[at])
    };
    let table = {
        let (plot, places) = (plot.clone(), places.clone());
        move |()| table(&plot, &places)
    };
    let spacing = round_step(f64::from(last - first), 7.0).max(1.0) as i32;
    let x_ticks: Vec<_> =
        (first..=last).filter(|x| x % spacing == 0).map(|x| (across(x), x.to_string())).collect();
    let path = |(style, line): (usize, &Line)| {
        let mut points =
            places.iter().filter_map(|&x| Some(point(across(x), (height(line, x)? - low) / (high - low))));
        html! { <path class={line_class(style)} d={format!("M{}", points.join("L"))} /> }
    };
    let start = places.iter().position(|&x| Some(x) == plot.here).unwrap_or(0);
    let title = format!("{}, by {}", plot.y_label, plot.x_label.to_lowercase());
    html! {
        <div class="plot">
            <p class="label">{ &title }</p>
            <Frame name={title} places={places.len()} {reading} {start} {x_ticks} y_ticks={y_ticks(low, high, "")} {table}>
                { for plot.lines.iter().enumerate().map(path) }
            </Frame>
            if plot.lines.len() > 1 {
                <ul class="line-keys">{ for plot.lines.iter().enumerate().map(|(style, line)| key(style, line.name.clone())) }</ul>
            }
        </div>
    }
}

fn table(plot: &Plot, places: &[i32]) -> Table {
    let mut table =
        Table::new(std::iter::once(&plot.x_label).chain(plot.lines.iter().map(|line| name(plot, line))));
    for &x in places {
        let cell = |line: &Line| height(line, x).map_or("–".into(), |y| Cell::worded(rounded(y), y));
        table.row(std::iter::once(x.into()).chain(plot.lines.iter().map(cell)));
    }
    table
}

fn reading(plot: &Plot, x: i32) -> String {
    let value = |line: &Line| Some(format!("{} {}", name(plot, line), rounded(height(line, x)?)));
    format!("{} {x}: {}", plot.x_label, plot.lines.iter().filter_map(value).join(" · "))
}

fn name<'a>(plot: &'a Plot, line: &'a Line) -> &'a String {
    if line.name.is_empty() { &plot.y_label } else { &line.name }
}

fn height(line: &Line, x: i32) -> Option<f64> {
    line.points.binary_search_by_key(&x, |&(x, _)| x).ok().map(|at| line.points[at].1)
}

/// To one decimal. Only a whole number reads as one: 99.99 is not 100.
fn rounded(y: f64) -> String {
    let looks_whole = (y * 10.0).round() % 10.0 == 0.0;
    let about = if looks_whole && (y - y.round()).abs() > 1e-9 { "≈" } else { "" };
    format!("{about}{}", decimal(y, 1))
}
