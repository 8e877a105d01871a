//! Mixing a spell's components, and what a failure does.

use crate::answer::{Answer, Error, Figure, Spread, Tone, Work, markup};
use crate::gnollhack::choices::{spell_colour, words};
use crate::gnollhack::params::{self, DIFFICULTY, GAMES, HERO_HP, LUCK, SPELL};
use crate::gnollhack::state::State;
use crate::gnollhack::wording::{ask_for_hit_points, kills_you};
use crate::gnollhack::{components, facts};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Choose, Decisive, Fault, Many, Number, One, Param, choose_variants};
use crate::text::format::{self, percent};
use strum::{IntoStaticStr, VariantArray};
use zapwise_odds::{Chance, Dist, Odds};
use zapwise_rules::budget;
use zapwise_rules::gnollhack::mixing::{MixKey, Mixing};
use zapwise_rules::gnollhack::{Difficulty, Element, Spell};

const BATCHES: Param<Number> = Param::number("batches", "Batches", 1, 999);
const COMPONENTS: Param<One<Components>> = Param::one("components", "Components");
const HERO: Param<Many<State>> = Param::new(
    "hero",
    "You are or have",
    Many(|_| State::and_defences(&[State::Confused, State::Stunned], Element::Fire)),
)
.shared();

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
    states: Vec<State>,
    luck: i32,
    difficulty: Decisive<Difficulty>,
    hero_hp: Option<i32>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.required(&SPELL);
    let batches = link.or(&BATCHES, 1);
    let components = link.or(&COMPONENTS, Components::Right);
    let states = link.or_default(&HERO);
    let luck = link.or(&LUCK, 0);
    let difficulty = params::difficulty(link);
    let hero_hp = link.optional(&HERO_HP);
    link.show_if(
        components == Components::Wrong || states.iter().any(|state| state.impairs()),
        &[&LUCK, &DIFFICULTY, &HERO_HP],
    );
    link.show_choices_if(&SPELL, |spell: &Spell| !spell.components.is_empty());
    Some(Input { spell: spell?, batches, components, states, luck, difficulty, hero_hp })
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let spell = input.spell;
    let (Some(mut mixing), Some(components)) = (Mixing::new(spell), components::recipe(spell)) else {
        let cause = format!("{} has no components to mix; its castings are unlimited", spell.name);
        return Err(Fault::invalid(cause).about(SPELL.name).into());
    };
    mixing.batches = input.batches;
    mixing.wrong_component = input.components == Components::Wrong;
    mixing.impaired = input.states.iter().any(|state| state.impairs());
    mixing.protection = State::protection(&input.states, Element::Fire);
    mixing.luck = input.luck;
    mixing.difficulty = input.difficulty.value();
    mixing.hero_hp = input.hero_hp;

    let odds = work.measure(&mixing, budget::STANDARD)?;
    let mut answer = Answer::measured(&odds);
    answer.watch(mixing.clone(), work);
    answer.assume(&BATCHES, format!("{} × {components}", input.batches));
    answer.assume(&COMPONENTS, format!("the {} components", words(input.components)));
    let phrase = |state: &State| {
        format!("you {} {}", if state.impairs() { "are" } else { "have" }, state.choice().label())
    };
    match input.states.as_slice() {
        [] => answer.assume(&HERO, "a clear head"),
        states => answer.assume(&HERO, format::list(states.iter().map(phrase), "and")),
    }
    answer.cite("spell.c:domaterialcomponentsmenu");

    answer.title = format!("Mixing {}", markup::tinted(spell.name, spell_colour(spell))).into();
    facts::about_spell(&mut answer, spell, TOOL.slug);
    let castings = mixing.castings();
    if !mixing.fails().possible() {
        let figures = [
            Figure::text("You gain", format::count(castings), Tone::Win).note("castings"),
            Figure::chance("It burns you", mixing.fails(), Tone::Hurt),
        ];
        answer.decide("Mix it", figures);
        let gain = markup::strong(format::plural(castings, "casting"));
        answer.say(format!("Mixing {} is {}, and gives {gain}.", spell.name, markup::good("safe")));
        return Ok(answer);
    }
    explain(&mut answer, &mixing, &odds);

    let spread = params::over_difficulty(input.difficulty, Risk::of(&mixing, work)?, |difficulty| {
        let mut mixing = mixing.clone();
        mixing.difficulty = difficulty;
        Risk::of(&mixing, work)
    })?;
    weigh_failure(&mut answer, spell, &mixing, &spread);
    Ok(answer)
}

/// What a mix may do to the hero.
#[derive(PartialEq)]
struct Risk {
    /// The damage of a failure, however few hit points the hero has.
    burn: Dist,
    killed: Chance,
}

impl Risk {
    fn of(mixing: &Mixing, work: &mut Work) -> Result<Self, Error> {
        let mut survived = mixing.clone();
        survived.hero_hp = None;
        survived.wrong_component = true;
        Ok(Self {
            burn: work.measure(&survived, budget::STANDARD)?.get(MixKey::HeroDamage).dist(),
            killed: work.measure(mixing, budget::STANDARD)?.chance(MixKey::HeroKilled),
        })
    }
}

fn weigh_failure(answer: &mut Answer, spell: &Spell, mixing: &Mixing, spread: &Spread<Risk>) {
    let (_, most) = spread.extent(|risk| risk.burn.max());
    let burn = if most == 0 { "no".into() } else { spread.range_of(|risk| risk.burn.clone()) };
    let killed = spread.range(|risk| risk.killed);
    let fails = mixing.fails();
    let mut figures = vec![Figure::chance("It fails", fails, Tone::Hurt).note(format!("for {burn} damage"))];
    figures.extend(mixing.hero_hp.map(|_| Figure::chance("You die", killed, Tone::Death)));
    if !fails.certain() {
        figures.push(
            Figure::text("Success gives", format::count(mixing.castings()), Tone::Win).note("castings"),
        );
    }
    answer.decide(if mixing.wrong_component { "Check the components" } else { "Wait it out" }, figures);
    answer.say(format!(
        "Mixing {} fails {}, for {burn} damage to you.",
        spell.name,
        format::whole_percent(fails).often(markup::bad)
    ));
    if killed.high.possible() {
        answer.say(format!("It {}.", kills_you(killed, spread)));
    }
    if mixing.hero_hp.is_none() && most > 0 {
        ask_for_hit_points(answer, most);
    }
    answer.assume(&LUCK, format!("Luck {}", mixing.luck));
    params::assume_difficulty(answer, mixing.difficulty);
    answer.hazard("An explosion also burns what you carry, for more damage, and whoever is next to you.");
    answer.note("A failure wastes one batch.");
    answer.chart_hero_damage(MixKey::HeroDamage, mixing.hero_hp);
    spread.ask(answer);
}

fn explain(answer: &mut Answer, mixing: &Mixing, odds: &Odds<MixKey>) {
    let when =
        "always with a wrong component; else, confused or stunned, all but 1 time in the spell's level";
    answer.step("Fails", when, percent(mixing.fails()));
    let multiplier = format::decimal(mixing.difficulty.damage_multiplier(), 4);
    answer.step("Burn", format!("× {multiplier} for difficulty, rounded up"), mixing.burn());
    let when = format!(
        "for 1 more: {}% + 4% for each point of the roll, less Luck",
        mixing.base_explosion_percent()
    );
    answer.step("Explodes", when, percent(odds.chance(MixKey::Exploded)));
}
