//! Finds what the game says about wands in a text.
//!
//! Phrases are matched on their letters and digits alone, so wrapping, spacing and quotation marks
//! make no difference.

use super::event::Place;
use enumset::EnumSet;
use itertools::Itertools;
use std::ops::Range;
use std::sync::LazyLock;
use strum::VariantArray;
use zapwise_rules::nethack::engrave::{self, Engraving, Setting};
use zapwise_rules::nethack::identify::{Clue, PriceSeen, Sight, ZapTarget};
use zapwise_rules::nethack::{Look, Version, Wand};

/// The most letters that a pattern's `*` stands for: the longest name of a floor.
const LONGEST_GAP: usize = 12;
const MOST_DIGITS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// "oak wand".
    Look(Look),
    /// "wand of fire".
    Type(Wand),
    /// "wand called".
    Called,
    /// Something about the wand that is named next.
    Before(Remark),
    /// Something about the wand that was named last.
    After(Remark),
    /// The game asks for an item.
    Prompt(Command),
    /// A message that names no wand.
    Message(Message),
    /// The title of the message history.
    History,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Clue(Clue, Place),
    At(Place),
    EngravedWith,
    /// No text was typed, so the engraving stopped before the wand's message (`engrave.c`, `doengrave`).
    Aborted,
    /// "Call an oak wand:".
    Calling,
    /// The shopkeeper offers all the gold that is left.
    ShortOffer,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Zap,
    Engrave,
    Drop,
    Charge,
    /// One that has nothing to do with wands.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    AsksDirection,
    /// There was writing to engrave over, and the hero saw it.
    SawWriting,
    /// The game asks what to write.
    AsksText,
    NothingHappens,
    /// Only engraving prints it.
    Engraved(Engraving),
    /// A wand prints it, and other things may.
    Effect(Clue),
    /// It follows a monster's name.
    AfterMonster(Sight),
    /// A monster's name follows it.
    BeforeMonster(Sight),
}

/// A phrase found in a text.
pub struct Phrase {
    pub meaning: Meaning,
    /// From its first letter to its last, in bytes.
    pub span: Range<usize>,
}

/// A pattern is lower-case letters, with `$` for a number and `*` for a few letters.
type Pattern = String;

enum Template {
    Fixed(Meaning),
    /// Made from the pattern's number.
    Priced(fn(PriceSeen) -> Meaning),
}

/// By the [`slot`] of their first two bytes. Where two start alike, the first that matches is taken.
static PATTERNS: LazyLock<[Vec<(Pattern, Template)>; SLOTS]> = LazyLock::new(|| {
    let priced = prices().map(|(pattern, meaning)| (pattern.into(), Template::Priced(meaning)));
    let remarks = remarks().into_iter().chain(messages()).map(|(pattern, meaning)| (pattern.into(), meaning));
    let fixed = names()
        .chain(engravings())
        .chain(remarks)
        .map(|(pattern, meaning)| (pattern, Template::Fixed(meaning)));
    let mut table = [const { Vec::new() }; SLOTS];
    for entry in priced.into_iter().chain(fixed) {
        let start = entry.0.as_bytes();
        table[slot(start[0], start[1])].push(entry);
    }
    table
});

const SLOTS: usize = 32 * 32;

/// Each pair of letters has a slot, so that few patterns are tried at a place. Numbers share one.
fn slot(first: u8, second: u8) -> usize {
    if first.is_ascii_lowercase() { usize::from(first % 32) * 32 + usize::from(second % 32) } else { 0 }
}

/// A letter or digit of a text, in lower case, and its place there.
#[derive(Clone, Copy)]
struct Letter {
    byte: u8,
    at: usize,
}

/// The phrases of a text, in order.
pub fn find(text: &str) -> Vec<Phrase> {
    let letters = letters(text);
    let mut rest = letters.as_slice();
    let mut phrases = Vec::new();
    while let [first, second, ..] = rest {
        let mut candidates = PATTERNS[slot(first.byte, second.byte)].iter();
        let found =
            candidates.find_map(|(pattern, template)| Some((after(rest, pattern.as_bytes())?, template)));
        let Some((after, template)) = found else {
            rest = &rest[1..];
            continue;
        };
        let matched = &rest[..rest.len() - after.len()];
        let meaning = match template {
            Template::Fixed(meaning) => meaning.clone(),
            Template::Priced(meaning) => meaning(PriceSeen::at(number(matched))),
        };
        phrases.push(Phrase { meaning, span: first.at..matched[matched.len() - 1].at + 1 });
        rest = after;
    }
    phrases
}

