//! What each wand is good for, and how it goes wrong: `data/nethack/spoiler/guides/`.

use super::amount::Amount;
use super::condition::Condition;
use super::probability::Probability;
use super::situation::Situation;
use super::switch::Switch;
use super::target::{TARGET, WandTarget};
use super::text::{Part, Piece, Style, Template, Word, prose};
use crate::answer::{Icon, Item, Rich, markup};
use crate::nethack::params;
use crate::param::Target;
use crate::prose::data;
use zapwise_rules::nethack::{Version, Wand};
use zapwise_rules::{Colour, Glyph};

static GUIDES: &[(Wand, Guide)] = data!("nethack/spoiler/guides");

pub struct Guide {
    lede: &'static [Part],
    uses: &'static [Use],
    dangers: &'static [Danger],
}

struct Use {
    condition: Condition,
    symbol: char,
    /// Without one, the symbol has the wand's own colour.
    colour: Option<Colour>,
    title: &'static str,
    text: &'static [Part],
}

struct Danger {
    condition: Condition,
    /// The start of its sentence.
    title: &'static str,
    text: &'static [Part],
    /// Where it is told in full.
    target: Option<WandTarget>,
    /// It can kill you whatever your hit points.
    fatal: bool,
}

/// A wand in one line, for any hero.
pub fn lede(version: Version, wand: Wand) -> Rich {
    Guide::of(wand).lede(&Situation { wand, ..Situation::general(version) }).into()
}

impl Guide {
    pub fn of(wand: Wand) -> &'static Self {
        GUIDES
            .iter()
            .find_map(|(named, guide)| (*named == wand).then_some(guide))
            .expect("each wand has a file")
    }

    /// The wand in one line.
    pub fn lede(&self, situation: &Situation) -> String {
        prose(self.lede, situation, Style::Brief)
    }

    pub fn uses(&self, situation: &Situation) -> Vec<Item> {
        let row = |entry: &Use| Item {
            icon: Some(match entry.colour {
                Some(colour) => Icon::Glyph(Glyph::new(entry.symbol, colour)),
                None => Icon::Symbol(entry.symbol, params::element(situation.wand)),
            }),
            title: entry.title.into(),
            detail: prose(entry.text, situation, Style::Brief).into(),
            ..Item::default()
        };
        self.uses.iter().filter(|entry| entry.condition.holds(situation)).map(row).collect()
    }

    /// Those that the player's switches do not rule out, the deadly ones first.
    pub fn dangers(&self, situation: &Situation) -> Vec<Item> {
        let apply = self.dangers.iter().filter(|danger| danger.condition.holds(situation));
        let mut rows: Vec<Item> = apply.map(|danger| danger.row(situation)).collect();
        rows.sort_by_key(|row| row.icon != Some(Icon::Deadly));
        rows
    }
}

impl Danger {
    fn row(&self, situation: &Situation) -> Item {
        let there = Situation { target: self.target.unwrap_or(situation.target), ..situation.exact() };
        let parts = self.text.iter().filter(|part| part.condition.holds(&there));
        let mut risks = parts.flat_map(|part| part.text.amounts()).filter_map(|amount| amount.fatal(&there));
        let deadly = self.fatal || risks.any(|chance| chance.yes >= markup::DEADLY);
        let link = |target| markup::link(self.title, &Target::here().set(&TARGET, &target));
        Item {
            icon: Some(if deadly { Icon::Deadly } else { Icon::Warning }),
            title: self.target.map_or(self.title.into(), link).into(),
            detail: prose(self.text, &there, Style::Brief).into(),
            ..Item::default()
        }
    }
}
