//! The `{figures}` in the spoiler's texts. Those that a rule also uses are named, and come from
//! its constants; the others are written where they stand, as `{2d4 letters}` or `{7-66 rocks}`.

use super::inputs::{AC, CHARGES, CON, LUCK, STACKS};
use super::{Situation, Target};
use crate::answer::{Text, format};
use crate::fill;
use crate::nethack::dice::{self, D};
use crate::nethack::engrave::{self, Setting};
use crate::nethack::monster::Species;
use crate::nethack::self_zap;
use crate::nethack::{Version, Wand, appearance, charges, items, price};
use crate::odds::Chance;
use crate::pieces;

/// `{name kind}`, with the words that lead up to it. After a text's last figure, the name is empty.
pub struct Figure {
    words: &'static str,
    pub name: &'static str,
    /// The unit or kind of an amount, `chance`, or what a word is about.
    pub kind: &'static str,
}

impl Figure {
    /// Whether it is a number of something, and neither a word nor a chance.
    pub fn is_amount(&self) -> bool {
        !self.kind.is_empty() && self.kind != "chance" && !is_one_of("pack share fresh full die", self.name)
    }
}

pub fn is_one_of(words: &str, word: &str) -> bool {
    pieces::position(words, word).is_some()
}

pub fn number(text: &str) -> i32 {
    debug_assert!(text.parse::<i32>().is_ok(), "{text} is no figure");
    text.parse().unwrap_or(0)
}

pub fn split(text: &'static str) -> Vec<Figure> {
    let mut figures = Vec::new();
    for &piece in &pieces::split(text, '}') {
        let (words, figure) = pieces::cut(piece, '{');
        let (name, kind) = pieces::cut(figure, ' ');
        figures.push(Figure { words, name, kind });
    }
    figures
}

impl Situation<'_> {
    /// A chance by its name, or as a fraction.
    pub fn chance(&self, name: &str) -> Chance {
        let input = |param| self.question.number(param);
        match name {
            "" => Chance::ALWAYS,
            "ray-miss" => dice::ray_hits(input(&AC), 0).opposite(),
            "strike-miss" => dice::striking_hits(input(&AC)).opposite(),
            "system-shock" => dice::SYSTEM_SHOCK,
            "new-self" => dice::NEW_SELF,
            "were" if self.version == Version::V500 => Chance::ALWAYS,
            "were" => dice::WERE_REVERTS,
            "rider" => dice::RIDER_RETURNS,
            "off-wall" => dice::ray_reverses(self.version, false),
            "off-rock" => dice::ray_reverses(self.version, true),
            "wrest" => charges::WRESTS,
            "backfire" => charges::BACKFIRES,
            "no-direction" => charges::asks_direction(Wand::Nothing, self.version).opposite(),
            "low-offer" => price::LOW_OFFER,
            "worn" => items::WORN_PROTECTS,
            "floor-burn" => Chance::of(98, 100).and(items::ITEM_LOST),
            "shock" => self_zap::shock(input(&CON)),
            "golem" => Chance::of(1, 45 + input(&LUCK)),
            "hole" => Chance::of(input(&CHARGES) - 3, input(&CHARGES)),
            _ => {
                let (ways, total) = pieces::cut(name, '/');
                Chance::of(number(ways), number(total))
            }
        }
    }

    /// A text with its figures worked out.
    pub fn fill(&self, text: &'static str) -> String {
        let mut filled = String::new();
        for figure in &split(text) {
            filled += figure.words;
            if !figure.name.is_empty() {
                if figure.is_amount() { self.describe(figure) } else { self.word(figure) }
                    .append_to(&mut filled);
            }
        }
        filled
    }

    fn word(&self, &Figure { name, kind, .. }: &Figure) -> String {
        let (version, named) = (self.version, Wand::from_slug(kind));
        let aimed = charges::asks_direction(named, version).possible();
        let range = |(low, high)| format::range(low, high);
        match name {
            _ if kind == "chance" => format::percent(self.chance(name)),
            "wand" => self.wand.name(),
            "charges" => format::plural(self.question.number(&CHARGES), "charge"),
            "pack" => self.losses(kind == "hero"),
            "share" => format::percent(Chance::of(named.per_thousand(version), 1000)),
            "fresh" => range(charges::fresh(named, version, aimed)),
            "full" => range(charges::full(named, version, aimed)),
            "die" => D(1, charges::blast(named, 1).1).into_string(),
            "looks" => appearance::looks(version).len().into_string(),
            "forms" => Species::polymorph_forms(version).into_string(),
            _ => self.own_word(name).into(),
        }
    }

    /// A word that each wand has its own of.
    fn own_word(&self, name: &str) -> &'static str {
        let (explosion, resistance) = match self.wand {
            Wand::Fire => ("fireball", "fire resistance"),
            Wand::Cold => ("ball of cold", "cold resistance"),
            Wand::Lightning => ("ball of lightning", "shock resistance"),
            Wand::Death => ("death field", "magic resistance"),
            Wand::Sleep => ("magical blast", "sleep resistance"),
            _ => ("magical blast", "magic resistance"),
        };
        match name {
            "bolt" => self.wand.ray_name(),
            "explosion" => explosion,
            "resistance" => resistance,
            "slug" => self.wand.slug(),
            _ => {
                debug_assert_eq!(name, "engraved");
                engrave::message(self.wand, self.version, Setting { blind: self.is("blind"), bare: true })
            }
        }
    }

    fn losses(&self, hero: bool) -> String {
        let roll = match self.target {
            Target::Yourself => "self",
            Target::Break => "blast",
            _ => "ray",
        };
        let hit = items::Hit {
            version: self.version,
            wand: self.wand,
            ray: roll == "ray",
            damage: &self.dist(roll),
            stacks: if hero { self.question.number(&STACKS) } else { 1 },
            worn: hero && self.is("worn-resistance"),
        };
        let at_most = hit.version == Version::V500 && !hero || hit.ray && hit.wand == Wand::Fire;
        fill!("Carried items are destroyed{}: {}.", if at_most { ", at most" } else { "" }, hit.in_words())
    }
}
