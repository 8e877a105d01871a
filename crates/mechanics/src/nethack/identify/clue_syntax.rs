//! Clues as a link writes them: `quoted:200,engrave:vanishes:bare`.

use crate::Game;
use crate::nethack::params::CHARISMA;
use crate::param::{Change, Choice, Choose, Fault, Kind, Number, One, Syntax, choose_variants, parse_each};
use crate::text::format::quote;
use crate::text::spelling;
use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};
use zapwise_rules::nethack::effect::SpareItem;
use zapwise_rules::nethack::engrave::{Engraving, Setting};
use zapwise_rules::nethack::generation::Place;
use zapwise_rules::nethack::identify::{Clue, MOST_CHARGES, MonsterUse, Origin, PriceSeen, Sight, ZapTarget};
use zapwise_rules::nethack::{Species, WandCarrier};

/// What a shopkeeper may ask or offer.
pub const PRICE: Number = Number { min: 1, max: 9_999 };
const USES: Number = Number { min: 0, max: MOST_CHARGES };

/// The clues about one wand. `seen` stands for none about its type.
#[derive(Clone, Copy, Debug)]
pub struct Clues;

impl Syntax for Clues {
    type Value = Vec<Clue>;

    fn parse(&self, text: &str, game: Game) -> Result<Vec<Clue>, Fault> {
        let clues =
            parse_each(text, |clue| Parts { parts: clue.split(':').collect(), next: 0, game }.whole_clue())?;
        Ok(clues.into_iter().flatten().collect())
    }

    fn print(&self, clues: &Vec<Clue>) -> String {
        let seen = clues.iter().all(Clue::is_whereabouts).then(|| word(Keyword::Seen));
        seen.into_iter().chain(clues.iter().map(print)).join(",")
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Edited
    }

    fn is_list(&self) -> bool {
        true
    }
}

/// A clue's first part.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Keyword {
    Seen,
    Quoted,
    Offered,
    Engrave,
    AsksDirection,
    NoDirection,
    Worked,
    EmptyAfter,
    Zap,
    Monster,
    From,
    Used,
    Is,
    Letter,
    InShop,
    Gone,
}

/// What may follow a price.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum DealTag {
    Dupe,
    NoDupe,
    Angry,
}

/// What may follow an engraving.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum SettingTag {
    Blind,
    Bare,
}

choose_variants!(DealTag, SettingTag, Sight, MonsterUse, Engraving);

impl Choose for Keyword {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        let aliases: &[&str] = match self {
            Self::Quoted => &["quote", "buy", "price"],
            Self::Offered => &["offer", "sell"],
            Self::Engrave => &["engraved", "engraving"],
            _ => &[],
        };
        Choice { aliases, ..Choice::new(self.into()) }
    }
}

impl Choose for Origin {
    fn all(_: Game) -> Vec<Self> {
        let places = Place::VARIANTS.iter().copied().map(Self::Place);
        places.chain(WandCarrier::all().iter().map(Self::Monster)).collect()
    }

    fn choice(self) -> Choice {
        match self {
            Self::Place(place) => Choice::new(place.into()),
            Self::Monster(carrier) => Choice::new(carrier.slug),
        }
    }
}

/// Its choices are those that are no species.
impl Choose for ZapTarget {
    fn all(_: Game) -> Vec<Self> {
        let items =
            [SpareItem::Scroll, SpareItem::Corpse, SpareItem::Box, SpareItem::LockedBox].map(Self::Item);
        [[Self::PlainMonster, Self::Door, Self::LockedDoor, Self::Floor], items].concat()
    }

