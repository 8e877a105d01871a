//! Names and phrases for monsters, weapons and what one does to the other.

use super::forecast::goal_key;
use super::input::FightInput;
use crate::answer::{Icon, Subject, Tone, markup};
use crate::text::format;
use zapwise_rules::nethack::effect::{Effect, Immunity, Target};
use zapwise_rules::nethack::fight::{Combatant, Fight, MonsterStat};
use zapwise_rules::nethack::{Form, Resistance, Species, Trait, Wand, Zap};

/// "the troll", "Medusa".
pub fn the(species: &Species) -> String {
    if species.has_proper_name() { species.name.into() } else { format!("the {}", species.name) }
}

/// "a troll", "the Oracle", "Medusa".
pub fn a(species: &Species) -> String {
    if species.is(Trait::Unique) { the(species) } else { format::a(species.name) }
}

/// "the troll", or on a board "the troll on b2".
pub fn label(fight: &Fight, monster: &Combatant) -> String {
    let name = the(monster.species());
    if fight.is_duel() { name } else { format!("{name} on {}", monster.square) }
}

pub fn subject(species: &Species, detail: String) -> Subject {
    Subject { icon: Some(Icon::Glyph(species.glyph)), name: format::capital(species.name), detail }
}

/// "next to you", "3 squares away".
pub fn distance(squares: i32) -> String {
    if squares == 1 { "next to you".into() } else { format!("{squares} squares away") }
}

/// "zap" or "cast".
pub fn verb(zap: &Zap) -> &'static str {
    if zap.is_spell() { "cast" } else { "zap" }
}

/// "one zap", "3 casts".
pub fn zaps(zap: &Zap, count: i32) -> String {
    if count == 1 { format!("one {}", verb(zap)) } else { format::plural(count, verb(zap)) }
}

/// The wand's or spell's name, in its colour.
pub fn weapon(input: &FightInput) -> String {
    markup::tinted(input.zap().weapon, input.weapon.element())
}

/// The same, to begin a sentence.
pub fn capital_weapon(input: &FightInput) -> String {
    markup::tinted(format::capital(input.zap().weapon), input.weapon.element())
}

/// "a wand of fire", "force bolt".
pub fn full_weapon(input: &FightInput) -> String {
    if input.zap().is_spell() { weapon(input) } else { format!("a wand of {}", weapon(input)) }
}

/// The same, to begin a sentence.
pub fn capital_full_weapon(input: &FightInput) -> String {
    if input.zap().is_spell() { capital_weapon(input) } else { format::capital(full_weapon(input)) }
}

/// How harm comes to the hero from the hero's own zap.
pub fn cause(fight: &Fight) -> &'static str {
    let spores = fight.monsters().iter().any(|monster| monster.species().is(Trait::ExplodesOnDeath));
    match fight.zap().form() {
        Form::Ray if spores => "the ray or a gas spore",
        Form::Ray => "the returning ray",
        Form::Beam | Form::Ball | Form::Bursts | Form::Idle => "the blast",
    }
}

/// The range of an average: "1.2", "<0.1 to 1.9", "≈21".
pub fn average((low, high): (f64, f64), is_estimate: bool) -> String {
    let worded = |mean: f64, is_estimate| format::average(mean, u32::from(mean < 10.0), is_estimate);
    match worded(low, is_estimate) == worded(high, is_estimate) {
        true => worded(low, is_estimate),
        false => format!("{} to {}", worded(low, false), worded(high, is_estimate)),
    }
}

/// What a zap is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Kill,
    Sleep,
    Teleport,
    Cancel,
    Slow,
    Polymorph,
    Haste,
    Hide,
}

impl Goal {
    pub fn against(monster: &Combatant) -> Self {
        match goal_key(monster).monster_stat() {
            Some(MonsterStat::SleepTurns) => Self::Sleep,
            Some(MonsterStat::Teleported | MonsterStat::TeleportedAway) => Self::Teleport,
            Some(MonsterStat::Cancelled) => Self::Cancel,
            Some(MonsterStat::Slowed) => Self::Slow,
            Some(MonsterStat::Polymorphed) => Self::Polymorph,
            Some(MonsterStat::Hasted) => Self::Haste,
            Some(MonsterStat::Invisible) => Self::Hide,
            _ => Self::Kill,
        }
    }

    /// "kills the troll".
    pub fn deed(self, whom: &str) -> String {
        match self {
            Self::Kill => format!("kills {whom}"),
            Self::Sleep => format!("puts {whom} to sleep"),
            Self::Teleport => format!("teleports {whom} away"),
            Self::Cancel => format!("cancels {whom}"),
            Self::Slow => format!("slows {whom}"),
            Self::Polymorph => format!("polymorphs {whom}"),
            Self::Haste => format!("speeds {whom} up"),
            Self::Hide => format!("leaves {whom} invisible"),
        }
    }

