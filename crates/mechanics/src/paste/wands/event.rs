//! What a text can say of a wand.

use crate::nethack::counts::Counts;
use crate::nethack::identify::PRICE;
use crate::nethack::item_name::{Closed, ItemName};
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::identify::{Clue, PriceSeen};
use zapwise_rules::nethack::items::Class;
use zapwise_rules::nethack::price::Trade;
use zapwise_rules::nethack::{Look, Version, Wand};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Seen(Mention),
    /// A list of the pack: its wands, and the letters of what else it has.
    Pack {
        wands: Vec<Mention>,
        others: Vec<char>,
        extent: Extent,
    },
    /// The player's name for a look.
    Called(String, Look),
    /// The discoveries give a look's type.
    Discovered(Look, Wand),
    /// What a zap or an engraving showed.
    Tried(Who, Vec<Clue>),
    /// The text ends, or goes on, without showing whether an engraving printed anything.
    MaybeSilent(Who),
    /// A use took a charge. Histories are numbered, since two may show the same use.
    Spent {
        who: Who,
        history: usize,
    },
    Empty(Who),
    /// An offer that was cut to what the shopkeeper has.
    ShortOffer,
    /// It was dropped or destroyed.
    Lost(Who),
}

/// How much of the pack a list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    AllWands,
    /// Pages of a longer list, whose other pages may have wands.
    SomePages,
    SomeItems,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Name {
    Look(Look),
    Called(String),
    Type(Wand),
    /// "a wand", as the blind hero has it; or one that this version lacks.
    Unseen,
}

/// As much as a text says of which wand it means.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Who {
    pub letter: Option<char>,
    pub name: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In the pack, and paid for.
    Pack,
    Unpaid,
    /// For sale, and not in the pack.
    Shop,
    /// On the floor, in a bag or in a monster's hand, or only in the discoveries.
    Elsewhere,
    Unsaid,
}

/// A wand that a text names.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub name: Name,
    pub letter: Option<char>,
    pub place: Place,
    pub charges: Option<i32>,
    pub cursed: Option<bool>,
    pub clues: Vec<Clue>,
}

impl Name {
    /// `None` if the item is no wand. The last word of one that was `cut` may be unfinished.
    pub fn of(item: &ItemName<'_>, cut: bool, version: Version) -> Option<Self> {
        item.class().filter(|&class| class == Class::Wand)?;
        if let Some(name) = item.kind.strip_prefix("wand of ") {
            let slug = name.replace(' ', "-");
            let is_unfinished = cut && item.remarks.is_empty() && item.named.is_none();
            let fits = |wand: &Wand| wand.slug() == slug || (is_unfinished && wand.slug().starts_with(&slug));
            let mut fitting = Wand::all(version).filter(fits);
            return Some(
                fitting.next().filter(|_| fitting.next().is_none()).map_or(Self::Unseen, Self::Type),
            );
        }
        let look = item.kind.strip_suffix(" wand").and_then(|word| look(word, version));
        Some(
            look.map(Self::Look)
                .or(item.called.map(|name| Self::Called(name.into())))
                .unwrap_or(Self::Unseen),
        )
    }
}

/// The look that is this word, if the version has it.
pub fn look(word: &str, version: Version) -> Option<Look> {
    Look::all(version).find(|look| look.name().eq_ignore_ascii_case(word))
}

impl Mention {
    pub fn new(name: Name, place: Place) -> Self {
        Self { name, letter: None, place, charges: None, cursed: None, clues: Vec::new() }
    }

    /// With all that the game prints round its name.
    pub fn described(mut self, item: &ItemName<'_>) -> Self {
        self.charges = item.closed_brackets().find_map(Counts::printed).map(|counts| counts.charges);
        self.cursed = item.beatitude.map(|status| status == Beatitude::Cursed);
        for (remark, Closed(closed)) in item.brackets() {
            let (label, amount) = remark.split_once(',').unwrap_or((remark, ""));
            self.place = match label {
                "unpaid" => Place::Unpaid,
                "for sale" => Place::Shop,
                "no charge" => Place::Elsewhere,
                _ => continue,
            };
            // A number with nothing after it may have been cut short.
            let amount = amount.trim_start();
            self.add_price(
                Trade::Buy,
                amount.split_once(' ').map(|(price, _)| price).or(closed.then_some(amount)),
            );
        }
        // 5.0.0 recalls the prices seen for a look: `{buy 150-200 sell 75}`.
        let recalled = item.remarks.split_once('{').and_then(|(_, rest)| rest.split_once('}'));
        let mut words = recalled.into_iter().flat_map(|(inside, _)| inside.split(' '));
        while let (Some(label @ ("buy" | "sell")), Some(range)) = (words.next(), words.next()) {
            for price in range.splitn(2, '-') {
                self.add_price(if label == "buy" { Trade::Buy } else { Trade::Sell }, Some(price));
            }
        }
        self
    }

    fn add_price(&mut self, trade: Trade, text: Option<&str>) {
        self.clues.extend(
            text.and_then(|text| PRICE.read(text).ok())
                .map(|price| Clue::priced(trade, PriceSeen::at(price))),
        );
    }

    pub fn who(&self) -> Who {
        Who { letter: self.letter, name: Some(self.name.clone()) }
    }
}
