//! Learning a spell from a book (`spell.c:study_book`, `learn`, `cursed_book`) or a teacher.

use super::{Beatitude, Caster, Difficulty, Protection, Role, Slot, Spell, Teacher, health, shop};
use crate::{Event, Narrate};
use strum::{Display, VariantArray, VariantNames};
use zapwise_odds::{Chance, Dice, Dist, Experiment, Key, Results, Roll, Value};

/// The reading ability that understands every uncursed book: the sides of the die.
pub const SURE_ABILITY: i32 = 20;

/// What a failed reading does to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mishap {
    None,
    Teleport,
    Aggravate,
    Blindness,
    Gold,
    Confusion,
    Poison,
    Explosion,
    CurseItems,
}

impl Mishap {
    /// What a failure with a book that is not cursed brings, each as likely.
    const OF_OTHER_BOOKS: [Self; 2] = [Self::Confusion, Self::None];

    /// The chance that it follows a failure with a book that is not cursed.
    pub fn after_plain_failure(self) -> Chance {
        Chance::tally(Self::OF_OTHER_BOOKS.map(|mishap| (mishap == self, 1.0)))
    }

    /// What a spell's cursed book can do, all equally likely. Higher spells reach further down the list.
    pub fn of_cursed_book(spell: &Spell) -> &'static [Self] {
        &<Self as VariantArray>::VARIANTS[1..=((spell.level + 4) / 2).max(1) as usize]
    }

    /// Whether any of them costs hit points.
    pub fn can_hurt(spell: &Spell) -> bool {
        Self::of_cursed_book(spell).contains(&Self::Poison)
    }

    fn message(self) -> Option<Message> {
        match self {
            Self::None => Some(Message::Baffled),
            Self::Teleport => Some(Message::Wrenched),
            Self::Aggravate => Some(Message::Threatened),
            Self::Confusion => Some(Message::TooMuch),
            Self::Poison => Some(Message::Poisoned),
            Self::Explosion => Some(Message::Explodes),
            Self::Blindness | Self::Gold | Self::CurseItems => None,
        }
    }
}

/// What the game says of a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[expect(missing_docs, reason = "their texts say it all")]
pub enum Message {
    SeemsImpossible,
    SeemsExtremelyDifficult,
    SeemsVeryDifficult,
    SeemsDifficult,
    SeemsSomewhatDifficult,
    SeemsABitDifficult,
    Begins,
    Learned,
    UsedUp,
    Tears,
    Rereads,
    Baffled,
    Wrenched,
    Threatened,
    TooMuch,
    Poisoned,
    Explodes,
    Crumbles,
}

impl Message {
    /// Its words, for a spell of this name.
    pub fn text(self, spell: &str) -> String {
        let seems = |how: &str| format!("This spellbook seems {how} to comprehend. Continue?");
        match self {
            Self::SeemsImpossible => seems("impossible"),
            Self::SeemsExtremelyDifficult => seems("extremely difficult"),
            Self::SeemsVeryDifficult => seems("very difficult"),
            Self::SeemsDifficult => seems("difficult"),
            Self::SeemsSomewhatDifficult => seems("somewhat difficult"),
            Self::SeemsABitDifficult => seems("a bit difficult"),
            Self::Begins => "You begin to memorize the runes.".into(),
            Self::Learned => format!("You add '{spell}' to your repertoire."),
            Self::UsedUp => "The spellbook crumbles to dust.".into(),
            Self::Tears => "You accidentally tear the spellbook to pieces.".into(),
            Self::Rereads => "You find yourself reading the next line over and over again.".into(),
            Self::Baffled => {
                format!(
                    "Despite your best efforts, you fail to understand the spell in the spellbook of {spell}."
                )
            }
            Self::Wrenched => "You feel a wrenching sensation.".into(),
            Self::Threatened => "You feel threatened.".into(),
            Self::TooMuch => "These runes were just too much to comprehend.".into(),
            Self::Poisoned => "The book was coated with contact poison!".into(),
            Self::Explodes => "As you read the book, it radiates explosive energy in your face!".into(),
            Self::Crumbles => "The spellbook crumbles to dust!".into(),
        }
    }
}

