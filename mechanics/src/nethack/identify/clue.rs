//! One thing learnt about one wand, as a link writes it: `quoted:200`, `engrave:vanishes:bare`.

use super::origin::Origin;
use super::zap_test::{Deed, Sight, Target};
use crate::Game;
use crate::fill;
use crate::link::{Choice, Fault, Options, read_number, spelling};
use crate::nethack::Wand;
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::monster::Species;
use crate::nethack::price::{CHARISMA, Customer};

const KINDS: Options = Options::Of(|_| {
    let words =
        "seen quoted offered engrave asks-direction no-direction worked empty-after zap monster from used is";
    let choice = |slug| {
        let also = match slug {
            "quoted" => "quote buy price",
            "offered" => "offer sell",
            "engrave" => "engraved engraving",
            _ => "",
        };
        Choice { also, ..Choice::new(slug) }
    };
    words.split(' ').map(choice).collect()
});
const TARGETS: Options = Options::Words(Target::WORDS);
const HIGHEST_PRICE: i32 = 9_999;
/// The most that a wand is made with.
pub const MOST_CHARGES: i32 = 15;

#[derive(Clone, Debug)]
pub enum Clue {
    Seen,
    /// Somebody may have spent some or all of its charges before it was found.
    Used,
    /// The game has named it.
    Is(Wand),
    Quoted(Deal),
    Offered(Deal),
    Engraved(Engraving, Setting),
    AsksDirection(bool),
    Worked(i32),
    EmptyAfter(i32),
    Zapped(Target, Sight),
    Monster(Deed),
    From(Origin),
}

/// A price, with whatever was different from the link's own Charisma and dupe.
#[derive(Clone, Debug, Default)]
pub struct Deal {
    pub price: i32,
    pub charisma: Option<i32>,
    pub dupe: Option<bool>,
    pub angry: bool,
    /// Empty for a shopkeeper who made no other offer.
    pub keeper: String,
}

impl Deal {
    pub fn customer(&self, usual: Customer) -> Customer {
        let (charisma, dupe) = (self.charisma.unwrap_or(usual.charisma), self.dupe.unwrap_or(usual.dupe));
        Customer { charisma, dupe, angry: self.angry, ..usual }
    }
}

/// The parts of a clue still to be read, and the canonical text of those that have been.
struct Parts<'a> {
    rest: std::str::Split<'a, char>,
    text: String,
    game: Game,
}

impl<'a> Parts<'a> {
    fn keep(&mut self, part: &str) {
        self.text += if self.text.is_empty() { "" } else { ":" };
        self.text += part;
    }

    fn next(&mut self) -> Result<&'a str, Fault> {
        let part = self.rest.next().filter(|part| !part.trim().is_empty());
        part.ok_or_else(|| Fault::says(fill!("{} needs more after a colon, as in quoted:200", &self.text)))
    }

    /// Makes a part's fixes into fixes for the whole clue.
    fn mend(&self, mut fault: Fault) -> Fault {
        for fix in &mut fault.fixes {
            if let Some(value) = fix.target.strip_prefix('=') {
                let mut parts: Vec<&str> = self.text.split_terminator(':').collect();
                parts.push(value);
                self.rest.clone().for_each(|part| parts.push(part));
                fix.target = ["=", &parts.join(":")].concat();
            }
        }
        fault
    }

    fn choose(&mut self, options: Options, part: &str) -> Result<&'static str, Fault> {
        let slug = options.read(self.game, part).map_err(|fault| self.mend(fault))?.slug;
        self.keep(slug);
        Ok(slug)
    }

    fn word(&mut self, options: Options) -> Result<&'static str, Fault> {
        let part = self.next()?;
        self.choose(options, part)
    }

    fn number(&mut self, least: i32, most: i32) -> Result<i32, Fault> {
        let part = self.next()?.trim().trim_start_matches('$');
        let digits = ["zorkmids", "zm"].iter().fold(part, |part, unit| part.trim_end_matches(unit));
        let number = read_number(digits, least, most).map_err(|fault| self.mend(fault))?;
        self.keep(&number.to_string());
        Ok(number)
    }

    fn deal(&mut self, offer: bool) -> Result<Deal, Fault> {
        let mut deal = Deal { price: self.number(1, HIGHEST_PRICE)?, ..Deal::default() };
        while let Some(part) = self.rest.next() {
            let slug = spelling::slug(part);
            let stat = slug.trim_start_matches(|letter: char| !letter.is_ascii_digit());
            if slug.starts_with("cha") && !stat.is_empty() {
                let charisma = CHARISMA.read(self.game, stat).map_err(|fault| Fault::says(fault.message))?;
                deal.charisma = charisma.parse().ok();
                self.keep(&["cha", &charisma].concat());
            } else if offer && !slug.is_empty() && !slug.ends_with("dupe") {
                self.keep(&slug);
                deal.keeper = slug;
            } else {
                match self.choose(Options::Words("dupe no-dupe angry"), part)? {
                    "angry" => deal.angry = true,
                    word => deal.dupe = Some(word == "dupe"),
                }
            }
        }
        Ok(deal)
    }

    fn engraving(&mut self) -> Result<Clue, Fault> {
        let (result, mut setting) =
            (Engraving::from_slug(self.word(Options::Words(Engraving::WORDS))?), Setting::default());
        while let Some(part) = self.rest.next() {
            match self.choose(Options::Words("blind bare"), part)? {
                "blind" => setting.blind = true,
                _ => setting.bare = true,
            }
        }
        Ok(Clue::Engraved(result, setting))
    }
}

