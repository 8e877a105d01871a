//! The chances that the data names.

use super::situation::Situation;
use zapwise_odds::Chance;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::object::Class;
use zapwise_rules::nethack::{Wand, breaking, charges, dice, digging, items, polymorph, price, wrest};

#[derive(Clone, Copy, Debug)]
pub enum Probability {
    /// One that no calculator uses.
    Fraction(i32, i32),
    Backfire,
    BallHits,
    /// For each scroll or spellbook.
    BurnsOnFloor,
    /// For each item that shudders.
    Golem,
    HeroShock,
    Hole,
    LowOffer,
    NewSelf,
    NoDirection,
    ObjectResists,
    RayMisses,
    ReversesOffRock,
    ReversesOffWall,
    RiderReturns,
    /// For a stack under polymorph, by its blessing and whether it is a big one.
    Shudders,
    ShuddersBig,
    ShuddersBlessed,
    ShuddersBlessedBig,
    ShuddersCursed,
    StrikingMisses,
    SystemShock,
    WereReverts,
    WornProtects,
    Wrest,
}

impl Probability {
    pub fn chance(self, &Situation { version, player, .. }: &Situation) -> Chance {
        let shudders = |status, quantity| polymorph::shudders(Class::Weapon, status, quantity);
        match self {
            Self::Fraction(ways, total) => Chance::of(ways, total),
            Self::Backfire => charges::BACKFIRES,
            Self::BallHits => digging::BALL_HITS,
            Self::BurnsOnFloor => Chance::of(98, 100).and(items::ITEM_LOST),
            Self::Golem => polymorph::marks_pile(player.luck.unwrap_or(0)),
            Self::HeroShock => dice::hero_system_shock(player.con.value()),
            Self::Hole => breaking::hole(player.charges),
            Self::LowOffer => price::LOW_OFFER,
            Self::NewSelf => dice::NEW_SELF,
            Self::NoDirection => charges::asks_direction(Wand::Nothing, version).opposite(),
            Self::ObjectResists => polymorph::RESISTS,
            Self::RayMisses => dice::ray_hits(player.ac, 0).opposite(),
            Self::ReversesOffRock => dice::ray_reverses(version, true),
            Self::ReversesOffWall => dice::ray_reverses(version, false),
            Self::RiderReturns => dice::RIDER_RETURNS,
            Self::Shudders => shudders(Beatitude::Uncursed, 1),
            Self::ShuddersBig => shudders(Beatitude::Uncursed, polymorph::BIG_STACK),
            Self::ShuddersBlessed => shudders(Beatitude::Blessed, 1),
            Self::ShuddersBlessedBig => shudders(Beatitude::Blessed, polymorph::BIG_STACK),
            Self::ShuddersCursed => shudders(Beatitude::Cursed, 1),
            Self::StrikingMisses => dice::striking_hits(player.ac).opposite(),
            Self::SystemShock => dice::SYSTEM_SHOCK,
            Self::WereReverts => dice::were_reverts(version),
            Self::WornProtects => items::WORN_PROTECTS,
            Self::Wrest => wrest::CHANCE,
        }
    }
}
