//! The inputs that say how and where the hero tries to get away.

use crate::Game;
use crate::link::Reader;
use crate::param::{Choice, Choose, Decisive, Number, One, Param, choose_variants};
use strum::{IntoStaticStr, VariantArray};
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::escape::{LevelKind, Site, Stylus, Underfoot, Way};

pub const ACTION: Param<One<Action>> = Param::one("action", "Way out").prominent();
pub const STYLUS: Param<One<Wand>> =
    Param::new("wand", "Write with", One(writing_wands)).blank("a finger").describes(&["action"]);
pub const PLACE: Param<One<LevelKind>> = Param::one("place", "Where you are")
    .shared()
    .help("Some levels have a hard floor, stop teleports or take Elbereth's power.");
pub const ON: Param<One<Underfoot>> = Param::one("on", "Standing on").shared();
pub const WATER: Param<Number> = Param::number("water", "Water beside you", 0, 8)
    .shared()
    .advanced()
    .help("Squares of moat or lava. Three pools count as one.");

/// A [`Way`], without what it is written with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Dig,
    TeleportSelf,
    TeleportMonster,
    Elbereth,
}

impl Action {
    pub fn of(way: Way) -> Self {
        match way {
            Way::Dig => Self::Dig,
            Way::TeleportSelf => Self::TeleportSelf,
            Way::TeleportMonster => Self::TeleportMonster,
            Way::Elbereth(_) => Self::Elbereth,
        }
    }

    /// Its way with a wand; without one, its first.
    pub fn way(self, wand: Option<Wand>) -> Option<Way> {
        Way::all().find(|&way| Self::of(way) == self && (wand.is_none() || way.wand() == wand))
    }
}

fn writing_wands(_: Game) -> Vec<Wand> {
    Stylus::VARIANTS.iter().filter_map(|stylus| stylus.wand()).collect()
}

/// What a link says of where the hero stands.
#[derive(Clone, Copy, Debug)]
pub struct SiteInput {
    pub place: Decisive<LevelKind>,
    pub on: Underfoot,
    pub water: i32,
}

impl SiteInput {
    /// From `place` to `water`.
    pub fn read(link: &mut Reader<'_>) -> Self {
        Self {
            place: link.decisive(&PLACE, LevelKind::Ordinary),
            on: link.or_default(&ON),
            water: link.or(&WATER, 0),
        }
    }

    /// The places that the hero may be in, at a depth if that is known.
    pub fn places(self, depth: Option<i32>) -> Vec<LevelKind> {
        self.place.given().map_or_else(|| LevelKind::at_depth(depth).collect(), |place| vec![place])
    }

    pub fn site(self) -> Site {
        Site { place: self.place.value(), on: self.on, water: self.water }
    }
}

choose_variants!(Underfoot);

impl Choose for Action {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let (name, aliases): (_, &[&str]) = match self {
            Self::Dig => ("dig down", &["digging"]),
            Self::TeleportSelf => ("teleport yourself", &["teleport"]),
            Self::TeleportMonster => ("teleport it away", &["teleport-away"]),
            Self::Elbereth => ("write Elbereth", &["engrave", "write"]),
        };
        Choice { name: Some(name), aliases, ..Choice::new(self.into()) }
    }
}

impl Choose for LevelKind {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let name = match self {
            Self::Ordinary => "an ordinary level",
            Self::SokobanFirst => "Sokoban, first level",
            Self::Sokoban => "Sokoban, higher levels",
            Self::MinesEnd => "Mines' End",
            Self::QuestHome => "Quest home",
            Self::QuestLocate => "Quest locate level",
            Self::QuestGoal => "Quest goal level",
            Self::Ludios => "Fort Ludios",
            Self::Medusa => "Medusa's Island",
            Self::Castle => "the Castle",
            Self::Valley => "Valley of the Dead",
            Self::Gehennom => "Gehennom, ordinary level",
            Self::DemonLair => "a demon lord's lair",
            Self::VladsTower => "Vlad's Tower",
            Self::WizardsTower => "Wizard's Tower levels",
            Self::VibratingSquare => "vibrating square level",
            Self::Sanctum => "Moloch's Sanctum",
            Self::Planes => "the Planes",
        };
        Choice { name: Some(name), ..Choice::new(self.into()) }
    }
}
