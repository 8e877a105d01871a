//! Reading a spellbook, beside paying a teacher.

use crate::answer::{Answer, Block, Error, Line, Plot, Table, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::{choose_variants, words};
use crate::gnollhack::facts;
use crate::gnollhack::params::{GAMES, INT, ROLE, SPELL, WEARING, WIS};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Many, One, Param};
use crate::text::format::{self, percent};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Chance;
use zapwise_rules::budget;
use zapwise_rules::gnollhack::learning::{self, LearnKey, Mishap, Reading, SURE_ABILITY};
use zapwise_rules::gnollhack::{Attribute, Beatitude, Caster, MAX_XL, Role, Spell};

const BOOK: Param<One<Beatitude>> = Param::one("book", "The book is").describes(&["spell"]);
const HERO: Param<Many<State>> = Param::many("hero", "You are or have")
    .shared()
    .help("Lenses give enhanced vision, and Wizards gain it at level 14.");

pub static TOOL: Tool = Tool {
    slug: "learn",
    name: "Learn",
    title: "Learn a spell",
    summary: "Whether a spellbook is safe to read, how long it takes, and what a teacher would charge.",
    example: "spell=fire-storm",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum State {
    Confused,
    EnhancedVision,
}

choose_variants!(State);

#[derive(Clone)]
struct Input {
    spell: &'static Spell,
    book: Beatitude,
    who: CasterInput,
    states: Vec<State>,
    /// The default role is no fact, so it gives no enhanced vision.
    role: Option<Role>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.required(&SPELL);
    let book = link.or_default(&BOOK);
    let mut who = CasterInput::default();
    who.read_skill(link);
    who.read_xl(link);
    who.read_attributes(link);
    let states = link.or_default(&HERO);
    let role = link.decisive(&ROLE, Role::default());
    who.caster.role = role.value();
    who.caster.outfit = link.or_default(&WEARING);
    // Charisma always sets a teacher's fee.
    let uses = |attribute| spell.is_none_or(|spell| spell.school.attributes().contains(attribute));
    link.show_if(uses(Attribute::Intelligence), &[&INT]);
    link.show_if(uses(Attribute::Wisdom), &[&WIS]);
    Some(Input { spell: spell?, book, who, states, role: role.given() })
}

impl Input {
    fn has_innate_vision(&self, xl: i32) -> bool {
        self.role.is_some_and(|role| learning::has_innate_vision(role, xl))
    }

    fn has_vision(&self, xl: i32) -> bool {
        self.states.contains(&State::EnhancedVision) || self.has_innate_vision(xl)
    }

    /// The reading, were the hero at this level.
    fn reading(&self, xl: i32) -> Reading {
        let mut reading =
            Reading::new(&Caster { xl, ..self.who.caster.clone() }, self.spell, self.has_vision(xl));
        reading.book = self.book;
        reading.confused = self.states.contains(&State::Confused);
        reading
    }
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let &Input { spell, book, ref who, .. } = input;
    let xl = who.caster.xl;
    let reading = input.reading(xl);
    let odds = work.measure(&reading, budget::STANDARD)?;
    let time = format::extent(&odds.get(LearnKey::Turns).dist());
    let learned = reading.succeeds();

    let mut answer = Answer::measured(&odds);
    answer.say(match book {
        _ if reading.confused => format!("Confused, you [learn nothing](!) in {time} turns, and tear the book up 1 time in 3."),
        Beatitude::Cursed => format!("[Not safe](!): a cursed book teaches nothing in {time} turns, and always harms you."),
        _ if learned.certain() => format!("[Safe](+), if the book is {}: you learn {} in {time} turns.", words(book), spell.name),
        _ => format!(
            "You learn {} {}, in {time} turns. A failure confuses you half the time, and destroys the book half the time.",
            spell.name,
            percent(learned).often(markup::good),
        ),
    });
    answer.assume(&BOOK, format!("the book is {}", words(book)));
    if book == Beatitude::Uncursed && !reading.confused {
        who.assume(&mut answer, spell.school);
        who.ask(&mut answer, spell.school);
        explain_ability(&mut answer, input, &reading);
    }
    assume_vision(&mut answer, input);
    answer.hazard("Monsters move while you read. A dull book may put you to sleep unless you resist it.");
    if learned.possible() {
        let castings = spell
            .castings_per_mix
            .map_or("unlimited castings".into(), |_| format::plural(spell.castings_from_book, "casting"));
        answer.note(format!("Success uses up the book and gives {castings}."));
    }
    let faster = if input.has_vision(xl) { ", a third faster with enhanced vision" } else { "" };
    answer.step(
        "Turns at normal speed",
        format!("{} × {} for its level + 2{faster}", spell.study, spell.level.clamp(1, 8)),
        time,
    );
    answer.chart(LearnKey::Turns, "Turns of reading");
    answer.cite("spell.c:study_book, learn, cursed_book");
    answer.watch(reading, work);
    add_mishaps(&mut answer, spell);
    facts::add_teachers(&mut answer, spell, &who.caster);
    add_plot(&mut answer, input);
    Ok(answer)
}

fn assume_vision(answer: &mut Answer, input: &Input) {
    let xl = input.who.caster.xl;
    if input.has_innate_vision(xl) {
        answer.assume(&ROLE, "a Wizard's enhanced vision");
    } else if input.has_vision(xl) {
        answer.assume(&HERO, "enhanced vision");
    } else {
        answer.assume(&HERO, "no enhanced vision");
        if input.role.is_none() && learning::has_innate_vision(Role::Wizard, xl) {
            answer.ask_for(&ROLE);
            answer.say(format!(
                "A Wizard of your level reads better: {}.",
                markup::field(&ROLE, "give your role")
            ));
        }
    }
}

fn explain_ability(answer: &mut Answer, input: &Input, reading: &Reading) {
    let caster = &input.who.caster;
    let working = format!(
        "{} for the attribute + 8 + level {} + 4 × {} for skill − 2 × spell level {}{}",
        caster.best_score(input.spell.school),
        caster.xl,
        caster.skill.rank(),
        input.spell.level,
        if input.has_vision(caster.xl) { " + 2 for enhanced vision" } else { "" }
    );
    answer.step("Reading ability", working, reading.ability());
    answer.step("Understood", "when a d20 shows no more than that", percent(reading.succeeds()));
    let lacking = SURE_ABILITY - reading.ability();
    if lacking > 0 {
        answer.note(format!(
            "A [blessed book](?book=blessed) never fails; nor would this one if your level and attribute came to \
             {lacking} more. Confusion from a failure lasts 6 to 9 turns."
        ));
    }
}

fn describe(mishap: Mishap) -> &'static str {
    match mishap {
        Mishap::None => "does nothing",
        Mishap::Teleport => "teleports you",
        Mishap::Aggravate => "wakes the monsters of the level",
        Mishap::Blindness => "blinds you for 250 to 349 turns",
        Mishap::Gold => "takes your gold",
        Mishap::Confusion => "confuses you for 16 to 22 turns",
        Mishap::Poison => {
            "corrodes your gloves; without any, takes up to 6 Strength and up to 27 hit points, by difficulty"
        }
        Mishap::Explosion => "explodes for 2 × d10 + 5 damage, or up to 43 on the highest difficulty",
        Mishap::CurseItems => "curses some of your items",
    }
}

fn add_mishaps(answer: &mut Answer, spell: &Spell) {
    let mishaps = Mishap::of_cursed_book(spell);
    let mut table = Table::new(["Chance", "The book"]);
    for &mishap in mishaps {
        table.row([Chance::of(1, mishaps.len() as i32).into(), describe(mishap).into()]);
    }
    answer
        .section("If the book is cursed")
        .table(table)
        .text("It is lost half the time, and always if it explodes.");
}

/// The chance at each level, if an uncursed book can fail at any.
fn add_plot(answer: &mut Answer, input: &Input) {
    let caster = &input.who.caster;
    let chance = |xl| {
        Chance::of(
            learning::ability(&Caster { xl, ..caster.clone() }, input.spell, input.has_vision(xl)),
            SURE_ABILITY,
        )
    };
    if input.book == Beatitude::Uncursed && !chance(1).certain() {
        let lines = vec![Line::new("learned", 1..=MAX_XL, |xl| 100.0 * chance(xl).yes)];
        let plot = Plot {
            x_label: "Level".into(),
            y_label: "Chance in percent".into(),
            lines,
            here: Some(caster.xl),
        };
        answer.section("By level").add(Block::Plot(plot));
    }
}
