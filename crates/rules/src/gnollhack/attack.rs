//! The spells and wands that harm, their dice, and the rolls that a target has against them.

use super::{Damage, Element, Quality, Skill, Species, Spell, Throw, Trait, Wand};
use std::ops::RangeInclusive;
use zapwise_odds::Chance;

static ATTACKS: &[Attack] = &include!(concat!(env!("OUT_DIR"), "/gnollhack_attacks.rs"));

/// How an attack reaches its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Rolls to hit, goes on past its target, bounces and is reflected.
    Ray,
    /// Always hits within its range.
    Bolt,
    /// Always hits a neighbour.
    Touch,
    /// Flies to the target or the end of its range, and bursts over 3 by 3 squares.
    Blast,
    /// A burst on a chosen square.
    Aimed,
    /// Four of those.
    Swarm,
    /// Hits everything around the hero.
    Circle,
}

/// What an attack does to a creature that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Its dice in damage.
    Damage,
    /// Its dice in turns of sleep.
    Sleep,
    /// Death or disintegration, whatever the hit points.
    Kill,
    /// It turns to stone in five turns, and one sooner for each further hit.
    Petrify,
    /// It turns to stone at once. If it reflects, the hero does.
    Gaze,
    /// Destroys, hurts or scares the undead and lesser demons, by level.
    Turn,
    /// Its dice or its hit points in damage, whichever is more, to the undead.
    NegateUndeath,
    /// The same, to demons.
    BanishDemon,
    /// It loses a level, and hit points with it.
    Drain,
    /// Kills, paralyses, blinds or stuns, by level.
    HolyWord,
}

/// The roll by which a monster escapes an attack altogether.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Save {
    Wisdom,
    Constitution,
    MagicCancellation,
    MagicResistance,
}

/// A spell or wand that harms.
#[derive(Debug)]
pub struct Attack {
    slug: &'static str,
    /// `fireball`, `wand of fire`.
    pub name: &'static str,
    /// What messages call it.
    pub noun: &'static str,
    /// `None` for a spell.
    pub wand: Option<Wand>,
    /// How it reaches its target.
    pub form: Form,
    /// What it does there.
    pub effect: Effect,
    /// What resists it.
    pub element: Element,
    /// In squares; a circle's radius.
    pub range: i32,
    /// If the range is rolled for each cast, the least that it can be.
    least_range: Option<i32>,
    dice: Throw,
    /// Thrown once for every `bonus_every` levels of the caster.
    bonus_dice: Throw,
    bonus_every: Option<i32>,
    save_adjustment: i32,
}

impl PartialEq for Attack {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

impl Attack {
    /// Every attack: the spells, then the wands.
    pub fn all() -> &'static [Self] {
        ATTACKS
    }

