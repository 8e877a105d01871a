//! The hero zaps in a room, among several monsters.

use crate::answer::Spread;
use crate::answer::format::{self, percent};
use crate::answer::markup::{self, bad, good};
use crate::answer::{Answer, Table};
use crate::board::DIRECTIONS;
use crate::fill;
use crate::link::spelling::ranked;
use crate::link::{Effort, Fault, Question, Tool};
use crate::nethack::casting::{INT, ROLE, SKILL, WEARING, WIELDING, WIS};
use crate::nethack::explain::unset;
use crate::nethack::explain::{self, danger, outcome};
use crate::nethack::fight::{Fight, Foe, Form, Spot};
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, XL};
use crate::nethack::setup::inputs::{DEX, GEAR, SPELL, WAND, ZAPS, offers};
use crate::nethack::setup::room::{self, BOARD, CORRIDOR, DIRECTION, MONSTERS};
use crate::odds::{Chance, Odds};

/// The most monsters that a verdict names.
const NAMED: usize = 3;
/// Each of the eight directions gets this share of the usual work limit.
const SHARE: u32 = 40;
/// With more replays or monsters than this, the other directions wait for [`Effort::Full`].
const QUICK: (u64, usize) = (150, 3);

pub static TOOL: Tool = Tool {
    slug: "room",
    name: "Room",
    title: "Zap in a room",
    summary: "Lay out or paste a room and see who a zap hits as it bounces, and which of the eight directions is best.",
    params: &[
        &WAND,
        &SPELL,
        &BOARD,
        &MONSTERS,
        &CORRIDOR,
        &DIRECTION,
        &ZAPS,
        &DEPTH,
        &XL,
        &HERO_HP,
        &HERO_AC,
        &INT,
        &DEX,
        &SKILL,
        &ROLE,
        &WIS,
        &WEARING.advanced(),
        &WIELDING.advanced(),
        &HERO,
        &GEAR,
    ],
    example: "wand=fire&board=h......-.1.....-..2...d-.......&monsters=troll:7:30,soldier:6:25&direction=se&hero-hp=40",
    offers,
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let fight = room::fight(question)?;
    let mut answer = Answer { odds: fight.measure(1), ..Answer::default() };
    if question.effort == Effort::Glance {
        return Ok(answer);
    }
    let spread = unset::spread(question, &fight, &answer.odds, room::fight);
    answer.chart("kills", "Monsters killed");
    let outcome = outcome(&fight, &answer.odds, &spread);
    danger::verdict(question, &fight, &spread, &outcome, &mut answer);
    let alone =
        fight.foes.iter().filter(|foe| answer.odds.get(foe.measure(&fight.zap)).max() > 0).count() == 1;
    for foe in &fight.foes {
        let what =
            if foe.measure(&fight.zap).starts_with("sleep") { "Turns of sleep for " } else { "Damage to " };
        if let Some(chart) = answer.chart(foe.measure(&fight.zap), &[what, &foe.label()].concat()) {
            chart.on_tap = !alone;
        }
    }
    answer.assumptions.push("a wall all round the board".into());
    answer.assume(
        &GEAR,
        if question.has(&GEAR) { "monsters without armour" } else { "monsters in their usual armour" },
    );
    answer.pending =
        question.effort == Effort::Quick && (answer.odds.work > QUICK.0 || fight.foes.len() > QUICK.1);
    explain::describe(question, &fight, fight.scene(), &mut answer);
    mark_deaths_and_warn(&fight, &mut answer);
    if !answer.pending && fight.zap.form != Form::Idle {
        rank_directions(question, &fight, &mut answer);
    }
    spread.ask(&mut answer);
    Ok(answer)
}

/// "Kills the troll on b2 92% and the soldier on c3 40%."
fn outcome(fight: &Fight, odds: &Odds, spread: &Spread) -> String {
    let hostile: Vec<&Foe> = fight.foes.iter().filter(|foe| !foe.friendly).collect();
    let order = ranked(hostile.len(), &|at| {
        Some(-spread.range(hostile[at].goal(&fight.zap)).1.yes).filter(|&chance| chance < 0.0)
    });
    let within = if fight.zaps > 1 { fill!(" within {} zaps", fight.zaps) } else { String::new() };
    if order.is_empty() {
        let hurt = hostile.iter().filter(|foe| odds.get(foe.measure(&fight.zap)).max() > 0);
        let phrase =
            |foe: &&Foe| fill!("{} to {}", format::mean(odds.get(foe.measure(&fight.zap))), foe.label());
        let damage: Vec<String> = hurt.take(NAMED).map(phrase).collect();
        let futile = hostile.first().filter(|_| hostile.len() == 1 || fight.zap.form == Form::Idle);
        return match futile.and_then(|foe| outcome::futility(&fight.zap, foe, 1)) {
            Some(futility) => futility,
            None if damage.is_empty() => "Does nothing to any hostile monster in this direction.".into(),
            None => {
                fill!("Kills nothing{}; on average it does {}.", within, format::list(&damage, "and"))
            }
        };
    }
    let (mut phrases, mut measures) = (Vec::new(), Vec::new());
    for foe in order.iter().take(NAMED).map(|&at| hostile[at]) {
        let (low, high) = spread.range(foe.goal(&fight.zap));
        phrases.push(fill!("{} ({})", foe.label(), good(format::span(low, high))));
        measures.push(foe.goal(&fight.zap));
    }
    if order.len() > NAMED {
        phrases.push(fill!("perhaps {} more", order.len() - NAMED));
    }
    fill!(outcome::deed(&fight.zap), format::list(&phrases, "and"))
        + &within
        + &spread.proviso(&measures)
        + "."
}

