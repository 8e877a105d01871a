//! Who a zap can touch at all. Leaving the rest out keeps a crowded room cheap and exact.

use super::{Fight, Foe, Form, Spot};
use crate::nethack::dice::{BOUNCE_COST, HIT_COST, RAY_RANGE};
use crate::nethack::monster::Trait;
use crate::nethack::params::Property;

impl Fight {
    /// The same fight without its bystanders, and the bystanders.
    pub fn without_bystanders(&self) -> (Self, Vec<&Foe>) {
        let path = self.squares_in_reach();
        let radius = match self.zap.form {
            Form::Bursts => 2,
            Form::Ball => 1,
            _ => 0,
        };
        let mut touched: Vec<bool> = self
            .foes
            .iter()
            .map(|foe| self.duel || path.iter().any(|at| at.distance(foe.at) <= radius))
            .collect();
        let mut blasts: Vec<usize> = (0..touched.len()).filter(|&index| touched[index]).collect();
        while let Some(index) = blasts.pop() {
            let spore = &self.foes[index];
            for (index, foe) in
                self.foes.iter().enumerate().filter(|_| spore.species.is(Trait::ExplodesOnDeath))
            {
                if foe.at.distance(spore.at) == 1 && !std::mem::replace(&mut touched[index], true) {
                    blasts.push(index);
                }
            }
        }
        let (mut foes, mut bystanders) = (Vec::new(), Vec::new());
        for (foe, touched) in self.foes.iter().zip(touched) {
            if touched { foes.push(foe.clone()) } else { bystanders.push(foe) }
        }
        (
            Self { foes, zap: self.zap.clone(), map: self.map.clone(), hero: self.hero.clone(), ..*self },
            bystanders,
        )
    }

    /// At least every square that the zap can enter: doors may burn, and any bounce is allowed.
    fn squares_in_reach(&self) -> Vec<Spot> {
        let mut mirrors: Vec<Spot> = Vec::new();
        mirrors.extend(self.hero.has(Property::Reflection).then_some(self.hero.at));
        mirrors.extend(
            self.foes.iter().filter(|foe| foe.outfits.iter().any(|o| !o.mirror.is_empty())).map(|foe| foe.at),
        );
        let (mut squares, mut rays) = (vec![self.hero.at], vec![(self.hero.at, self.direction, 0)]);
        while let Some((from, heading, spent)) = rays.pop() {
            let (at, spent) = (from + heading, spent + 1);
            if spent > RAY_RANGE.high || self.duel {
                continue;
            }
            if !squares.contains(&at) {
                squares.push(at);
            }
            let bounces = self.zap.form == Form::Ray;
            if !self.map.tile(at).is_solid() {
                rays.push((at, heading, spent));
                rays.extend((bounces && mirrors.contains(&at)).then_some((at, -heading, spent + HIT_COST)));
            } else if bounces {
                let Spot { x, y } = heading;
                let turns = [-heading, Spot::new(x, -y), Spot::new(-x, y)];
                rays.extend(
                    turns[..if x * y == 0 { 1 } else { 3 }]
                        .iter()
                        .map(|&turn| (at, turn, spent + BOUNCE_COST)),
                );
            }
        }
        squares
    }
}
