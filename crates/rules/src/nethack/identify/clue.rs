//! What a player can note about a wand.

use super::{Origin, Sight, ZapTarget};
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::price::{Customer, Trade};
use crate::nethack::{Look, Version, Wand};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The most charges that a wand is made with.
pub const MOST_CHARGES: i32 = 15;

/// Tells one unidentified wand from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct WandId {
    /// `None` if it was not noted. All such wands are taken to have one look.
    pub look: Option<Look>,
    /// Its number among the wands of that look, from 1.
    pub copy: u8,
}

impl WandId {
    /// The first wand whose look was not noted.
    pub const UNNAMED: Self = Self { look: None, copy: 1 };
}

/// The first wand of a look.
impl From<Look> for WandId {
    fn from(look: Look) -> Self {
        Self { look: Some(look), copy: 1 }
    }
}

/// One wand, with all that is known of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Which wand it is.
    pub id: WandId,
    /// In any order. With none, the wand has only been seen.
    pub clues: Vec<Clue>,
}

impl Entry {
    /// Whether it may have lost charges that the clues do not count.
    pub fn may_be_used(&self) -> bool {
        let shows_use = |clue: &Clue| {
            matches!(clue, Clue::Used | Clue::UsedByMonster(_) | Clue::Engraved(Engraving::WornOut, _))
        };
        self.clues.iter().any(shows_use)
    }

    /// Its inventory letter, if that was noted.
    pub fn letter(&self) -> Option<char> {
        self.clues.iter().find_map(|clue| if let Clue::Letter(letter) = *clue { Some(letter) } else { None })
    }

    /// Where it is. Without a clue to the contrary, it is in the pack.
    pub fn whereabouts(&self) -> Whereabouts {
        if self.clues.contains(&Clue::Gone) {
            Whereabouts::Gone
        } else if self.clues.contains(&Clue::InShop) {
            Whereabouts::Shop
        } else {
            Whereabouts::Pack
        }
    }

    /// How many charges the hero has spent, by its clues.
    pub fn uses(&self) -> i32 {
        self.uses_if_empty_shows(Engraving::WornOut)
    }

    /// The same, if each engraving with this result found no charge.
    pub(super) fn uses_if_empty_shows(&self, empty: Engraving) -> i32 {
        let count = |test: &dyn Fn(&&Clue) -> bool| self.clues.iter().filter(test).count() as i32;
        let engravings = count(&|clue| matches!(clue, Clue::Engraved(result, _) if *result != empty));
        let zaps = count(&|clue| matches!(clue, Clue::Zapped(..)));
        let prompts = count(&|clue| matches!(clue, Clue::AsksDirection(_)));
        let totals = self.clues.iter().filter_map(|clue| match *clue {
            Clue::Worked(times) | Clue::EmptyAfter(times) => Some(times),
            _ => None,
        });
        totals.fold(engravings + zaps.max(prompts.min(1)), i32::max)
    }
}

/// Where a wand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Whereabouts {
    /// It is the hero's to zap.
    Pack,
    /// It is for sale.
    Shop,
    /// It was dropped, sold or used up, or only its look is known.
    Gone,
}

/// One thing learnt about one wand.
#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// Somebody may have spent some or all of its charges before it was found.
    Used,
    /// The game has named it.
    Is(Wand),
    /// A shopkeeper asks this for it.
    Quoted(PriceSeen),
    /// A shopkeeper offers this for it.
    Offered(PriceSeen),
    /// The hero engraved with it.
    Engraved(Engraving, Setting),
    /// Whether it asked for a direction when zapped.
    AsksDirection(bool),
    /// It had at least so many charges when found.
    Worked(i32),
    /// It had exactly so many charges when found, and has none now.
    EmptyAfter(i32),
    /// The hero zapped it at something.
    Zapped(ZapTarget, Sight),
    /// A monster zapped it.
    UsedByMonster(MonsterUse),
    /// Where it was found.
    From(Origin),
    /// It is in the pack under this letter. That says nothing of its type.
    Letter(char),
    /// It is for sale, and has not been paid for. That says nothing of its type.
    InShop,
    /// The hero knows its look, but does not have it. That says nothing of its type.
    Gone,
}

impl Clue {
    /// A quote or an offer.
    pub fn priced(trade: Trade, deal: PriceSeen) -> Self {
        match trade {
            Trade::Buy => Self::Quoted(deal),
            Trade::Sell => Self::Offered(deal),
        }
    }

    /// Its price, if it is one for this trade.
    pub fn deal_for(&self, trade: Trade) -> Option<&PriceSeen> {
        match (trade, self) {
            (Trade::Buy, Self::Quoted(deal)) | (Trade::Sell, Self::Offered(deal)) => Some(deal),
            _ => None,
        }
    }

    /// Whether it says only where the wand is.
    pub fn is_whereabouts(&self) -> bool {
        matches!(self, Self::Letter(_) | Self::InShop | Self::Gone)
    }

    /// Its price, if it is a quote or an offer.
    pub fn deal(&self) -> Option<&PriceSeen> {
        if let Self::Quoted(deal) | Self::Offered(deal) = self { Some(deal) } else { None }
    }
}

/// A price, with whatever was different from the usual [`Customer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PriceSeen {
    /// In zorkmids.
    pub price: i32,
    /// The hero's Charisma at the time.
    pub charisma: Option<i32>,
    /// Whether the hero was charged as a dupe at the time.
    pub dupe: Option<bool>,
    /// The shopkeeper was angry.
    pub angry: bool,
    /// Who made an offer. Offers without a name are each from a different shopkeeper.
    pub shopkeeper: Option<String>,
}

impl PriceSeen {
    /// A price for the usual customer.
    pub const fn at(price: i32) -> Self {
        Self { price, charisma: None, dupe: None, angry: false, shopkeeper: None }
    }

    /// The hero as they were for this price.
    pub fn customer(&self, usual: Customer) -> Customer {
        Customer {
            charisma: self.charisma.unwrap_or(usual.charisma),
            dupe: self.dupe.unwrap_or(usual.dupe),
            angry: self.angry,
            ..usual
        }
    }
}

/// What a monster did with a wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MonsterUse {
    /// It zapped the hero.
    Attacked,
    /// It disappeared.
    Vanished,
    /// It dug a hole.
    Dug,
    /// It made another monster.
    Summoned,
    /// It changed its form.
    Changed,
    /// It became faster.
    SpedUp,
}

impl MonsterUse {
    /// Whether a monster would do it with this wand (`muse.c`).
    pub fn fits(self, wand: Wand, version: Version) -> bool {
        use Wand::*;
        match self {
            Self::Attacked if matches!(wand, Teleportation | UndeadTurning) => version >= Version::V500,
            Self::Attacked => wand == Striking || wand.bounces(),
            Self::Vanished => matches!(wand, Teleportation | MakeInvisible),
            Self::Dug => wand == Digging,
            Self::Summoned => wand == CreateMonster,
            Self::Changed => wand == Polymorph,
            Self::SpedUp => wand == SpeedMonster,
        }
    }
}
