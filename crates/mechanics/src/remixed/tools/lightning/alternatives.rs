//! The same fight with every other aim, and at every other level.

use super::inputs::{Input, SIZE, TARGET};
use super::outlook::{Outlook, mean_kills, name};
use crate::answer::{Answer, Block, Cell, Error, Figure, Item, Line, Placement, Plot, Table, Tone, markup};
use crate::param::Target;
use crate::remixed::params::LEVEL;
use crate::text::format::{self, capital, whole_percent};
use itertools::Itertools;
use zapwise_rules::budget::ChainBudget;
use zapwise_rules::remixed::lightning::{Creature, Lightning, Routes};
use zapwise_rules::{Square, budget};

/// The most shots that are listed unfolded.
const SHOWN: usize = 5;

struct Shot {
    target: Square,
    victim: Creature,
    /// It strikes the same mob first as the question's aim does.
    current: bool,
    outlook: Outlook,
}

impl Shot {
    /// `gnoll scout on c2`, with the aim if that is another square.
    fn name(&self) -> String {
        let aim = if self.victim.square == self.target {
            String::new()
        } else {
            format!(", aiming at {}", self.target)
        };
        format!("{} on {}{aim}", name(&self.victim), self.victim.square)
    }

    fn link(&self) -> Target {
        Target::here().set(&TARGET, &self.target)
    }

    /// What it does to the hero, as a verb phrase.
    fn danger(&self, hp_known: bool) -> String {
        let Outlook { hurt, killed, .. } = self.outlook;
        match hp_known && !killed.opposite().certain() {
            _ if hurt.opposite().certain() => "cannot reach you".into(),
            true => format!("hurts you {}, kills you {}", whole_percent(hurt), whole_percent(killed)),
            false => format!("hurts you {}", whole_percent(hurt)),
        }
    }

    /// Its bar shows the risk to the hero; or, given the enemies' hit points, its share of those.
    fn item(&self, best: bool, hp_known: bool, enemy_hp: Option<i32>) -> Item {
        let Outlook { kills, pets_killed, hurt, killed, damage, damage_to_pets } = self.outlook;
        let pets = match pets_killed.mean > 0.0 {
            true => Some(format!(" Kills {} pets.", mean_kills(pets_killed, 2))),
            false => (damage_to_pets > 0.0).then(|| " May hurt your pet.".into()),
        };
        let now = if self.current { "Your aim now. " } else { "" };
        let deadly = if hp_known { killed.yes } else { 0.0 };
        Item {
            title: capital(self.name()).into(),
            detail: format!("{now}It {}.{}", self.danger(hp_known), pets.unwrap_or_default()).into(),
            figure: Some(Figure::text("kills", mean_kills(kills, 2), Tone::Win)),
            bar: match enemy_hp {
                Some(hp) => vec![(Tone::Win, damage / f64::from(hp.max(1)))],
                None => vec![
                    (Tone::Away, hurt.no),
                    (Tone::Hurt, (hurt.yes - deadly).max(0.0)),
                    (Tone::Death, deadly),
                ],
            },
            target: Some(self.link()),
            best,
            ..Item::default()
        }
    }
}

