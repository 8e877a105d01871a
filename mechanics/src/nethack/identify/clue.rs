//! One thing learnt about one wand, as a link writes it: `quoted:200`, `engrave:vanishes:bare`.

use super::origin::Origin;
use super::zap_test::{Deed, Sight, Target};
use crate::answer::{Text, append};
use crate::link::{Fault, Options, read_number, spelling};
use crate::nethack::Wand;
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::monster::Species;
use crate::nethack::price::{CHARISMA, Customer};
use crate::{Game, fill, pieces};

const KINDS: Options = Options::Of(|game| {
    let words =
        "seen quoted offered engrave asks-direction no-direction worked empty-after zap monster from used is";
    let mut kinds = Options::Words(words).list(game);
    for kind in &mut kinds {
        kind.also = match kind.slug {
            "quoted" => "quote buy price",
            "offered" => "offer sell",
            "engrave" => "engraved engraving",
            _ => "",
        };
    }
    kinds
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

/// Reads a clue part by part. After a fault, parts read as nothing.
struct Reader<'a> {
    /// The parts still to be read, each led by its colon.
    rest: &'a str,
    /// The canonical text of those that have been.
    text: String,
    game: Game,
    fault: Option<Fault>,
}

impl<'a> Reader<'a> {
    fn has_more(&self) -> bool {
        self.fault.is_none() && !self.rest.is_empty()
    }

    fn next(&mut self) -> &'a str {
        let rest = self.rest.get(1..).unwrap_or_default();
        let part = pieces::cut(rest, ':').0;
        self.rest = &rest[part.len()..];
        part
    }

    /// The next part, which must be there.
    fn need(&mut self) -> &'a str {
        let part = self.next().trim();
        if part.is_empty() {
            self.fail(Fault::says(fill!("{} needs more after a colon, as in quoted:200", &self.text)));
        }
        part
    }

    fn keep(&mut self, part: impl Text) {
        append(&mut self.text, ":", part);
    }

    /// Keeps the first fault, making a part's fixes into fixes for the whole clue.
    fn fail(&mut self, mut fault: Fault) {
        for fix in &mut fault.fixes {
            if let Some(value) = fix.target.strip_prefix('=') {
                let mut start = self.text.clone();
                append(&mut start, ":", value);
                fix.target = fill!("={}{}", start, self.rest);
            }
        }
        self.fault.get_or_insert(fault);
    }

    fn choose(&mut self, options: &Options, part: &str) -> &'static str {
        let slug =
            options.read(self.game, part).map_err(|fault| self.fail(fault)).map_or("", |choice| choice.slug);
        self.keep(slug);
        slug
    }

    fn one_of(&mut self, options: &Options) -> &'static str {
        let part = self.need();
        self.choose(options, part)
    }

    fn number(&mut self, least: i32, most: i32) -> i32 {
        let part = self.need();
        let part = part.strip_prefix('$').unwrap_or(part);
        let digits = part.strip_suffix("zorkmids").or(part.strip_suffix("zm")).unwrap_or(part);
        let number = read_number(digits, least, most).map_err(|fault| self.fail(fault)).unwrap_or(0);
        self.keep(number.into_string());
        number
    }

    fn deal(&mut self, offer: bool) -> Deal {
        let mut deal = Deal { price: self.number(1, HIGHEST_PRICE), ..Deal::default() };
        while self.has_more() {
            let part = self.next();
            let slug = spelling::slug(part);
            if slug.starts_with("cha")
                && let Some(at) = slug.bytes().position(|letter| letter.is_ascii_digit())
            {
                match CHARISMA.read(self.game, &slug[at..]) {
                    Ok(charisma) => {
                        deal.charisma = charisma.parse().ok();
                        self.keep(fill!("cha{}", charisma));
                    }
                    Err(mut fault) => {
                        fault.fixes.clear();
                        self.fail(fault);
                    }
                }
            } else if offer && !slug.is_empty() && !slug.ends_with("dupe") {
                self.keep(slug.as_str());
                deal.keeper = slug;
            } else {
                match self.choose(&Options::Words("dupe no-dupe angry"), part) {
                    "angry" => deal.angry = true,
                    word => deal.dupe = Some(word == "dupe"),
                }
            }
        }
        deal
    }

    fn engraving(&mut self) -> Clue {
        let result = Engraving::from_slug(self.one_of(&Options::Words(Engraving::WORDS)));
        let mut setting = Setting::default();
        while self.has_more() {
            let part = self.next();
            match self.choose(&Options::Words("blind bare"), part) {
                "blind" => setting.blind = true,
                _ => setting.bare = true,
            }
        }
        Clue::Engraved(result, setting)
    }

    fn zap(&mut self) -> Clue {
        let part = self.need();
        let options = if TARGETS.find(self.game, part).is_some() { &TARGETS } else { &Species::OPTIONS };
        let target = Target::from_slug(self.choose(options, part), self.game.into());
        Clue::Zapped(target, Sight::from_slug(self.one_of(&Options::Words(Sight::WORDS))))
    }

    fn clue(&mut self) -> Clue {
        match self.one_of(&KINDS) {
            "quoted" => Clue::Quoted(self.deal(false)),
            "offered" => Clue::Offered(self.deal(true)),
            "engrave" => self.engraving(),
            "asks-direction" => Clue::AsksDirection(true),
            "no-direction" => Clue::AsksDirection(false),
            "worked" => Clue::Worked(self.number(0, MOST_CHARGES)),
            "empty-after" => Clue::EmptyAfter(self.number(0, MOST_CHARGES)),
            "zap" => self.zap(),
            "monster" => Clue::Monster(Deed::from_slug(self.one_of(&Options::Words(Deed::WORDS)))),
            "from" => Clue::From(Origin::from_slug(self.one_of(&Origin::OPTIONS))),
            "is" => Clue::Is(Wand::from_slug(self.one_of(&Wand::OPTIONS))),
            "used" => Clue::Used,
            _ => Clue::Seen,
        }
    }
}

