//! Casting until the monster is dead or something runs out.

use super::duel::{self, Pool, Scenario, Solved};
use crate::answer::{Answer, Block, Error, Figure, Item, Line, Plot, Tone, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::params::{self, GAMES, MANA, MONSTER, REGENERATION, SPELL};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Fault, Number, Param, Target};
use crate::text::format;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_odds::Measure;
use zapwise_rules::gnollhack::fight::{FightKey, Shortage, Supplies};
use zapwise_rules::gnollhack::{Armageddon, Attack, Effect, Species, Spell};

const TURNS: Param<Number> = Param::number("turns", "Within turns", 1, 100);
const START: Param<Number> = MANA.blank("full");
const CASTINGS: Param<Number> =
    Param::number("castings", "Castings", 0, 99_999).blank("one mix").describes(&["spell"]);

pub static TOOL: Tool = Tool {
    slug: "volley",
    name: "Volley",
    title: "Cast until it dies",
    summary: "The chance of a kill within so many turns, allowing for failures, mana, cooldown and castings.",
    example: "spell=magic-arrow&monster=hill-orc",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    spell: &'static Spell,
    species: &'static Species,
    scenario: Scenario,
    pool: Pool,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.required(&SPELL);
    let species = link.required(&MONSTER);
    let mut scenario = Scenario::read_difficulty(link);
    scenario.casts = link.or(&TURNS, 5);
    let max = params::max_mana(link);
    let mana = link.optional(&START);
    let max = match max {
        Decisive::Assumed(usual) => Decisive::Assumed(mana.map_or(usual, |mana| mana.max(usual))),
        given @ Decisive::Given(_) => given,
    };
    let castings = link.optional(&CASTINGS);
    scenario.who = CasterInput::read(link, spell.map(|spell| spell.school));
    let pool = Pool { max, mana, castings, regeneration: link.or_default(&REGENERATION) };
    scenario.pool = Some(pool);
    scenario.read_target(link);
    scenario.read_defences(link);
    scenario.read_particulars(link);

    link.show_choices_if(&SPELL, |spell: &Spell| Attack::of_spell(spell).is_some_and(kills));
    scenario.who.hide_unused(link, spell.map(|spell| spell.school));
    scenario.hide_unused(link, spell.and_then(Attack::of_spell), species);
    Some(Input { spell: spell?, species: species?, scenario, pool })
}

pub fn kills(attack: &Attack) -> bool {
    !matches!(attack.effect, Effect::Sleep | Effect::Petrify)
}

fn attack_of(spell: &Spell) -> Result<&'static Attack, Fault> {
    match Attack::of_spell(spell) {
        Some(attack) if kills(attack) => Ok(attack),
        None if Armageddon::is(spell) => Err(Fault::invalid("armageddon needs only one cast")
            .about(SPELL.name)
            .offer("see who survives it", Target::page("attack"))),
        None if spell.healing().is_none() => Err(duel::harmless(spell)),
        _ => Err(Fault::invalid(format!("{} kills nothing outright", spell.name))
            .about(SPELL.name)
            .offer("see what it does", Target::page("attack"))),
    }
}

fn answer(&Input { spell, species, ref scenario, pool }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let attack = attack_of(spell)?;
    params::check_mana(pool.mana.unwrap_or(0), pool.max.value())?;
    let solved = Solved::new(scenario, attack, species, work)?;
    let mut answer = solved.answer(work)?;
    let who = &scenario.who;
    let turns = scenario.casts;
    let supplies = pool.supplies(&who.caster, spell);
    let measures = &solved.spread.usual.odds.measures;

    let works = who.success(spell).range(|&chance| chance);
    let runs_out = measures.get(FightKey::RunsOut);
    if let Some(request) =
        who.request(spell.school, &solved.spread).filter(|_| !solved.is_futile() && !solved.is_dangerous())
    {
        answer.headline.decision = request.into();
    } else if !works.high.possible() {
        answer.headline.decision = "Every cast fails".into();
    }
    answer.offer("Why casts fail", Target::page("cast"));
    answer.offer("One cast that works", Target::page("attack"));
    add_shortages(&mut answer, runs_out);
    who.assume_attribute(&mut answer, who.caster.best_attribute(spell.school));
    who.assume_outfit(&mut answer);
    explain(&mut answer, &supplies, pool.max.value());

    let kill_turn = measures.get(FightKey::KillTurn);
    let lines = vec![Line::new("dead", 0..=turns, |turn| 100.0 * kill_turn.between(1, turn).yes)];
    let plot = Plot { x_label: "Turn".into(), y_label: "Chance in percent".into(), lines, here: Some(turns) };
    answer.section("By turn").add(Block::Plot(plot));
    Ok(answer)
}

/// Lists what stops the hero first, and warns of the likeliest shortage.
fn add_shortages(answer: &mut Answer, runs_out: &Measure<FightKey>) {
    let chances = Shortage::VARIANTS.iter().map(|&shortage| (shortage, runs_out.chance_of(shortage)));
    let ranked =
        chances.filter(|(_, chance)| chance.possible()).sorted_by(|a, b| b.1.yes.total_cmp(&a.1.yes));
    let mut rows = Vec::new();
    for (shortage, chance) in ranked {
        let (title, tone, warning) = match shortage {
            Shortage::Nothing => ("Nothing: the fight is over", Tone::Win, None),
            Shortage::Mana => ("Too little mana", Tone::Hurt, Some("You run out of mana first")),
            Shortage::Castings => ("No castings left", Tone::Hurt, Some("You run out of castings first")),
            Shortage::Cooldown => ("The cooldown", Tone::Hurt, Some("You must wait out the cooldown")),
            Shortage::Turns => ("The turns run out", Tone::Neutral, None),
        };
        let figure = Some(Figure::chance("", chance, tone));
        rows.push(Item { title: title.into(), figure, bar: vec![(tone, chance.yes)], ..Item::default() });
        if let Some(warning) = warning {
            answer.headline.caution.get_or_insert_with(|| {
                format!("{warning} {}.", format::whole_percent(chance).often(markup::bad)).into()
            });
        }
    }
    answer.section("What stops you first").add(Block::Rows(rows));
}

fn explain(answer: &mut Answer, supplies: &Supplies, max_mana: i32) {
    answer.assume(&START, format!("{} of {max_mana} mana", supplies.mana));
    if let Some(castings) = supplies.castings {
        answer.assume(&CASTINGS, format::plural(castings, "casting"));
    }
    answer.assume(&TURNS, "you cast whenever you can, at normal speed, and it does nothing");
    answer.step(
        "Each cast works",
        markup::link("see why", &Target::page("cast")),
        format!("{}%", supplies.success_percent),
    );
    let working =
        format!("half for a failure; you regain {} a turn", format::decimal(supplies.refill.rate(), 2));
    answer.step("Mana a cast", working, format::decimal(supplies.cost, 1));
}
