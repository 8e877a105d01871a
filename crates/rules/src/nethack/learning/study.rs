//! One reading, from the first word until the hero can act again.

use super::{BLINDNESS, BookMessage, CONFUSION, Mishap, Reader, Warning};
use crate::nethack::generation::Beatitude;
use crate::nethack::{Property, Spell};
use crate::{Event, HERO, Narrate};
use strum::Display;
use zapwise_odds::{Chance, Dice, Dist, Experiment, Health, Key, Results, Roll, Value};

/// That a failed or confused reading destroys the book.
const BOOK_LOST: Chance = Chance::of(1, 3);

type BookDice = Dice<Event<BookMessage>>;

/// The results of a [`Study`]. Death leaves only the warning, the mishap and the damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum StudyKey {
    /// Whether the spell is learned.
    Learned,
    /// A [`Warning`]. The reader goes on regardless.
    Warning,
    /// A [`Mishap`].
    Mishap,
    /// Whether the book is destroyed.
    BookLost,
    /// Until the hero can act again.
    Turns,
    /// The hit points lost.
    HeroDamage,
    /// Whether that kills.
    HeroKilled,
    /// The turns of blindness.
    HeroBlindTurns,
    /// The turns of confusion that are added.
    HeroConfusedTurns,
}

impl Key for StudyKey {}

/// The hero reads a new book of a spell that they do not know, with nobody near.
#[derive(Clone, Debug)]
pub struct Study {
    reader: Reader,
    spell: Spell,
    book: Beatitude,
    dozes: Chance,
    hp: Roll,
    sleep: Roll,
    reading: Roll,
    blindness: Roll,
    confusion: Roll,
    /// Each mishap of the book, and its damage.
    mishaps: Vec<(Mishap, Option<Roll>)>,
}

struct Outcome {
    learned: bool,
    warning: Warning,
    mishap: Mishap,
    book_lost: bool,
    turns: Value,
}

impl Study {
    /// `dull` is the book's look.
    pub fn new(reader: Reader, spell: Spell, book: Beatitude, dull: bool) -> Self {
        let harm = |&mishap: &Mishap| (mishap, reader.damage(mishap).map(Roll::from));
        Self {
            reader,
            spell,
            book,
            dozes: if dull { reader.dozes() } else { Chance::NEVER },
            hp: Roll::constant(reader.hp),
            sleep: reader.sleep(spell.level).into(),
            reading: reader.reading_turns(spell.delay).into(),
            blindness: Dist::uniform_over(BLINDNESS).into(),
            confusion: Dist::uniform_over(CONFUSION).into(),
            mishaps: Mishap::of_level(spell.level).iter().map(harm).collect(),
        }
    }

    fn read(&self, health: &mut Health, dice: &mut BookDice) -> Outcome {
        let Self { reader, spell, book, .. } = *self;
        let nothing = Outcome {
            learned: false,
            warning: Warning::None,
            mishap: Mishap::None,
            book_lost: false,
            turns: 0.into(),
        };
        if reader.properties.has(Property::Blind) {
            return nothing;
        }
        if dice.happens(self.dozes) {
            dice.show(Event::Say(BookMessage::Dull));
            return Outcome { mishap: Mishap::Sleep, turns: Value::Roll(self.sleep.clone()), ..nothing };
        }
        let warning = reader.warning(spell.level, book);
        if let Some(message) = BookMessage::of_warning(warning) {
            dice.show(Event::Say(message));
        }
        if !dice.happens(reader.passes(spell.level, book)) {
            let mishap = self.suffer(health, dice);
            if health.is_dead() {
                dice.show(Event::Say(BookMessage::YouDie));
                return Outcome { warning, mishap, ..nothing };
            }
            let crumbles = mishap != Mishap::Explode && dice.happens(BOOK_LOST);
            if crumbles {
                dice.show(Event::Say(BookMessage::Crumbles));
            }
            let book_lost = crumbles || mishap == Mishap::Explode;
            return Outcome { warning, mishap, book_lost, turns: spell.delay.into(), ..nothing };
        }
        if reader.properties.has(Property::Confused) {
            let book_lost = dice.happens(BOOK_LOST);
            dice.show(Event::Say(if book_lost { BookMessage::Tears } else { BookMessage::Rereads }));
            return Outcome { book_lost, turns: spell.delay.into(), ..nothing };
        }
        dice.show(Event::Say(BookMessage::Begins));
        Outcome { learned: true, warning, turns: Value::Roll(self.reading.clone()), ..nothing }
    }

    /// `cursed_book`.
    fn suffer(&self, health: &mut Health, dice: &mut BookDice) -> Mishap {
        let (mishap, harm) = dice.one_of(&self.mishaps);
        dice.show(Event::Say(match mishap {
            Mishap::Teleport => BookMessage::Wrenching,
            Mishap::Aggravate => BookMessage::Threatened,
            Mishap::Blind => BookMessage::Darkness,
            Mishap::Gold => BookMessage::NoGold,
            Mishap::Confuse => BookMessage::TooMuch,
            Mishap::Poison => BookMessage::Poison,
            Mishap::Explode if harm.is_some() => BookMessage::Explodes,
            Mishap::Explode => BookMessage::Unharmed,
            Mishap::None | Mishap::Sleep => unreachable!("no level has these"),
        }));
        if let Some(harm) = harm {
            dice.hurt(health, harm);
        }
        *mishap
    }
}

impl Experiment for Study {
    type Key = StudyKey;
    type Event = Event<BookMessage>;

    fn play(&self, dice: &mut BookDice, results: &mut Results<StudyKey>) {
        let mut health = dice.health(HERO, &self.hp);
        let outcome = self.read(&mut health, dice);
        let lasting = |mishap, turns: &Roll| {
            if outcome.mishap == mishap { Value::Roll(turns.clone()) } else { 0.into() }
        };
        results.add(StudyKey::Learned, outcome.learned);
        results.add(StudyKey::Warning, Value::variant(outcome.warning));
        results.add(StudyKey::Mishap, Value::variant(outcome.mishap));
        results.add(StudyKey::BookLost, outcome.book_lost);
        results.add(StudyKey::Turns, outcome.turns.clone());
        results.add(StudyKey::HeroDamage, Value::Damage(health));
        results.add(StudyKey::HeroKilled, health.is_dead());
        results.add(StudyKey::HeroBlindTurns, lasting(Mishap::Blind, &self.blindness));
        results.add(StudyKey::HeroConfusedTurns, lasting(Mishap::Confuse, &self.confusion));
    }
}

impl Narrate<BookMessage> for Study {
    fn text(&self, message: &BookMessage) -> String {
        message.text(self.reader.version).into()
    }
}
