//! The parts of an answer that every fight has.

use super::forecast::{Forecast, Solved, goal_key};
use super::input::FightInput;
use super::params::WeaponName;
use super::words::Goal;
use super::{hazards, losses, threat, words, working};
use crate::answer::{Answer, Scene, Work, markup};
use crate::nethack::caster::{DEX, INT, SKILL, attribute_param};
use crate::nethack::pack;
use crate::nethack::params::{HERO, HERO_AC, ROLE, XL};
use crate::param::Choose;
use crate::text::format::{self, whole_percent};

use zapwise_odds::OutOfBudget;
use zapwise_rules::Square;
use zapwise_rules::nethack::fight::{Combatant, Fight, FightKey, HeroStat, MonsterStat};
use zapwise_rules::nethack::{Form, Property};

/// Adds the scene, the messages, the hero's assumptions, the hazards, the losses and the working.
pub fn describe(
    input: &FightInput,
    forecast: &Forecast,
    scene: Scene,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), OutOfBudget> {
    let fight = forecast.fight();
    let was_pending = answer.pending;
    answer.element = input.weapon.element();
    answer.opening = (input.zaps > 1).then(|| format!("the first {}", words::verb(fight.zap())));
    answer.comparison.chances = Some(compared_chances(forecast));
    answer.scene = Some(scene);
    answer.watch(fight.without_bystanders(), work);

    let monsters = reached_monsters(fight, answer);
    let reaches_hero = is_reached(answer, fight.hero_square());
    if reaches_hero || fight.map().has_unseen() {
        assume_defences(fight, answer);
    }
    assume_casting(input, answer);

    let first = fight.first_to_strike().filter(|_| input.zaps > 1);
    let threat = first
        .and_then(|first| threat::between_zaps(first.species(), fight.distance_to(first), input.version));
    let own = hazards::of(&forecast.usual, monsters.iter().copied());

    answer.hazards.extend(threat.into_iter().chain(own).map(Into::into));
    if !was_pending {
        losses::tabulate(fight, answer, work)?;
    }
    working::explain(input, fight, &monsters, reaches_hero, answer);
    describe_hero(input, fight, reaches_hero, answer);
    Ok(())
}

/// The chances that would change a decision, if another version had them otherwise. Those that rest
/// on an input that was not given are left out.
fn compared_chances(forecast: &Forecast) -> Vec<(String, String)> {
    let fight = forecast.fight();
    let monsters = fight.hostiles().map(|monster| {
        let label = format!("{} {}", words::label(fight, monster), Goal::against(monster).result());
        (goal_key(monster), label)
    });
    let hero = [
        (HeroStat::Killed, "you die"),
        (HeroStat::SleepTurns, "you fall asleep"),
        (HeroStat::Damage, "you are hurt"),
    ];
    let chances = monsters.chain(hero.map(|(stat, label)| (FightKey::Hero(stat), label.into())));
    chances
        .filter(|&(key, _)| !forecast.chance(key).varies())
        .map(|(key, label)| (key.to_string(), label))
        .collect()
}

/// For a fight that an answer has only watched: adds the working, and what concerns the hero.
pub fn describe_watched(input: &FightInput, fight: &Fight, answer: &mut Answer) {
    let reaches_hero = is_reached(answer, fight.hero_square());

    working::explain(input, fight, &reached_monsters(fight, answer), reaches_hero, answer);
    describe_hero(input, fight, reaches_hero, answer);
}

/// What the hero's pack and state of mind do to the odds.
fn describe_hero(input: &FightInput, fight: &Fight, reaches_hero: bool, answer: &mut Answer) {
    let zap = fight.zap();
    if reaches_hero && fight.endangers_pack() {
        pack::describe(zap, input.hero.pack, answer);
    }
    if zap.strays().possible() && zap.prevented_by().is_none() {
        answer.step(
            "It goes in a random direction",
            "one of all eight, yours included",
            format::percent(zap.strays()),
        );
    }
}

/// A duel's monster, or those in a room that the first zap can get to.
fn reached_monsters<'a>(fight: &'a Fight, answer: &Answer) -> Vec<&'a Combatant> {
    fight.monsters().iter().filter(|monster| fight.is_duel() || is_reached(answer, monster.square)).collect()
}

