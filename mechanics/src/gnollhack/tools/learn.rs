//! Reading a spellbook, beside paying a teacher.

use super::hero;
use crate::answer::{Answer, Table, Text, format};
use crate::gnollhack::caster::{Caster, MOST_XL};
use crate::gnollhack::learning::{self, Book, Reading, STUDIOUS_WIZARD};
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::Spell;
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::Chance;
use crate::{fill, pieces, texts};
use std::rc::Rc;

static BOOK: Param =
    Param::one("book", "The book is", Options::Words(Book::WORDS)).default("uncursed").describes(&["spell"]);
static HERO: Param = Param::many("hero", "You are or have", Options::Words("confused enhanced-vision"))
    .help("Lenses give enhanced vision, and Wizards gain it at level 14.");
static READER: Param = ROLE.decisive();

/// The spell table's words for teachers, other than an alignment of priest.
static TEACHERS: [(&str, &str); 6] = [
    ("priest", "Any temple priest"),
    ("Moloch", "A priest of Moloch"),
    ("artificer", "An artificer or the orcish hermit"),
    ("hermit", "The orcish hermit"),
    ("quantum", "The quantum mechanic"),
    ("Oracle", "The Oracle"),
];

pub static TOOL: Tool = Tool {
    slug: "learn",
    name: "Learn",
    title: "Learn a spell",
    summary: "Whether a spellbook is safe to read, how long it takes, and what a teacher would charge.",
    params: &[&SPELL, &BOOK, &SKILL, &XL, &INT, &WIS, &CHA, &HERO, &READER, &WEARING],
    example: "spell=fire-storm",
    // Charisma always sets a teacher's fee, and a Wizard may have enhanced vision.
    offers: |question, param, item| {
        param == CHA.name || param == READER.name || params::offers(question, param, item)
    },
    answer: |question| hero::answer(question, write),
    ..Tool::CALCULATOR
};

fn write(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    let (spell, book) = (params::spell(question), Book::from_slug(question.text(&BOOK)));
    let wizard = caster.wizard && question.has(&READER);
    let vision_at = |xl| question.lists(&HERO, "enhanced-vision") || (wizard && xl >= STUDIOUS_WIZARD);
    let (confused, vision) = (question.lists(&HERO, "confused"), vision_at(caster.xl));
    let (ability, actions) = (learning::ability(caster, spell, vision), learning::actions(spell, vision));
    let time = actions.into_string();
    answer.solve(question, Rc::new(Reading { spell, book, confused, ability, actions: actions.into() }));
    answer.say(match book {
        _ if confused => fill!("Confused, you [learn nothing](!) in {} turns, and tear the book up 1 time in 3.", &time),
        Book::Cursed => fill!("[Not safe](!): a cursed book teaches nothing in {} turns, and always harms you.", &time),
        _ if book == Book::Blessed || ability >= 20 => {
            fill!("[Safe](+), if the book is {}: you learn {} in {} turns.", book.slug(), spell.name, &time)
        }
        _ => fill!(
            "You learn {} {}, in {} turns. A failure confuses you half the time, and destroys the book half the time.",
            spell.name,
            hero::succeeds(answer, "learned"),
            &time
        ),
    });
    answer.restate(question, &BOOK, "the book is {}");
    if book == Book::Uncursed && !confused {
        hero::assume_caster(answer, question, caster, spell.school);
        hero::ask_for_caster(answer, question, caster, spell.school);
        explain_ability(answer, caster, spell, vision);
    }
    if wizard && caster.xl >= STUDIOUS_WIZARD {
        answer.assume(&READER, "a Wizard's enhanced vision");
    } else {
        answer.assume(&HERO, if vision { "enhanced vision" } else { "no enhanced vision" });
    }
    if !vision && caster.xl >= STUDIOUS_WIZARD && !question.has(&READER) {
        answer.ask_for(&READER);
        answer.say("A Wizard of your level reads better: [give your role](#role).");
    }
    answer.hazard("Monsters move while you read. A dull book may put you to sleep unless you resist it.");
    if answer.odds.possible("learned") {
        let gain = if spell.castings == 0 {
            "Success uses up the book and gives unlimited castings."
        } else {
            "Success uses up the book and gives {}."
        };
        answer.note(fill!(gain, format::plural(spell.first_castings, "casting")));
    }
    let faster = if vision { ", a third faster with enhanced vision" } else { "" };
    let working = fill!("{} × {} for its level + 2{}", spell.study, spell.level.clamp(1, 8), faster);
    answer.step("Turns at normal speed", working, time);
    answer.chart("turns", "Turns of reading");
    answer.cite("spell.c:study_book, learn, cursed_book");
    mishaps(answer, spell);
    teachers(answer, spell, caster);
    let ability_at = |xl| learning::ability(caster, spell, vision_at(xl)) - caster.xl + xl;
    if book == Book::Uncursed && ability_at(1) < 20 {
        let percent = |_, xl: i32| (5 * ability_at(xl).clamp(0, 20)).into();
        answer.section("By level").plot("Level|Chance in percent|learned", 1, MOST_XL, caster.xl, &percent);
    }
    Ok(())
}

fn explain_ability(answer: &mut Answer, caster: &Caster, spell: &Spell, vision: bool) {
    let ability = learning::ability(caster, spell, vision);
    let working = fill!(
        "{} for the attribute + 8 + level {} + 4 × {} for skill − 2 × spell level {}{}",
        caster.score(spell.school),
        caster.xl,
        caster.skill.rank(),
        spell.level,
        if vision { " + 2 for enhanced vision" } else { "" }
    );
    answer.step("Reading ability", working, ability);
    answer.step("Understood", "when a d20 shows no more than that", answer.odds.chance("learned"));
    if ability < 20 {
        let advice = "A [blessed book](?book=blessed) never fails; nor would this one if your level and attribute came to {} more. Confusion from a failure lasts 6 to 9 turns.";
        answer.note(fill!(advice, 20 - ability));
    }
}

fn mishaps(answer: &mut Answer, spell: &Spell) {
    let (mishaps, mut table) = (learning::mishaps(spell), Table::new("Chance|The book"));
    for &(.., effect) in mishaps {
        table.row(texts![Chance::of(1, mishaps.len() as i32), effect]);
    }
    answer
        .section("If the book is cursed")
        .table(table)
        .text("It is lost half the time, and always if it explodes.");
}

/// Adds who teaches a spell, and for how much (`priest.c:priestini`, `npc.c`, `sounds.c`).
pub fn teachers(answer: &mut Answer, spell: &Spell, caster: &Caster) {
    let section = answer.section("From a teacher");
    if spell.teachers.is_empty() {
        section.text("Nobody teaches this spell.");
        return;
    }
    let (charisma, mut table) = (caster.attribute(2), Table::new("Teacher|Knows it|Fee in gold"));
    for &entry in &pieces::split(spell.teachers, ',') {
        let teacher = pieces::cut(entry, '?').0;
        let name = TEACHERS.iter().find(|known| known.0 == teacher).map_or("A {} priest", |known| known.1);
        let fee = learning::fee(spell, charisma, teacher == "Oracle");
        table.row(texts![fill!(name, teacher), if teacher == entry { "always" } else { "sometimes" }, fee]);
    }
    let terms =
        "A lesson never fails, and gives the same castings as the book. Fees are for [Charisma {}](#cha).";
    section.table(table).text(fill!(terms, charisma));
}
