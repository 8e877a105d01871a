//! Learning a spell from a book (`spell.c:study_book`, `learn`, `cursed_book`) or a teacher.

use super::caster::Caster;
use super::spell::Spell;
use crate::fill;
use crate::odds::{Dice, Dist, Experiment, Roll, Value};

/// Asked before an uncursed book, from no chance up to 95% in steps of 20.
pub static WARNINGS: [&str; 6] = [
    "This spellbook seems impossible to comprehend. Continue?",
    "This spellbook seems extremely difficult to comprehend. Continue?",
    "This spellbook seems very difficult to comprehend. Continue?",
    "This spellbook seems difficult to comprehend. Continue?",
    "This spellbook seems somewhat difficult to comprehend. Continue?",
    "This spellbook seems a bit difficult to comprehend. Continue?",
];
pub const TEARS: &str = "You accidentally tear the spellbook to pieces.";
pub const REREADS: &str = "You find yourself reading the next line over and over again.";
pub const BAFFLED: &str =
    "Despite your best efforts, you fail to understand the spell in the spellbook of {}.";
const TOO_MUCH: &str = "These runes were just too much to comprehend.";
pub const CRUMBLES: &str = "The spellbook crumbles to dust!";

/// What a cursed book can do, with its message and its effect. Higher spells reach further down.
pub static MISHAPS: [(&str, &str, &str); 8] = [
    ("teleport", "You feel a wrenching sensation.", "teleports you"),
    ("aggravate", "You feel threatened.", "wakes the monsters of the level"),
    ("blindness", "", "blinds you for 250 to 349 turns"),
    ("gold", "", "takes your gold"),
    ("confusion", TOO_MUCH, "confuses you for 16 to 22 turns"),
    (
        "poison",
        "The book was coated with contact poison!",
        "corrodes your gloves; without any, takes up to 6 Strength and up to 27 hit points, by difficulty",
    ),
    (
        "explosion",
        "As you read the book, it radiates explosive energy in your face!",
        "explodes for 2 × d10 + 5 damage, or up to 43 on the highest difficulty",
    ),
    ("curse-items", "", "curses some of your items"),
];

crate::choices! {
    pub enum Book {
        Blessed = "blessed",
        Uncursed = "uncursed",
        Cursed = "cursed",
    }
}

/// One uninterrupted reading of a fresh book.
pub struct Reading {
    pub spell: &'static Spell,
    pub book: Book,
    pub confused: bool,
    /// From [`ability`].
    pub ability: i32,
    /// From [`actions`].
    pub actions: Roll,
}

/// The most that a d20 may show for an uncursed book to be understood.
pub fn ability(caster: &Caster, spell: &Spell, enhanced_vision: bool) -> i32 {
    let reader = caster.score(spell.school) + 8 + caster.xl + 4 * caster.skill.rank();
    reader - 2 * spell.level + 2 * i32::from(enhanced_vision)
}

/// The level at which a Wizard gains enhanced vision (`attrib.c:wiz_abil`).
pub const STUDIOUS_WIZARD: i32 = 14;

/// The actions that a reading takes. Enhanced vision makes half of them count double.
pub fn actions(spell: &Spell, enhanced_vision: bool) -> Dist {
    let counter = spell.study * spell.level.clamp(1, 8);
    if !enhanced_vision {
        return Dist::constant(counter + 2);
    }
    // From a counter one lower, and from this one; skipping past zero saves the closing action.
    let (mut lower, mut actions) = (Dist::constant(1), Dist::constant(2));
    for _ in 0..counter {
        lower.mix(1.0, &actions);
        lower = lower.map(&|actions| actions + 1).scaled(0.5);
        std::mem::swap(&mut lower, &mut actions);
    }
    actions
}

/// The mishaps that a spell's cursed book can cause, all equally likely.
pub fn mishaps(spell: &Spell) -> &'static [(&'static str, &'static str, &'static str)] {
    &MISHAPS[..((spell.level + 4) / 2).max(1) as usize]
}

impl Reading {
    /// The faces of a d20 on which the book is understood.
    fn understood(&self) -> i32 {
        match self.book {
            Book::Blessed if !self.confused => 20,
            Book::Uncursed if !self.confused => self.ability,
            _ => 0,
        }
    }

    /// The question that the game asks before an uncursed book that may fail.
    fn warning(&self) -> Option<&'static str> {
        let warned = self.book == Book::Uncursed && !self.confused && self.ability < 20;
        warned.then(|| WARNINGS[(self.ability.max(0) as usize).div_ceil(4)])
    }

    /// A reading that teaches nothing. Returns its mishap and whether the book is gone.
    fn fail(&self, dice: &mut Dice) -> (&'static str, bool) {
        if self.confused {
            let torn = dice.chance(1, 3);
            dice.say(if torn { TEARS } else { REREADS });
            return ("none", torn);
        }
        let &(mishap, message, _) = match self.book {
            Book::Cursed => &MISHAPS[dice.between(0, mishaps(self.spell).len() as i32 - 1) as usize],
            _ if dice.chance(1, 2) => &("confusion", TOO_MUCH, ""),
            _ => &("none", BAFFLED, ""),
        };
        if !message.is_empty() {
            dice.say(message);
        }
        if mishap == "explosion" {
            return (mishap, true);
        }
        let crumbles = dice.chance(1, 2);
        if crumbles {
            dice.say(CRUMBLES);
        }
        (mishap, crumbles)
    }
}

impl Experiment for Reading {
    fn play(&self, dice: &mut Dice) {
        if let Some(warning) = self.warning() {
            dice.say(warning);
        }
        dice.say("You begin to memorize the runes.");
        let learned = dice.chance(self.understood(), 20);
        let (mishap, gone) = if learned { ("none", true) } else { self.fail(dice) };
        if learned {
            dice.say("You add '{}' to your repertoire.");
            dice.say("The spellbook crumbles to dust.");
        }
        dice.report("learned", learned);
        dice.report("book-gone", gone);
        dice.report("turns", Value::Roll(self.actions.clone()));
        dice.report("castings", if learned { self.spell.first_castings } else { 0 });
        dice.report("mishap", Value::Name(mishap));
    }

    fn word(&self, message: &'static str, _: i32) -> String {
        fill!(message, self.spell.name)
    }
}

/// A teacher's fee (`sounds.c:spell_teaching`, `shk.c:get_cost`). The lesson is priced as a book
/// that the hero has not seen, which always adds a third.
pub fn fee(spell: &Spell, charisma: i32, oracle: bool) -> i32 {
    let book = 10 * (spell.level + 3) + 2 * (spell.level + 1).pow(2);
    let twelfths = match charisma {
        ..=5 => 24,
        6..=7 => 18,
        8..=10 => 16,
        11..=15 => 12,
        16..=17 => 9,
        18 => 8,
        _ => 6,
    };
    let thirds = if oracle { 2 } else { 6 };
    (book * 4 * twelfths * thirds * 10 / (3 * 12 * 3) + 5) / 10
}