pub fn best_shot(answer: &mut Answer, input: &Input, fight: &Lightning) {
    let hp_known = input.character.hp.is_given();
    let aims = fight.aims(SIZE.columns, SIZE.rows);
    let budget = ChainBudget { nodes: budget::CHAIN_ROW.nodes / aims.len().max(1), ..budget::CHAIN_ROW };
    let shot = |&(victim, target): &(&Creature, Square)| Shot {
        target,
        victim: *victim,
        current: fight.first_victim().is_some_and(|first| first.id == victim.id),
        outlook: Outlook::of(&fight.clone().aimed_at(target).odds(budget), fight.hero().hp),
    };
    let by_cost = |a: &Shot, b: &Shot| a.outlook.cost(hp_known).total_cmp(&b.outlook.cost(hp_known));
    let shots = aims.iter().map(shot).sorted_by(by_cost).collect_vec();
    if shots.iter().all(|shot| shot.current) {
        return;
    }
    recommend(answer, &shots, hp_known);

    let enemies = fight.mobs().iter().filter(|creature| creature.is_enemy());
    let all_safe = shots.iter().all(|shot| !shot.outlook.hurt.possible());
    let enemy_hp = all_safe.then(|| enemies.filter_map(|enemy| Some(enemy.mob?.hp)).sum());
    let item = |(rank, shot): (usize, &Shot)| shot.item(rank == 0, hp_known, enemy_hp);
    let mut items = shots.iter().enumerate().map(item).collect_vec();
    let rest = items.split_off(items.len().min(SHOWN));
    let legend = match all_safe {
        true => vec![(Tone::Win, "Their hit points that it takes")],
        false => vec![(Tone::Away, "You are unhurt"), (Tone::Hurt, "Hurt"), (Tone::Death, "You die")],
    };
    let legend = legend.into_iter().filter(|&(tone, _)| hp_known || tone != Tone::Death);
    let section = answer.section("Best shot").summarise("The least risk first, then the most kills.");
    section
        .add(Block::Legend(legend.map(|(tone, label)| (tone, label.into())).collect()))
        .add(Block::Rows(items));
    if shots.iter().any(|shot| shot.outlook.is_rough()) {
        section.text(roughness());
    }
    if !rest.is_empty() {
        let summary = format::plural(rest.len() as i32, "worse shot");
        answer.section("Other shots").place(Placement::Folded).summarise(summary).add(Block::Rows(rest));
    }
}

fn roughness() -> String {
    format!(
        "Chances marked ≈ here are rough, to {}; tap a row for better.",
        format::margin(budget::CHAIN_ROW.trials)
    )
}

/// Names the first of some ranked shots, if it beats the current one.
fn recommend(answer: &mut Answer, shots: &[Shot], hp_known: bool) {
    let best = &shots[0];
    // An estimate's noise must not pass for a better shot.
    let noise = 0.1 + 600.0 * best.outlook.danger(hp_known).yes.sqrt();
    let worth_moving = best.outlook.cost(hp_known) + if best.outlook.is_rough() { noise } else { 0.005 };
    if shots.iter().any(|shot| shot.current && shot.outlook.cost(hp_known) <= worth_moving) {
        return;
    }
    let (shot, kills) =
        (markup::link(format!("the {}", best.name()), &best.link()), mean_kills(best.outlook.kills, 1));
    let advice = format!("A better shot: {shot}. It kills {kills} on average and {}.", best.danger(hp_known));
    match answer.hazards.is_empty() {
        true => answer.headline.caution = Some(advice.into()),
        false => answer.note(advice),
    }
    answer.offer(format!("Aim at {}", best.target), best.link());
}

pub fn by_level(answer: &mut Answer, input: &Input, fight: &Lightning, routes: &Routes) -> Result<(), Error> {
    if fight.first_victim().is_none() {
        return Ok(());
    }
    let hp = input.character.hp.given();
    let mut table = Table::new(["Level", "Kills", "Hurts you"].into_iter().chain(hp.map(|_| "Kills you")));
    let mut line = Line { name: "Kills".into(), points: Vec::new() };
    let mut rough = false;
    for upgrades in LEVEL.syntax.min..=LEVEL.syntax.max {
        let odds = fight.clone().at_level(upgrades + input.power.ring)?.odds_along(routes, budget::CHAIN_ROW);
        let outlook = Outlook::of(&odds, fight.hero().hp);
        let label = markup::link(format!("+{upgrades}"), &Target::here().set(&LEVEL, &upgrades));
        let kills = Cell::worded(mean_kills(outlook.kills, 2), outlook.kills.mean);
        let cells = [Cell::worded(label, upgrades), kills, outlook.hurt.into()];
        table.row(cells.into_iter().chain(hp.map(|_| outlook.killed.into())));
        line.points.push((upgrades, outlook.kills.mean));
        rough |= outlook.is_rough();
    }
    answer.section("With more upgrades").add(Block::Plot(Plot {
        x_label: "Wand level".into(),
        y_label: "Kills".into(),
        lines: vec![line],
        here: Some(input.power.upgrades),
    }));
    let section =
        answer.section("Each wand level").place(Placement::Folded).summarise("The same shot, from +0 to +30");
    section.table(table);
    if rough {
        section.text(roughness());
    }
    Ok(())
}
