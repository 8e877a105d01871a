//! A mark for each roll.

use super::playback::Moment;
use yew::prelude::*;
use zapwise_mechanics::answer::{Scene, Side};
use zapwise_mechanics::rules::HERO;
use zapwise_mechanics::text::format::plural;

/// The marks in view; earlier ones are still counted.
const SHOWN: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    killed: bool,
    hurt: bool,
    died: bool,
}

impl Mark {
    pub fn of(end: &Moment, scene: Option<&Scene>) -> Self {
        let mut hostiles =
            scene.iter().flat_map(|scene| &scene.creatures).filter(|creature| creature.side == Side::Hostile);
        Self {
            killed: hostiles
                .any(|creature| end.creatures.get(&creature.id).is_some_and(|condition| condition.dead)),
            hurt: end.creatures.get(&HERO).is_some_and(|hero| hero.blows.iter().any(|&amount| amount > 0)),
            died: end.hero_is_dead(),
        }
    }
}

/// "6 kills in 7, hurt once".
fn summary(marks: &[Mark]) -> String {
    let count = |has: fn(&Mark) -> bool| marks.iter().filter(|mark| has(mark)).count() as i32;
    let times = |what: &str, count: i32| match count {
        0 => String::new(),
        1 => format!(", {what} once"),
        _ => format!(", {what} {count} times"),
    };
    let rolls = match count(|mark| mark.killed) {
        0 => plural(marks.len() as i32, "roll"),
        kills => format!("{} in {}", plural(kills, "kill"), marks.len()),
    };
    rolls + &times("hurt", count(|mark| mark.hurt && !mark.died)) + &times("died", count(|mark| mark.died))
}

pub fn draw(marks: &[Mark]) -> Html {
    let mark = |mark: &Mark| {
        let class = match mark {
            Mark { died: true, .. } => Some("is-danger"),
            Mark { hurt: true, .. } => Some("is-hurt"),
            Mark { killed, .. } => killed.then_some("is-win"),
        };
        html! { <span class={classes!(class)}>{ if mark.killed { "†" } else { "·" } }</span> }
    };
    html! {
        <p class="tally">
            if !marks.is_empty() {
                <span class="tally-marks" aria-hidden="true">{ for marks[marks.len().saturating_sub(SHOWN)..].iter().map(mark) }</span>
                <span>{ summary(marks) }</span>
            }
        </p>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_counts_a_death_apart_from_wounds() {
        let mark = |killed, hurt, died| Mark { killed, hurt, died };
        let marks = [mark(true, false, false), mark(true, true, false), mark(false, true, true)];
        assert_eq!(summary(&marks), "2 kills in 3, hurt once, died once");
        assert_eq!(summary(&[mark(false, false, false)]), "1 roll");
    }
}
