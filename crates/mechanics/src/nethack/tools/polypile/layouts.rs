//! The same junk, laid out in other ways.

use super::input::SPREAD;
use crate::answer::{Answer, Block, Error, Figure, Item, Tone, Work};
use crate::param::Target;
use crate::text::format::{self, whole_percent};
use itertools::Itertools;
use zapwise_odds::{Chance, Odds};
use zapwise_rules::budget::{self, PileBudget};
use zapwise_rules::nethack::polymorph::{ALWAYS_REACHED, Golem, MOST_SQUARES, PileKey, Piling, Polypile};

/// Junk on some squares, and its odds.
#[derive(Clone)]
pub struct Layout {
    pub pile: Polypile,
    pub odds: Odds<PileKey>,
}

impl Layout {
    pub fn solve(pile: Polypile, preset: PileBudget, work: &mut Work) -> Result<Self, Error> {
        let piling = Piling::new(pile.clone());
        Ok(Self { odds: work.solve(piling.budget(preset), |budget| piling.odds(budget))?, pile })
    }

    pub fn squares(&self) -> usize {
        self.pile.squares.len()
    }

    pub fn got(&self) -> Chance {
        self.odds.chance(PileKey::Got)
    }

    pub fn golem(&self) -> Chance {
        // No trial is needed to know that there is none.
        if !self.pile.may_raise_golem() {
            return Chance::NEVER;
        }
        self.odds.get(PileKey::Golem).chance_of(Golem::None).opposite()
    }

    /// The average of a count: "1.4", or "≈1.4" if it is estimated.
    pub fn average(&self, key: PileKey) -> String {
        let measure = self.odds.get(key);
        let places = if measure.mean() < 1.0 { 2 } else { 1 };
        format::average(measure.mean(), places, measure.trials > 0)
    }

    pub fn target(&self) -> Target {
        Target::here().set(&SPREAD, &(self.squares() as i32))
    }

    /// Whether it gives more wanted items than another, by more than sampling could explain.
    fn beats(&self, other: &Self) -> bool {
        let [(ours, our_noise), (theirs, their_noise)] = [self, other].map(|layout| {
            let wanted = layout.odds.get(PileKey::Wanted);
            let mean = wanted.mean();
            let variance: f64 = wanted.outcomes.iter().map(|&(n, p)| p * (f64::from(n) - mean).powi(2)).sum();
            (mean, if wanted.trials > 0 { variance / f64::from(wanted.trials) } else { 0.0 })
        });
        ours - theirs > 3.0 * (our_noise + their_noise).sqrt() + 1e-9
    }

    fn row(&self, best: bool) -> Item {
        let each = format::range((self.pile.stacks() / self.squares()) as i32, self.pile.tallest() as i32);
        let title = match self.squares() {
            1 => "All on one square".into(),
            squares => format!("{each} on each of {squares} squares"),
        };
        let golem = match self.golem() {
            golem if golem == Chance::NEVER => "No golem".into(),
            golem => format!("A golem {}", whole_percent(golem)),
        };
        let reach = if self.squares() > ALWAYS_REACHED { " The beam may fall short." } else { "" };
        let is_after_something = !self.pile.wanted.is_empty();
        Item {
            title: title.into(),
            detail: format!("{golem}; you lose {} on average.{reach}", self.average(PileKey::Lost)).into(),
            figure: is_after_something.then(|| Figure::chance("you get it", self.got(), Tone::Win)),
            bar: is_after_something.then(|| (Tone::Win, self.got().yes)).into_iter().collect(),
            target: Some(self.target()),
            best,
            ..Item::default()
        }
    }
}

/// The layouts worth comparing with a pile's own: one square, all that are always reached, and the
/// fewest that rule out a golem, or else as many as can be reached.
pub fn others(pile: &Polypile, work: &mut Work) -> Result<Vec<Layout>, Error> {
    let safe = (ALWAYS_REACHED..=MOST_SQUARES).find(|&squares| !pile.spread(squares).may_raise_golem());
    let counts = [1, ALWAYS_REACHED, safe.unwrap_or(MOST_SQUARES)].map(|squares| squares.min(pile.stacks()));
    let counts = counts.into_iter().dedup().filter(|&squares| squares != pile.squares.len());
    counts.map(|squares| Layout::solve(pile.spread(squares), budget::PILE_ASIDE, work)).collect()
}

/// Spreading junk over the squares that are always reached costs nothing, and leaves less for a
/// golem to take. Another layout is advised only if it is as safe and sure, or plainly gives more.
pub fn advised<'a>(own: &'a Layout, others: &'a [Layout]) -> &'a Layout {
    let all = || others.iter().chain([own]);
    let sure =
        all().filter(|layout| layout.squares() <= ALWAYS_REACHED).max_by_key(|layout| layout.squares());
    let sure = sure.filter(|_| own.pile.may_raise_golem() || own.squares() > ALWAYS_REACHED).unwrap_or(own);
    all().fold(sure, |best, layout| if layout.beats(best) { layout } else { best })
}

pub fn list(own: &Layout, others: &[Layout], answer: &mut Answer) {
    if others.is_empty() {
        return;
    }
    let best = advised(own, others).squares();
    let layouts =
        others.iter().chain([own]).sorted_by_key(|layout| (layout.squares() != best, layout.squares()));
    answer
        .section("How to lay it out")
        .summarise("In a line, starting next to you")
        .add(Block::Rows(layouts.map(|layout| layout.row(layout.squares() == best)).collect()));
}
