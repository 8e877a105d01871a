//! The hero zaps in a room, among several monsters.

use super::ranking::Merit;
use crate::answer::{Answer, Spread, Table, append, format};
use crate::board::DIRECTIONS;
use crate::link::spelling::ranked;
use crate::link::{Effort, Fault, Question, Tool};
use crate::nethack::Wand;
use crate::nethack::casting::{INT, ROLE, SKILL, WEARING, WIELDING, WIS};
use crate::nethack::explain::{self, danger, inputs, outcome, unset};
use crate::nethack::fight::{Fight, Form, Spot};
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, XL};
use crate::nethack::setup::inputs::{DEX, GEAR, SPELL, WAND, ZAPS, offers};
use crate::nethack::setup::room::{self, BOARD, CORRIDOR, DIRECTION, MONSTERS};
use crate::odds::{Chance, Odds};
use crate::{fill, texts};

/// The most monsters that a verdict names.
const NAMED: usize = 3;
/// Each of the eight directions gets this share of the usual work limit.
const SHARE: u32 = 40;
/// With more replays or monsters than this, the other directions wait for [`Effort::Full`].
const QUICK: (u64, usize) = (150, 3);
/// The kills by which another direction must be better to be suggested.
const NOTICEABLE: f64 = 0.02;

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
    example: "wand=fire&board=h......-.1.....-..2...d-.......&monsters=troll,soldier&direction=se",
    offers,
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let fight = room::fight(question)?;
    let mut answer = Answer::measured(fight.measure(1));
    if question.effort == Effort::Glance {
        return Ok(answer);
    }
    let spread = unset::spread(question, &fight, &answer.odds, room::fight);
    answer.chart("kills", "Monsters killed");
    let outcome = outcome(&fight, &answer.odds, &spread);
    danger::verdict(question, &fight, &spread, &outcome, &mut answer);
    chart_monsters(&fight, &mut answer);
    answer.assumptions.push("a wall all round the board".into());
    inputs::restate(
        question,
        &mut answer,
        &GEAR,
        "monsters without armour",
        "monsters in their usual armour",
    );
    answer.pending =
        question.effort == Effort::Quick && (answer.odds.work > QUICK.0 || fight.foes.len() > QUICK.1);
    explain::describe(question, &fight, fight.scene(), &mut answer);
    mark_deaths_and_warn(&fight, &mut answer);
    if fight.zap.form != Form::Idle && fight.map.has_unseen() {
        unset::ask_for_walls(&fight, &mut answer);
        answer.note("The board's figures, the charts and the messages take unseen squares for floor.");
    }
    if !answer.pending && fight.zap.form != Form::Idle {
        rank_directions(question, &fight, &mut answer);
    }
    spread.ask(&mut answer);
    Ok(answer)
}

/// A chart for each monster that the zap can affect, shown at once if there is only one.
fn chart_monsters(fight: &Fight, answer: &mut Answer) {
    let zap = &fight.zap;
    let alone = fight.foes.iter().filter(|foe| answer.odds.get(foe.measure(zap)).max() > 0).count() == 1;
    let title = if zap.wand == Wand::Sleep { "Turns of sleep for {}" } else { "Damage to {}" };
    for foe in &fight.foes {
        if let Some(chart) = answer.chart(foe.measure(zap), &fill!(title, foe.label())) {
            chart.on_tap = !alone;
        }
    }
}

/// "Kills the troll on b2 (92%) and the soldier on c3 (40%)."
fn outcome(fight: &Fight, odds: &Odds, spread: &Spread) -> String {
    let order = ranked(fight.foes.len(), &|at| {
        let foe = &fight.foes[at];
        let best = spread.range(foe.goal(&fight.zap)).1;
        (!foe.friendly && best.possible()).then_some(-best.yes)
    });
    if order.is_empty() {
        return failure(fight, odds);
    }
    let (mut phrases, mut goals) = (Vec::new(), Vec::new());
    for &at in &order[..order.len().min(NAMED)] {
        let (foe, goal) = (&fight.foes[at], fight.foes[at].goal(&fight.zap));
        let (low, high) = spread.range(goal);
        phrases.push(fill!("{} ([{}](+))", foe.label(), format::span(low, high)));
        goals.push(goal);
    }
    if order.len() > NAMED {
        phrases.push(fill!("perhaps {} more", order.len() - NAMED));
    }
    let deed = fill!(outcome::deed(&fight.zap), format::list(&phrases, "and"));
    fill!("{}{}{}.", deed, outcome::within(fight), spread.proviso(&goals))
}

/// What a zap does when it cannot stop any hostile monster.
fn failure(fight: &Fight, odds: &Odds) -> String {
    let (zap, mut wounds) = (&fight.zap, Vec::new());
    for foe in fight.foes.iter().filter(|foe| !foe.friendly) {
        if (fight.hostiles() == 1 || zap.form == Form::Idle)
            && let Some(futility) = outcome::futility(zap, foe, 1)
        {
            return futility;
        }
        let damage = odds.get(foe.measure(zap));
        if damage.max() > 0 && wounds.len() < NAMED {
            wounds.push(fill!("{} to {}", format::mean(damage), foe.label()));
        }
    }
    let template = if wounds.is_empty() {
        "Does nothing to any hostile monster in this direction."
    } else {
        "Kills nothing{}; on average it does {}."
    };
    fill!(template, outcome::within(fight), format::list(&wounds, "and"))
}

