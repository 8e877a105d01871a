//! Mixing a spell's components, and what a failure does.

use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::gnollhack::difficulty::Difficulty;
use crate::gnollhack::mixing::{self, Mixing};
use crate::gnollhack::params::{self, DIFFICULTY, HERO_HP, SPELL};
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::{self, Dist};
use std::rc::Rc;

static BATCHES: Param = Param::number("batches", "Batches", 1, 999).default("1");
static COMPONENTS: Param =
    Param::one("components", "Components", Options::Words("right wrong")).default("right");
static HERO: Param = Param::many("hero", "You are", Options::Words("confused stunned"));
static LUCK: Param = Param::number("luck", "Luck", -13, 13).default("0");

pub static TOOL: Tool = Tool {
    slug: "mix",
    name: "Mix",
    title: "Mix components",
    summary: "The castings that a mix gives, and how badly a wrong or confused one burns you.",
    params: &[&SPELL, &BATCHES, &COMPONENTS, &HERO, &LUCK, &DIFFICULTY, &HERO_HP],
    example: "spell=fireball&batches=2&hero=confused&difficulty=expert&hero-hp=15",
    offers: |question, param, _| {
        !matches!(param, "luck" | "difficulty" | "hero-hp")
            || question.has(&HERO)
            || question.has(&COMPONENTS)
    },
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let spell = params::spell(question)?;
    if spell.castings == 0 {
        return Err(Fault::new(
            &SPELL,
            [spell.name, " has no components to mix; its castings are unlimited"].concat(),
        ));
    }
    let (level, castings) = (spell.level, spell.castings * question.number(&BATCHES));
    let fails = mixing::failure(level, question.has(&COMPONENTS), question.has(&HERO));
    let (count, sides) = mixing::burn(level);
    let mixing = |difficulty| Mixing {
        level,
        castings,
        fails,
        burn: Dist::dice(count, sides).into(),
        luck: question.number(&LUCK),
        difficulty,
        hero_hp: params::hero_hp(question),
    };
    let difficulty = params::difficulty(question);
    let mut answer = Answer::of(question, Rc::new(mixing(difficulty)));

    let gain = format::plural(castings, "casting");
    answer.assume(&BATCHES, fill!("{} × {}", question.number(&BATCHES), spell.components));
    params::assume(&mut answer, question, &COMPONENTS, "the {} components");
    params::assume(
        &mut answer,
        question,
        &HERO,
        if question.has(&HERO) { "you are {}" } else { "a clear head" },
    );
    answer.sources = "spell.c:domaterialcomponentsmenu".into();
    if !fails.possible() {
        answer.verdict = fill!("The mix is [safe](+), and gives [{}](*) of {}.", gain, spell.name);
        return Ok(answer);
    }

    let ends = if question.has(&DIFFICULTY) {
        [difficulty; 2]
    } else {
        [Difficulty::Standard, Difficulty::GrandMaster]
    };
    let [mild, harsh] = ends.map(|difficulty| odds::measure(&mixing(difficulty)));
    let burn = format::range(mild.get("hero-damage").when_positive().min(), harsh.get("hero-damage").max());
    answer.verdict =
        fill!("The mix fails {}, burning you for {} damage.", format::often(fails, markup::bad), burn);
    if !question.has(&HERO_HP) {
        answer.ask_for(&HERO_HP);
        answer.verdict += " Give [your hit points](#hero-hp) to see if it can kill you.";
    } else if harsh.chance("hero-killed").possible() {
        let deaths = format::span(mild.chance("hero-killed"), harsh.chance("hero-killed"));
        answer.verdict += &fill!(" Your chance of dying is [{}](!).", deaths);
    }
    if !fails.certain() {
        answer.verdict += &fill!(" Success gives {}.", gain);
    }
    if !question.has(&DIFFICULTY) {
        answer.ask_for(&DIFFICULTY);
        answer.verdict += " The range covers every [difficulty](#difficulty): choose yours.";
    }
    params::assume(&mut answer, question, &LUCK, "Luck {}");
    params::assume(&mut answer, question, &DIFFICULTY, "{} difficulty");
    answer.hazard(
        "A failure wastes one batch. An explosion also burns what you carry and whoever is next to you.",
    );
    answer.note("Fire resistance halves the damage, and immunity stops it.");
    if let Some(chart) = answer.chart("hero-damage", "Damage to you") {
        (chart.danger, chart.note) = (true, ["On ", difficulty.slug(), " difficulty"].concat());
    }
    let why = "always with a wrong component; else, confused or stunned, all but 1 time in the spell's level";
    answer.step("Fails", why, format::percent(fails));
    let harm = format::decimal(difficulty.harm(), 4);
    answer.step("Burn", fill!("{}d{} × {} for difficulty, rounded up", count, sides, harm), "");
    let why = fill!("for 1 more: {}% + 4% for each point of the roll, less Luck", 10 * (level - 2));
    answer.step("Explodes", why, format::percent(answer.odds.chance("exploded")));
    Ok(answer)
}