/// A text's letters and digits in lower case.
fn squeezed(text: &str) -> String {
    letters(text).iter().map(|letter| char::from(letter.byte)).collect()
}

/// A text's letters and digits, with a `-` between numbers. A line may wrap within a number.
fn letters(text: &str) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    let mut parted = false;
    for (at, byte) in text.bytes().enumerate() {
        if !byte.is_ascii_alphanumeric() {
            parted |= byte != b'\n';
            continue;
        }
        if parted && byte.is_ascii_digit() && letters.last().is_some_and(|last| last.byte.is_ascii_digit()) {
            letters.push(Letter { byte: b'-', at });
        }
        letters.push(Letter { byte: byte.to_ascii_lowercase(), at });
        parted = false;
    }
    letters
}

/// The letters after a pattern that they start with.
fn after<'a>(letters: &'a [Letter], pattern: &[u8]) -> Option<&'a [Letter]> {
    let Some((&wanted, pattern)) = pattern.split_first() else { return Some(letters) };
    let first = letters.first()?.byte;
    let run = |fits: fn(&u8) -> bool| {
        letters.iter().take(LONGEST_GAP).take_while(|letter| fits(&letter.byte)).count()
    };
    match wanted {
        b'*' => (0..=run(u8::is_ascii_lowercase)).find_map(|gap| after(&letters[gap..], pattern)),
        b'$' => match run(u8::is_ascii_digit) {
            digits @ 1..=MOST_DIGITS if first != b'0' => after(&letters[digits..], pattern),
            _ => None,
        },
        _ if first == wanted => after(&letters[1..], pattern),
        _ => None,
    }
}

fn number(letters: &[Letter]) -> i32 {
    let digits = letters.iter().filter(|letter| letter.byte.is_ascii_digit());
    digits.fold(0, |number, digit| number * 10 + i32::from(digit.byte - b'0'))
}

/// Those of every version, so that what is said of another version's wand goes to no other.
fn names() -> impl Iterator<Item = (Pattern, Meaning)> {
    let looks = EnumSet::<Look>::all().into_iter().map(|look| (format!("{look}wand"), Meaning::Look(look)));
    // Backwards, so that lightning is tried before light.
    let types = EnumSet::<Wand>::all().into_iter().sorted().rev().flat_map(|wand| {
        let name = squeezed(wand.slug());
        let named = Meaning::After(Remark::Clue(Clue::Is(wand), Place::Unsaid));
        [(format!("wandof{name}"), Meaning::Type(wand)), (format!("isawandof{name}"), named)]
    });
    looks.chain(types).chain([("wandcalled".into(), Meaning::Called)])
}

