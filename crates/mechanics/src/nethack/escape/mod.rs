//! What `escape/`, `advise/` and the reference pages share about getting away.

pub mod params;
pub(crate) mod words;

use crate::answer::{self, Figure, Item, Tone, Work};
use crate::param::Target;
use crate::text::format::capital;
use params::{ACTION, Action, PLACE, STYLUS};
use zapwise_odds::OutOfBudget;
use zapwise_rules::budget;
use zapwise_rules::nethack::escape::{Escape, EscapeKey, LevelKind, Situation, Way};

/// The page for one try of a way.
pub(crate) fn page(way: Way) -> Target {
    let page = Target::page("escape").set(&ACTION, &Action::of(way));
    match (way, way.wand()) {
        (Way::Elbereth(_), Some(wand)) => page.set(&STYLUS, &wand),
        _ => page,
    }
}

/// The usual reply to "Where are you?".
pub(crate) fn ordinary_level() -> answer::Action {
    answer::Action {
        label: "On an ordinary level".into(),
        target: Target::here().set(&PLACE, &LevelKind::Ordinary),
    }
}

/// The odds of one try with a good wand, as a row that leads to its page.
pub(crate) fn row(
    situation: &Situation,
    way: Way,
    distance: i32,
    work: &mut Work,
) -> Result<Item, OutOfBudget> {
    let odds = work.measure(&Escape::new(situation.clone(), way, distance), budget::ESCAPE)?;
    let works = odds.chance(EscapeKey::goal(way));
    let obstacle = situation.obstacle(way, distance).map(words::reason);
    let remark = obstacle.or_else(|| words::drawback(situation, way).map(Into::into));
    Ok(Item {
        icon: Some(words::icon(way)),
        title: words::title(way).into(),
        detail: remark.map(|remark| format!("{}.", capital(remark)).into()).unwrap_or_default(),
        figure: Some(Figure::chance(words::result(way), works, Tone::Away)),
        bar: [(Tone::Away, works.yes), (Tone::Neutral, works.no)]
            .into_iter()
            .filter(|part| part.1 > 0.0)
            .collect(),
        target: Some(page(way)),
        best: false,
    })
}
