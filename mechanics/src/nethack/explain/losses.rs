//! What one zap destroys in the packs of those it hits.

use crate::answer::{Answer, Table, format};
use crate::nethack::fight::{Fight, Form};
use crate::nethack::items::{self, Hit};
use crate::nethack::params::Property;
use crate::nethack::{Version, Wand};
use crate::odds::{Chance, Measure};
use crate::{fill, texts};

/// Counting the hits gets this share of the usual work limit.
const SHARE: u32 = 40;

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
    let counted = fight.counting_hits().measure(SHARE);
    let damage = zap.blast.as_ref().map_or_else(|| zap.ray_dice().dist(), |blast| blast.dist().clone());
    let hit = Hit { version: zap.version, wand: zap.wand, ray, damage: &damage, stacks: 1, worn: false };
    let mut table = Table::new("Carried by");
    for class in classes {
        table.head.push(fill!("Each {}", class.slug()));
    }
    add_row(&mut table, "you".into(), counted.get("hero-hits"), &hit);
    for foe in &fight.foes {
        if !ray || zap.wand == Wand::Lightning || !foe.shrugs_off(zap) {
            add_row(&mut table, foe.label(), counted.get(foe.hits()), &hit);
        }
    }
    if !table.rows.is_empty() {
        let shared = if zap.version >= Version::V500 {
            " Many stacks share the risk, so these are upper limits."
        } else {
            ""
        };
        let caption = fill!("The chance that one zap destroys an item carried outside a bag.{}", shared);
        answer.section("What it destroys").text(caption).table(table);
    }
}

/// The losses of one creature, if it can be hit.
fn add_row(table: &mut Table, owner: String, hits: &Measure, hit: &Hit) {
    if hits.max() == 0 {
        return;
    }
    let mut row = texts![owner];
    for &class in items::at_risk(hit.wand) {
        let (mut yes, mut no) = (0.0, 0.0);
        for &(count, weight) in &hits.outcomes {
            let lost = hit.destroys(class).within(count);
            (yes, no) = (yes + weight * lost.yes, no + weight * lost.no);
        }
        row.push(format::percent(Chance { trials: hits.trials, ..Chance::weigh(yes, no) }));
    }
    table.row(row);
}
