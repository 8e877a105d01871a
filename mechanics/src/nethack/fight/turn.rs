//! One zap in progress: what rays, beams and explosions have in common.

use super::foe_state::{FoeState, Status};
use super::{Fight, Foe, Outfit, Spot, State, Tile};
use crate::nethack::Wand;
use crate::nethack::monster::Trait;
use crate::odds::{Dice, Event, Roll};

/// Stands for a monster that the hero cannot see.
const UNSEEN: i32 = -1;
pub(super) const YOU_DIE: &str = "You die...";

pub(super) struct Turn<'a> {
    pub fight: &'a Fight,
    pub state: &'a mut State,
    pub dice: &'a mut Dice,
}

impl<'a> Turn<'a> {
    /// Prints a message about a monster, who is "it" to a blind hero.
    pub fn say(&mut self, message: &'static str, foe: usize) {
        self.dice.show(Event::Say(message, if self.state.hero.blind { UNSEEN } else { foe as i32 }));
    }

    /// Prints a message that a blind hero misses.
    pub fn see(&mut self, message: &'static str, foe: usize) {
        if !self.state.hero.blind {
            self.say(message, foe);
        }
    }

    pub fn hero_is_dead(&self) -> bool {
        self.state.hero.health.is_dead()
    }

    pub fn tile(&self, at: Spot) -> Tile {
        let changed = self.state.changed.iter().find(|change| change.0 == self.fight.map.cell(at));
        changed.map_or_else(|| self.fight.map.tile(at), |change| change.1)
    }

    pub fn change(&mut self, at: Spot, tile: Tile, message: &'static str) {
        let (cell, changed) = (self.fight.map.cell(at), &mut self.state.changed);
        changed.retain(|change| change.0 != cell);
        changed.insert(changed.partition_point(|change| change.0 < cell), (cell, tile));
        self.dice.show(Event::Becomes(cell, tile.glyph()));
        self.see(message, 0);
    }

    /// The living monster on a square.
    pub fn foe_at(&self, at: Spot) -> Option<usize> {
        let index = self.foes_before(at);
        (self.fight.foes.get(index)?.at == at && self.is_present(index)).then_some(index)
    }

    /// How many monsters come before a square, in reading order.
    pub fn foes_before(&self, at: Spot) -> usize {
        self.fight.foes.partition_point(|foe| foe.at.y < at.y || (foe.at.y == at.y && foe.at.x < at.x))
    }

    pub fn is_present(&self, index: usize) -> bool {
        let state = &self.state.foes[index];
        !state.health.is_dead() && !state.has(Status::Teleported)
    }

    /// A monster that the zap has reached, and what it wears.
    pub fn foe(&mut self, index: usize) -> (&'a Foe, &'a Outfit) {
        let foe = &self.fight.foes[index];
        let outfit = *self.state.foes[index].outfit.get_or_insert_with(|| foe.draw_outfit(self.dice));
        (foe, &foe.outfits[usize::from(outfit)])
    }

    pub fn is_immune(&mut self, index: usize) -> bool {
        let (foe, outfit) = self.foe(index);
        foe.shrugs_off(&self.fight.zap) || (outfit.magic_resistant && self.fight.zap.is_magic())
    }

    pub fn roll_to_hit(&mut self, index: usize) -> bool {
        let ((foe, outfit), zap) = (self.foe(index), &self.fight.zap);
        let state = &mut self.state.foes[index];
        let hit = self.dice.happens(outfit.hit_chance(state.hits, state.misses, &|ac| zap.hits(ac)));
        if !outfit.ac_is_known() {
            *(if hit { &mut state.hits } else { &mut state.misses }) += 1;
        }
        if hit {
            self.show_hit(foe.at);
        }
        hit
    }

    pub fn roll_to_resist(&mut self, index: usize) -> bool {
        let chance = self.fight.foes[index].resist_chance(&self.fight.zap, self.state.foes[index].count);
        self.dice.happens(chance)
    }

    pub fn show_hit(&mut self, at: Spot) {
        self.dice.show(Event::Hit(self.fight.map.cell(at)));
    }

    /// Damages a monster, or with no roll kills it. Returns whether it died.
    pub fn wound(&mut self, index: usize, harm: Option<&Roll>) -> bool {
        let health = &mut self.state.foes[index].health;
        match harm {
            Some(roll) => drop(self.dice.hurt(health, roll)),
            None => self.dice.kill(health),
        }
        self.settle(index, true)
    }

    /// Announces a monster's death, if it is dead, and sets off a gas spore that leaves `remains`.
    pub fn settle(&mut self, index: usize, remains: bool) -> bool {
        let FoeState { health, struck, .. } = self.state.foes[index];
        if !health.is_dead() {
            return false;
        }
        // The dead keep nothing else, so that their states merge.
        self.state.foes[index] = FoeState { health, struck, ..FoeState::default() };
        let foe = &self.fight.foes[index];
        let message = match (self.fight.zap.by_monster, foe.species.is(Trait::Nonliving)) {
            (false, false) => "You kill {mon}!",
            (false, true) => "You destroy {mon}!",
            (true, false) => "{Mon} is killed by the {ray}!",
            (true, true) => "{Mon} is destroyed by the {ray}!",
        };
        self.say(message, index);
        if remains && foe.species.is(Trait::ExplodesOnDeath) {
            self.explode(foe.at, Wand::Nothing);
        }
        true
    }

    pub fn wound_hero(&mut self, harm: &Roll) {
        if self.dice.hurt(&mut self.state.hero.health, harm) {
            self.dice.say(YOU_DIE);
        }
    }

    /// What fire, cold and lightning do to a square (`zap_over_floor`). Returns the range that
    /// it costs a ray.
    pub fn scorch(&mut self, at: Spot, element: Wand) -> i32 {
        const SPENT: i32 = 1_000;
        let (tile, cost, message) = match (self.tile(at), element) {
            (Tile::Pool, Wand::Cold) => (Tile::Ice, 3, "The water freezes."),
            (Tile::Moat, Wand::Cold) => (Tile::Ice, 3, "The moat is bridged with ice!"),
            (Tile::Lava, Wand::Cold) => (Tile::Floor, 3, "The lava cools and solidifies."),
            (Tile::Ice, Wand::Fire) => (Tile::Pool, 0, "The ice crackles and melts."),
            (Tile::Pool, Wand::Fire) => (Tile::Floor, 3, "The water evaporates."),
            (Tile::Door, Wand::Fire) => (Tile::Corridor, SPENT, "The door is consumed in flames!"),
            (Tile::Door, Wand::Cold) => (Tile::Corridor, SPENT, "The door freezes and shatters!"),
            (Tile::Door, Wand::Lightning) => (Tile::Corridor, SPENT, "The door splinters!"),
            (Tile::Door, _) => {
                let cast = self.fight.zap.spell.is_some();
                self.see(
                    if cast { "The door absorbs your spell!" } else { "The door absorbs your bolt!" },
                    0,
                );
                return SPENT;
            }
            (Tile::Moat, Wand::Fire) => {
                self.see("Some water evaporates.", 0);
                return 0;
            }
            _ => return 0,
        };
        self.change(at, tile, message);
        cost
    }
}
