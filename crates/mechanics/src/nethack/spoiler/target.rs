//! What a wand can be used on, and the other ways of using one.

use crate::Game;
use crate::nethack::params::wand_page;
use crate::param::{Choice, Choose, One, Param, Target};
use crate::text::format;
use enumset::{EnumSet, EnumSetType};
use strum::IntoStaticStr;
use zapwise_rules::nethack::Wand;
use zapwise_rules::{Colour, Glyph};

pub const TARGET: Param<One<WandTarget>> = Param::one("target", "Target");

/// In the order of a wand's page.
#[derive(Debug, PartialOrd, Ord, Hash, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WandTarget {
    Zap,
    Monster,
    #[strum(serialize = "self")]
    Yourself,
    Engulfer,
    Up,
    Down,
    Door,
    Wall,
    Drawbridge,
    Water,
    Lava,
    Ice,
    Fountain,
    Sink,
    Altar,
    Throne,
    Grave,
    Stairs,
    Trap,
    Engraving,
    Boulder,
    Statue,
    Chest,
    Corpse,
    Object,
    Zapped,
    MonsterSelf,
    Engrave,
    Break,
    Misfire,
    #[strum(serialize = "charging")]
    Recharge,
}

impl WandTarget {
    pub fn iter() -> impl Iterator<Item = Self> + Clone {
        EnumSet::all().iter()
    }

    pub fn slug(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> String {
        format::capital(self.choice().label())
    }

    /// Its page, with every wand on it.
    pub fn page(self) -> Target {
        Target::page(format!("targets/{}", self.slug()))
    }

    /// How the game draws it, or something that stands for it.
    pub(super) fn glyph(self) -> Glyph {
        use Colour::*;
        let (symbol, colour) = match self {
            Self::Zap | Self::Misfire => ('/', Gray),
            Self::Monster => ('T', Brown),
            Self::Yourself => ('@', White),
            Self::Engulfer => ('w', Magenta),
            Self::Up => ('<', Gray),
            Self::Down | Self::Stairs => ('>', Gray),
            Self::Door => ('+', Brown),
            Self::Wall => ('|', Gray),
            Self::Drawbridge => ('#', Brown),
            Self::Water => ('}', Blue),
            Self::Lava => ('}', Red),
            Self::Ice => ('.', Cyan),
            Self::Fountain => ('{', BrightBlue),
            Self::Sink => ('#', Gray),
            Self::Altar => ('_', Gray),
            Self::Throne => ('\\', Yellow),
            Self::Grave => ('|', White),
            Self::Trap => ('^', Magenta),
            Self::Engraving | Self::Engrave => ('E', Gray),
            Self::Boulder => ('0', Gray),
            Self::Statue => ('`', White),
            Self::Chest => ('(', Brown),
            Self::Corpse => ('%', Brown),
            Self::Object => ('!', Magenta),
            Self::Zapped | Self::MonsterSelf => ('G', Blue),
            Self::Break => ('*', Orange),
            Self::Recharge => ('?', White),
        };
        Glyph::new(symbol, colour)
    }

    /// Whether a swallowed hero cannot reach it.
    pub(super) fn is_outside(self) -> bool {
        (Self::Up..=Self::Object).contains(&self)
    }
}

impl Choose for WandTarget {
    fn all(_: Game) -> Vec<Self> {
        Self::iter().collect()
    }

    fn choice(self) -> Choice {
        let name = match self {
            Self::Zap => Some("zapping"),
            Self::Yourself => Some("yourself"),
            Self::Zapped => Some("a monster zaps you"),
            Self::MonsterSelf => Some("a monster uses it"),
            Self::Engrave => Some("engraving with it"),
            Self::Break => Some("breaking it"),
            Self::Misfire => Some("when it misfires"),
            Self::Recharge => Some("recharging it"),
            _ => None,
        };
        let aliases: &[&str] = match self {
            Self::Yourself => &["me"],
            Self::Up => &["ceiling"],
            Self::Down => &["floor"],
            Self::Wall => &["rock", "iron-bars"],
            Self::Drawbridge => &["portcullis"],
            Self::Water => &["pool", "moat"],
            Self::Trap => &["web", "trap-door", "pit", "hole"],
            Self::Chest => &["box", "large-box"],
            Self::Corpse => &["egg"],
            Self::Object => &["item", "potion", "scroll", "polypile"],
            Self::Break => &["breaking"],
            Self::Misfire => &["empty", "cursed"],
            _ => &[],
        };
        Choice { name, aliases, ..Choice::new(self.slug()) }
    }
}

/// The page on one wand and one target.
pub fn page(wand: Wand, target: WandTarget) -> Target {
    wand_page(wand).set(&TARGET, &target)
}
