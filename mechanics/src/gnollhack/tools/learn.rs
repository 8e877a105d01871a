//! Reading a spellbook, beside paying a teacher.

use crate::answer::{Answer, Table, format, markup};
use crate::gnollhack::caster::Caster;
use crate::gnollhack::learning::{self, Book, Reading};
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::Spell;
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::Chance;
use crate::{fill, texts};
use std::rc::Rc;

static BOOK: Param = Param::one("book", "The book is", Options::Words(Book::WORDS)).default("uncursed");
static HERO: Param = Param::many("hero", "You are or have", Options::Words("confused enhanced-vision"))
    .help("Lenses give enhanced vision, and Wizards gain it at level 14.");

pub static TOOL: Tool = Tool {
    slug: "learn",
    name: "Learn",
    title: "Learn a spell",
    summary: "Whether a spellbook is safe to read, how long it takes, and what a teacher would charge.",
    params: &[&SPELL, &BOOK, &SKILL, &XL, &INT, &WIS, &CHA, &HERO, &ROLE, &WEARING],
    example: "spell=fire-storm&xl=4&int=14",
    // Charisma always sets a teacher's fee.
    offers: |question, param, item| param == CHA.name || params::offers(question, param, item),
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (spell, caster) = (params::spell(question)?, params::caster(question)?);
    let (book, confused) = (Book::from_slug(question.text(&BOOK)), question.lists(&HERO, "confused"));
    let vision = question.lists(&HERO, "enhanced-vision");
    let ability = learning::ability(&caster, spell, vision);
    let actions = learning::actions(spell, vision).into();
    let mut answer = Answer::of(question, Rc::new(Reading { spell, book, confused, ability, actions }));

    let (learned, turns) = (answer.odds.chance("learned"), answer.odds.get("turns"));
    let time = format::range(turns.min(), turns.max());
    let verdict = match book {
        _ if confused => "Confused, you [learn nothing](!) in {2} turns, and tear the book up 1 time in 3.",
        Book::Cursed => "[Not safe](!): a cursed book teaches nothing in {2} turns, and always harms you.",
        _ if learned.certain() => "[Safe](+), if the book is {3}: you learn {0} in {2} turns.",
        _ => {
            "You learn {0} {1}, in {2} turns. A failure confuses you half the time, and destroys the book half the time."
        }
    };
    let often = format::often(learned, if learned.yes < 0.5 { markup::bad } else { markup::good });
    answer.verdict = verdict
        .replace("{0}", spell.name)
        .replace("{1}", &often)
        .replace("{2}", &time)
        .replace("{3}", book.slug());
    params::assume(&mut answer, question, &BOOK, "the book is {}");
    if book == Book::Uncursed && !confused {
        params::assume_caster(&mut answer, question, &caster, spell.school);
        params::ask_for_caster(&mut answer, question, &caster, spell.school);
        let working = fill!(
            "{} for the attribute + 8 + level {} + 4 × {} for skill − 2 × spell level {}{}",
            caster.score(spell.school),
            caster.xl,
            caster.skill.rank(),
            spell.level,
            if vision { " + 2 for enhanced vision" } else { "" }
        );
        answer.step("Reading ability", working, ability);
        answer.step("Understood", "when a d20 shows no more than that", format::percent(learned));
        if !learned.certain() {
            let advice = "A [blessed book](?book=blessed) never fails; nor would this one if your level and attribute came to {} more. Confusion from a failure lasts 6 to 9 turns.";
            answer.note(fill!(advice, 20 - ability));
        }
    }
    answer.assume(&HERO, if vision { "enhanced vision" } else { "no enhanced vision" });
    answer.hazard("Monsters move while you read. A dull book may put you to sleep unless you resist it.");
    if learned.possible() {
        let castings = if spell.castings == 0 {
            "unlimited castings".into()
        } else {
            format::plural(spell.first_castings, "casting")
        };
        answer.note(["Success uses up the book and gives ", &castings, "."].concat());
    }
    let working = fill!(
        "{} × {} for its level + 2{}",
        spell.study,
        spell.level.clamp(1, 8),
        if vision { ", a third faster with enhanced vision" } else { "" }
    );
    answer.step("Turns at normal speed", working, time);
    answer.chart("turns", "Turns of reading");
    answer.sources = "spell.c:study_book, learn, cursed_book".into();

    let mishaps = learning::mishaps(spell);
    let mut table = Table::new("Chance|The book");
    for (.., effect) in mishaps {
        table.row(texts![format::percent(Chance::of(1, mishaps.len() as i32)), *effect]);
    }
    answer
        .section("If the book is cursed")
        .table(table)
        .text("It is lost half the time, and always if it explodes.");
    teachers(&mut answer, spell, &caster);
    if book == Book::Uncursed && ability - caster.xl < 19 {
        super::plot(
            answer.section("By level"),
            ["Level", "Chance in percent"],
            &super::levels(),
            caster.xl,
            "learned",
            &|_, xl| (5 * (ability - caster.xl + xl).clamp(0, 20)).into(),
        );
    }
    Ok(answer)
}

/// Adds who teaches a spell, and for how much (`priest.c:priestini`, `npc.c`, `sounds.c`).
pub fn teachers(answer: &mut Answer, spell: &Spell, caster: &Caster) {
    let section = answer.section("From a teacher");
    if spell.teachers.is_empty() {
        section.text("Nobody teaches this spell.");
        return;
    }
    let (charisma, mut table) = (caster.attribute(2), Table::new("Teacher|Knows it|Fee in gold"));
    for entry in spell.teachers.split(',') {
        let teacher = entry.trim_end_matches('?');
        let name = match teacher {
            "priest" => "Any temple priest",
            "Moloch" => "A priest of Moloch",
            "artificer" => "An artificer or the orcish hermit",
            "hermit" => "The orcish hermit",
            "quantum" => "The quantum mechanic",
            "Oracle" => "The Oracle",
            _ => "A {} priest",
        };
        let fee = learning::fee(spell, charisma, teacher == "Oracle");
        table.row(texts![fill!(name, teacher), if teacher == entry { "always" } else { "sometimes" }, fee]);
    }
    let terms =
        "A lesson never fails, and gives the same castings as the book. Fees are for [Charisma {}](#cha).";
    section.table(table).text(fill!(terms, charisma));
}
