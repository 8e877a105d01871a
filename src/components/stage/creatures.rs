//! Creatures, with their hit points and what becomes of them.

use super::camera::{CELL, centre};
use super::playback::Condition;
use crate::components::icon::{colour_class, tone_class};
use yew::prelude::*;
use zapwise_mechanics::answer::{Creature, Figure, Scene, Side};
use zapwise_mechanics::text::format;

const BAR_WIDTH: f64 = 44.0;
/// The width of a letter of a tag, near enough.
const LETTER: f64 = 8.0;
/// The width of "10 to 80 HP", and the least space between two creatures' labels.
const HEALTH_WIDTH: f64 = 70.0;
const LABEL_GAP: f64 = 4.0;
/// The letters of a name that fit on a square.
const NAME_LETTERS: usize = 7;

/// How much there is room to say about a creature.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    None,
    /// Its bar, and its figure without words.
    Short,
    /// At a scale, and shifted sideways to keep clear of a neighbour's.
    Full {
        scale: f64,
        shift: f64,
    },
}

impl Labels {
    pub fn room_for(creature: &Creature, all: &[Creature], scale: f64) -> Self {
        let reach = (2.4 * scale).ceil() as i32;
        let offset =
            |other: &Creature| (other.square.x - creature.square.x, other.square.y - creature.square.y);
        let others = all.iter().filter(|other| other.id != creature.id).map(offset);
        let near: Vec<(i32, i32)> = others.filter(|(dx, dy)| dx.abs() < reach && dy.abs() < 2).collect();
        match near[..] {
            [] => Self::Full { scale, shift: 0.0 },
            [(dx, 0)] if all.len() == 2 => Self::Full { scale, shift: -f64::from(dx.signum()) },
            _ => match scale_between_neighbours(creature, all).min(scale) {
                scale if scale >= 1.0 => Self::Full { scale, shift: 0.0 },
                _ => Self::Short,
            },
        }
    }
}

/// The largest scale at which a creature's labels keep clear of those beside it.
fn scale_between_neighbours(creature: &Creature, all: &[Creature]) -> f64 {
    let width = |creature: &Creature| creature.fate.as_ref().map_or(0.0, tag_width).max(HEALTH_WIDTH);
    let beside =
        |other: &&Creature| other.id != creature.id && (other.square.y - creature.square.y).abs() < 2;
    let fit = |other: &Creature| {
        let space = f64::from((other.square.x - creature.square.x).abs()) * CELL - LABEL_GAP;
        2.0 * space / (width(creature) + width(other))
    };
    all.iter().filter(beside).map(fit).fold(f64::INFINITY, f64::min)
}

fn tag_width(fate: &Figure) -> f64 {
    (fate.label.chars().count() + fate.value.compact().chars().count()) as f64 * LETTER + 22.0
}

/// `condition` is its state in a roll; without one, it is shown with its odds.
pub fn draw(creature: &Creature, condition: Option<&Condition>, labels: Labels) -> Html {
    let (x, y) = centre(condition.and_then(|condition| condition.square).unwrap_or(creature.square));
    let class = classes!(
        "actor",
        (creature.side == Side::Hero).then_some("you"),
        (creature.side == Side::Friendly).then_some("friend"),
        condition.is_some_and(|condition| condition.dead).then_some("dead"),
        condition.is_some_and(|condition| condition.gone).then_some("gone"),
    );
    let hits = condition.map_or(0, |condition| condition.hits);
    html! {
        <g key={creature.id.0} {class} transform={format!("translate({x} {y})")}>
            if creature.glyph.is_some() {
                <circle class="creature-shade" r="19" />
            } else {
                // Low, so that water and arcs show around it.
                <rect class="creature-shade" x="-22" y="-9" width="44" height="18" rx="9" />
            }
            // A new key replays the flash for each hit.
            <g>{ for [html! { <g key={hits} class={classes!("body", (hits > 0).then_some("struck"))}>{ body(creature) }</g> }] }</g>
            if labels != Labels::None {
                { health(creature, condition, labels) }
                { creature.fate.as_ref().filter(|_| condition.is_none()).map(|fate| tag(fate, labels)) }
            }
            <g>
                for amount in condition.iter().flat_map(|condition| &condition.blows) {
                    <text class="damage" y="-14">{ format::signed(-amount) }</text>
                }
            </g>
        </g>
    }
}

