//! The scene, assumptions, charts and working.

use super::headline;
use super::inputs::{DISTANCE, HP, Input, WALL, ZAPS};
use crate::answer::{
    Answer, Cell, Creature, Figure, Handle, Operator, Placement, Projectile, Scene, Side, Spread, Table, Tone,
};
use crate::param::AnyParam;
use crate::remixed::params::DEPTH;
use crate::remixed::tools::outcome::Outcome;
use crate::remixed::tools::risk::{self, Risk};
use crate::remixed::words;
use crate::text::format::{self, capital, extent, plural};
use itertools::Itertools;
use zapwise_rules::remixed::zap::{Cause, Key, Lingering, MOB};
use zapwise_rules::remixed::{Mob, Trait, Wand, Zap};
use zapwise_rules::{Direction, Square, Terrain};

pub fn write(answer: &mut Answer, input: &Input, spread: &Spread<Outcome>, risk: Risk) {
    let Outcome { zap, odds } = &spread.usual;
    assume(answer, input, &spread.usual, risk);
    answer.scene = Some(scene(input, spread, risk));
    answer.opening = (input.zaps > 1).then(|| "the first zap".into());

    answer.chart_damage(Key::Damage, "Damage to the mob", Some(zap.mob.hp));
    answer.chart_damage(Key::FinalDamage, "Damage after the following turns", Some(zap.mob.hp));
    answer.chart_hero_damage(Key::HeroDamage, Some(zap.hero.hp));
    answer.chart(Key::StunTurns, "Turns that it is stunned");
    if spread.open.is_empty() {
        formula(answer, &spread.usual);
    }
    explain(answer, zap);
    if let Some(later) = &odds.later {
        following_turns(answer, zap, later);
    }
}

fn assume(answer: &mut Answer, input: &Input, usual: &Outcome, risk: Risk) {
    input.power.assume(answer);
    answer.assume(
        &HP,
        input.hp.map_or("it is unhurt".into(), |hp| format!("it has {}", plural(hp, "hit point"))),
    );
    answer.assume(&DISTANCE, format!("{} away", plural(input.distance, "square")));
    if let Some(wall) = input.wall.given().filter(|_| usual.zap.harmless_wall().is_some()) {
        answer.assume(&WALL, format!("a wall at {wall}"));
    }
    if input.zaps > 1 {
        answer.assume(&ZAPS, format!("charges for {} zaps", input.zaps));
    }
    if let Some(depth) = input.character.depth.given().filter(|_| input.depth_matters()) {
        answer.assume(&DEPTH, format!("depth {depth}"));
    }
    risk.assume(answer);
    if input.species.is(Trait::Bursts) && risk.exists() {
        risk::assume_blast(answer, &input.character);
    }
}

fn scene(input: &Input, spread: &Spread<Outcome>, risk: Risk) -> Scene {
    let Zap { wand, distance, wall, .. } = spread.usual.zap;
    let hero = risk.hero(Square::new(0, 0), Key::HeroDamage);
    let mob = Creature {
        hp: Some(spread.extent(|outcome| outcome.zap.mob.hp)),
        fate: Some(headline::fate(spread)),
        measure: Some(Key::Damage.to_string()),
        ..Creature::new(MOB, Square::new(distance, 0), input.species.name, None, Side::Hostile)
    };
    let handle =
        |param: &AnyParam, squares, min, max| Handle::new(param, Some(squares), Direction::E, min, max);
    let farthest = input.wall.given().map_or(DISTANCE.syntax.max, |wall| wall - 1);
    let mut handles = vec![handle(&DISTANCE, distance, 1, farthest)];
    handles
        .extend(spread.usual.zap.harmless_wall().map(|_| handle(&WALL, wall, distance + 1, WALL.syntax.max)));
    Scene {
        width: wall + 1,
        terrain: (0..=wall).map(|x| if x < wall { Terrain::Floor } else { Terrain::Wall }).collect(),
        walled: true,
        creatures: vec![hero, mob],
        projectile: if wand == Wand::Lightning { Projectile::Arc } else { Projectile::Ray },
        handles,
        ..Scene::default()
    }
}