impl Clue {
    /// Reads a clue as typed; also returns its canonical text.
    pub fn read(text: &str, game: Game) -> Result<(Self, String), Fault> {
        let mut reader = Reader { rest: &fill!(":{}", text), text: String::new(), game, fault: None };
        let clue = reader.clue();
        if reader.has_more() {
            let message = fill!("{} does not belong after {}", Fault::quote(reader.next()), &reader.text);
            reader.fault = Some(Fault::says(message).offer(&reader.text, fill!("={}", &reader.text)));
        }
        reader.fault.map_or(Ok((clue, reader.text)), Err)
    }
}

/// The clues that are neither a price nor an engraving, under headings.
pub fn menu(game: Game) -> Vec<(&'static str, Vec<String>)> {
    use Options::Words;
    const COUNTS: Options = Words("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
    static MENU: [(&str, &str, Options); 11] = [
        ("The wand", "", Words("asks-direction no-direction used")),
        (
            "Zapped at a monster",
            "zap:monster:",
            Words("nothing vanishes changes struck slows speeds probed ray"),
        ),
        ("Zapped at a zombie", "zap:kobold-zombie:", Words("nothing flees")),
        ("Zapped at a closed, unlocked door", "zap:door:", Words("nothing locks struck")),
        ("Zapped at a locked door", "zap:locked-door:", Words("nothing unlocks struck")),
        ("Zapped down at writing", "zap:floor:", Words("nothing vanishes changes struck")),
        ("A monster used it", "monster:", Words(Deed::WORDS)),
        ("Found in, or dropped by", "from:", Origin::OPTIONS),
        ("Times that it has worked, engravings included", "worked:", COUNTS),
        ("Uses before it ran out", "empty-after:", COUNTS),
        ("The game named it", "is:", Wand::OPTIONS),
    ];
    let mut menu = Vec::new();
    for (heading, start, options) in &MENU {
        let mut clues = Vec::new();
        for choice in &options.list(game) {
            clues.push(fill!("{}{}", *start, choice.slug));
        }
        menu.push((*heading, clues));
    }
    menu
}

/// A clue's text in words: `quoted:200:cha16` reads "quoted 200, Charisma 16".
pub fn describe(text: &str) -> String {
    let mut words = String::new();
    for (at, &part) in pieces::split(text, ':').iter().enumerate() {
        let word = match part {
            "engrave" => "engraving:",
            "used" => "may have been used",
            "no-dupe" => "",
            _ => part,
        };
        let word = match word.strip_prefix("cha").filter(|stat| stat.parse::<i32>().is_ok()) {
            Some(stat) => fill!("Charisma {}", stat),
            None => word.replace('-', " "),
        };
        append(&mut words, if at > 1 { ", " } else { " " }, word);
    }
    words
}