impl Clue {
    /// Reads a clue as typed; also returns its canonical text.
    pub fn read(text: &str, game: Game) -> Result<(Self, String), Fault> {
        let mut parts = Parts { rest: text.split(':'), text: String::new(), game };
        let clue = match parts.word(KINDS)? {
            "quoted" => Self::Quoted(parts.deal(false)?),
            "offered" => Self::Offered(parts.deal(true)?),
            "engrave" => parts.engraving()?,
            "asks-direction" => Self::AsksDirection(true),
            "no-direction" => Self::AsksDirection(false),
            "worked" => Self::Worked(parts.number(0, MOST_CHARGES)?),
            "empty-after" => Self::EmptyAfter(parts.number(0, MOST_CHARGES)?),
            "zap" => {
                let part = parts.next()?;
                let options = if TARGETS.find(game, part).is_some() { TARGETS } else { Species::OPTIONS };
                let target = Target::from_slug(parts.choose(options, part)?, game.into());
                Self::Zapped(target, Sight::from_slug(parts.word(Options::Words(Sight::WORDS))?))
            }
            "monster" => Self::Monster(Deed::from_slug(parts.word(Options::Words(Deed::WORDS))?)),
            "from" => Self::From(Origin::from_slug(parts.word(Origin::OPTIONS)?)),
            "is" => Self::Is(Wand::from_slug(parts.word(Wand::OPTIONS)?)),
            "used" => Self::Used,
            _ => Self::Seen,
        };
        match parts.rest.next() {
            None => Ok((clue, parts.text)),
            Some(extra) => {
                let message = fill!("{} does not belong after {}", Fault::quote(extra), &parts.text);
                Err(Fault::says(message).offer(&parts.text, ["=", &parts.text].concat()))
            }
        }
    }
}

/// The clues that are neither a price nor an engraving, under headings.
pub fn menu(game: Game) -> Vec<(&'static str, Vec<String>)> {
    const COUNTS: Options = Options::Words("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    let (mut menu, words) = (Vec::<(&str, Vec<String>)>::new(), Options::Words);
    for (heading, start, options) in [
        ("The wand", "", words("asks-direction no-direction used")),
        (
            "Zapped at a monster",
            "zap:monster:",
            words("nothing vanishes changes struck slows speeds probed ray"),
        ),
        ("Zapped at a zombie", "zap:kobold-zombie:", words("nothing flees")),
        ("Zapped at a closed, unlocked door", "zap:door:", words("nothing locks struck")),
        ("Zapped at a locked door", "zap:locked-door:", words("nothing unlocks struck")),
        ("Zapped down at writing", "zap:floor:", words("nothing vanishes changes struck")),
        ("A monster used it", "monster:", words(Deed::WORDS)),
        ("Found in, or dropped by", "from:", Origin::OPTIONS),
        ("Times that it has worked, engravings included", "worked:", COUNTS),
        ("Uses before it ran out", "empty-after:", COUNTS),
        ("The game named it", "is:", Wand::OPTIONS),
    ] {
        menu.push((heading, options.list(game).iter().map(|choice| [start, choice.slug].concat()).collect()));
    }
    menu
}

/// A clue's text in words: `quoted:200:cha16` reads "quoted 200, Charisma 16".
pub fn describe(text: &str) -> String {
    let mut words = String::new();
    for (at, part) in text.split(':').filter(|&part| part != "no-dupe").enumerate() {
        words += ["", " ", ", "][at.min(2)];
        match part.strip_prefix("cha").filter(|stat| stat.parse::<i32>().is_ok()) {
            Some(stat) => words += &["Charisma ", stat].concat(),
            None if part == "engrave" => words += "engraving:",
            None if part == "used" => words += "may have been used",
            None => words += &part.replace('-', " "),
        }
    }
    words
}