/// The results of a [`Reading`].
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum LearnKey {
    Learned,
    BookGone,
    Turns,
    Castings,
    Mishap,
    /// Only for a book that can do damage, as is the next.
    HeroDamage,
    HeroKilled,
}

impl Key for LearnKey {}

/// One uninterrupted reading of a fresh book.
#[derive(Clone, Debug)]
pub struct Reading {
    spell: &'static Spell,
    ability: i32,
    actions: Roll,
    wears_gloves: bool,
    /// Whether the book is blessed or cursed.
    pub book: Beatitude,
    /// Whether the hero is confused.
    pub confused: bool,
    /// It scales a cursed book's damage.
    pub difficulty: Difficulty,
    /// The hero's protection from magic missiles, and so from an exploding rune.
    pub protection: Protection,
    /// `None` for enough to survive anything.
    pub hero_hp: Option<i32>,
}

impl Reading {
    /// Of an uncursed book, with a clear head.
    pub fn new(caster: &Caster, spell: &'static Spell, enhanced_vision: bool) -> Self {
        Self {
            spell,
            ability: ability(caster, spell, enhanced_vision),
            actions: actions(spell, enhanced_vision).into(),
            book: Beatitude::Uncursed,
            confused: false,
            difficulty: Difficulty::default(),
            protection: Protection::None,
            hero_hp: None,
            wears_gloves: caster.outfit.iter().any(|worn| worn.item.slot == Slot::Gloves),
        }
    }

    /// The reader's [`ability`].
    pub fn ability(&self) -> i32 {
        self.ability
    }

    /// The chance of learning the spell.
    pub fn succeeds(&self) -> Chance {
        match self.book {
            _ if self.confused => Chance::NEVER,
            Beatitude::Blessed => Chance::ALWAYS,
            Beatitude::Uncursed => Chance::of(self.ability, SURE_ABILITY),
            Beatitude::Cursed => Chance::NEVER,
        }
    }

    /// Whether a mishap can cost hit points.
    pub fn can_hurt(&self) -> bool {
        self.book == Beatitude::Cursed && !self.confused && Mishap::can_hurt(self.spell)
    }

    /// The damage of a mishap, to a hero who does not resist poison.
    fn damage(&self, mishap: Mishap, dice: &mut Dice<Event<Message>>) -> i32 {
        let scaled = |points: f64| self.difficulty.loss(points);
        match mishap {
            // The game deals the poison twice, and scales only the first.
            Mishap::Poison if !self.wears_gloves => scaled(dice.between(1, 10).into()) + dice.between(1, 10),
            Mishap::Explosion => scaled(f64::from(2 * dice.between(1, 10) + 5) * self.protection.share()),
            _ => 0,
        }
    }

    /// The question that the game asks before an uncursed book that may fail.
    fn warning(&self) -> Option<Message> {
        match self.ability {
            _ if self.book != Beatitude::Uncursed || self.confused => None,
            ..=0 => Some(Message::SeemsImpossible),
            1..=4 => Some(Message::SeemsExtremelyDifficult),
            5..=8 => Some(Message::SeemsVeryDifficult),
            9..=12 => Some(Message::SeemsDifficult),
            13..=16 => Some(Message::SeemsSomewhatDifficult),
            17..SURE_ABILITY => Some(Message::SeemsABitDifficult),
            SURE_ABILITY.. => None,
        }
    }

