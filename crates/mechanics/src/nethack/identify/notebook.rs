//! The wands of a run, and the edits that a player makes to them.

use crate::nethack::inventory::Carried;
use enumset::EnumSet;
use itertools::Itertools;
use std::mem;
use zapwise_rules::nethack::identify::{Clue, Entry, MOST_CHARGES, PriceSeen, WandId, Whereabouts};
use zapwise_rules::nethack::price::{Customer, Trade};
use zapwise_rules::nethack::{Look, Version, Wand};

/// The most wands of one look.
pub const MOST_COPIES: u8 = 20;

/// Why a look takes no more wands.
pub fn no_room() -> String {
    format!("a notebook holds at most {MOST_COPIES} wands of a look")
}
/// The Charisma that is assumed until one is given.
pub const USUAL_CHARISMA: i32 = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct Notebook {
    pub version: Version,
    /// The wands known by their looks. The first is open: it is the one being asked about.
    pub wands: Vec<Entry>,
    /// The types that no look here can be.
    pub known: EnumSet<Wand>,
    /// The identified wands in the pack.
    pub carried: Vec<Carried>,
    /// These two hold for every price that does not have its own.
    pub charisma: Option<i32>,
    pub dupe: bool,
}

impl Notebook {
    pub fn new(version: Version) -> Self {
        Self {
            version,
            wands: Vec::new(),
            known: EnumSet::new(),
            carried: Vec::new(),
            charisma: None,
            dupe: false,
        }
    }

    pub fn customer(&self) -> Customer {
        let charisma = self.charisma.unwrap_or(USUAL_CHARISMA);
        Customer { version: self.version, charisma, dupe: self.dupe, angry: false }
    }

