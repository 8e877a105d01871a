//! What a page calls its sections and rows.

use crate::answer::markup;
use crate::nethack::params::WAND;
use crate::nethack::spoiler::condition::Group;
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::target::{TARGET, WandTarget};
use crate::param::{Choose, Target};
use crate::text::format;
use enumset::EnumSet;
use itertools::Itertools;
use strum::Display;
use zapwise_rules::nethack::{Aim, Wand};

/// A row for more targets than this goes by its label alone.
const MOST_NAMES: usize = 2;

/// What differs between the situations of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Varies {
    Target,
    Wand,
    Nothing,
}

/// A section of effects, in the order of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Heading {
    Zapping,
    #[strum(to_string = "On monsters")]
    Monsters,
    #[strum(to_string = "On you")]
    You,
    Engraving,
    #[strum(to_string = "On terrain")]
    Terrain,
    #[strum(to_string = "On objects")]
    Objects,
    #[strum(to_string = "Aim and charges")]
    Handling,
    Rays,
    Beams,
    #[strum(to_string = "Wands with no direction")]
    Unaimed,
}

impl Heading {
    pub fn of_target(target: WandTarget) -> Self {
        use WandTarget::*;
        match target {
            Zap => Self::Zapping,
            Misfire | Recharge => Self::Handling,
            Monster | Engulfer | MonsterSelf => Self::Monsters,
            Yourself | Up | Down | Zapped | Break => Self::You,
            Engrave => Self::Engraving,
            Door | Wall | Drawbridge | Water | Lava | Ice | Fountain | Sink | Altar | Throne | Grave
            | Stairs | Trap | Engraving => Self::Terrain,
            Boulder | Statue | Chest | Corpse | Object => Self::Objects,
        }
    }
}

impl Varies {
    pub fn heading(self, situation: &Situation) -> Heading {
        match (self, situation.wand.aim()) {
            (Self::Target, Aim::Ray | Aim::Beam) if situation.target == WandTarget::Zap => Heading::Handling,
            (Self::Target | Self::Nothing, _) => Heading::of_target(situation.target),
            (Self::Wand, Aim::Ray) => Heading::Rays,
            (Self::Wand, Aim::Beam) => Heading::Beams,
            (Self::Wand, Aim::None) => Heading::Unaimed,
        }
    }

    /// "Door: closed", or "Fire or cold: hit". Each name leads to its own page.
    pub fn title(self, situations: &[Situation], label: &str) -> String {
        use WandTarget::*;
        let under_own_heading =
            matches!(situations, [only] if matches!(only.target, Zap | Monster | Object | Engrave | Misfire));
        match self {
            _ if label.is_empty() => self.names(situations, "or"),
            Self::Nothing => format::capital(label),
            Self::Target if under_own_heading || situations.len() > MOST_NAMES => format::capital(label),
            Self::Target | Self::Wand => format!("{}: {label}", self.names(situations, "or")),
        }
    }

    /// The wands or the targets, as a list that starts with a capital.
    pub fn names(self, situations: &[Situation], last_word: &str) -> String {
        let named = |situation: &Situation| match self {
            Self::Wand => (situation.wand.to_string(), Target::here().set(&WAND, &situation.wand)),
            Self::Target | Self::Nothing => {
                (short_name(situation.target), Target::here().set(&TARGET, &situation.target))
            }
        };
        let link = |(at, (name, target)): (usize, (String, Target))| {
            let name = if at == 0 { format::capital(name) } else { name };
            if self == Self::Nothing { name } else { markup::link(name, &target) }
        };
        match whole_group(situations) {
            Some(name) => name.into(),
            None => format::list(situations.iter().map(named).dedup().enumerate().map(link), last_word),
        }
    }
}

fn short_name(target: WandTarget) -> String {
    match target {
        WandTarget::Zapped => "zapped at you".into(),
        WandTarget::MonsterSelf => "a monster's own".into(),
        WandTarget::Engrave => "engraving".into(),
        WandTarget::Engraving => "an engraving".into(),
        WandTarget::Break => "broken".into(),
        WandTarget::Misfire => "misfiring".into(),
        WandTarget::Recharge => "recharging".into(),
        _ => target.choice().label(),
    }
}

/// A name for the situations' wands, if they are all of a kind.
fn whole_group(situations: &[Situation]) -> Option<&'static str> {
    let wands: EnumSet<Wand> = situations.iter().map(|situation| situation.wand).collect();
    let all: EnumSet<Wand> = Wand::all(situations.first()?.version).collect();
    if wands == all {
        return Some("Any wand");
    }
    let is_whole = |group: &Group| all.iter().all(|wand| group.contains(wand) == wands.contains(wand));
    Some(match EnumSet::all().iter().find(is_whole)? {
        Group::Rays => "Any ray but digging",
        Group::Beams => "Any beam",
        Group::Aimed => "Any ray or beam",
        Group::Unaimed => "Any wand with no direction",
        Group::Explosive => "Any wand that explodes",
        Group::Inert => return None,
    })
}
