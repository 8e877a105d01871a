//! The `{figures}` in the spoiler's texts. Those that a rule also uses are named, and come from
//! its constants; the others are written where they stand, as `{2d4 letters}` or `{7-66 rocks}`.

use super::condition::{Facts, fact};
use super::situation::{AC, CHARGES, CON, HP, LUCK, ROLE, STACKS};
use super::{Situation, Target};
use crate::answer::{format, markup};
use crate::fill;
use crate::nethack::dice::{self, D};
use crate::nethack::engrave::{self, Setting};
use crate::nethack::monster::Species;
use crate::nethack::self_zap;
use crate::nethack::{Version, Wand, appearance, charges, items, price};
use crate::odds::{Chance, Dist, Measure, Shape};

/// What a broken wand's blast does for each charge (`apply.c:do_break_wand`).
const BLAST_PER_CHARGE: i32 = 4;
/// What the blast is divided by for the hero of these roles (`explode.c:explode`).
const BLAST_DIVISORS: [(&str, i32); 5] =
    [("healer", 2), ("knight", 2), ("monk", 5), ("priest", 5), ("wizard", 5)];

/// A random amount.
pub struct Amount {
    pub dist: Dist,
    /// `6d6 halved`; empty if the range says it all.
    dice: String,
    unit: &'static str,
}

fn number(text: &str) -> i32 {
    debug_assert!(text.parse::<i32>().is_ok(), "{text} is no figure");
    text.parse().unwrap_or(0)
}