    /// Every clue of every wand.
    pub fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.wands.iter().flat_map(|entry| &entry.clues)
    }

    /// Each look once, in order.
    pub fn looks(&self) -> impl Iterator<Item = Option<Look>> {
        self.wands.iter().map(|entry| entry.id.look).unique()
    }

    /// Whether any quote goes by the notebook's Charisma.
    pub fn needs_charisma(&self) -> bool {
        self.clues().any(|clue| matches!(clue, Clue::Quoted(deal) if deal.charisma.is_none()))
    }

    pub fn entry(&self, id: WandId) -> Option<&Entry> {
        self.wands.iter().find(|entry| entry.id == id)
    }

    /// A wand's clues; none if there is no such wand.
    pub fn clues_of(&self, id: WandId) -> &[Clue] {
        self.entry(id).map_or(&[], |entry| &entry.clues)
    }

    /// How many charges of a wand the hero has spent; none if there is no such wand.
    pub fn uses_of(&self, id: WandId) -> i32 {
        self.entry(id).map_or(0, Entry::uses)
    }

    /// A wand's clues, to change. The wand is added if it is new.
    pub fn clues_mut(&mut self, id: WandId) -> &mut Vec<Clue> {
        match self.wands.iter().position(|entry| entry.id == id) {
            Some(at) => &mut self.wands[at].clues,
            None => &mut self.wands.push_mut(Entry { id, clues: Vec::new() }).clues,
        }
    }

    /// The wand that a clue is about unless it names another.
    pub fn open_wand(&self) -> WandId {
        self.wands.first().map_or(WandId::UNNAMED, |entry| entry.id)
    }

    /// Makes a wand the open one. It is added if it is new.
    pub fn open(&mut self, id: WandId) {
        self.open_as(id, id);
    }

    /// Puts a wand first, under some name.
    fn open_as(&mut self, old: WandId, id: WandId) {
        let clues = self.remove(old).map(|entry| entry.clues).unwrap_or_default();
        self.wands.insert(0, Entry { id, clues });
    }

    pub fn remove(&mut self, id: WandId) -> Option<Entry> {
        let at = self.wands.iter().position(|entry| entry.id == id)?;
        Some(self.wands.remove(at))
    }

    /// Adds a wand of a look and opens it. `None`, and no change, if the look has [`MOST_COPIES`].
    pub fn add_wand(&mut self, look: Option<Look>) -> Option<WandId> {
        let id = copies(look).find(|&id| self.entry(id).is_none())?;
        self.pin_prices();
        self.open(id);
        Some(id)
    }

    /// Gives the open wand, with its clues, another look. `None`, and no change, if that has no room.
    pub fn rename(&mut self, look: Look) -> Option<WandId> {
        let old = self.open_wand();
        let id = copies(Some(look)).find(|&id| id == old || self.entry(id).is_none())?;
        self.open_as(old, id);
        Some(id)
    }

    /// Adds an identified wand to the pack.
    pub fn carry(&mut self, wand: Wand) {
        self.identify(wand);
        self.carried.push(Carried::new(wand));
    }

    /// Notes that the hero knows a type. Returns whether that is under none of the looks here.
    pub fn identify(&mut self, wand: Wand) -> bool {
        let elsewhere = !self.clues().contains(&Clue::Is(wand));
        if elsewhere {
            self.known.insert(wand);
        }
        elsewhere
    }

    /// Notes a clue. It corrects the wand's last one of the same kind, unless the two can both have
    /// happened: zaps, and a price that has been pinned.
    pub fn note(&mut self, id: WandId, clue: Clue) {
        let is_count = |clue: &Clue| matches!(clue, Clue::Worked(_) | Clue::EmptyAfter(_));
        let correctable = |old: &Clue| match old {
            Clue::Zapped(..) | Clue::UsedByMonster(_) => false,
            Clue::Quoted(deal) | Clue::Offered(deal) if is_pinned(deal) => false,
            _ => mem::discriminant(old) == mem::discriminant(&clue) || is_count(old) && is_count(&clue),
        };
        // The type was known under this very look.
        if let Clue::Is(wand) = clue {
            self.known -= wand;
        }
        // A letter is one item's.
        if let Clue::Letter(_) = clue {
            for other in self.wands.iter_mut().filter(|other| other.id != id) {
                other.clues.retain(|old| *old != clue);
            }
        }
        let clues = self.clues_mut(id);
        match clues.iter().rposition(correctable) {
            Some(at) => clues[at] = clue,
            None => clues.push(clue),
        }
    }

    /// Says where a wand is. One that leaves the pack loses its letter.
    pub fn place(&mut self, id: WandId, whereabouts: Whereabouts) {
        let clues = self.clues_mut(id);
        clues.retain(|clue| match clue {
            Clue::InShop | Clue::Gone => false,
            Clue::Letter(_) => whereabouts == Whereabouts::Pack,
            _ => true,
        });
        clues.extend(match whereabouts {
            Whereabouts::Pack => None,
            Whereabouts::Shop => Some(Clue::InShop),
            Whereabouts::Gone => Some(Clue::Gone),
        });
    }

    /// Counts one more use of a wand, unless it is known to be empty.
    pub fn spend(&mut self, id: WandId) {
        if !self.clues_of(id).iter().any(|clue| matches!(clue, Clue::EmptyAfter(_))) {
            self.note(id, Clue::Worked((self.uses_of(id) + 1).min(MOST_CHARGES)));
        }
    }

    /// The price that [`note`](Self::note) would correct.
    pub fn price(&self, id: WandId, trade: Trade) -> Option<&PriceSeen> {
        self.clues_of(id).iter().filter_map(|clue| clue.deal_for(trade)).rfind(|deal| !is_pinned(deal))
    }

    /// Takes back a wand's last clue that equals this one.
    pub fn retract(&mut self, id: WandId, clue: &Clue) {
        if let Some(at) = self.clues_of(id).iter().rposition(|old| old == clue) {
            self.clues_mut(id).remove(at);
        }
    }

    /// Writes the notebook's Charisma and dupe into its prices, so that they stay true when the hero
    /// changes. Quotes wait until the Charisma is given.
    pub fn pin_prices(&mut self) {
        for clue in self.wands.iter_mut().flat_map(|entry| &mut entry.clues) {
            match clue {
                Clue::Quoted(deal) if deal.charisma.or(self.charisma).is_some() => {
                    deal.charisma = deal.charisma.or(self.charisma);
                    deal.dupe.get_or_insert(self.dupe);
                }
                Clue::Offered(deal) => {
                    deal.dupe.get_or_insert(self.dupe);
                }
                _ => {}
            }
        }
    }

    /// Makes every price go by the notebook's Charisma and dupe again.
    pub fn unpin_prices(&mut self) {
        for clue in self.wands.iter_mut().flat_map(|entry| &mut entry.clues) {
            *clue = unpinned(clue);
        }
    }

    /// Whether two quotes can be for one wand, which has one base price and one surcharge.
    pub(crate) fn quotes_agree(&self, one: &PriceSeen, other: &PriceSeen) -> bool {
        let usual = self.customer();
        let explains_both = |(wand, surcharged): (Wand, bool)| {
            [one, other].iter().all(|deal| deal.customer(usual).quote(wand.cost(), surcharged) == deal.price)
        };
        let mut wands = Wand::all(self.version).cartesian_product([false, true]);
        one.price == other.price || wands.any(explains_both)
    }
}

/// Every wand that a look may have, in order.
pub(crate) fn copies(look: Option<Look>) -> impl Iterator<Item = WandId> {
    (1..=MOST_COPIES).map(move |copy| WandId { look, copy })
}

/// Whether a price says for itself who was dealing.
fn is_pinned(deal: &PriceSeen) -> bool {
    deal.dupe.is_some()
}

/// A clue without the Charisma and dupe that a price may have.
pub(super) fn unpinned(clue: &Clue) -> Clue {
    let mut clue = clue.clone();
    if let Clue::Quoted(deal) | Clue::Offered(deal) = &mut clue {
        (deal.charisma, deal.dupe) = (None, None);
    }
    clue
}

pub(crate) fn quotes(clues: &[Clue]) -> impl Iterator<Item = &PriceSeen> + Clone {
    clues.iter().filter_map(|clue| clue.deal_for(Trade::Buy))
}
