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

pub struct Field {
    pub board: Board,
    pub target: Square,
    /// What describes each creature; the hero's is empty.
    entries: Vec<Entry>,
    water: Vec<bool>,
    unaimed: Fight,
}

impl Field {
    pub fn of(question: &Question) -> Result<Self, Fault> {
        let (board, described) = DESIGN.lay_out(question)?;
        let depth = question.number(&DEPTH);
        let (mut creatures, mut entries, mut water) =
            (vec![Creature::default()], vec![Entry::default()], Vec::new());
        for (cell, (square, letter)) in board.squares().into_iter().enumerate() {
            let in_water = DESIGN.overlaid(question, square);
            let placed = Creature { square, cell: cell as u16, in_water, ..Creature::default() };
            water.push(in_water);
            if letter == Board::HERO {
                let (hp, armour) = (question.number(&HERO_HP), question.number(&ARMOUR));
                creatures[chain::HERO] = Creature { hp, armour, flying: question.has(&HERO), ..placed };
            } else if let Some(entry) = Board::entry(letter).map(|at| &described[at]) {
                let mob = Mob::named(&entry.kind);
                creatures.push(Creature {
                    hp: entry.number(0).unwrap_or(mob.hp(depth)),
                    flying: (mob.is("flying") || entry.is("levitating")) && !entry.is("stunned"),
                    resists: mob.resists("lightning"),
                    armour: mob.armour(depth),
                    bursts: mob.bursts(),
                    pet: entry.is("pet"),
                    ..placed
                });
                entries.push(entry.clone());
            }
        }
        let first_mob = creatures[creatures.len().min(2) - 1].square;
        let target = Square::parse(question.text(&TARGET)).unwrap_or(first_mob);
        Ok(Self { board, target, entries, water, unaimed: Fight::new(creatures, params::level(question)) })
    }

    pub fn fight(&self, target: Square) -> Fight {
        let mut fight = self.unaimed.clone();
        for square in chain::flight(&self.board, target) {
            fight.first = fight.on(square);
            fight
                .flight
                .extend(self.board.cell(square).filter(|_| fight.first.is_none()).map(|cell| cell as u16));
        }
        fight
    }

    pub fn mob(&self, at: usize) -> Mob {
        Mob::named(&self.entries[at].kind)
    }

    pub fn name(&self, at: usize) -> String {
        [if self.entries[at].is("pet") { "pet " } else { "" }, &self.mob(at).name()].concat()
    }

    /// Whether a mob's hit points depend on the depth.
    pub fn grows(&self, at: usize) -> bool {
        self.mob(at).hp_per_depth() > 0 && self.entries[at].number(0).is_none()
    }

    pub fn has_skeleton(&self) -> bool {
        self.unaimed.creatures.iter().any(|creature| creature.bursts)
    }

    /// Adds the scene, and the chart that a tap on each mob shows.
    pub fn draw(&self, answer: &mut Answer, fight: &Fight, forecast: &Forecast) {
        let mut scene = Scene::new(self.board.width, self.board.height, fight.creatures[chain::HERO].cell);
        for (cell, (&letter, &water)) in self.board.letters.iter().zip(&self.water).enumerate() {
            if letter == Board::WALL {
                scene.place(cell as u16, corridor::WALL, "wall", "");
            } else if letter == Board::FLOOR && water {
                scene.place(cell as u16, DESIGN.overlay.ground.glyph, "water", "");
            }
        }
        for &cell in &fight.flight {
            scene.cells[usize::from(cell)].crossed = Some(Chance::ALWAYS);
        }
        for (at, (creature, fate)) in fight.creatures.iter().zip(&forecast.fates).enumerate() {
            if at != chain::HERO {
                let (name, measure) = (self.name(at), fill!("damage-{}", creature.square));
                scene.place(creature.cell, self.mob(at).glyph(), &name, &measure);
                answer.charts.push(Chart {
                    measure,
                    title: fill!("{} on {}: damage", capital(name), creature.square),
                    threshold: Some((creature.hp, fill!("{} kills it", creature.hp))),
                    on_tap: true,
                    ..Chart::default()
                });
            }
            let cell = &mut scene.cells[usize::from(creature.cell)];
            (cell.hit, cell.dies, cell.friendly) =
                (Some(fate.hit()), Some(fate.takes(creature.hp)), creature.pet);
        }
        answer.scene = Some(scene);
    }
}
