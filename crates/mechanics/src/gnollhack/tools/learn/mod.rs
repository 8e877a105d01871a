//! Reading a spellbook, beside paying a teacher.

mod cursed;

use crate::answer::{Answer, Block, ChanceRange, Error, Figure, Line, Plot, Spread, Tone, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::{spell_colour, words};
use crate::gnollhack::facts;
use crate::gnollhack::params::{self, DIFFICULTY, GAMES, HERO_HP, INT, ROLE, SPELL, WEARING, WIS};
use crate::gnollhack::state::State;
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Many, One, Param};
use crate::text::format::{self, percent};
use zapwise_odds::{Chance, Odds};
use zapwise_rules::budget;
use zapwise_rules::gnollhack::learning::{self, LearnKey, Mishap, Reading, SURE_ABILITY};
use zapwise_rules::gnollhack::{Attribute, Beatitude, Caster, Difficulty, Element, MAX_XL, Role, Spell};

const BOOK: Param<One<Beatitude>> = Param::one("book", "The book is").describes(&["spell"]);
const HERO: Param<Many<State>> = Param::new(
    "hero",
    "You are or have",
    Many(|_| State::and_defences(&[State::Confused, State::EnhancedVision], Element::Magic)),
)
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

struct Input {
    spell: &'static Spell,
    book: Beatitude,
    who: CasterInput,
    states: Vec<State>,
    /// The default role is no fact, so it gives no enhanced vision.
    role: Option<Role>,
    difficulty: Decisive<Difficulty>,
    hero_hp: Option<i32>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.required(&SPELL);
    let book = link.or_default(&BOOK);
    let mut who = CasterInput::default();
    who.read_skill(link, spell.map(|spell| spell.school), None);
    who.read_xl(link);
    who.read_attributes(link);
    let states = link.or_default(&HERO);
    let role = link.decisive(&ROLE, Role::default());
    who.caster.role = role.value();
    who.caster.outfit = link.or_default(&WEARING);
    let difficulty = params::difficulty(link);
    let hero_hp = link.optional(&HERO_HP);
    let can_hurt = book == Beatitude::Cursed && spell.is_some_and(Mishap::can_hurt);
    link.show_if(can_hurt, &[&DIFFICULTY, &HERO_HP]);
    link.show_choices_if(&HERO, |state: State| can_hurt || state.defence().is_none());
    // Charisma always sets a teacher's fee.
    let uses = |attribute| spell.is_none_or(|spell| spell.school.attributes().contains(attribute));
    link.show_if(uses(Attribute::Intelligence), &[&INT]);
    link.show_if(uses(Attribute::Wisdom), &[&WIS]);
    Some(Input { spell: spell?, book, who, states, role: role.given(), difficulty, hero_hp })
}

impl Input {
    fn has_innate_vision(&self, xl: i32) -> bool {
        self.role.is_some_and(|role| learning::has_innate_vision(role, xl))
    }

    fn has_vision(&self, xl: i32) -> bool {
        let wears_lenses = self.who.caster.outfit.iter().any(|worn| worn.item.enhanced_vision);
        wears_lenses || self.states.contains(&State::EnhancedVision) || self.has_innate_vision(xl)
    }

    fn reading_by(&self, caster: &Caster) -> Reading {
        let mut reading = Reading::new(caster, self.spell, self.has_vision(caster.xl));
        reading.book = self.book;
        reading.difficulty = self.difficulty.value();
        reading.hero_hp = self.hero_hp;
        reading.protection = State::protection(&self.states, Element::Magic);
        reading.confused = self.states.contains(&State::Confused);
        reading
    }
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let &Input { spell, book, ref who, .. } = input;
    let xl = who.caster.xl;
    let reading = input.reading_by(&who.caster);
    let odds = work.measure(&reading, budget::STANDARD)?;
    let time = format::extent(&odds.get(LearnKey::Turns).dist());
    let learned = reading.succeeds();

    let mut answer = Answer::measured(&odds);
    answer.title = format!("Reading {}", markup::tinted(spell.name, spell_colour(spell))).into();
    facts::about_spell(&mut answer, spell, TOOL.slug);
    answer.chart(LearnKey::Turns, "Turns of reading");
    answer.assume(&BOOK, format!("the book is {}", words(book)));
    let spread = who.spread(spell.school, |caster| input.reading_by(caster).succeeds());
    headline(&mut answer, input, &spread, &odds);
    spread.ask(&mut answer);
    if reading.can_hurt() {
        cursed::weigh(&mut answer, input, &reading, odds, work)?;
    }
    if book == Beatitude::Uncursed && !reading.confused {
        who.assume(&mut answer, spell.school);
        explain_ability(&mut answer, input, &reading);
    }
    assume_vision(&mut answer, input);
    answer.hazard("A book that looks dull may put you to sleep, unless you resist sleep.");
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
    answer.cite("spell.c:study_book, learn, cursed_book");
    answer.watch(reading, work);
    cursed::add_mishaps(&mut answer, spell, book);
    facts::add_teachers(&mut answer, spell, &who.caster);
    add_plot(&mut answer, input);
    Ok(answer)
}

fn headline(answer: &mut Answer, input: &Input, spread: &Spread<Chance>, odds: &Odds<LearnKey>) {
    let name = input.spell.name;
    let learned = spread.range(|&chance| chance);
    let time = format::extent(&odds.get(LearnKey::Turns).dist());
    let mut figures = vec![
        Figure::chance("You learn it", learned, Tone::Win),
        Figure::text("It takes", &time, Tone::Neutral).note("turns, while monsters move"),
    ];
    let (decision, verdict) = if input.states.contains(&State::Confused) {
        figures.push(Figure::chance("You tear it up", odds.chance(LearnKey::BookGone), Tone::Hurt));
        (
            "Wait it out".into(),
            format!(
                "Confused, you {} from a book of {name}, and tear it up 1 time in 3.",
                markup::bad("learn nothing")
            ),
        )
    } else if input.book == Beatitude::Cursed {
        figures.push(Figure::chance("It backfires", Chance::ALWAYS, Tone::Hurt));
        (
            "Uncurse it first".into(),
            format!("A cursed book of {name} {}, and always backfires.", markup::bad("teaches nothing")),
        )
    } else if learned.low.certain() {
        (
            "Read it".into(),
            format!(
                "You {} {name} in {time} turns, if the book is {}.",
                markup::good("always learn"),
                words(input.book)
            ),
        )
    } else {
        let confuses = |learned: Chance| learned.opposite().and(Mishap::Confusion.after_plain_failure());
        let confused = ChanceRange { low: confuses(learned.high), high: confuses(learned.low) };
        figures.push(Figure::chance("It confuses you", confused, Tone::Hurt));
        answer.headline.caution = Some("A failure destroys the book half the time.".into());
        let advice = if learned.low.yes >= 0.75 { "Read it somewhere quiet" } else { "Bless it first" };
        let odds = format!("{}{}", learned.often(markup::good), spread.depending(&[learned]));
        (
            input.who.request(input.spell.school, spread).unwrap_or(advice.into()),
            format!("You learn {name} from an uncursed book {odds}."),
        )
    };
    answer.decide(decision, figures);
    answer.say(verdict);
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
            answer.note(format!(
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

/// The chance at each level, if an uncursed book can fail at any.
fn add_plot(answer: &mut Answer, input: &Input) {
    let caster = &input.who.caster;
    let chance =
        |xl| Reading::new(&Caster { xl, ..caster.clone() }, input.spell, input.has_vision(xl)).succeeds();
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