/// The name and unit of each figure in a text.
pub fn figures_in(text: &'static str) -> Vec<(&'static str, &'static str)> {
    text.split(['{', '}'])
        .skip(1)
        .step_by(2)
        .map(|figure| figure.split_once(' ').unwrap_or((figure, "")))
        .collect()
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
                let (ways, total) = name.split_once('/').unwrap_or((name, ""));
                Chance::of(number(ways), number(total))
            }
        }
    }

    fn roll(&self, name: &str) -> (Dist, String) {
        let charges = || self.question.number(&CHARGES);
        let even = |(low, high)| (Dist::uniform(low, high), String::new());
        let roll = match name {
            "ray" if self.wand == Wand::MagicMissile => dice::MISSILE,
            "ray" => dice::BOLT,
            "self" => self_zap::damage(self.wand).unwrap_or(dice::SELF_BOLT),
            "striking" => dice::STRIKING,
            "turning" => dice::TURNING,
            "cold-bonus" => dice::COLD_BONUS,
            "sleep" => dice::SLEEP,
            "self-sleep" => dice::SELF_SLEEP,
            "monster-blind" => dice::MONSTER_BLINDNESS,
            "ray-blind" => dice::HERO_BLINDNESS,
            "self-blind" => dice::SELF_BLINDNESS,
            "shock" => dice::SELF_SHOCK,
            "flash" => engrave::FLASH_BLINDNESS,
            "burst" => items::burst(self.wand),
            "fire-bonus" => return even((dice::FIRE_BONUS, dice::FIRE_BONUS)),
            "per-stack" => return even((items::DAMAGE_PER_STACK, items::DAMAGE_PER_STACK)),
            "ray-range" => return even((dice::RAY_RANGE.low, dice::RAY_RANGE.high)),
            "beam-range" => return even((dice::BEAM_RANGE.low, dice::BEAM_RANGE.high)),
            "invisible" => return even(dice::INVISIBLE_TURNS),
            "haste" => return even(dice::FAST_TURNS),
            "stasis" => return even(dice::STASIS_TURNS),
            "trap" => return (D(3, 6).dist().plus(&Dist::constant(20)), String::new()),
            "blast" => return (self.blast(charges()), String::new()),
            _ => match name.split_once('d') {
                Some(("C", sides)) => D(charges(), number(sides)),
                Some(("N", sides)) => D(charges() + 1, number(sides)),
                Some((count, sides)) => D(number(count), number(sides)),
                None => {
                    let (low, high) = name.split_once('-').unwrap_or((name, ""));
                    return even((number(low), number(high)));
                }
            },
        };
        (roll.dist(), if roll.0 > 1 { fill!("{}", roll) } else { String::new() })
    }

    fn blast(&self, charges: i32) -> Dist {
        let base = charges * BLAST_PER_CHARGE;
        match self.wand {
            Wand::Death | Wand::Lightning => Dist::constant(4 * base),
            Wand::Fire | Wand::Cold => Dist::constant(2 * base),
            Wand::MagicMissile => Dist::constant(base),
            Wand::Striking => {
                let mut blast = Dist::default();
                for (most, weight) in self.roll("Nd6").0.iter() {
                    blast.mix(weight, &Dist::uniform(1, most));
                }
                blast
            }
            _ => Dist::uniform(1, base),
        }
    }

    /// The switch that halves or doubles amounts of this unit here; empty if there is none.
    fn modifier(&self, unit: &str) -> &'static str {
        match unit {
            "spell" if self.version > Version::V343 || self.target == Target::Zapped => "half-spell-damage",
            "physical" if self.version > Version::V343 => "half-physical-damage",
            "mirror" => "magic-mirror",
            _ => "",
        }
    }

    pub(super) fn switches_in_figures(&self, text: &'static str) -> Facts {
        let mut switches = 0;
        for (_, unit) in figures_in(text) {
            switches |= if self.modifier(unit).is_empty() { 0 } else { fact(self.modifier(unit)) };
        }
        switches
    }

    /// The amount that a figure stands for; `None` if it is a word or a chance.
    pub fn amount(&self, name: &str, kind: &'static str) -> Option<Amount> {
        (!["", "chance"].contains(&kind) && !["pack", "share", "fresh", "full", "die"].contains(&name))
            .then_some(())?;
        let (mut dist, mut dice) = self.roll(name);
        let modified = !self.modifier(kind).is_empty() && self.is(self.modifier(kind));
        let role = BLAST_DIVISORS.iter().find(|role| role.0 == self.question.text(&ROLE));
        let (change, how): (&dyn Fn(i32) -> i32, _) = match kind {
            "mirror" if modified => (&|value| 2 * value, " doubled"),
            _ if modified => (&|value| (value + 1) / 2, " halved"),
            "role" => (&|value| value / role.map_or(1, |role| role.1), ""),
            "slumber" if dist.max() > dice::SLEEP_LIMIT => (&|value| value.min(dice::SLEEP_LIMIT), " capped"),
            "mend" if self.wand == Wand::Lightning => {
                let round_up = if self.version == Version::V343 { 0 } else { 5 };
                (&move |value| (value + round_up) / 6, " ÷ 6")
            }
            _ => (&|value| value, ""),
        };
        dist = dist.map(change);
        if !dice.is_empty() {
            dice += how;
        }
        let unit = match kind {
            "spell" | "physical" | "harm" | "role" | "mirror" => "damage",
            "slumber" => "turns",
            "mend" => "hit points",
            _ => kind,
        };
        Some(Amount { dist, dice, unit })
    }

    /// A text with its figures worked out.
    pub fn fill(&self, text: &'static str) -> String {
        let mut filled = String::new();
        let mut figures = figures_in(text).into_iter();
        for words in text.split(['{', '}']).step_by(2) {
            filled += words;
            if let Some((name, unit)) = figures.next() {
                filled += &self
                    .amount(name, unit)
                    .map_or_else(|| self.word(name, unit), |amount| self.describe(&amount, unit));
            }
        }
        filled
    }

    /// `6 to 36 damage (6d6, mean 21)`, with what would change it and the chance that it is fatal.
    fn describe(&self, amount: &Amount, kind: &str) -> String {
        let (measure, mut asides) = (amount.measure(), Vec::new());
        if !amount.dice.is_empty() {
            asides.push(fill!("{}, mean {}", &amount.dice, format::mean(&measure)));
        }
        let modifier = self.modifier(kind);
        if !modifier.is_empty() && self.open & fact(modifier) != 0 {
            asides.push(match kind {
                "mirror" => "double for a Knight with the Magic Mirror".into(),
                _ => modifier.replace('-', " ") + " applies",
            });
        }
        if kind == "role" && !self.question.has(&ROLE) {
            asides.push(markup::field(&ROLE, "less for Healers, Knights, Monks, Priests and Wizards"));
        }
        if ["spell", "physical", "harm", "role"].contains(&kind)
            && let Some(hp) = self.question.optional(&HP)
        {
            let fatal = measure.at_least(hp);
            let mark = if fatal.possible() { markup::bad } else { markup::good };
            asides.push(["fatal ", &format::often(fatal, mark)].concat());
        }
        if asides.is_empty() { measure.name } else { fill!("{} ({})", measure.name, asides.join("; ")) }
    }

    fn word(&self, name: &str, detail: &str) -> String {
        let (version, named) = (self.version, Wand::from_slug(detail));
        let aimed = charges::asks_direction(named, version).possible();
        let range = |(low, high)| format::range(low, high);
        let by_ray = |words: &'static str| {
            let rays = [Wand::Fire, Wand::Cold, Wand::Lightning, Wand::Death, Wand::Sleep];
            let at = rays.iter().position(|ray| *ray == self.wand).unwrap_or(rays.len());
            words.split(',').nth(at).unwrap_or_default().into()
        };
        match name {
            _ if detail == "chance" => format::percent(self.chance(name)),
            "bolt" => self.wand.ray_name().into(),
            "explosion" => {
                by_ray("fireball,ball of cold,ball of lightning,death field,magical blast,magical blast")
            }
            "resistance" => {
                by_ray("fire resistance,cold resistance,shock resistance,,sleep resistance,magic resistance")
            }
            "wand" => self.wand.name(),
            "slug" => self.wand.slug().into(),
            "engraved" => {
                engrave::message(self.wand, version, Setting { blind: self.is("blind"), bare: true }).into()
            }
            "charges" => format::plural(self.question.number(&CHARGES), "charge"),
            "pack" => self.losses(detail == "hero"),
            "share" => format::percent(Chance::of(named.per_thousand(version), 1000)),
            "fresh" => range(charges::fresh(named, version, aimed)),
            "full" => range(charges::full(named, version, aimed)),
            "die" => fill!("d{}", charges::blast(named, 1).1),
            "looks" => appearance::looks(version).len().to_string(),
            _ => {
                debug_assert_eq!(name, "forms");
                Species::polymorph_forms(version).to_string()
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
            damage: &self.roll(roll).0,
            stacks: if hero { self.question.number(&STACKS) } else { 1 },
            worn: hero && self.is("worn-resistance"),
        };
        let at_most = hit.version == Version::V500 && !hero || hit.ray && hit.wand == Wand::Fire;
        fill!("Carried items are destroyed{}: {}.", if at_most { ", at most" } else { "" }, hit.in_words())
    }
}

impl Amount {
    /// Named `6 to 36 damage`.
    pub fn measure(&self) -> Measure {
        let name = [&format::range(self.dist.min(), self.dist.max()), " ", self.unit].concat();
        Measure::new(&name, Shape::Whole, &self.dist)
    }
}
