//! Zaps at one mob in a dry, straight corridor (each wand's `onZap`).

use super::chain::{first_strength, next_strength};
use super::damage::{KILLED_BY_BONES, bone_blast, resisted, triangular};
use super::{Mob, Wand};
use crate::answer::Cell;
use crate::fill;
use crate::odds::{Dice, Dist, Event, Glyph, Health, Model, Roll, Value};

pub const WALL: Glyph = Glyph::new('#', "gray");
const BOLT: Glyph = Glyph::new('*', "yellow");
pub const TELEPORTED: &str = "You teleported {} to somewhere";

/// The hero stands on square 0. Square n is cell n + 1 of the scene, which starts with a wall.
#[derive(Clone, Copy)]
pub struct Setup {
    pub wand: Wand,
    pub level: i32,
    pub mob: Mob,
    pub hp: i32,
    pub distance: i32,
    pub wall: i32,
    pub zaps: i32,
    pub hero_hp: i32,
    pub hero_armour: i32,
}

impl Setup {
    /// How many steps a square is from the centre of an avalanche.
    pub fn steps_from_rocks(&self, square: i32) -> i32 {
        self.wall - 1 - square
    }

    /// Whether the far wall changes what the wand does.
    pub fn wall_matters(&self) -> bool {
        let pushed = !self.mob.is("immovable") && self.distance < Wand::reach(self.level);
        self.wand == Wand::Avalanche || (self.wand == Wand::Telekinesis && pushed)
    }

    /// The square on which telekinesis leaves the mob.
    pub fn pushed_to(&self) -> i32 {
        let end = Wand::reach(self.level).min(self.wall - 1);
        if self.mob.is("immovable") { self.distance } else { end.max(self.distance) }
    }

    /// What one zap's own damage does to the mob; `None` if it does none.
    pub fn damage(&self) -> Option<Dist> {
        let reach = Wand::reach(self.level);
        let damage = match self.wand {
            wand if self.mob.immune(wand.slug()) => None,
            Wand::Disintegration if self.distance > reach => None,
            Wand::Avalanche => Wand::rockfall(self.level, self.steps_from_rocks(self.distance)),
            Wand::Telekinesis => (reach > self.pushed_to()).then(|| Dist::constant(reach - self.pushed_to())),
            wand => wand.damage(self.level),
        };
        damage.map(|damage| resisted(damage, self.mob.resists(self.wand.slug())))
    }

    /// The damage of catching fire, or that frost does to a fire elemental (`Char.add`).
    pub fn side_damage(&self) -> Option<Dist> {
        let alight = || triangular(1, self.hp / 8);
        match (self.wand, self.mob.slug()) {
            (Wand::Firebolt, "water-elemental") => Some(triangular(1, self.hp / 3).plus(&alight())),
            (Wand::Firebolt, _) if !self.mob.immune("burning") => Some(alight()),
            (Wand::Icebolt, "fire-elemental") => Some(triangular(1, self.hp * 2 / 3)),
            _ => None,
        }
    }

    /// Whether the hero has measures: the wand or the mob's death might hurt them.
    pub fn endangers_hero(&self) -> bool {
        matches!(self.wand, Wand::Lightning | Wand::Avalanche) || self.mob.bursts()
    }
}

pub struct Corridor {
    pub setup: Setup,
    /// The hero's and the mob's.
    hp: [Roll; 2],
    damage: [Option<Roll>; 2],
    side_damage: Option<Roll>,
    /// When lightning can jump back: for each strength, its damage to the mob and then to the hero.
    arcs: Vec<Roll>,
    blast: Roll,
}

/// Each pair is the hero's, then the mob's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    health: [Health; 2],
    square: [i32; 2],
    stun: [i32; 2],
    teleported: bool,
}

impl Corridor {
    pub fn new(setup: &Setup) -> Self {
        let mut arcs = Vec::new();
        if setup.wand == Wand::Lightning && setup.distance == 1 {
            let (weakest, strongest) = first_strength(setup.level);
            for strength in weakest..strongest + 1 {
                let (low, high) = next_strength(strength);
                arcs.push(resisted(Dist::constant(strength), setup.mob.resists("lightning")).into());
                arcs.push(Dist::uniform(low, high).into());
            }
        }
        let rocks =
            Wand::rockfall(setup.level, setup.steps_from_rocks(0)).filter(|_| setup.wand == Wand::Avalanche);
        Self {
            setup: *setup,
            hp: [Roll::constant(setup.hero_hp), Roll::constant(setup.hp)],
            damage: [rocks.map(Roll::from), setup.damage().map(Roll::from)],
            side_damage: setup.side_damage().map(Roll::from),
            arcs,
            blast: bone_blast(setup.hero_armour).into(),
        }
    }

    /// Hurts the hero (0) or the mob (1), if alive, and returns whether it survives.
    fn hurt(&self, who: usize, harm: &Roll, state: &mut State, dice: &mut Dice) -> bool {
        if state.health[who].is_dead() {
            return false;
        }
        let dies = dice.hurt(&mut state.health[who], harm);
        let bursts = dies && who == 1 && self.setup.mob.bursts() && state.square[1] - state.square[0] == 1;
        if bursts && !state.health[0].is_dead() && dice.hurt(&mut state.health[0], &self.blast) {
            dice.say(KILLED_BY_BONES);
        }
        !dies
    }