    fn choice(self) -> Choice {
        match self {
            Self::Monster(species) => species.choice(),
            Self::PlainMonster => Choice::new("monster"),
            Self::Door => Choice::new("door"),
            Self::LockedDoor => Choice::new("locked-door"),
            Self::Floor => Choice::new("floor"),
            Self::Item(SpareItem::Scroll) => Choice::new("scroll"),
            Self::Item(SpareItem::Corpse) => Choice::new("corpse"),
            Self::Item(SpareItem::Box) => Choice { aliases: &["chest"], ..Choice::new("box") },
            Self::Item(SpareItem::LockedBox) => {
                Choice { aliases: &["locked-chest"], ..Choice::new("locked-box") }
            }
        }
    }
}

fn word(value: impl Choose) -> String {
    value.choice().slug.into()
}

fn print(clue: &Clue) -> String {
    let (keyword, rest) = match *clue {
        Clue::Used => (Keyword::Used, vec![]),
        Clue::Is(wand) => (Keyword::Is, vec![word(wand)]),
        Clue::Quoted(ref deal) => (Keyword::Quoted, deal_parts(deal)),
        Clue::Offered(ref deal) => (Keyword::Offered, deal_parts(deal)),
        Clue::Engraved(result, Setting { blind, bare }) => {
            let parts = [
                Some(word(result)),
                blind.then(|| word(SettingTag::Blind)),
                bare.then(|| word(SettingTag::Bare)),
            ];
            (Keyword::Engrave, parts.into_iter().flatten().collect())
        }
        Clue::AsksDirection(true) => (Keyword::AsksDirection, vec![]),
        Clue::AsksDirection(false) => (Keyword::NoDirection, vec![]),
        Clue::Worked(times) => (Keyword::Worked, vec![times.to_string()]),
        Clue::EmptyAfter(times) => (Keyword::EmptyAfter, vec![times.to_string()]),
        Clue::Zapped(target, sight) => (Keyword::Zap, vec![word(target), word(sight)]),
        Clue::UsedByMonster(how) => (Keyword::Monster, vec![word(how)]),
        Clue::From(origin) => (Keyword::From, vec![word(origin)]),
        Clue::Letter(letter) => (Keyword::Letter, vec![letter.into()]),
        Clue::InShop => (Keyword::InShop, vec![]),
        Clue::Gone => (Keyword::Gone, vec![]),
    };
    [word(keyword)].into_iter().chain(rest).join(":")
}

fn deal_parts(deal: &PriceSeen) -> Vec<String> {
    let parts = [
        Some(deal.price.to_string()),
        deal.shopkeeper.clone(),
        deal.angry.then(|| word(DealTag::Angry)),
        deal.charisma.map(|charisma| format!("cha{charisma}")),
        deal.dupe.map(|dupe| word(if dupe { DealTag::Dupe } else { DealTag::NoDupe })),
    ];
    parts.into_iter().flatten().collect()
}

/// A shopkeeper's name as a clue holds it. `None` if a link would read it as something else.
pub fn shopkeeper(name: &str) -> Option<String> {
    let slug = spelling::slug(name);
    (!slug.is_empty() && !slug.ends_with("dupe") && charisma_in(&slug).is_none()).then_some(slug)
}

/// `16`, of `cha16` or `charisma-16`.
fn charisma_in(slug: &str) -> Option<&str> {
    let digits = slug.find(|letter: char| letter.is_ascii_digit()).filter(|_| slug.starts_with("cha"))?;
    Some(&slug[digits..])
}

/// Reads a clue part by part.
struct Parts<'a> {
    parts: Vec<&'a str>,
    next: usize,
    game: Game,
}

impl<'a> Parts<'a> {
    /// `None` for `seen`.
    fn whole_clue(mut self) -> Result<Option<Clue>, Fault> {
        let clue = self.clue()?;
        let Some(surplus) = self.peek() else { return Ok(clue) };
        let read = Clues.print(&Vec::from_iter(clue));
        Err(Fault::invalid(format!("{} does not belong after {read}", quote(surplus)))
            .offer(&read, Change::Value(read.clone())))
    }

