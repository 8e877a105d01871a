//! What one zap destroys in the packs of those it hits.

use super::forecast::Solved;
use super::words::label;
use crate::answer::{Answer, Cell, Placement, Table, Work};
use zapwise_odds::{Chance, Measure, OutOfBudget};
use zapwise_rules::budget;
use zapwise_rules::nethack::fight::{Fight, FightKey, HeroStat, MonsterStat};
use zapwise_rules::nethack::items::{self, Hit, Source};
use zapwise_rules::nethack::{DamageType, Form, Version};

pub fn tabulate(fight: &Fight, answer: &mut Answer, work: &mut Work) -> Result<(), OutOfBudget> {
    let zap = fight.zap();
    let Some(damage_type) = zap.damage_type().filter(|&damage| !items::at_risk(damage).is_empty()) else {
        return Ok(());
    };
    let Solved { odds, .. } =
        Solved::new(fight.clone().with_zaps(1).counting_hits(), budget::FIGHT_ASIDE, work)?;
    let source = if zap.form() == Form::Ray { Source::Ray } else { Source::Direct };
    let damage = zap.blast_damage().unwrap_or_else(|| zap.ray_dice().dist());

    let resistance_saves = source == Source::Ray && damage_type != DamageType::Shock;
    let monsters =
        fight.monsters().iter().filter(|monster| !resistance_saves || monster.target.immunity().is_none());
    let monsters = monsters
        .map(|monster| (label(fight, monster), Chance::NEVER, odds.get(monster.key(MonsterStat::Hits))));
    let owners =
        [("you".to_owned(), items::spared(zap.hero.properties, damage_type), odds.get(HeroStat::Hits))]
            .into_iter()
            .chain(monsters);
    let classes = items::at_risk(damage_type).iter().map(|class| format!("Each {class}"));
    let mut table = Table::new(["Carried by".to_owned()].into_iter().chain(classes));
    for (owner, spared, hits) in owners.filter(|(.., hits)| hits.max() > 0) {
        let hit = Hit { version: zap.version, damage_type, source, damage: &damage, stacks: 1, spared };
        let losses = hit.losses().map(|(_, per_hit)| Cell::from(loss(per_hit, hits)));
        table.row([owner.into()].into_iter().chain(losses));
    }
    if !table.rows.is_empty() {
        let shared = if zap.version >= Version::V500 {
            " Many stacks share the risk, so these are upper limits."
        } else {
            ""
        };
        answer
            .section("What it destroys")
            .place(Placement::Folded)
            .summarise("Things carried outside a bag")
            .text(format!("The chance that one zap destroys an item carried outside a bag.{shared}"))
            .table(table);
    }
    Ok(())
}

/// The chance of losing an item, over the number of hits.
fn loss(per_hit: Chance, hits: &Measure<FightKey>) -> Chance {
    let total = |side: fn(Chance) -> f64| {
        hits.outcomes.iter().map(|&(count, weight)| weight * side(per_hit.within(count))).sum()
    };
    Chance { trials: hits.trials, ..Chance::weigh(total(|lost| lost.yes), total(|lost| lost.no)) }
}