/// Writes each creature's chance to die in all the zaps on the scene, and warns of hitting friends.
fn mark_deaths_and_warn(fight: &Fight, answer: &mut Answer) {
    let Some(scene) = &mut answer.scene else { return };
    let mut friends = Vec::new();
    for foe in &fight.foes {
        let (cell, dies) =
            (&mut scene.cells[usize::from(fight.map.cell(foe.at))], answer.odds.chance(foe.killed()));
        cell.dies = dies.possible().then_some(dies);
        // Even a miss angers a peaceful creature.
        let crossed = cell.crossed.filter(|_| foe.friendly);
        if let Some(chance) = crossed.or((foe.friendly && dies.possible()).then_some(dies)) {
            friends.push(fill!("{} ({}, fatal {})", foe.label(), bad(percent(chance)), bad(percent(dies))));
        }
    }
    let dies = answer.odds.chance("hero-killed");
    scene.cells[usize::from(scene.hero)].dies = dies.possible().then_some(dies);
    if !friends.is_empty() {
        friends.truncate(NAMED);
        answer.verdict += &fill!(" A friend is in the way: {}.", format::list(&friends, "and"));
    }
}

fn rank_directions(question: &Question, fight: &Fight, answer: &mut Answer) {
    let (mut rows, mut scores) = (Vec::new(), Vec::new());
    let mut shot = Fight { zaps: 1, count_hits: true, ..fight.clone() };
    for (slug, dx, dy) in DIRECTIONS {
        shot.direction = Spot::new(dx, dy);
        let odds = shot.measure(SHARE);
        let (mut damage, mut twice, mut friend) = (0.0, Chance::NEVER, Chance::NEVER);
        for foe in &shot.foes {
            let hits = odds.get(foe.hits());
            let (most, chance) =
                if foe.friendly { (&mut friend, hits.at_least(1)) } else { (&mut twice, hits.at_least(2)) };
            *most = if chance.yes > most.yes { chance } else { *most };
            damage += if foe.friendly { 0.0 } else { odds.get(foe.measure(&shot.zap)).mean() };
        }
        let (harm, killed, successes) =
            (danger::harm(&odds), odds.chance("hero-killed"), shot.successes(&odds));
        let warn = |chance: Chance| if chance.possible() { bad(percent(chance)) } else { percent(chance) };
        let known = question.has(&HERO_HP) || killed.possible() || !harm.possible();
        let mut extras = Vec::new();
        if twice.possible() && shot.zap.form == Form::Ray {
            extras.push(["hits twice ", &percent(twice)].concat());
        }
        if friend.possible() {
            extras.push(["hits a friend ", &warn(friend)].concat());
        }
        let name = markup::link(slug.to_ascii_uppercase(), ["?direction=", slug].concat());
        let about = if harm.trials > 0 { "≈" } else { "" };
        rows.push(vec![
            name,
            [about, &format::decimal(successes, 2)].concat(),
            warn(harm),
            if known { warn(killed) } else { "?".into() },
            extras.join(", "),
        ]);
        scores.push(successes + damage / 1e3 - danger::price(killed.yes, harm.yes, friend.yes));
    }
    let order = ranked(rows.len(), &|at| Some(-scores[at]));
    let here = DIRECTIONS.iter().position(|direction| direction.0 == question.text(&DIRECTION)).unwrap_or(0);
    if scores[order[0]] > scores[here].max(0.0) + 0.02 {
        answer.note(fill!(
            "Zapping {} looks better, weighing its effect against the risks.",
            &rows[order[0]][0]
        ));
    }
    let effect = if outcome::deed(&fight.zap).starts_with("Kills") { "Kills" } else { "Affects" };
    let mut table = Table::new(&fill!("Aim|{}|Hurts you|Kills you|Also", effect));
    table.rows = order.iter().map(|&at| rows[at].clone()).collect();
    answer
        .section("Every direction")
        .text("One zap, best first. Monsters are counted on average, friends left out.")
        .table(table);
    answer.sections.rotate_right(1);
}