    fn clue(&mut self) -> Result<Option<Clue>, Fault> {
        Ok(Some(match self.choice()? {
            Keyword::Seen => return Ok(None),
            Keyword::Quoted => Clue::Quoted(self.deal(false)?),
            Keyword::Offered => Clue::Offered(self.deal(true)?),
            Keyword::Engrave => Clue::Engraved(self.choice()?, self.setting()?),
            Keyword::AsksDirection => Clue::AsksDirection(true),
            Keyword::NoDirection => Clue::AsksDirection(false),
            Keyword::Worked => Clue::Worked(self.number(USES)?),
            Keyword::EmptyAfter => Clue::EmptyAfter(self.number(USES)?),
            Keyword::Zap => Clue::Zapped(self.target()?, self.choice()?),
            Keyword::Monster => Clue::UsedByMonster(self.choice()?),
            Keyword::From => Clue::From(self.choice()?),
            Keyword::Used => Clue::Used,
            Keyword::Is => Clue::Is(self.choice()?),
            Keyword::Letter => Clue::Letter(self.letter()?),
            Keyword::InShop => Clue::InShop,
            Keyword::Gone => Clue::Gone,
        }))
    }

    fn peek(&self) -> Option<&'a str> {
        self.parts.get(self.next).map(|part| part.trim())
    }

    /// Reads the next part, which must be there. Fixes for it become fixes for the whole clue.
    fn take<T>(&mut self, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        let Some(part) = self.peek().filter(|part| !part.is_empty()) else {
            let so_far = self.parts[..self.next].join(":");
            return Err(Fault::invalid(format!("{so_far} needs more after a colon, as in quoted:200")));
        };
        self.next += 1;
        parse(part).map_err(|fault| fault.in_part(&self.parts, self.next - 1))
    }

    fn choice<T: Choose>(&mut self) -> Result<T, Fault> {
        let game = self.game;
        self.take(|part| One(T::all).parse(part, game))
    }

    fn number(&mut self, range: Number) -> Result<i32, Fault> {
        self.take(|part| {
            let part = part.strip_prefix('$').unwrap_or(part);
            range.read(part.strip_suffix("zorkmids").or(part.strip_suffix("zm")).unwrap_or(part))
        })
    }

    fn letter(&mut self) -> Result<char, Fault> {
        self.take(|part| {
            let letter = part.parse().ok().filter(char::is_ascii_alphabetic);
            letter.ok_or_else(|| Fault::invalid(format!("{} is no inventory letter", quote(part))))
        })
    }

    fn deal(&mut self, is_offer: bool) -> Result<PriceSeen, Fault> {
        let mut deal = PriceSeen::at(self.number(PRICE)?);
        while let Some(part) = self.peek() {
            if let Some(digits) = charisma_in(&spelling::slug(part)) {
                let charisma = self.take(|_| CHARISMA.syntax.read(digits));
                deal.charisma = Some(charisma.map_err(|fault| Fault::from(fault.problem))?);
            } else if let Some(name) = shopkeeper(part).filter(|_| is_offer) {
                deal.shopkeeper = Some(self.take(|_| Ok(name))?);
            } else {
                match self.choice()? {
                    DealTag::Angry => deal.angry = true,
                    tag => deal.dupe = Some(tag == DealTag::Dupe),
                }
            }
        }
        Ok(deal)
    }

    fn setting(&mut self) -> Result<Setting, Fault> {
        let mut setting = Setting::default();
        while self.peek().is_some() {
            match self.choice()? {
                SettingTag::Blind => setting.blind = true,
                SettingTag::Bare => setting.bare = true,
            }
        }
        Ok(setting)
    }

    fn target(&mut self) -> Result<ZapTarget, Fault> {
        let game = self.game;
        self.take(|part| match One(ZapTarget::all).find(part, game) {
            Some(target) => Ok(target),
            None => One(<&Species as Choose>::all).parse(part, game).map(ZapTarget::Monster),
        })
    }
}