fn body(creature: &Creature) -> Html {
    match creature.glyph {
        Some(glyph) => {
            html! { <text class={classes!("creature", colour_class(glyph.colour))} y="-2">{ glyph.symbol }</text> }
        }
        None => {
            let last_word = creature.name.rsplit(' ').next().unwrap_or_default();
            html! { <text class="creature named">{ last_word.chars().take(NAME_LETTERS).collect::<String>() }</text> }
        }
    }
}

/// Moves a label of this width aside, so that it ends at the edge of its creature's square.
fn aside(labels: Labels, width: f64, y: f64) -> String {
    let Labels::Full { scale, shift } = labels else { return format!("translate(0 {y})") };
    let x = shift * (width * scale / 2.0 - 22.0).max(0.0);
    format!("translate({x:.0} {:.0}) scale({scale:.2})", y + y.signum() * 12.0 * (scale - 1.0))
}

fn health(creature: &Creature, condition: Option<&Condition>, labels: Labels) -> Html {
    let (sure, maybe, words) = match (condition.and_then(|condition| condition.hp), creature.hp) {
        // The hit points that stand in for unknown ones are not the player's.
        (Some(_), None) if creature.side == Side::Hero => return Html::default(),
        (Some((left, full)), _) => (f64::from(left) / f64::from(full), 0.0, format!("{left} of {full} HP")),
        // In a crowd, a full bar says nothing until a roll drains it.
        (None, Some((least, most))) if least == most && labels == Labels::Short => return Html::default(),
        (None, Some((least, most))) => {
            (f64::from(least) / f64::from(most), 1.0, format!("{} HP", format::range(least, most)))
        }
        (None, None) => return Html::default(),
    };
    let bar = |class: &'static str, share: f64| {
        html! { <rect {class} x={(-BAR_WIDTH / 2.0).to_string()} width={format!("{:.1}", share.min(1.0) * BAR_WIDTH)} height="5" /> }
    };
    let full = labels != Labels::Short;
    html! {
        <>
            <g transform={if full { "translate(0 -32)" } else { "translate(0 -23) scale(.9 .7)" }}>
                { bar("health-track", 1.0) }{ bar("health-maybe", maybe) }{ bar("health-sure", sure) }
            </g>
            if full {
                <text class="map-note" transform={aside(labels, words.len() as f64 * 6.4, -44.0)}>{ words }</text>
            }
        </>
    }
}

fn tag(fate: &Figure, labels: Labels) -> Html {
    let value = fate.value.compact();
    let tone = tone_class(fate.shown_tone());
    if labels == Labels::Short {
        return html! { <text class={classes!("short-tag", tone)} y="17">{ value }</text> };
    }
    let width = tag_width(fate);
    html! {
        <g class={classes!("tag", tone)} transform={aside(labels, width, 50.0)}>
            <rect x={format!("{:.0}", -width / 2.0)} y="-14" width={format!("{width:.0}")} height="28" rx="6" />
            <text>{ &fate.label }{ " " }<tspan>{ value }</tspan></text>
        </g>
    }
}

/// The scene in words, for a screen reader.
pub fn describe(scene: &Scene) -> String {
    let hero = scene.creatures.iter().find(|creature| creature.side == Side::Hero).map(|hero| hero.square);
    let sentence = |creature: &Creature| {
        let away = hero.map(|hero| hero.distance(creature.square)).filter(|&squares| squares > 0);
        let place =
            away.map(|squares| format!(", {} away", format::plural(squares, "square"))).unwrap_or_default();
        let fate =
            creature.fate.as_ref().map(|fate| format!(": {} {}", fate.label, fate.value)).unwrap_or_default();
        format!("{}{place}{fate}.", format::capital(&creature.name))
    };
    scene.creatures.iter().map(sentence).collect::<Vec<_>>().join(" ")
}
