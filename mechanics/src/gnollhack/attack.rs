//! The spells and wands that harm or heal, their dice, and the rolls that a target has against them.

use super::monster::{Species, Trait};
use super::spell::Skill;
use crate::answer::append;
use crate::fill;
use crate::odds::{Chance, Dist};
use crate::pieces;
use crate::table::{self, Row};
use std::sync::LazyLock;

crate::choices! {
    pub enum Element {
        Magic = "magic",
        Fire = "fire",
        Cold = "cold",
        Shock = "shock",
        Sleep = "sleep",
        Death = "death",
        Disintegration = "disintegration",
        Holy = "holy",
        Physical = "physical",
    }
}

impl Element {
    /// Whether it is among some bits.
    pub fn among(self, bits: u32) -> bool {
        bits >> self as u32 & 1 == 1
    }

    pub fn kills_outright(self) -> bool {
        matches!(self, Self::Death | Self::Disintegration)
    }

    pub fn deals_damage(self) -> bool {
        self != Self::Sleep && !self.kills_outright()
    }
}

crate::choices! {
    /// How an attack reaches its target.
    pub enum Form {
        /// Rolls to hit, goes on past its target, bounces and is reflected.
        Ray = "ray",
        /// Always hits within its range.
        Bolt = "bolt",
        Touch = "touch",
        /// Flies to the target or the end of its range, and bursts over 3 by 3 squares.
        Blast = "blast",
        /// A burst on a chosen square.
        Aimed = "aimed",
        /// Four of those.
        Swarm = "swarm",
        /// Hits everything around the hero.
        Circle = "circle",
        Heal = "heal",
    }
}

crate::choices! {
    pub enum Quality {
        Normal = "normal",
        Exceptional = "exceptional",
        Elite = "elite",
    }
}

/// So many dice of so many sides, and a bonus.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Throw(pub i32, pub i32, pub i32);

impl Throw {
    /// Reads `3d6`, `2d6+7` or `1000`.
    fn read(text: &str) -> Self {
        let number = |text: &str| text.parse().unwrap_or(0);
        let (dice, bonus) = pieces::cut(text, '+');
        match pieces::cut(dice, 'd') {
            (fixed, "") => Self(0, 0, number(fixed)),
            (count, sides) => Self(number(count), number(sides), number(bonus)),
        }
    }
}

/// An attack's own dice, and those that come with level.
#[derive(Debug, PartialEq)]
pub struct Damage(pub [Throw; 2]);

impl Damage {
    pub fn dist(&self) -> Dist {
        let [Throw(count, sides, bonus), Throw(more, more_sides, _)] = self.0;
        Dist::dice(count, sides).plus(&Dist::dice(more, more_sides)).plus(&Dist::constant(bonus))
    }

    pub fn mean(&self) -> f64 {
        let twice = |&Throw(count, sides, bonus)| count * (sides + 1) + 2 * bonus;
        f64::from(twice(&self.0[0]) + twice(&self.0[1])) / 2.0
    }

    /// `5d6 + 2d10`; empty if there are no dice.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for &Throw(count, sides, bonus) in &self.0 {
            if count > 0 {
                append(&mut text, " + ", fill!("{}d{}", count, sides));
            }
            if bonus > 0 {
                append(&mut text, " + ", bonus);
            }
        }
        text
    }
}

#[derive(Clone, Debug)]
pub struct Attack {
    /// A wand's starts with `wand-of-`.
    pub slug: &'static str,
    pub name: &'static str,
    pub form: Form,
    pub element: Element,
    /// A circle's radius.
    pub range: i32,
    /// Damage, turns of sleep or hit points restored.
    pub dice: Throw,
    /// Thrown once for every `every` character levels.
    pub more: Throw,
    pub every: i32,
    /// Added to the target's saving throw.
    pub save: i32,
    /// What messages call it.
    pub noun: &'static str,
}

static TABLE: LazyLock<Vec<Attack>> = LazyLock::new(|| {
    let attack = |row: &Row| Attack {
        slug: row.slug(0),
        name: row.text(0),
        form: Form::from_slug(row.text(1)),
        element: Element::from_slug(row.text(2)),
        range: row.number(3),
        dice: Throw::read(row.text(4)),
        more: Throw::read(row.text(5)),
        every: row.number(6),
        save: row.number(7),
        noun: row.text(if row.has(8) { 8 } else { 0 }),
    };
    table::typed(&table::rows!("gnollhack/attacks.tsv"), attack)
});