/// Writes each creature's chance to die in all the zaps on the scene, and warns of hitting friends.
fn mark_deaths_and_warn(fight: &Fight, answer: &mut Answer) {
    let Some(scene) = &mut answer.scene else { return };
    let possible = |measure: &str| Some(answer.odds.chance(measure)).filter(|chance| chance.possible());
    scene.cells[usize::from(scene.hero)].dies = possible("hero-killed");
    let mut friends = Vec::new();
    for foe in &fight.foes {
        let cell = &mut scene.cells[usize::from(fight.map.cell(foe.at))];
        cell.dies = possible(foe.killed());
        // Even a miss angers a peaceful creature.
        if foe.friendly
            && friends.len() < NAMED
            && let Some(&chance) = cell.crossed.as_ref().or(cell.dies.as_ref())
        {
            friends.push(fill!(
                "{} ([{}](!), fatal [{}](!))",
                foe.label(),
                chance,
                answer.odds.chance(foe.killed())
            ));
        }
    }
    if !friends.is_empty() {
        answer.say(fill!("A friend is in the way: {}.", format::list(&friends, "and")));
    }
}

fn rank_directions(question: &Question, fight: &Fight, answer: &mut Answer) {
    let effect = if outcome::deed(&fight.zap).starts_with("Kills") { "Kills" } else { "Affects" };
    let mut table = Table::new(&fill!("Aim|{}|Hurts you|Kills you|Also", effect));
    let (mut shot, mut merits, mut rows) = (fight.counting_hits(), Vec::new(), Vec::new());
    for &(slug, dx, dy) in &DIRECTIONS {
        shot.direction = Spot::new(dx, dy);
        let (merit, row) = weigh_shot(question, &shot, slug);
        merits.push(merit);
        rows.push(row);
    }
    let order = Merit::order(&merits);
    order.iter().for_each(|&at| {
        table.row(std::mem::take(&mut rows[at]));
    });
    let best = &merits[order[0]];
    let aimed = DIRECTIONS.iter().position(|direction| direction.0 == question.text(&DIRECTION));
    if let Some(here) = aimed.map(|at| &merits[at])
        && best.is_useful()
        && (best.worth > here.worth.max(0.0) + NOTICEABLE || best.outdoes(here))
    {
        let best = &table.rows[0][0];
        answer.note(fill!("Zapping {} looks better, weighing its effect against the risks.", best));
    }
    answer
        .section("Every direction")
        .text("One zap, best first. Monsters are counted on average, friends left out.")
        .table(table);
    // It goes before the things destroyed, if there are any.
    let last = answer.sections.len() - 1;
    answer.sections.swap(0, last);
}

/// The merit of one zap in one direction, and its row.
fn weigh_shot(question: &Question, shot: &Fight, direction: &str) -> (Merit, Vec<String>) {
    let odds = shot.measure(SHARE);
    let spread = unset::over_walls(shot, &odds);
    let (mut damage, mut twice, mut friend) = (0.0, Chance::NEVER, Chance::NEVER);
    for foe in &shot.foes {
        let (most, hits) = if foe.friendly { (&mut friend, 1) } else { (&mut twice, 2) };
        let chance = odds.get(foe.hits()).at_least(hits);
        if chance.yes > most.yes {
            *most = chance;
        }
        if !foe.friendly {
            damage += odds.get(foe.measure(&shot.zap)).mean();
        }
    }
    let (harm, killed) = (spread.range(danger::harm_measure(&spread)), spread.range("hero-killed"));
    let successes = spread.variants.iter().map(|odds| shot.successes(odds));
    let (fewest, most) =
        successes.fold((f64::MAX, 0.0_f64), |(low, high), next| (low.min(next), high.max(next)));
    let (effect, helps) =
        ((fewest + most) / 2.0, matches!(shot.zap.wand, Wand::SpeedMonster | Wand::MakeInvisible));
    let risk = danger::death_at_worst(question, &spread).yes + spread.range("hero-sleep-turns").1.yes;
    // A friend wakes from sleep unharmed.
    let friend_cost = if shot.zap.wand == Wand::Sleep { friend.yes / 2.0 } else { friend.yes };
    let gain = if helps { -effect } else { effect };
    let worth = gain + damage / 1e3 - danger::price(risk, harm.1.yes, friend_cost);
    let merit = Merit { effect: gain.max(0.0), lesser: damage, risk, worth };
    let mut extras =
        fill!(if twice.possible() && shot.zap.form == Form::Ray { "hits twice {}" } else { "" }, twice);
    append(&mut extras, ", ", fill!(if friend.possible() { "hits a friend [{}](!)" } else { "" }, friend));
    let unknown = harm.1.possible() && !question.has(&HERO_HP);
    let [fewest, most] = [fewest, most].map(|count| format::decimal(count, 2));
    let count = fill!(if fewest == most { "{}" } else { "{} to {}" }, fewest, most);
    let row = texts![
        fill!("[{}](?direction={})", direction.to_ascii_uppercase(), direction),
        fill!(if harm.1.trials > 0 { "≈{}" } else { "{}" }, count),
        fill!(if harm.1.possible() { "[{}](!)" } else { "{}" }, format::span(harm.0, harm.1)),
        fill!(
            if killed.1.possible() {
                "[{}](!)"
            } else if unknown {
                "?"
            } else {
                "{}"
            },
            format::span(killed.0, killed.1)
        ),
        extras
    ];
    (merit, row)
}