    fn avalanche(&self, state: &mut State, dice: &mut Dice) {
        for who in 0..2 {
            let steps = self.setup.steps_from_rocks(state.square[who]);
            let Some(rocks) = &self.damage[who] else { continue };
            dice.show(Event::Hit(cell(state.square[who])));
            let stunnable = who == 0 || !self.setup.mob.immune("stun");
            if self.hurt(who, rocks, state, dice) && stunnable && dice.chance(1, 2 + steps) {
                state.stun[who] = state.stun[who].max(dice.between(2, 6));
            }
        }
    }

    /// Any wand but avalanche, once it has reached the mob.
    fn strike(&self, number: u32, state: &mut State, dice: &mut Dice) {
        let Setup { wand, mob, .. } = self.setup;
        dice.show(Event::Hit(cell(state.square[1])));
        if !self.arcs.is_empty() {
            let at = 2 * dice.between(0, self.arcs.len() as i32 / 2 - 1) as usize;
            self.hurt(1, &self.arcs[at], state, dice);
            if !state.health[0].is_dead() {
                dice.show(Event::Hit(cell(0)));
                self.hurt(0, &self.arcs[at + 1], state, dice);
            }
            return;
        }
        if wand == Wand::Telekinesis {
            shift(&mut state.square[1], self.setup.pushed_to(), mob.glyph(), dice);
        }
        if let Some(damage) = &self.damage[1] {
            self.hurt(1, damage, state, dice);
        }
        // What is burning already does not catch fire again.
        if let Some(damage) = self.side_damage.as_ref().filter(|_| number == 0 || wand == Wand::Icebolt) {
            self.hurt(1, damage, state, dice);
        }
        if wand == Wand::Teleportation {
            state.teleported = !mob.is("boss") && !mob.is("immovable");
            dice.say(if state.teleported { TELEPORTED } else { "Nothing happened" });
            if state.teleported {
                dice.show(Event::Becomes(cell(state.square[1]), Cell::FLOOR));
            }
        }
    }
}

pub fn cell(square: i32) -> u16 {
    (square + 1) as u16
}

fn shift(square: &mut i32, to: i32, glyph: Glyph, dice: &mut Dice) {
    dice.show(Event::Becomes(cell(*square), Cell::FLOOR));
    dice.show(Event::Becomes(cell(to), glyph));
    *square = to;
}

impl Model for Corridor {
    type State = State;

    fn start(&self, dice: &mut Dice) -> State {
        let Setup { wand, distance, .. } = self.setup;
        // Damage is shown where the mob is when it takes it.
        let hurt_on = if wand == Wand::Telekinesis { self.setup.pushed_to() } else { distance };
        let health = [dice.health(cell(0), &self.hp[0]), dice.health(cell(hurt_on), &self.hp[1])];
        State { health, square: [0, distance], stun: [0; 2], teleported: false }
    }

    fn steps(&self) -> u32 {
        self.setup.zaps as u32
    }

    fn step(&self, number: u32, state: &mut State, dice: &mut Dice) -> bool {
        let Setup { wand, level, wall, .. } = self.setup;
        let [from, mob] = state.square;
        let reach = from + Wand::reach(level);
        let end = match wand {
            Wand::Avalanche => wall - 1,
            Wand::Disintegration | Wand::Telekinesis => reach.min(wall - 1),
            Wand::Blink => reach.min(mob - 1),
            _ => mob,
        };
        if dice.telling() {
            for square in from..end {
                dice.show(Event::Cross(cell(square + 1), BOLT));
            }
        }
        match wand {
            Wand::Blink => shift(&mut state.square[0], end, Cell::HERO, dice),
            Wand::Avalanche => self.avalanche(state, dice),
            _ if mob <= end => self.strike(number, state, dice),
            _ => {}
        }
        if state.health[0].is_dead() && !wand.death_message().is_empty() {
            dice.say(wand.death_message());
        }
        !(state.health[0].is_dead() || state.health[1].is_dead() || state.teleported)
    }

    fn report(&self, state: &State, dice: &mut Dice) {
        let Setup { wand, level, mob, distance, zaps, .. } = self.setup;
        let (hero_lives, lives) =
            (i32::from(!state.health[0].is_dead()), i32::from(!state.health[1].is_dead()));
        dice.report("damage", Value::Damage(state.health[1]));
        dice.report("killed", lives == 0);
        if self.setup.endangers_hero() {
            dice.report("hero-damage", Value::Damage(state.health[0]));
            dice.report("hero-killed", hero_lives == 0);
        }
        match wand {
            Wand::Avalanche => {
                dice.report("stun-turns", state.stun[1] * lives);
                dice.report("hero-stun-turns", state.stun[0] * hero_lives);
            }
            Wand::Firebolt => dice.report("burning", lives == 1 && self.side_damage.is_some()),
            Wand::Icebolt => {
                let freezes = i32::from(!mob.immune("frost") && self.side_damage.is_none());
                dice.report("frost-turns", Value::Hundredths((250 + 100 * level) * lives * freezes));
            }
            Wand::Telekinesis => dice.report("pushed", state.square[1] - distance),
            Wand::Teleportation => dice.report("teleported", state.teleported),
            Wand::Blink => dice.report("hero-moved", state.square[0]),
            _ => {}
        }
        if let Some((measure, thirds)) = wand.lasting(level) {
            let thirds = if mob.immune(wand.slug()) { 0 } else { thirds * zaps * lives };
            dice.report(measure, Value::Hundredths((thirds * 100 + 1) / 3));
        }
    }

    fn word(&self, message: &'static str, _: i32) -> String {
        fill!(message, self.setup.mob.name())
    }
}