    /// A reading that teaches nothing. Returns its mishap, and whether the book is gone.
    fn fail(&self, dice: &mut Dice<Event<Message>>) -> (Mishap, bool) {
        if self.confused {
            let torn = dice.chance(1, 3);
            dice.show(Event::Say(if torn { Message::Tears } else { Message::Rereads }));
            return (Mishap::None, torn);
        }
        let mishaps = match self.book {
            Beatitude::Cursed => Mishap::of_cursed_book(self.spell),
            Beatitude::Uncursed | Beatitude::Blessed => &Mishap::OF_OTHER_BOOKS,
        };
        let mishap = *dice.one_of(mishaps);
        if let Some(message) = mishap.message() {
            dice.show(Event::Say(message));
        }
        if mishap == Mishap::Explosion {
            return (mishap, true);
        }
        let crumbles = dice.chance(1, 2);
        if crumbles {
            dice.show(Event::Say(Message::Crumbles));
        }
        (mishap, crumbles)
    }
}

/// The most that a d20 may show for an uncursed book to be understood.
pub fn ability(caster: &Caster, spell: &Spell, enhanced_vision: bool) -> i32 {
    let reader = caster.best_score(spell.school) + 8 + caster.xl + 4 * caster.skill.rank();
    reader - 2 * spell.level + if enhanced_vision { 2 } else { 0 }
}

/// The actions that a reading takes. With enhanced vision, half of them count double.
fn actions(spell: &Spell, enhanced_vision: bool) -> Dist {
    let counter = spell.study * spell.level.clamp(1, 8);
    if !enhanced_vision {
        return Dist::constant(counter + 2);
    }
    // A two-term recurrence on the counter. Skipping past zero saves the closing action.
    let mut previous = Dist::constant(1);
    let mut current = Dist::constant(2);
    for _ in 0..counter {
        previous.mix(1.0, &current);
        let next = previous.map(|actions| actions + 1).scaled(0.5);
        previous = std::mem::replace(&mut current, next);
    }
    current
}

impl Experiment for Reading {
    type Key = LearnKey;
    type Event = Event<Message>;

    fn play(&self, dice: &mut Dice<Self::Event>, results: &mut Results<LearnKey>) {
        if let Some(warning) = self.warning() {
            dice.show(Event::Say(warning));
        }
        dice.show(Event::Say(Message::Begins));
        let learned = dice.happens(self.succeeds());
        let (mishap, gone) = if learned { (Mishap::None, true) } else { self.fail(dice) };
        if learned {
            dice.show(Event::Say(Message::Learned));
            dice.show(Event::Say(Message::UsedUp));
        }
        results.add(LearnKey::Learned, learned);
        results.add(LearnKey::BookGone, gone);
        results.add(LearnKey::Turns, Value::Roll(self.actions.clone()));
        results.add(LearnKey::Castings, if learned { self.spell.castings_from_book } else { 0 });
        results.add(LearnKey::Mishap, Value::variant(mishap));
        if self.can_hurt() {
            let (lost, killed) = health::single_hit(self.damage(mishap, dice), self.hero_hp);
            results.add(LearnKey::HeroDamage, lost);
            results.add(LearnKey::HeroKilled, killed);
        }
    }
}

impl Narrate<Message> for Reading {
    fn text(&self, message: &Message) -> String {
        message.text(self.spell.name)
    }
}

/// A teacher's fee (`sounds.c:spell_teaching`, `shk.c:get_cost`). The lesson is priced as a book
/// that the hero has not seen, which always adds a third.
pub fn fee(spell: &Spell, teacher: Teacher, charisma: i32) -> i32 {
    let book = 10 * (spell.level + 3) + 2 * (spell.level + 1).pow(2);
    let thirds = if teacher == Teacher::Oracle { 2 } else { 6 };
    shop::rounded(book * 4 * shop::charisma_twelfths(charisma) * thirds, 3 * 12 * 3)
}

/// Whether a role has gained enhanced vision by a level (`attrib.c:wiz_abil`).
pub fn has_innate_vision(role: Role, xl: i32) -> bool {
    role == Role::Wizard && xl >= 14
}
