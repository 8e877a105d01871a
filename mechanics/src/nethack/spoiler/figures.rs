//! The `{figures}` in the spoiler's texts. Those that a rule also uses are named, and come from
//! its constants; the others are written where they stand, as `{2d4 letters}` or `{7-66 rocks}`.

use super::inputs::{AC, CHARGES, CON, HP, LUCK, ROLE, STACKS};
use super::switch::{self, Switches};
use super::{Situation, Target};
use crate::answer::{Text, append, format, markup};
use crate::fill;
use crate::nethack::dice::{self, D};
use crate::nethack::engrave::{self, Setting};
use crate::nethack::monster::Species;
use crate::nethack::self_zap;
use crate::nethack::{Version, Wand, appearance, charges, items, price};
use crate::odds::{Chance, Dist, Measure, Shape};
use crate::table;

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

/// `{name kind}`, with the words that lead up to it. After a text's last figure, the name is empty.
pub struct Figure {
    words: &'static str,
    name: &'static str,
    /// The unit or kind of an amount, `chance`, or what a word is about.
    kind: &'static str,
}

impl Figure {
    /// Whether it is a number of something, and neither a word nor a chance.
    pub fn is_amount(&self) -> bool {
        !self.kind.is_empty() && self.kind != "chance" && !is_one_of("pack share fresh full die", self.name)
    }
}

fn is_one_of(words: &str, word: &str) -> bool {
    table::position(words, word).is_some()
}

fn number(text: &str) -> i32 {
    debug_assert!(text.parse::<i32>().is_ok(), "{text} is no figure");
    text.parse().unwrap_or(0)
}

pub fn split(text: &'static str) -> Vec<Figure> {
    let mut figures = Vec::new();
    for &piece in &table::split(text, '}') {
        let (words, figure) = table::cut(piece, '{');
        let (name, kind) = table::cut(figure, ' ');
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
                let (ways, total) = table::cut(name, '/');
                Chance::of(number(ways), number(total))
            }
        }
    }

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
            _ => match (table::cut(name, 'd'), table::cut(name, '-')) {
                ((_, ""), (low, high)) => return even((number(low), number(high))),
                (("C", sides), _) => D(charges, number(sides)),
                (("N", sides), _) => D(charges + 1, number(sides)),
                ((count, sides), _) => D(number(count), number(sides)),
            },
        };
        (dice, 0)
    }

    fn dist(&self, name: &str) -> Dist {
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

    /// `6 to 36 damage (6d6, mean 21)`, with what would change it and the chance that it is fatal.
    fn describe(&self, figure: &Figure) -> String {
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