#[expect(clippy::type_complexity, reason = "it is a table")]
fn prices() -> [(&'static str, fn(PriceSeen) -> Meaning); 10] {
    let asks = |deal| Meaning::Before(Remark::Clue(Clue::Quoted(deal), Place::Shop));
    let angry =
        |deal| Meaning::Before(Remark::Clue(Clue::Quoted(PriceSeen { angry: true, ..deal }), Place::Shop));
    let offers = |deal| Meaning::Before(Remark::Clue(Clue::Offered(deal), Place::Unsaid));
    let costs = |deal| Meaning::After(Remark::Clue(Clue::Quoted(deal), Place::Shop));
    let bought = |deal| Meaning::After(Remark::Clue(Clue::Quoted(deal), Place::Pack));
    [
        ("scum*$zorkmidsforthis", angry),
        ("scum*$forthis", angry),
        ("$zorkmidsforthis", asks),
        ("$forthis", asks),
        ("offers$goldpiecesforyour", offers),
        ("price$", costs),
        ("willcostyou$", costs),
        ("is$zorkmids", costs),
        ("for$zorkmidspay", costs),
        ("atacostof$gold", bought),
    ]
}

fn remarks() -> Vec<(&'static str, Meaning)> {
    use Meaning::{After, Before, Prompt};
    vec![
        ("inthe*with", Before(Remark::EngravedWith)),
        ("intothe*with", Before(Remark::EngravedWith)),
        ("zaps", Before(Remark::Clue(Clue::Used, Place::Elsewhere))),
        ("selfwith", Before(Remark::Clue(Clue::Used, Place::Elsewhere))),
        ("youseehere", Before(Remark::At(Place::Elsewhere))),
        ("youfeelhere", Before(Remark::At(Place::Elsewhere))),
        ("youbought", Before(Remark::At(Place::Pack))),
        ("youdrop", Before(Remark::Lost)),
        ("yousold", Before(Remark::Lost)),
        ("offersonly$goldpiece*your", Before(Remark::ShortOffer)),
        ("call", Before(Remark::Calling)),
        ("glowsandfades", After(Remark::Clue(Clue::AsksDirection(true), Place::Unsaid))),
        ("glowsthenfades", After(Remark::Aborted)),
        ("turnstodust", After(Remark::Lost)),
        ("glowsviolentlythenturnstodust", After(Remark::Lost)),
        ("suddenlyexplodes", After(Remark::Lost)),
        ("breaksapartandexplodes", After(Remark::Lost)),
        ("vibratesviolentlyandexplodes", After(Remark::Lost)),
        ("highaboveyourhead", After(Remark::Lost)),
        ("whatdoyouwanttozap", Prompt(Command::Zap)),
        ("whatdoyouwanttowritewith", Prompt(Command::Engrave)),
        ("messagehistory", Meaning::History),
        ("whatdoyouwanttocharge", Prompt(Command::Charge)),
        ("whatdoyouwanttodrop", Prompt(Command::Drop)),
        ("whatdoyouwantto*the*here", Meaning::Message(Message::AsksText)),
        ("whatdoyouwantto*the*the*here", Meaning::Message(Message::AsksText)),
        ("whatdoyouwantto", Prompt(Command::Other)),
    ]
}

fn messages() -> impl Iterator<Item = (&'static str, Meaning)> {
    use Message::{AfterMonster, BeforeMonster, Effect};
    let door = |target, sight| Effect(Clue::Zapped(target, sight));
    // A ray that is seen names its wand.
    let ray = |wand| Effect(Clue::Is(wand));
    let messages = [
        ("inwhatdirection", Message::AsksDirection),
        ("youwipeoutthemessage", Message::SawWriting),
        ("nothinghappens", Message::NothingHappens),
        ("thedoorlocks", door(ZapTarget::Door, Sight::Locks)),
        ("thedoorunlocks", door(ZapTarget::LockedDoor, Sight::Unlocks)),
        ("thedoorcrashesopen", door(ZapTarget::Door, Sight::Struck)),
        ("thedoorswingsshutandlocks", door(ZapTarget::Door, Sight::Locks)),
        ("thebrokendoorreassembles", door(ZapTarget::Door, Sight::Locks)),
        ("theboltoffire", ray(Wand::Fire)),
        ("theboltofcold", ray(Wand::Cold)),
        ("theboltoflightning", ray(Wand::Lightning)),
        ("themagicmissile", ray(Wand::MagicMissile)),
        ("thesleepray", ray(Wand::Sleep)),
        ("thedeathray", ray(Wand::Death)),
        ("statusof", BeforeMonster(Sight::Probed)),
        ("thewandhits", BeforeMonster(Sight::Struck)),
        ("thewandmisses", BeforeMonster(Sight::Struck)),
        ("vanishes", AfterMonster(Sight::Vanishes)),
        ("turnstransparent", AfterMonster(Sight::Vanishes)),
        ("turnsinto", AfterMonster(Sight::Changes)),
        ("seemstobemovingslower", AfterMonster(Sight::Slows)),
        ("issuddenlymovingfaster", AfterMonster(Sight::Speeds)),
        ("seemstobemovingfaster", AfterMonster(Sight::Speeds)),
    ];
    messages.into_iter().map(|(pattern, message)| (pattern, Meaning::Message(message)))
}

/// What engraving prints, on any floor and in any version.
fn engravings() -> impl Iterator<Item = (Pattern, Meaning)> {
    let results = Engraving::VARIANTS.iter().map(|&result| (result.message(), Message::Engraved(result)));
    let wands = [Wand::Light, Wand::Enlightenment, Wand::Wishing, Wand::SecretDoorDetection];
    let named = wands.into_iter().cartesian_product(Version::VARIANTS).map(|(wand, &version)| {
        (engrave::message(wand, version, Setting::default()), Message::Effect(Clue::Is(wand)))
    });
    results.chain(named.dedup()).filter_map(|(text, message)| {
        Some((squeezed(text?.into()).replace("floor", "*"), Meaning::Message(message)))
    })
}