impl Attack {
    pub fn all() -> &'static [Self] {
        &TABLE
    }

    pub fn find(slug: &str) -> Option<&'static Self> {
        Self::all().iter().find(|attack| attack.slug == slug)
    }

    /// The wand's own slug, if it is one.
    pub fn wand(&self) -> Option<&'static str> {
        self.slug.strip_prefix("wand-of-")
    }

    pub fn is_wand(&self) -> bool {
        self.wand().is_some()
    }

    pub fn is_ray(&self) -> bool {
        self.form == Form::Ray
    }

    /// The farthest wall from which a ray can get back to the hero.
    pub fn rebound_reach(&self) -> i32 {
        (self.range - 1) / 2
    }

    /// Whether it is meant to kill, rather than to heal or put to sleep.
    pub fn kills(&self) -> bool {
        self.form != Form::Heal && self.element != Element::Sleep
    }

    pub fn bursts(&self) -> bool {
        matches!(self.form, Form::Blast | Form::Aimed | Form::Swarm)
    }

    /// Its dice in the hands of this hero (`zap.c:get_spell_damage`).
    pub fn damage(&self, skill: Skill, xl: i32, quality: Quality) -> Damage {
        let (mut dice, mut more) = (self.dice, self.more);
        if self.is_wand() && self.element.deals_damage() {
            dice.0 = dice.0 * (2 + skill.rank()) * (quality as i32 + 1) / 2;
        }
        more.0 *= xl.min(10 * skill.rank()) / self.every.max(1);
        Damage([dice, more])
    }

    /// What skill adds to a ray's aim.
    pub fn aim(&self, skill: Skill) -> i32 {
        skill.rank() * if self.is_wand() { 4 } else { 3 }
    }

    /// Whether it does nothing to a monster.
    pub fn spares(&self, species: &Species) -> bool {
        let unholy = species.is(Trait::Undead) || species.is(Trait::Demon) || species.is(Trait::Were);
        match self.element {
            Element::Holy => !(unholy || (species.is(Trait::HatesLight) && self.form != Form::Touch)),
            Element::Magic if self.form == Form::Circle && species.is(Trait::Antimagic) => true,
            element => element.among(species.immune),
        }
    }

    /// The roll by which a monster escapes it altogether, and its chance in percent
    /// (`zap.c:get_saving_throw_adjustment`, `mhitu.c:check_ability_resistance_success`).
    pub fn saving_throw(&self, species: &Species, skill: Skill) -> (&'static str, i32) {
        let shift = self.save + if self.is_wand() { -2 * skill.rank() } else { 3 - 3 * skill.rank() };
        match (self.form, self.element) {
            (_, Element::Sleep) => ("Wisdom", 5 * (species.wis + shift) - 30),
            (Form::Bolt, Element::Death) => ("Constitution", 5 * (species.con + shift) - 30),
            (Form::Touch, Element::Death | Element::Disintegration) => {
                let mc = species.mc + shift;
                ("magic cancellation", (10 * mc).min(25 + 5 * mc).min(58 + 2 * mc).min(74 + mc).min(99))
            }
            (Form::Circle, Element::Magic) => ("magic resistance", species.mr),
            _ => ("", 0),
        }
    }

    /// The chance that a monster's magic resistance halves the damage.
    pub fn halved_by(&self, species: &Species) -> Chance {
        let rolls = matches!(self.form, Form::Touch | Form::Circle) && self.element != Element::Magic;
        Chance::of(if rolls && self.element.deals_damage() { species.mr } else { 0 }, 100)
    }
}

/// The chance that a ray hits (`zap.c:zap_hit`). At the hero, `aim` is 0 and `dex` 10.
pub fn ray_hits(ac: i32, aim: i32, dex: i32) -> Chance {
    let deftness = if dex < 8 { (dex / 2 - 4).max(-3) } else { (dex - 14).max(0) };
    // A negative AC counts as a roll, whose die grows more slowly past 21 and again past 61.
    let die = (-ac).min(21 + (-ac - 21) / 2).min(41 + (-ac - 61) / 3).max(1);
    let mut ways = (ac + aim - 5).clamp(0, 10) * die;
    for roll in 0..die {
        let armour = if ac < 0 { -1 - roll } else { ac };
        ways += 10 * (armour + aim + deftness + 12).clamp(0, 19);
    }
    Chance::of(ways, 200 * die)
}
