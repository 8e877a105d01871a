//! What the charts share: axes, a cursor with its reading, and the same figures as a table.

use crate::components::table::TableView;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::answer::Table;
use zapwise_mechanics::text::format::decimal;

/// A label, at a share of its axis.
pub type Tick = (f64, String);

/// The least of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that divides `span` into at most `most` parts.
pub fn round_step(span: f64, most: f64) -> f64 {
    let power = 10_f64.powf((span / most).max(1e-9).log10().floor());
    [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|step| span <= step * most)
        .unwrap_or(10.0 * power)
}

/// Round labels from `low` to `high`, each followed by `unit`.
pub fn y_ticks(low: f64, high: f64, unit: &str) -> Vec<Tick> {
    let step = round_step(high - low, 4.0);
    let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
    let tick = |value: f64| ((value - low) / (high - low), format!("{}{unit}", decimal(value, 4)));
    multiples.map(|multiple| tick(multiple as f64 * step)).collect()
}

/// A point of the picture, for a path. Both shares run from 0 to 1, and `y` upwards.
pub fn point(x: f64, y: f64) -> String {
    format!("{:.2} {:.2}", x * 100.0, (1.0 - y) * 100.0)
}

/// A sample of a line's style, and its name.
pub fn key(style: usize, name: String) -> Html {
    html! { <li><svg class="key" aria-hidden="true"><path class={line_class(style)} d="M0 4H22" /></svg>{ name }</li> }
}

/// One of six styles that tell lines apart without colour.
pub fn line_class(style: usize) -> String {
    format!("line style-{}", style % 6)
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub name: String,
    /// How many evenly spaced places it is read at, and what it says at one.
    pub places: usize,
    pub reading: Callback<usize, String>,
    /// The place where the cursor starts.
    pub start: usize,
    pub x_ticks: Vec<Tick>,
    pub y_ticks: Vec<Tick>,
    /// Called only once the table is asked for.
    pub table: Callback<(), Table>,
    /// The shapes, on a square of 100 units that stretches with the chart.
    pub children: Html,
}

#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let moved = use_state(|| None::<usize>);
    let as_table = use_state(|| false);
    let picture = use_node_ref();
    let count = props.places;
    let last = count - 1;
    let cursor = moved.unwrap_or(props.start).min(last);
    let reading = AttrValue::from(props.reading.emit(cursor));
    let onkeydown = {
        let moved = moved.setter();
        move |event: KeyboardEvent| {
            moved.set(Some(match event.key().as_str() {
                "ArrowLeft" | "ArrowDown" => cursor.saturating_sub(1),
                "ArrowRight" | "ArrowUp" => (cursor + 1).min(last),
                "Home" => 0,
                "End" => last,
                _ => return,
            }));
            event.prevent_default();
        }
    };
    let onpointer = {
        let moved = moved.setter();
        let picture = picture.clone();
        Callback::from(move |event: PointerEvent| {
            let Some(bounds) = picture.cast::<Element>().map(|picture| picture.get_bounding_client_rect())
            else {
                return;
            };
            let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
            moved.set(Some(((share * count as f64) as usize).min(last)));
        })
    };
    let toggle = {
        let as_table = as_table.clone();
        move |_| as_table.set(!*as_table)
    };
    let share = |share: f64| format!("{:.2}%", share * 100.0);
    let cursor_x = share((cursor as f64 + 0.5) / count as f64);
    html! {
        <>
            <div ref={picture} class="chart" role="slider" tabindex="0" aria-label={props.name.clone()}
                aria-valuemin="0" aria-valuemax={last.to_string()} aria-valuenow={cursor.to_string()}
                aria-valuetext={&reading}
                {onkeydown} onpointerdown={&onpointer} onpointermove={onpointer}>
                <svg aria-hidden="true">
                    for (at, label) in &props.y_ticks {
                        <>
                            <line x1="0" x2="100%" y1={share(1.0 - at)} y2={share(1.0 - at)} />
                            <text class="y-tick" x="-6" y={share(1.0 - at)}>{ label }</text>
                        </>
                    }
                    for (at, label) in &props.x_ticks {
                        <text class="x-tick" x={share(*at)} y="100%" dy="16">{ label }</text>
                    }
                    <svg viewBox="0 0 100 100" preserveAspectRatio="none">{ props.children.clone() }</svg>
                    <line class="cursor" x1={cursor_x.clone()} x2={cursor_x} y1="0" y2="100%" />
                </svg>
            </div>
            <div class="chart-foot">
                <p class="reading" aria-hidden="true">{ &reading }</p>
                <button class="button quiet" type="button" aria-expanded={as_table.to_string()} onclick={toggle}>{ "As a table" }</button>
            </div>
            if *as_table {
                <TableView table={props.table.emit(())} name={props.name.clone()} />
            }
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_few() {
        let labels =
            |low, high| y_ticks(low, high, "%").into_iter().map(|(_, label)| label).collect::<Vec<_>>();
        assert_eq!(labels(0.0, 11.9), ["0%", "5%", "10%"]);
        assert_eq!(labels(0.0, 0.7), ["0%", "0.2%", "0.4%", "0.6%"]);
        assert_eq!(labels(-30.0, 100.0), ["0%", "50%", "100%"]);
    }
}
