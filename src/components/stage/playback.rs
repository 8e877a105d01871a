//! A roll's events in time.

use std::collections::BTreeMap;
use zapwise_mechanics::odds::{CreatureId, Injury};
use zapwise_mechanics::rules::{Event, HERO, Square, Terrain};

/// A longer roll is hurried.
const LONGEST_MS: u32 = 9_000;

/// How long each event is held, in milliseconds.
pub fn durations(events: &[Event<String>]) -> Vec<u32> {
    let hold = |event: &Event<String>| match event {
        Event::Acts(_) => 0,
        Event::Travel { .. } => 60,
        Event::Bounce(_) | Event::Hit(_) | Event::Ground(..) => 120,
        Event::Moves(..) | Event::Vanishes(_) | Event::Injury(Injury::Hurt { .. }) => 200,
        Event::Say(_) => 280,
        Event::Blast(_) => 350,
        Event::Injury(Injury::Dies(_)) => 600,
    };
    let total: u32 = events.iter().map(hold).sum();
    events.iter().map(|event| hold(event) * LONGEST_MS / total.max(LONGEST_MS)).collect()
}

/// The stage after some of a roll's events.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// The steps and bounces of the latest zap.
    pub trail: Vec<(Square, Square)>,
    pub bounces: Vec<Square>,
    pub blasts: Vec<Square>,
    pub ground: Vec<(Square, Terrain)>,
    /// Those to whom something has happened.
    pub creatures: BTreeMap<CreatureId, Condition>,
    pub messages: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition {
    /// Where it has moved to.
    pub square: Option<Square>,
    /// Its hit points now, and at the start.
    pub hp: Option<(i32, i32)>,
    pub hits: u32,
    /// The damage of each blow.
    pub blows: Vec<i32>,
    pub dead: bool,
    pub gone: bool,
}

impl Moment {
    pub fn after(events: &[Event<String>]) -> Self {
        let mut moment = Self::default();
        events.iter().for_each(|event| moment.apply(event));
        moment
    }

    pub fn hero_is_dead(&self) -> bool {
        self.creatures.get(&HERO).is_some_and(|hero| hero.dead)
    }

    fn creature(&mut self, id: CreatureId) -> &mut Condition {
        self.creatures.entry(id).or_default()
    }

    fn apply(&mut self, event: &Event<String>) {
        match *event {
            Event::Say(ref message) => self.messages.push(message.clone()),
            Event::Travel { from, to } => {
                let restarts = self.trail.first() == Some(&(from, to))
                    && self.trail.last().is_some_and(|&(_, end)| end != from);
                if restarts {
                    self.trail.clear();
                    self.bounces.clear();
                }
                self.trail.push((from, to));
            }
            Event::Acts(_) => {
                self.trail.clear();
                self.bounces.clear();
                self.blasts.clear();
            }
            Event::Bounce(square) => self.bounces.push(square),
            Event::Blast(square) => self.blasts.push(square),
            Event::Ground(square, terrain) => self.ground.push((square, terrain)),
            Event::Hit(id) => self.creature(id).hits += 1,
            Event::Moves(id, square) => self.creature(id).square = Some(square),
            Event::Vanishes(id) => self.creature(id).gone = true,
            Event::Injury(Injury::Dies(id)) => {
                let creature = self.creature(id);
                creature.dead = true;
                creature.hp = creature.hp.map(|(_, full)| (0, full));
            }
            Event::Injury(Injury::Hurt { creature, amount, left, full }) => {
                let creature = self.creature(creature);
                creature.hp = Some((left, full));
                creature.blows.extend((amount != 0).then_some(amount));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn travel(from: i32, to: i32) -> Event<String> {
        Event::Travel { from: Square::new(from, 0), to: Square::new(to, 0) }
    }

    #[test]
    fn a_second_zap_clears_the_first_ones_trail() {
        assert_eq!(Moment::after(&[travel(0, 1), travel(1, 2), travel(0, 1)]).trail.len(), 1);
    }

    #[test]
    fn a_ray_that_comes_round_again_keeps_its_trail() {
        let bounced_twice = [travel(0, 1), travel(1, 0), travel(0, -1), travel(-1, 0), travel(0, 1)];
        assert_eq!(Moment::after(&bounced_twice).trail.len(), 5);
    }

    #[test]
    fn a_ray_takes_60_ms_a_square_unless_the_roll_is_long() {
        assert_eq!(durations(&[travel(0, 1), Event::Bounce(Square::new(1, 0))]), [60, 120]);
        assert!(durations(&vec![travel(0, 1); 1_000]).iter().sum::<u32>() <= LONGEST_MS);
    }
}