/// Whether the first zap, or an explosion that it sets off, can get to a square.
fn is_reached(answer: &Answer, square: Square) -> bool {
    answer.scene.as_ref().is_some_and(|scene| {
        scene.crossed.iter().any(|&(crossed, _)| crossed == square)
            || scene.blasts.iter().any(|(centre, _)| centre.distance(square) <= 1)
    })
}

fn assume_defences(fight: &Fight, answer: &mut Answer) {
    let zap = fight.zap();
    if matches!(zap.form(), Form::Ray | Form::Beam) {
        answer.assume(&HERO_AC, format!("your AC {}", zap.hero.ac));
    }
    let reflection = (zap.form() == Form::Ray).then_some(Property::Reflection);
    for property in reflection.into_iter().chain(zap.resisted_by()) {
        let name = property.choice().label();
        answer.assume(&HERO, if zap.hero.has(property) { name } else { format!("no {name}") });
    }
}

/// A spell's odds assume that it works; says how often it does.
fn assume_casting(input: &FightInput, answer: &mut Answer) {
    let WeaponName::Spell(spell) = input.weapon else { return };
    let spell = spell.in_version(input.version);
    let caster = &input.hero.caster;
    answer.assume(&XL, format!("your level {}", caster.xl.value()));
    answer.assume(&INT, format!("Int {}", caster.int.value()));
    answer.assume(&DEX, format!("Dex {}", input.hero.dex.value()));
    answer.assume(&SKILL, format!("skill: {}", caster.skill.choice().slug));
    if input.zap().prevented_by().is_some() {
        return;
    }
    let detail = match input.hero.role {
        None => format!("{} to see how often it does.", markup::field(&ROLE, "Give your role")),
        Some(role) => {
            let param = attribute_param(role);
            let attribute =
                markup::field(param, format!("{} {}", param.label, caster.attribute(role).value()));
            let works =
                whole_percent(caster.caster(input.version, role).success(spell)).often(markup::strong);
            format!("With {attribute}, one works {works}, for {} Pw.", spell.energy())
        }
    };
    answer.note(format!("These odds assume that every cast works. {detail}"));
}

/// Warns of a spell that the caster is known to fail, as its odds leave that out.
pub fn failure_caution(input: &FightInput) -> Option<String> {
    let WeaponName::Spell(spell) = input.weapon else { return None };
    let caster = input.hero.caster.caster(input.version, input.hero.role?);
    let fails = caster.success(spell.in_version(input.version)).opposite();
    let often = whole_percent(fails).often(markup::bad);
    fails.possible().then(|| format!("The cast fails {often}. These odds are for one that works."))
}

/// Charts what a duel does to its monster.
pub fn chart_monster(Solved { fight, odds }: &Solved, answer: &mut Answer) {
    let monster = &fight.monsters()[0];
    if monster.target.unresisted_damage().is_some() {
        let most = odds.get(MonsterStat::Damage).max();
        let hp_known =
            monster.target.outfits().all(|outfit| outfit.hp.dist().min() == outfit.hp.dist().max());
        let deadly = (hp_known && odds.chance(MonsterStat::Killed).possible()).then_some(most);
        let title = format!("Damage to {}", words::the(monster.species()));
        answer.chart_damage(monster.key(MonsterStat::Damage), title, deadly);
        if !hp_known && most > 0 {
            answer.chart(monster.key(MonsterStat::HpLeft), "Its hit points afterwards");
        }
    }
    answer.chart(monster.key(MonsterStat::SleepTurns), "Turns it sleeps");
    answer.chart(monster.key(MonsterStat::BlindTurns), "Turns it is blind");
}

/// "a wall 2 squares behind you".
pub fn wall_at_back(squares: i32) -> String {
    format!("a wall {} behind you", format::plural(squares, "square"))
}

/// Asks where the walls are, if some squares have not been seen. Returns a caution that says so.
pub fn ask_for_walls(fight: &Fight, answer: &mut Answer) -> Option<String> {
    let board = &super::board::BOARD;
    (fight.map().has_unseen()).then(|| {
        answer.ask_for(board);
        let mark = markup::field(board, "mark those you know");
        format!("A wall may stand on any unseen square, and these odds allow for that: {mark}.")
    })
}
