//! The figures that are random amounts, such as damage or turns.

use super::figures::{Figure, is_one_of, number, split};
use super::inputs::{CHARGES, HP, ROLE};
use super::switch::{self, Switches};
use super::{Situation, Target};
use crate::answer::{append, format, markup};
use crate::nethack::dice::{self, D};
use crate::nethack::{Version, Wand, engrave, items, self_zap};
use crate::odds::{Dist, Measure, Shape};
use crate::{fill, pieces};

/// What a broken wand's blast does for each charge (`apply.c:do_break_wand`).
const BLAST_PER_CHARGE: i32 = 4;

/// The dice of amounts, by name.
static DICE: [(&str, D); 10] = [
    ("striking", dice::STRIKING),
    ("turning", dice::TURNING),
    ("cold-bonus", dice::COLD_BONUS),
    ("sleep", dice::SLEEP),
    ("self-sleep", dice::SELF_SLEEP),
    ("monster-blind", dice::MONSTER_BLINDNESS),
    ("ray-blind", dice::HERO_BLINDNESS),
    ("self-blind", dice::SELF_BLINDNESS),
    ("shock", dice::SELF_SHOCK),
    ("flash", engrave::FLASH_BLINDNESS),
];
/// The least and most of amounts that are spread evenly, by name.
static RANGES: [(&str, (i32, i32)); 7] = [
    ("fire-bonus", (dice::FIRE_BONUS, dice::FIRE_BONUS)),
    ("per-stack", (items::DAMAGE_PER_STACK, items::DAMAGE_PER_STACK)),
    ("ray-range", (dice::RAY_RANGE.low, dice::RAY_RANGE.high)),
    ("beam-range", (dice::BEAM_RANGE.low, dice::BEAM_RANGE.high)),
    ("invisible", dice::INVISIBLE_TURNS),
    ("haste", dice::FAST_TURNS),
    ("stasis", dice::STASIS_TURNS),
];

impl Situation<'_> {
    /// The dice of an amount, and what is added to them.
    fn roll(&self, name: &str) -> (D, i32) {
        let charges = self.question.number(&CHARGES);
        let even = |(low, high)| (D(1, high - low + 1), low - 1);
        if let Some(named) = DICE.iter().find(|named| named.0 == name) {
            return (named.1, 0);
        }
        if let Some(named) = RANGES.iter().find(|named| named.0 == name) {
            return even(named.1);
        }
        let dice = match name {
            "ray" if self.wand == Wand::MagicMissile => dice::MISSILE,
            "ray" => dice::BOLT,
            "self" => self_zap::damage(self.wand).unwrap_or(dice::SELF_BOLT),
            "burst" => items::burst(self.wand),
            "trap" => return (D(3, 6), 20),
            "blast" => return even(blast(self.wand, charges)),
            _ => match (pieces::cut(name, 'd'), pieces::cut(name, '-')) {
                ((_, ""), (low, high)) => return even((number(low), number(high))),
                (("C", sides), _) => D(charges, number(sides)),
                (("N", sides), _) => D(charges + 1, number(sides)),
                ((count, sides), _) => D(number(count), number(sides)),
            },
        };
        (dice, 0)
    }

    pub(super) fn dist(&self, name: &str) -> Dist {
        let mut dist = Dist::default();
        if name == "blast" && self.wand == Wand::Striking {
            for (most, weight) in self.dist("Nd6").iter() {
                dist.mix(weight, &Dist::uniform(1, most));
            }
        } else {
            let (dice, plus) = self.roll(name);
            dist = dice.dist().plus(&Dist::constant(plus));
        }
        dist
    }

    /// The switch that halves or doubles amounts of this kind here, if any.
    fn modifier(&self, kind: &str) -> Switches {
        switch::named(match kind {
            "spell" if self.version > Version::V343 || self.target == Target::Zapped => "half-spell-damage",
            "physical" if self.version > Version::V343 => "half-physical-damage",
            "mirror" => "magic-mirror",
            _ => return 0,
        })
    }

    pub(super) fn switches_in_figures(&self, text: &'static str) -> Switches {
        split(text).iter().fold(0, |switches, figure| switches | self.modifier(figure.kind))
    }

    /// An amount, named `6 to 36 damage`, and its dice, `6d6 halved`, unless its range says it all.
    pub fn amount(&self, &Figure { name, kind, .. }: &Figure) -> (Measure, String) {
        let (mut dist, (dice, plus)) = (self.dist(name), self.roll(name));
        let modified = self.facts as Switches & self.modifier(kind) != 0;
        let (mut times, mut round_up, mut divisor, mut most, mut how) = (1, 0, 1, i32::MAX, "");
        match kind {
            "mirror" if modified => (times, how) = (2, " doubled"),
            _ if modified => (round_up, divisor, how) = (1, 2, " halved"),
            "role" => divisor = blast_divisor(self.question.text(&ROLE)),
            "slumber" if dist.max() > dice::SLEEP_LIMIT => (most, how) = (dice::SLEEP_LIMIT, " capped"),
            "mend" if self.wand == Wand::Lightning => {
                (round_up, divisor, how) = (if self.version == Version::V343 { 0 } else { 5 }, 6, " ÷ 6");
            }
            _ => {}
        }
        dist = dist.map(&|value| ((value * times + round_up) / divisor).min(most));
        let unit = match kind {
            "slumber" => "turns",
            "mend" => "hit points",
            _ if is_one_of("spell physical harm role mirror", kind) => "damage",
            _ => kind,
        };
        let measure = Measure::new(&fill!("{} {}", &dist, unit), Shape::Whole, &dist);
        (measure, fill!(if dice.0 > 1 && plus == 0 { "{}{}" } else { "" }, dice, how))
    }

    /// `6 to 36 damage (6d6, mean 21)`, with what would change it and the chance that it is fatal.
    pub(super) fn describe(&self, figure: &Figure) -> String {
        let ((measure, mut asides), kind) = (self.amount(figure), figure.kind);
        if !asides.is_empty() {
            append(&mut asides, ", mean ", format::mean(&measure));
        }
        let change = match kind {
            "role" if !self.question.has(&ROLE) => {
                "[less for Healers, Knights, Monks, Priests and Wizards](#role)"
            }
            _ if self.open & self.modifier(kind) == 0 => "",
            "spell" => "half spell damage applies",
            "physical" => "half physical damage applies",
            _ => "double for a Knight with the Magic Mirror",
        };
        append(&mut asides, "; ", change);
        if is_one_of("spell physical harm role", kind)
            && let Some(hp) = self.question.optional(&HP)
        {
            let fatal = measure.at_least(hp);
            let mark = if fatal.possible() { markup::bad } else { markup::good };
            append(&mut asides, "; ", fill!("fatal {}", format::often(fatal, mark)));
        }
        fill!(if asides.is_empty() { "{}" } else { "{} ({})" }, &measure.name, asides)
    }
}

/// The least and most that a broken wand's blast does. Striking has a rule of its own.
fn blast(wand: Wand, charges: i32) -> (i32, i32) {
    let base = charges * BLAST_PER_CHARGE;
    let damage = match wand {
        Wand::Death | Wand::Lightning => 4 * base,
        Wand::Fire | Wand::Cold => 2 * base,
        Wand::MagicMissile => base,
        _ => return (1, base),
    };
    (damage, damage)
}

/// What that blast is divided by for a hero of this role (`explode.c:explode`).
fn blast_divisor(role: &str) -> i32 {
    match role {
        "healer" | "knight" => 2,
        "monk" | "priest" | "wizard" => 5,
        _ => 1,
    }
}