/// For one even roll, the chance to kill is a share of its faces.
fn formula(answer: &mut Answer, Outcome { zap, odds }: &Outcome) {
    let Some(damage) = zap.damage().filter(|damage| damage.weights().iter().all_equal()) else { return };
    let alone = zap.zaps == 1 && zap.ignition().is_none() && zap.frostbite().is_none();
    let fatal = damage.iter().filter(|&(amount, _)| amount >= zap.mob.hp).count();
    if alone && fatal > 0 && !zap.mob.species.is(Trait::Rises) {
        let rolls = damage.iter().count();
        answer.term(None, Figure::text(format!("rolls of {} or more", zap.mob.hp), fatal, Tone::Neutral));
        answer.term(
            Some(Operator::Over),
            Figure::text(format!("rolls of {}", extent(&damage)), rolls, Tone::Neutral),
        );
        answer.term(Some(Operator::Equals), Figure::chance("it dies", odds.mob.killed, Tone::Win));
    }
}

fn explain(answer: &mut Answer, zap: &Zap) {
    let species = zap.mob.species;
    answer.step("The wand", words::wand_text(zap.wand).in_full(), format!("L = {}", zap.level));
    if let Some(damage) = zap.damage() {
        let working = match zap.wand {
            _ if zap.is_resisted() => "it resists, and takes from 0 to the roll".into(),
            Wand::Avalanche => {
                let steps = plural(zap.steps_from_rocks(zap.distance), "step");
                format!("{steps} from the centre, within {}", Wand::rockfall_radius(zap.level))
            }
            _ => "no roll to hit, and no armour".into(),
        };
        answer.step("Each zap", working, extent(&damage));
    }
    if let Some(damage) = zap.ignition() {
        let share = if species.is(Trait::HurtByFire) { "an eighth and a third" } else { "an eighth" };
        let working = format!("once, up to {share} of its full {} hit points", zap.mob.full_hp());
        answer.step("Catching fire", working, extent(&damage));
    }
    if let Some(damage) = zap.frostbite() {
        answer.step("Frost", words::describe(Trait::HurtByFrost), extent(&damage));
    }
    if species.is(Trait::Bursts) && zap.damage().is_some() {
        answer.step(
            "Its blast",
            "if it dies beside you, less up to half your armour",
            extent(&zap.hero.bone_blast()),
        );
    }
    if species.is(Trait::Rises) {
        answer.step("Rising again", words::describe(Trait::Rises), format::whole_percent(Mob::RISES));
    }
    answer.cite(format!("WandOf{}.onZap, Char.damage", zap.wand.slug().split('-').map(capital).join("")));
}

fn following_turns(answer: &mut Answer, zap: &Zap, later: &Lingering) {
    let mut table = Table::new(["Turn", "Dead by then", "Mean damage"]);
    for (lost, turn) in later.by_turn.iter().zip(1..) {
        table.row([
            turn.into(),
            lost.at_least(zap.mob.hp).into(),
            Cell::worded(format::mean(lost), lost.mean()),
        ]);
    }
    let caption = match later.cause {
        Cause::Burning => "For a mob that steps out of the flames on its square, and into no water.",
        Cause::Poison => {
            "For a mob that acts once a turn. Half of all mobs miss the first hurt, and half take 1 more at the end."
        }
    };
    let turns = plural(later.by_turn.len() as i32, "turn");
    answer
        .section("The following turns")
        .place(Placement::Folded)
        .summarise(turns)
        .table(table)
        .text(caption);
    if later.cause == Cause::Poison {
        for pace in zap.mob.species.traits & (Trait::Fast | Trait::Slow) {
            answer.note(words::describe(pace));
        }
    }
}