    /// What follows "it".
    pub fn result(self) -> &'static str {
        match self {
            Self::Kill => "dies",
            Self::Sleep => "sleeps",
            Self::Teleport => "is sent away",
            Self::Cancel => "is cancelled",
            Self::Slow => "is slowed",
            Self::Polymorph => "changes form",
            Self::Haste => "speeds up",
            Self::Hide => "is invisible",
        }
    }

    /// What follows "monsters".
    pub fn participle(self) -> &'static str {
        match self {
            Self::Kill => "killed",
            Self::Sleep => "asleep",
            Self::Teleport => "sent away",
            Self::Cancel => "cancelled",
            Self::Slow => "slowed",
            Self::Polymorph => "changed",
            Self::Haste => "sped up",
            Self::Hide => "invisible",
        }
    }

    pub fn helps_monster(self) -> bool {
        matches!(self, Self::Haste | Self::Hide)
    }

    /// The colour of its share of an outcome bar; `None` unless it is good for the hero.
    pub fn bar_tone(self) -> Option<Tone> {
        Some(self.tone()).filter(|tone| matches!(tone, Tone::Win | Tone::Away))
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Kill | Self::Sleep | Self::Cancel | Self::Slow => Tone::Win,
            Self::Teleport => Tone::Away,
            Self::Polymorph => Tone::Neutral,
            Self::Haste | Self::Hide => Tone::Hurt,
        }
    }
}

/// Why a zap can do nothing at all to a monster.
#[derive(Clone, Debug)]
pub struct Futility {
    /// As a decision: "It's immune".
    pub headline: &'static str,
    /// As a clause: "it resists fire".
    pub reason: String,
}

impl Futility {
    /// For a monster so many squares away.
    pub fn at(target: &Target, distance: i32) -> Option<Self> {
        let reach = target.zap().reach();
        let too_far =
            || Self { headline: "Out of range", reason: format!("the range is {reach} squares at most") };
        Self::of(target).or_else(|| (distance > reach).then(too_far))
    }

    /// For a monster that the zap reaches.
    pub fn of(target: &Target) -> Option<Self> {
        let zap = target.zap();
        if let Some(state) = zap.prevented_by() {
            let reason = format!("you cannot cast while {}", <&str>::from(state));
            return Some(Self { headline: "You can't cast", reason });
        }
        let (headline, reason) = match target.futility()? {
            Effect::Missed => ("It can't be hit", "its AC is too good for it ever to hit"),
            Effect::Reflected => ("It reflects", "it reflects rays"),
            Effect::Absorbed => ("Don't zap", "he absorbs it and gains half his hit points again"),
            Effect::Resisted => ("It always resists", "it always resists"),
            Effect::Probed => ("It only looks", "probing only shows its level, hit points, AC and pack"),
            Effect::Immune(Immunity::HarmlessWand) => ("It does nothing", harmless(zap)),
            Effect::Immune(Immunity::Resists(Resistance::Magic)) => {
                ("It's immune", "it has magic resistance")
            }
            Effect::Immune(Immunity::Resists(Resistance::Fire)) => ("It's immune", "it resists fire"),
            Effect::Immune(Immunity::Resists(Resistance::Cold)) => ("It's immune", "it resists cold"),
            Effect::Immune(Immunity::Resists(Resistance::Sleep)) => ("It's immune", "it resists sleep"),
            Effect::Immune(Immunity::Resists(Resistance::Shock)) => {
                ("It's immune", "it resists shock and cannot be blinded")
            }
            Effect::Immune(Immunity::Demon) => ("It's immune", "demons are immune to death rays"),
            Effect::Immune(Immunity::Nonliving) => ("It's immune", "it is not alive"),
            Effect::Immune(Immunity::NotUndead) => ("It's immune", "it is not undead"),
            Effect::Immune(Immunity::ResistsDrain) => ("It's immune", "it resists level drain"),
            Effect::Unchanged if zap.is(Wand::Polymorph) => ("It's immune", "it keeps its form"),
            Effect::Unchanged => ("It does nothing", "it is already so"),
            Effect::Damaged | Effect::Drained | Effect::Slain | Effect::SystemShock | Effect::Gains(_) => {
                return None;
            }
        };
        Some(Self { headline, reason: reason.into() })
    }
}

fn harmless(zap: &Zap) -> &'static str {
    match zap.weapon.acts_like() {
        Some(Wand::Digging) => "digging only digs, unless you are swallowed",
        Some(Wand::Opening) => "opening only frees you from its stomach or drops its saddle",
        Some(Wand::Locking) => "locking works on doors, boxes and traps",
        Some(Wand::Nothing) => "it is a wand of nothing",
        _ => "this wand takes no direction and is not aimed at monsters",
    }
}

/// The hazard of teleporting a priest, given as "the priest".
pub fn held_by_temple(name: &str) -> String {
    format!("In a temple, {name} cannot be teleported at all.")
}
