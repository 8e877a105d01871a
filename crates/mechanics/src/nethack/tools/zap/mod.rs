//! The hero zaps one monster.

mod assumptions;
mod decision;
mod formula;
mod meanwhile;
mod outcome;

use crate::answer::{Action, Answer, Detail, Error, Work};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::fight::describe::{chart_monster, describe};
use crate::nethack::fight::forecast::Solved;
use crate::nethack::fight::input::{Arena, DuelInput, FightInput};
use crate::nethack::fight::params::{MONSTER, MONSTER_HAS, WeaponName, ZAPS, take_spell_for_wand};
use crate::nethack::fight::risk::Risk;
use crate::nethack::fight::{read, scene, words};
use crate::nethack::params::GAMES;
use crate::param::Target;
use crate::text::format::capital;
use zapwise_rules::budget;
use zapwise_rules::nethack::Trait;
use zapwise_rules::nethack::fight::{Duel, MonsterStat};

pub static TOOL: Tool = Tool {
    slug: "zap",
    name: "Zap",
    title: "Zap a monster",
    summary: "Exact odds that a wand or attack spell kills or stops a monster, and that the ray comes back at you.",
    example: "wand=fire&monster=troll",
    after_edit: Some(take_spell_for_wand),
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn read(link: &mut Reader<'_>) -> Option<FightInput> {
    let weapon = read::weapon(link);
    let opponent = link.required(&MONSTER);
    let mut duel = read::duel(link);
    let zaps = link.or(&ZAPS, 1);
    let mut hero = read::hero(link);
    read::casting(link, &mut hero);
    read::belongings(link, &mut hero);
    let gear = read::monster_details(link, &MONSTER_HAS, &mut duel);

    let version = link.game().nethack()?;
    let weapon = read::require_weapon(link, weapon)?;
    let zap = hero.zap(version, weapon);
    let spores = opponent.is_some_and(|opponent| opponent.species().is(Trait::ExplodesOnDeath));
    read::show_hero_inputs(link, &zap, &hero, spores);
    read::show_duel_inputs(link, &zap, &duel, spores);
    Some(FightInput { zaps, gear, ..FightInput::new(version, weapon, hero, Arena::Duel(opponent?, duel)) })
}

fn answer(input: &FightInput, work: &mut Work) -> Result<Answer, Error> {
    let solved = Solved::new(input.fight(work)?, budget::FIGHT, work)?;
    let mut answer = Answer::measured(&solved.odds);
    let Some(duel) = input.duel().filter(|_| work.detail > Detail::Measures) else { return Ok(answer) };
    let forecast = solved.forecast(input, work)?;
    let risk = Risk::of(input, &forecast);
    let monster = &forecast.fight().monsters()[0];
    let species = monster.species();

    answer.title = format!("{} at {}", words::capital_weapon(input), words::a(species)).into();
    answer.headline.subject = Some(words::subject(species, capital(words::distance(duel.distance))));
    chart_monster(&forecast.usual, &mut answer);
    risk.chart(&forecast.usual, &mut answer);
    assumptions::add(input, duel, monster, &mut answer);

    let mut scene = scene::with_fates(input, &forecast, &risk);
    scene.handles.push(scene::monster_handle(duel, Duel::HORIZON));
    if read::flies(&input.zap()) {
        scene.handles.extend([scene::far_wall_handle(duel), scene::back_wall_handle(duel)]);
    }
    describe(input, &forecast, scene, &mut answer, work)?;
    answer.headline.actions.extend(it_survived(input, duel, &forecast.usual));
    decision::decide(input, duel, &forecast, &risk, &mut answer, work)?;
    formula::add(duel, &forecast, &mut answer);
    meanwhile::add(input, &mut answer, work)?;
    forecast.ask(&mut answer);
    Ok(answer)
}

/// Adds these zaps to those that it has survived.
fn it_survived(input: &FightInput, duel: &DuelInput, Solved { odds, .. }: &Solved) -> Option<Action> {
    let telling = odds.chance(MonsterStat::Damage).possible() && !odds.chance(MonsterStat::Killed).certain();
    if !telling || !WeaponName::SURVIVABLE.contains(&input.weapon) {
        return None;
    }
    Some(Action {
        label: "It survived".into(),
        target: duel.and_survived(Target::here(), input.weapon, input.zaps),
    })
}
