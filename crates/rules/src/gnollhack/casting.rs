//! One attempt to cast a spell (`spell.c:spelleffects`).

use super::{Caster, Spell, SpellKind};
use crate::{Event, Narrate};
use enumset::{EnumSet, EnumSetType};
use strum::{Display, IntoStaticStr, VariantArray};
use zapwise_odds::{Dice, Experiment, Key, Results, Roll, Value};

/// What the game says when a cast fails.
pub const FAILS: &str = "You fail to cast the spell correctly.";

/// A state of the hero's that spoils every cast.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Impairment {
    Confused,
    Stunned,
    Silenced,
    Strangled,
    Cancelled,
}

/// Why the game refuses a cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Refusal {
    Stunned,
    Cancelled,
    Silenced,
    Strangled,
    NoCastings,
    Cooldown,
    NoMana,
    Amnesia,
    Weak,
    Overtaxed,
    CancelledWand,
}

impl Refusal {
    /// The first of some impairments that the game looks at. Confusion is not refused: it fails.
    pub fn of(impairments: EnumSet<Impairment>) -> Option<Self> {
        let in_order = [
            (Impairment::Stunned, Self::Stunned),
            (Impairment::Cancelled, Self::Cancelled),
            (Impairment::Silenced, Self::Silenced),
            (Impairment::Strangled, Self::Strangled),
        ];
        in_order.into_iter().find(|&(cause, _)| impairments.contains(cause)).map(|(_, refusal)| refusal)
    }

    /// What the game says.
    pub fn message(self) -> &'static str {
        match self {
            Self::Stunned => "You are too impaired to cast a spell.",
            Self::Cancelled => "Your magic is not flowing properly to allow for casting a spell.",
            Self::Silenced | Self::Strangled => {
                "You are unable to chant the incantation for a spell with a verbal component!"
            }
            Self::NoCastings => "You do not have the spell's material components prepared.",
            Self::Cooldown => "You cannot cast the spell before the cooldown has expired.",
            Self::NoMana => "You don't have enough mana to cast that spell.",
            Self::Amnesia => "You cannot recall this spell anymore.",
            Self::Weak => "You lack the strength to cast spells.",
            Self::Overtaxed => "Your concentration falters while carrying so much stuff.",
            Self::CancelledWand => "Your magic is not flowing properly to allow for using a wand.",
        }
    }
}

/// What the game says of a cast that does not work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Message {
    Fails,
    Refused(Refusal),
}

/// The results of a [`Casting`]. Those after the second need a known spell.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum CastKey {
    Cast,
    SuccessPercent,
    ManaCost,
    Cooldown,
    CastingTime,
    /// Only for a healing spell.
    Healed,
}

impl Key for CastKey {}

/// One attempt.
#[derive(Clone, Debug)]
pub struct Casting {
    percent: i32,
    refusal: Option<Refusal>,
    /// With its cost.
    spell: Option<(&'static Spell, f64)>,
    healing: Option<Roll>,
}

impl Casting {
    /// An attempt at a spell.
    pub fn new(caster: &Caster, spell: &'static Spell, impairments: EnumSet<Impairment>) -> Self {
        Self {
            spell: Some((spell, spell.cost(caster.skill))),
            healing: spell.healing().map(|healing| healing.dice.dist().into()),
            ..Self::of_kind(caster, spell.into(), impairments)
        }
    }

    /// An attempt at any spell of a level and school.
    pub fn of_kind(caster: &Caster, kind: SpellKind, impairments: EnumSet<Impairment>) -> Self {
        let percent = if impairments.is_empty() { caster.success_percent(kind) } else { 0 };
        Self { percent, refusal: Refusal::of(impairments), spell: None, healing: None }
    }
}

impl Experiment for Casting {
    type Key = CastKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<CastKey>) {
        let works = dice.chance(self.percent, 100);
        if !works {
            dice.show(Event::Say(self.refusal.map_or(Message::Fails, Message::Refused)));
        }
        results.add(CastKey::Cast, works);
        results.add(CastKey::SuccessPercent, self.percent);
        if let Some((spell, cost)) = self.spell {
            results.add(CastKey::ManaCost, Value::Tenths((cost * 10.0).round() as i32));
            results.add(CastKey::Cooldown, spell.cooldown);
            results.add(CastKey::CastingTime, spell.casting_time);
        }
        if let Some(healing) = &self.healing {
            results.add(CastKey::Healed, if works { Value::Roll(healing.clone()) } else { 0.into() });
        }
    }
}

impl Narrate<Message> for Casting {
    fn text(&self, message: &Message) -> String {
        match message {
            Message::Fails => FAILS.into(),
            Message::Refused(refusal) => refusal.message().into(),
        }
    }
}
