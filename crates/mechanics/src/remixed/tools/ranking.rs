//! Wands ranked against one mob.

use super::outcome::{Outcome, zaps_needed};
use crate::answer::{Answer, Block, Error, Item, Tone, Work};
use crate::param::Target;
use crate::remixed::params::Power;
use crate::remixed::words;
use crate::text::format::capital;
use itertools::Itertools;
use zapwise_rules::remixed::{Wand, Zap};

/// What a wand is good for here, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Kills,
    /// It kills only because of a wall that the player may not have.
    NeedsWall,
    HurtsHero,
    Hinders,
    Useless,
}

struct Entry {
    wand: Wand,
    class: Class,
    needed: Option<f64>,
    item: Item,
}

/// One zap of each of some wands, in the same place.
pub struct Ranking<'a> {
    /// Its wand, level and number of zaps are replaced.
    pub setting: Zap,
    pub wall_given: bool,
    pub wands: Vec<(Wand, Power)>,
    /// Where a wand's row leads.
    pub target: &'a dyn Fn(Wand, Power) -> Target,
}

impl Ranking<'_> {
    /// Adds a section with a row for each wand, the fewest zaps first. Gives the best, if any kills
    /// without risk.
    pub fn add_to(&self, answer: &mut Answer, title: &str, work: &mut Work) -> Result<Option<Wand>, Error> {
        let mut entries: Vec<Entry> =
            self.wands.iter().map(|&(wand, power)| self.entry(wand, power, work)).try_collect()?;
        let needed = |entry: &Entry| entry.needed.unwrap_or(f64::INFINITY);
        entries.sort_by(|a, b| a.class.cmp(&b.class).then(needed(a).total_cmp(&needed(b))));
        let best = entries.first_mut().filter(|best| best.class == Class::Kills).map(|best| {
            best.item.best = true;
            best.wand
        });
        let rows = entries.into_iter().map(|entry| entry.item).collect_vec();
        let keys = [(Tone::Win, "Its hit points that one zap takes"), (Tone::Away, "Time or room gained")];
        let burns = self.wands.iter().any(|&(wand, _)| wand == Wand::Firebolt);
        let place = if burns { format!(", at depth {}", self.setting.mob.depth) } else { String::new() };
        let section =
            answer.section(title).summarise(format!("By the mean zaps in a row that kill it{place}."));
        section.add(Block::legend(&rows, keys)).add(Block::Rows(rows));
        Ok(best)
    }

    fn entry(&self, wand: Wand, power: Power, work: &mut Work) -> Result<Entry, Error> {
        let outcome = Outcome::solve(Zap { wand, level: power.level(), zaps: 1, ..self.setting }, work)?;
        let needed = zaps_needed(&outcome.zap, work)?;
        let needs_wall = !self.wall_given && outcome.zap.harmless_wall().is_some();
        let class = match needed {
            None if outcome.does_nothing() => Class::Useless,
            None => Class::Hinders,
            Some(_) if outcome.odds.hero.hurt.possible() => Class::HurtsHero,
            Some(_) if needs_wall => Class::NeedsWall,
            Some(_) => Class::Kills,
        };
        let mut item = Item {
            icon: Some(words::wand_icon(wand)),
            title: format!("{} +{}", capital(words::wand_name(wand)), power.upgrades).into(),
            target: Some((self.target)(wand, power)),
            ..outcome.item(needed)
        };
        if let Some(in_a_row) = needed.filter(|&zaps| zaps >= 2.0) {
            work.spend(outcome.zap.cost_of_burning_out())?;
            if let Some(fewer) = outcome.zap.mean_needed_burning_out().filter(|zaps| in_a_row - zaps >= 0.5) {
                item.detail.push(format!("Let each burn out, and it takes {}.", words::zaps(fewer)));
            }
        }
        if needs_wall && needed.is_some() {
            item.detail.push("Only with its back to a wall.");
        }
        Ok(Entry { wand, class, needed, item })
    }
}
