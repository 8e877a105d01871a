//! Mixing a spell's components, and what a failure does.

use crate::Game;
use crate::answer::{Answer, Error, Spread, Unknown, Work, markup};
use crate::gnollhack::choices::{choose_variants, words};
use crate::gnollhack::params::{DIFFICULTY, GAMES, HERO_HP, SPELL};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Fault, Many, Number, One, Param};
use crate::text::format::{self, percent};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::Odds;
use zapwise_rules::budget;
use zapwise_rules::gnollhack::casting::Impairment;
use zapwise_rules::gnollhack::mixing::{MixKey, Mixing};
use zapwise_rules::gnollhack::{Difficulty, Spell};

const BATCHES: Param<Number> = Param::number("batches", "Batches", 1, 999);
const COMPONENTS: Param<One<Components>> = Param::one("components", "Components");
const HERO: Param<Many<Impairment>> =
    Param::new("hero", "You are", Many(|_: Game| vec![Impairment::Confused, Impairment::Stunned])).shared();
const LUCK: Param<Number> = Param::number("luck", "Luck", -13, 13).character();

pub static TOOL: Tool = Tool {
    slug: "mix",
    name: "Mix",
    title: "Mix components",
    summary: "The castings that a mix gives, and how badly a wrong or confused one burns you.",
    example: "spell=fireball",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Components {
    Right,
    Wrong,
}

choose_variants!(Components);

struct Input {
    spell: &'static Spell,
    batches: i32,
    components: Components,
    impairments: Vec<Impairment>,
    luck: i32,
    difficulty: Decisive<Difficulty>,
    hero_hp: Option<i32>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.required(&SPELL);
    let batches = link.or(&BATCHES, 1);
    let components = link.or(&COMPONENTS, Components::Right);
    let impairments = link.or_default(&HERO);
    let luck = link.or(&LUCK, 0);
    let difficulty = link.decisive(&DIFFICULTY, Difficulty::default());
    let hero_hp = link.optional(&HERO_HP);
    link.show_if(components == Components::Wrong || !impairments.is_empty(), &[&LUCK, &DIFFICULTY, &HERO_HP]);
    link.show_choices_if(&SPELL, |spell: &Spell| spell.components.is_some());
    Some(Input { spell: spell?, batches, components, impairments, luck, difficulty, hero_hp })
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let spell = input.spell;
    let (Some(mut mixing), Some(components)) = (Mixing::new(spell), spell.components) else {
        let cause = format!("{} has no components to mix; its castings are unlimited", spell.name);
        return Err(Fault::invalid(cause).about(SPELL.name).into());
    };
    mixing.batches = input.batches;
    mixing.wrong_component = input.components == Components::Wrong;
    mixing.impaired = !input.impairments.is_empty();
    mixing.luck = input.luck;
    mixing.difficulty = input.difficulty.value();
    mixing.hero_hp = input.hero_hp;

    let odds = work.measure(&mixing, budget::STANDARD)?;
    let mut answer = Answer::measured(&odds);
    answer.watch(mixing.clone(), work);
    answer.assume(&BATCHES, format!("{} × {components}", input.batches));
    answer.assume(&COMPONENTS, format!("the {} components", words(input.components)));
    match input.impairments.as_slice() {
        [] => answer.assume(&HERO, "a clear head"),
        states => answer
            .assume(&HERO, format!("you are {}", format::list(states.iter().copied().map(words), "and"))),
    }
    answer.cite("spell.c:domaterialcomponentsmenu");

    let castings = format::plural(mixing.castings(), "casting");
    if !mixing.fails().possible() {
        answer.say(format!(
            "The mix is {}, and gives {} of {}.",
            markup::good("safe"),
            markup::strong(castings),
            spell.name
        ));
        return Ok(answer);
    }
    explain(&mut answer, &mixing, &odds);
    let ends = [Difficulty::Standard, Difficulty::GrandMaster];
    let set = |mixing: &mut Mixing, difficulty: Decisive<_>| mixing.difficulty = difficulty.value();
    let spread = Spread::over(
        &mixing,
        odds,
        [Unknown::new(&DIFFICULTY, "difficulty", input.difficulty, &ends, set)],
        |mixing, _| Ok(Some(work.measure(mixing, budget::STANDARD)?)),
        |odds| -odds.get(MixKey::HeroDamage).mean(),
    )?;
    weigh_failure(&mut answer, &mixing, &spread);
    if !mixing.fails().certain() {
        answer.say(format!("Success gives {castings}."));
    }
    Ok(answer)
}

fn weigh_failure(answer: &mut Answer, mixing: &Mixing, spread: &Spread<Odds<MixKey>>) {
    let (least, _) = spread.extent(|odds| odds.get(MixKey::HeroDamage).dist().at_least(1).min());
    let (_, most) = spread.extent(|odds| odds.get(MixKey::HeroDamage).max());
    let depending = if spread.open.is_empty() {
        String::new()
    } else {
        format!(", depending on your {}", spread.open_inputs())
    };
    let often = percent(mixing.fails()).often(markup::bad);
    answer.say(format!(
        "The mix fails {often}, burning you for {} damage{depending}.",
        format::range(least, most)
    ));
    let killed = spread.range(|odds| odds.chance(MixKey::HeroKilled));
    if killed.high.possible() {
        answer.say(format!("It kills you {}.", killed.often(markup::bad)));
    }
    if mixing.hero_hp.is_none() {
        answer.ask_for(&HERO_HP);
        answer.say(format!("It can kill you at [{most} hit points](!) or fewer: [give yours](#hero-hp)."));
    }
    answer.assume(&LUCK, format!("Luck {}", mixing.luck));
    answer.assume(&DIFFICULTY, format!("{} difficulty", words(mixing.difficulty)));
    answer.hazard(
        "A failure wastes one batch. An explosion also burns what you carry and whoever is next to you.",
    );
    answer.note("Fire resistance halves the damage, and immunity stops it.");
    if let Some(chart) = answer.chart(MixKey::HeroDamage, "Damage to you") {
        chart.of_hero(mixing.hero_hp);
    }
    spread.ask(answer);
}

fn explain(answer: &mut Answer, mixing: &Mixing, odds: &Odds<MixKey>) {
    let when =
        "always with a wrong component; else, confused or stunned, all but 1 time in the spell's level";
    answer.step("Fails", when, percent(mixing.fails()));
    let multiplier = format::decimal(mixing.difficulty.damage_multiplier(), 4);
    answer.step("Burn", format!("{} × {multiplier} for difficulty, rounded up", mixing.burn()), "");
    let when = format!(
        "for 1 more: {}% + 4% for each point of the roll, less Luck",
        mixing.base_explosion_percent()
    );
    answer.step("Explodes", when, percent(odds.chance(MixKey::Exploded)));
}