    /// `None` for a spell that does no harm.
    pub fn of_spell(spell: &Spell) -> Option<&'static Self> {
        ATTACKS.iter().find(|attack| attack.slug == spell.slug)
    }

    /// `None` for a wand that does no harm.
    pub fn of_wand(wand: Wand) -> Option<&'static Self> {
        ATTACKS.iter().find(|attack| attack.wand == Some(wand))
    }

    /// `None` for a wand.
    pub fn spell(&self) -> Option<&'static Spell> {
        Spell::find(self.slug)
    }

    /// Whether it is a [`Form::Ray`].
    pub fn is_ray(&self) -> bool {
        self.form == Form::Ray
    }

    /// The least and the most that its range can be.
    pub fn ranges(&self) -> RangeInclusive<i32> {
        self.least_range.unwrap_or(self.range)..=self.range
    }

    /// Whether it falls on a square that the caster chooses.
    pub fn is_aimed(&self) -> bool {
        matches!(self.form, Form::Aimed | Form::Swarm)
    }

    /// Whether it strikes the pets and peaceful creatures around the caster.
    pub fn strikes_friends(&self) -> bool {
        self.form == Form::Circle && self.effect != Effect::HolyWord
    }

    /// Whether it covers 3 by 3 squares.
    pub fn bursts(&self) -> bool {
        self.form == Form::Blast || self.is_aimed()
    }

    /// Whether the monster's hit points and the difficulty matter to it.
    pub fn deals_damage(&self) -> bool {
        matches!(
            self.effect,
            Effect::Damage | Effect::Turn | Effect::NegateUndeath | Effect::BanishDemon | Effect::Drain
        )
    }

    /// Whether the level matters to it of a monster with these hit points, or with those that it rolls.
    pub fn goes_by_level(&self, hp: Option<i32>) -> bool {
        matches!(self.effect, Effect::Turn | Effect::Drain | Effect::HolyWord)
            || (self.deals_damage() && hp.is_none())
    }

    /// Whether a monster's reflection sends it back.
    pub fn can_be_reflected(&self) -> bool {
        self.is_ray() || self.effect == Effect::Gaze
    }

    /// Whether it can ever reach the one who casts it.
    pub fn can_hit_hero(&self) -> bool {
        self.can_be_reflected() || (self.bursts() && self.element != Element::Holy)
    }

    /// The farthest monster that it can affect.
    pub fn reach(&self) -> i32 {
        self.range + i32::from(self.bursts())
    }

    /// The farthest wall from which a ray can get back to the hero.
    pub fn rebound_reach(&self) -> i32 {
        (self.range - 1) / 2
    }

    /// Its dice in the hands of a hero (`zap.c:get_spell_damage`).
    pub fn dice(&self, skill: Skill, xl: i32, quality: Quality) -> Damage {
        let mut base = self.dice;
        if self.wand.is_some() && self.effect == Effect::Damage {
            base.count = base.count * (2 + skill.rank()) * quality.multiplier() / 2;
        }
        let throws = self.bonus_every.map_or(0, |every| xl.min(10 * skill.rank()) / every);
        Damage { base, for_level: Throw { count: self.bonus_dice.count * throws, ..self.bonus_dice } }
    }

    /// The dice that it gains, and for how many of the caster's levels, if it grows.
    pub fn growth(&self) -> Option<(Throw, i32)> {
        self.bonus_every.map(|every| (self.bonus_dice, every))
    }

    /// What skill adds to a ray's aim.
    pub fn aim(&self, skill: Skill) -> i32 {
        skill.rank() * if self.wand.is_some() { 4 } else { 3 }
    }

    /// Whether it does nothing to a species.
    pub fn spares(&self, species: &Species) -> bool {
        match self.effect {
            Effect::Turn => {
                !species.is(Trait::Undead) && (!species.is(Trait::Demon) || species.is(Trait::DemonLord))
            }
            Effect::NegateUndeath => !species.is(Trait::Undead),
            Effect::BanishDemon => !species.is(Trait::Demon),
            Effect::HolyWord => false,
            // A golem only becomes a stone golem.
            Effect::Petrify => species.is(Trait::Golem) || self.element_spares(species),
            Effect::Gaze => species.is(Trait::Golem | Trait::Eyeless) || self.element_spares(species),
            Effect::Damage | Effect::Sleep | Effect::Kill | Effect::Drain => self.element_spares(species),
        }
    }

    fn element_spares(&self, species: &Species) -> bool {
        match self.element {
            Element::Holy => {
                let hates_light = species.is(Trait::HatesLight) && self.form != Form::Touch;
                !(hates_light || species.is(Trait::Undead | Trait::Demon | Trait::Were))
            }
            Element::Magic if self.form == Form::Circle && species.is(Trait::Antimagic) => true,
            Element::Disintegration if species.is(Trait::Rider) => true,
            element => species.immune.contains(element),
        }
    }

    /// The saving throw that it allows, if any.
    pub fn save(&self) -> Option<Save> {
        match (self.effect, self.form) {
            (Effect::Sleep, _) => Some(Save::Wisdom),
            (Effect::Drain, _) => Some(Save::MagicResistance),
            (Effect::Kill, Form::Bolt) | (Effect::HolyWord, _) => Some(Save::Constitution),
            (Effect::Kill | Effect::Petrify, Form::Touch) => Some(Save::MagicCancellation),
            (Effect::Damage, Form::Circle) if self.element == Element::Magic => Some(Save::MagicResistance),
            _ => None,
        }
    }

    /// What is added to the monster's saving throw (`zap.c:get_saving_throw_adjustment`).
    pub(super) fn save_adjustment(&self, skill: Skill) -> i32 {
        self.save_adjustment + if self.wand.is_some() { -2 * skill.rank() } else { 3 - 3 * skill.rank() }
    }

    /// Whether a monster's roll against its magic resistance halves the damage.
    pub fn can_be_halved(&self) -> bool {
        match self.effect {
            Effect::Damage => {
                matches!(self.form, Form::Touch | Form::Circle) && self.element != Element::Magic
            }
            Effect::Turn | Effect::NegateUndeath | Effect::BanishDemon => true,
            Effect::Sleep
            | Effect::Kill
            | Effect::Petrify
            | Effect::Gaze
            | Effect::Drain
            | Effect::HolyWord => false,
        }
    }
}

/// The chance that a ray hits (`zap.c:zap_hit`). At the hero, `aim` is 0 and `dexterity` 10.
pub fn ray_hits(ac: i32, aim: i32, dexterity: i32) -> Chance {
    let dexterity_bonus = if dexterity < 8 { (dexterity / 2 - 4).max(-3) } else { (dexterity - 14).max(0) };
    // A negative AC counts as a roll, whose die grows more slowly past 21 and again past 61.
    let die = (-ac).min(21 + (-ac - 21) / 2).min(41 + (-ac - 61) / 3).max(1);
    // On one face of the d20, a d10 decides against the AC itself.
    let on_first_face = (ac + aim - 5).clamp(0, 10) * die;
    let faces_that_hit =
        |roll: i32| (if ac < 0 { -roll } else { ac } + aim + dexterity_bonus + 12).clamp(0, 19);
    Chance::of(on_first_face + 10 * (1..=die).map(faces_that_hit).sum::<i32>(), 200 * die)
}
