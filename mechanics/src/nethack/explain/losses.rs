//! What one zap destroys in the packs of those it hits.

use crate::answer::format;
use crate::answer::{Answer, Table};
use crate::fill;
use crate::nethack::Version;
use crate::nethack::Wand;
use crate::nethack::fight::{Fight, Form};
use crate::nethack::items::{self, Hit};
use crate::nethack::params::Property;
use crate::odds::Chance;

pub fn list(fight: &Fight, hero_reached: bool, answer: &mut Answer) {
    let (zap, classes) = (&fight.zap, items::at_risk(fight.zap.wand));
    if classes.is_empty() {
        return;
    }
    let ray = zap.form == Form::Ray;
    if hero_reached && !(ray && fight.hero.has(Property::Reflection)) {
        let template = "What it destroys in your pack hurts you too, {} a stack, which these odds leave out.";
        answer.hazard(fill!(template, items::burst(zap.wand)));
    }
    if answer.pending {
        return;
    }
    let counted = Fight { zaps: 1, count_hits: true, ..fight.clone() }.measure(40);
    let damage = zap.blast.as_ref().map_or_else(|| zap.ray_dice().dist(), |blast| blast.dist().clone());
    let hit = Hit { version: zap.version, wand: zap.wand, ray, damage: &damage, stacks: 1, worn: false };
    let heads: Vec<String> = classes.iter().map(|class| ["Each ", class.slug()].concat()).collect();
    let mut table = Table::new(&["Carried by|", &heads.join("|")].concat());
    let mut owners = vec![("you".to_string(), "hero-hits".to_string())];
    for foe in fight.foes.iter().filter(|foe| !ray || zap.wand == Wand::Lightning || !foe.shrugs_off(zap)) {
        owners.push((foe.label(), foe.hits().into()));
    }
    for (owner, measure) in owners.iter().filter(|owner| counted.chance(&owner.1).possible()) {
        let (hits, mut row) = (counted.get(measure), vec![owner.clone()]);
        for class in classes {
            let (mut yes, mut no) = (0.0, 0.0);
            for &(count, weight) in &hits.outcomes {
                let lost = hit.destroys(*class).within(count);
                (yes, no) = (yes + weight * lost.yes, no + weight * lost.no);
            }
            row.push(format::percent(Chance { trials: hits.trials, ..Chance::weigh(yes, no) }));
        }
        table.rows.push(row);
    }
    if !table.rows.is_empty() {
        let shared = if zap.version >= Version::V500 {
            " Many stacks share the risk, so these are upper limits."
        } else {
            ""
        };
        let caption = ["The chance that one zap destroys an item carried outside a bag.", shared].concat();
        answer.section("What it destroys").text(caption).table(table);
    }
}
