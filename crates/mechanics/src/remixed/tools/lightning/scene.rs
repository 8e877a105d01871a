//! The stage and the charts.

use super::inputs::Input;
use super::outlook::name;
use crate::answer::{Answer, Creature, Figure, Projectile, Scene, Segment, Side, Tone};
use crate::remixed::tools::risk::Risk;
use crate::text::format::capital;
use zapwise_odds::Chance;
use zapwise_rules::remixed::lightning::{CreatureOdds, Key, Lightning, LightningOdds};

pub fn draw(answer: &mut Answer, input: &Input, fight: &Lightning, odds: &LightningOdds, risk: Risk) {
    charts(answer, odds);
    let hero = risk.hero(fight.hero().square, Key::HeroDamage);
    let flown = fight.flight().into_iter().map(|square| (square, Chance::ALWAYS));
    let first = fight.first_victim().map(|victim| victim.square);
    let struck = [&odds.hero].into_iter().chain(&odds.mobs).map(|odds| (odds.creature.square, odds.struck));
    let board = &input.field.board;
    answer.scene = Some(Scene {
        width: board.width(),
        terrain: board.terrain(),
        walled: true,
        creatures: [hero].into_iter().chain(odds.mobs.iter().map(mob)).collect(),
        projectile: Projectile::Arc,
        path: odds
            .jumps
            .iter()
            .map(|jump| Segment { from: jump.from, to: jump.to, chance: jump.chance })
            .collect(),
        crossed: flown
            .chain(struck.filter(|&(square, chance)| chance.possible() && Some(square) != first))
            .collect(),
        ..Scene::default()
    });
}

fn mob(odds: &CreatureOdds) -> Creature {
    let mob = &odds.creature;
    let (side, tone) = if mob.is_pet() { (Side::Friendly, Tone::Hurt) } else { (Side::Hostile, Tone::Win) };
    let fate = match odds.killed().possible() {
        true => Some(Figure::chance("dies", odds.stays_dead(), tone)),
        false => odds.hurt().possible().then(|| Figure::chance("hurt", odds.hurt(), Tone::Neutral)),
    };
    let name = mob.mob.map_or_else(|| name(mob), |mob| mob.species.name.into());
    Creature {
        hp: Some((mob.hp, mob.hp)),
        fate,
        measure: Some(mob.damage_key().to_string()),
        ..Creature::new(mob.id, mob.square, name, None, side)
    }
}

fn charts(answer: &mut Answer, odds: &LightningOdds) {
    if odds.mobs.iter().any(|mob| mob.creature.is_pet()) {
        answer.chart(Key::EnemyKills, "Enemies killed");
    } else {
        answer.chart(Key::Kills, "Mobs killed");
    }
    answer.chart_hero_damage(Key::HeroDamage, Some(odds.hero.creature.hp));
    answer.chart(Key::TotalDamage, "Damage to all mobs");
    answer.chart(Key::Hits, "Length of the chain");
    for CreatureOdds { creature, .. } in &odds.mobs {
        let title = format!("{} on {}: damage", capital(name(creature)), creature.square);
        answer.chart_damage(creature.damage_key(), title, Some(creature.hp));
    }
}
