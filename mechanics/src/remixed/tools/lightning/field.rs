//! From a question's board to a fight, and from its forecast to a scene.

use super::inputs::{DESIGN, HERO, TARGET};
use crate::answer::format::capital;
use crate::answer::{Answer, Chart, Scene};
use crate::board::{Board, Entry, Square};
use crate::fill;
use crate::link::{Fault, Question};
use crate::odds::Chance;
use crate::remixed::chain::{self, Creature, Fight, Forecast};
use crate::remixed::params::{self, ARMOUR, DEPTH, HERO_HP};
use crate::remixed::{Mob, corridor};

/// The question's fight, aimed at its target or else at the first mob.
pub fn fight(question: &Question) -> Result<Fight, Fault> {
    let (board, entries) = DESIGN.lay_out(question)?;
    let mut creatures = Vec::new();
    for (cell, &letter) in board.letters.iter().enumerate() {
        if !Board::is_creature(letter) {
            continue;
        }
        let square = board.square(cell);
        let in_water = DESIGN.overlaid(question, square);
        let mut creature = Creature { square, cell: cell as u16, in_water, ..Creature::default() };
        match Board::entry(letter) {
            Some(entry) => describe_mob(&mut creature, &entries[entry], question.number(&DEPTH)),
            None => describe_hero(&mut creature, question),
        }
        creatures.insert(if letter == Board::HERO { chain::HERO } else { creatures.len() }, creature);
    }
    let first_mob = creatures[creatures.len().min(2) - 1].square;
    let mut fight = Fight::new(board, creatures, params::level(question));
    fight.aim(Square::parse(question.text(&TARGET)).unwrap_or(first_mob));
    Ok(fight)
}

fn describe_hero(hero: &mut Creature, question: &Question) {
    hero.hp = question.number(&HERO_HP);
    hero.armour = question.number(&ARMOUR);
    hero.flying = question.has(&HERO);
}

fn describe_mob(creature: &mut Creature, entry: &Entry, depth: i32) {
    let (mob, hp) = (Mob::named(&entry.kind), entry.number(0));
    creature.mob = Some(mob);
    creature.hp = hp.unwrap_or(mob.hp(depth));
    creature.grows = hp.is_none() && mob.hp_per_depth() > 0;
    creature.flying = (mob.is("flying") || entry.is("levitating")) && !entry.is("stunned");
    creature.resists = mob.resists("lightning");
    creature.armour = mob.armour(depth);
    creature.bursts = mob.bursts();
    creature.pet = entry.is("pet");
}

/// Adds the scene, and the chart that a tap on each mob shows.
pub fn draw(answer: &mut Answer, question: &Question, fight: &Fight, forecast: &Forecast) {
    let board = &fight.board;
    let scene = answer.scene.insert(Scene::new(board.width, board.height, fight.creatures[chain::HERO].cell));
    for (cell, &letter) in board.letters.iter().enumerate() {
        if letter == Board::WALL {
            scene.place(cell as u16, corridor::WALL, "wall", "");
        } else if letter == Board::FLOOR && DESIGN.overlaid(question, board.square(cell)) {
            scene.place(cell as u16, DESIGN.overlay.ground.glyph, "water", "");
        }
    }
    for &cell in &fight.flight {
        scene.cells[usize::from(cell)].crossed = Some(Chance::ALWAYS);
    }
    for (creature, fate) in fight.creatures.iter().zip(&forecast.fates) {
        if let Some(mob) = creature.mob {
            let (name, measure) = (creature.name(), creature.measure("damage"));
            scene.place(creature.cell, mob.glyph(), &name, &measure).friendly = creature.pet;
            answer.charts.push(Chart {
                measure,
                title: fill!("{} on {}: damage", capital(name), creature.square),
                threshold: Some((creature.hp, fill!("{} kills it", creature.hp))),
                on_tap: true,
                ..Chart::default()
            });
        }
        let cell = &mut scene.cells[usize::from(creature.cell)];
        cell.hit = Some(fate.hit());
        cell.dies = Some(fate.takes(creature.hp));
    }
}
