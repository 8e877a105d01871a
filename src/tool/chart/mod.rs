//! SVG charts, and the frame that they share: axes, a cursor and a table.
//!
//! Shapes are drawn on a square of [`SIZE`] units that stretches with its card. Text is placed
//! by percentages, and so keeps its size.

mod bins;
mod distribution;
mod plot;

pub use distribution::distribution;
pub use plot::{plot, waterfall};

use super::Page;
use super::section::fold;
use super::table::scrolling;
use crate::browser;
use crate::ui::{Act, El, el, group, text};
use zapwise_mechanics::answer::format::decimal;
use zapwise_mechanics::fill;

const SIZE: f64 = 1000.0;

/// A share of the picture's width or height, in its own units.
fn units(share: f64) -> i32 {
    (share * SIZE + 0.5) as i32
}

fn percent(share: f64) -> String {
    decimal(share * 100.0, 1) + "%"
}

/// A round distance between the labels of an axis of whole numbers.
fn tick_spacing(span: f64) -> i32 {
    (round_step(span, 7.0).max(1.0) + 0.5) as i32
}

/// The least of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that divides `span` into at most `most` parts.
fn round_step(span: f64, most: f64) -> f64 {
    let mut step = 1e-9;
    for turn in 0..60 {
        if span <= step * most {
            break;
        }
        step *= if turn % 3 == 1 { 2.5 } else { 2.0 };
    }
    step
}

/// Text at a place in the picture; `y` is 0 at the foot and 1 at the top.
fn label(spec: &'static str, words: String, x: f64, y: f64) -> El {
    text(spec, words).attr("x", percent(x)).attr("y", percent(1.0 - y))
}

/// The steps of an SVG path, with `y` as in [`label`].
#[derive(Default)]
struct Path(String);

impl Path {
    /// Draws on to a point, or starts at it.
    fn to(&mut self, x: f64, y: f64) {
        self.step(if self.0.is_empty() { "M" } else { "L" }, x, y);
    }

    fn segment(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.step("M", from.0, from.1);
        self.to(to.0, to.1);
    }

    fn bar(&mut self, left: f64, right: f64, height: f64) {
        self.segment((left, 0.0), (left, height));
        self.to(right, height);
        self.to(right, 0.0);
    }

    fn step(&mut self, pen: &str, x: f64, y: f64) {
        self.0 += &fill!("{}{} {}", pen, units(x), units(1.0 - y));
    }

    fn draw(self, class: &str) -> El {
        el("path").attr("class", class).attr("d", self.0)
    }

    /// Draws it in one of the six styles that tell lines apart.
    fn line(self, style: usize) -> El {
        self.draw(&fill!("line s{}", style % 6))
    }
}

/// A dashed line from the foot of the picture to its top.
fn rule(x: f64) -> El {
    let mut path = Path::default();
    path.segment((x, 0.0), (x, 1.0));
    path.draw("rule")
}

/// A sample of a line's style, and its name.
fn key(style: usize, name: &str) -> El {
    el("span").child(el("svg.key[aria-hidden=true]").child(Path("M0 4H22".into()).line(style))).text(name)
}

/// A horizontal bar in a table cell, from one share of its width to another, with a line
/// at `zero` if that is not its left edge.
fn meter(class: &str, from: f64, to: f64, zero: f64) -> El {
    let bar = el("rect").attr("class", class).with("[height=100%][rx=2]");
    let bar = bar.attr("x", percent(from.min(to))).attr("width", percent((to - from).abs().max(0.01)));
    let x = percent(zero);
    let axis = (zero > 0.0).then(|| el("line").attr("x1", &x).attr("x2", &x).with("[y1=-100%][y2=200%]"));
    el("td.bar").child(el("svg.meter[aria-hidden=true]").maybe(axis).child(bar))
}

/// A picture of `count` columns, each of which can be read by touch, mouse or keyboard.
struct Picture<'a> {
    id: String,
    name: &'a str,
    count: usize,
    /// The values at the foot and the top, and what follows them on the axis.
    low: f64,
    high: f64,
    unit: &'a str,
    shapes: El,
    labels: El,
    /// The column to read when none has been chosen.
    usual: usize,
    keys: El,
    read: &'a dyn Fn(usize) -> String,
    /// Its figures, drawn only once they are asked for.
    table: &'a dyn Fn() -> El,
}

impl Picture<'_> {
    fn draw(mut self, page: &Page) -> El {
        let chosen = page.widgets.get(&self.id).at;
        let at = chosen.unwrap_or(self.usual).min(self.count - 1);
        let (reading, count) = ((self.read)(at), self.count as f64);
        let spacing = round_step(self.high - self.low, 5.0);
        let (mut grid, mut value) = (Path::default(), (self.low / spacing - 1e-6).ceil() * spacing);
        while value <= self.high + spacing * 1e-6 {
            let y = (value - self.low) / (self.high - self.low);
            grid.segment((0.0, y), (1.0, y));
            self.labels.push(label("text.y", decimal(value, 3) + self.unit, 0.0, y));
            value += spacing;
        }
        let mut cursor = Path::default();
        cursor.bar(at as f64 / count, (at + 1) as f64 / count, 1.0);
        let shapes = el("svg[viewBox=0 0 1000 1000][preserveAspectRatio=none]")
            .child(grid.draw("grid"))
            .child(cursor.draw("cursor"))
            .child(self.shapes);

        let picture = el("svg.chart")
            .attr("id", &self.id)
            .with("[role=slider][tabindex=0]")
            .attr("aria-label", self.name)
            .with("[aria-valuemin=0]")
            .attr("aria-valuemax", fill!("{}", self.count - 1))
            .attr("aria-valuenow", fill!("{}", at))
            .attr("aria-valuetext", &reading)
            .about(&self.id)
            .numbered(self.count as i32)
            .on("pointerdown", point)
            .on("pointermove", point)
            .on("keydown", press);
        let table = || scrolling("div.scroll tall", self.name).child((self.table)());
        group()
            .child(picture.child(shapes).child(self.labels))
            .child(text("p.readout", reading))
            .child(self.keys)
            .child(fold(page, &self.id, "details", text("summary", "Table"), &table))
    }
}

fn point(page: &mut Page, act: &Act) {
    let Some(frame) = browser::element(act.name).map(|picture| picture.get_bounding_client_rect()) else {
        return;
    };
    let share = (f64::from(act.pointer().client_x()) - frame.left()) / frame.width();
    let at = Some((share * f64::from(act.number)) as usize);
    if std::mem::replace(&mut page.widgets.get_mut(act.name).at, at) == at {
        page.nothing_changed();
    }
}

fn press(page: &mut Page, act: &Act) {
    let now = act.input().get_attribute("aria-valuenow").and_then(|now| now.parse().ok()).unwrap_or(0);
    let next: i32 = match act.key().as_str() {
        "ArrowRight" | "ArrowUp" => now + 1,
        "ArrowLeft" | "ArrowDown" => now - 1,
        "Home" => 0,
        "End" => act.number,
        _ => return,
    };
    act.event.prevent_default();
    page.widgets.get_mut(act.name).at = Some(next.max(0) as usize);
}
