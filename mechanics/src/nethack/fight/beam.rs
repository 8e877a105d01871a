//! A beam's path (`zap.c:bhit`) and what it does to monsters (`bhitm`).

use super::foe_state::Status;
use super::turn::Turn;
use super::{Spell, Tile};
use crate::nethack::dice::{BEAM_MONSTER_COST, BEAM_RANGE, SYSTEM_SHOCK, WERE_REVERTS};
use crate::nethack::monster::{Species, Trait};
use crate::nethack::{Version, Wand};
use crate::odds::Event;

impl Turn<'_> {
    pub fn beam(&mut self) {
        let (fight, zap) = (self.fight, &self.fight.zap);
        let (mut at, mut range, mut spent) = (fight.hero.at, BEAM_RANGE, 0);
        while !self.hero_is_dead() {
            at = at + fight.direction;
            spent += 1;
            let (tile, foe) = (self.tile(at), self.foe_at(at));
            let matters = foe.is_some() || tile == Tile::Door || self.dice.telling();
            let ends = tile.is_solid() || (tile == Tile::Door && zap.wand != Wand::Striking);
            if ends || !fight.map.contains(at) || (matters && !range.at_least(spent, self.dice)) {
                return;
            }
            self.dice.show(Event::Cross(fight.map.cell(at), zap.glyph(fight.direction)));
            if tile == Tile::Door {
                self.change(at, Tile::Corridor, "The door crashes open!");
            }
            if let Some(index) = foe {
                self.beam_at_foe(index);
                spent += BEAM_MONSTER_COST;
            }
        }
    }

    /// A monster's wand of striking (`muse.c:mbhitm`).
    pub fn beam_at_hero(&mut self) {
        let (hero, mut range) = (&self.fight.hero, BEAM_RANGE);
        if !range.at_least(hero.at.distance(self.fight.foes[0].at), self.dice) {
            return;
        }
        match &hero.harm {
            None => self.say("Boing!", 0),
            Some(harm) if self.dice.happens(hero.hit) => {
                self.show_hit(hero.at);
                self.say("The wand hits you!", 0);
                self.wound_hero(harm);
            }
            Some(_) => self.say("The wand misses you.", 0),
        }
    }

    fn beam_at_foe(&mut self, index: usize) {
        let (zap, foe) = (&self.fight.zap, &self.fight.foes[index]);
        self.state.foes[index].struck += u8::from(self.fight.count_hits);
        if self.is_immune(index) {
            if zap.wand == Wand::Striking && zap.version >= Version::V367 {
                self.say("Boing!", index);
            } else if zap.wand != Wand::UndeadTurning && zap.version >= Version::V500 {
                self.say("{Mon} resists!", index);
            }
            return;
        }
        if zap.wand == Wand::Striking {
            return self.strike(index);
        }
        self.show_hit(foe.at);
        match zap.wand {
            Wand::UndeadTurning => self.turn_undead(index),
            Wand::Teleportation => {
                self.state.foes[index].gain(Status::Teleported);
                self.dice.show(Event::Becomes(self.fight.map.cell(foe.at), self.tile(foe.at).glyph()));
            }
            Wand::MakeInvisible => {
                self.affect(index, (zap.version >= Version::V500).then_some("{Mon} vanishes!"))
            }
            Wand::Polymorph | Wand::Cancellation | Wand::SlowMonster | Wand::SpeedMonster
                if self.roll_to_resist(index) => {}
            Wand::Polymorph => self.polymorph(index),
            Wand::Cancellation => self.cancel(index),
            Wand::SlowMonster => self.affect(index, Some("{Mon} seems to be moving slower.")),
            Wand::SpeedMonster => self.affect(index, Some("{Mon} is suddenly moving faster.")),
            _ if zap.spell == Some(Spell::DrainLife) => self.drain(index),
            _ => {}
        }
    }

    /// Puts a monster in the beam's state, with a message the first time.
    fn affect(&mut self, index: usize, message: Option<&'static str>) {
        if let (true, Some(message)) = (self.state.foes[index].gain(Status::Affected), message) {
            self.say(message, index);
        }
    }

    fn strike(&mut self, index: usize) {
        let Some(blow) = &self.fight.foes[index].blow else { return };
        if !self.roll_to_hit(index) {
            return self.say("The {ray} misses {mon}.", index);
        }
        let part = blow.choose(self.dice, false);
        self.say(if part.loud { "The {ray} hits {mon}!" } else { "The {ray} hits {mon}." }, index);
        if part.resisted {
            self.say("{Mon} resists!", index);
        }
        self.wound(index, Some(&part.roll));
    }

    fn turn_undead(&mut self, index: usize) {
        let Some(blow) = &self.fight.foes[index].blow else { return };
        let part = blow.choose(self.dice, true);
        if !self.wound(index, Some(&part.roll)) && !part.resisted {
            let old = self.fight.version() == Version::V343;
            self.affect(index, Some(if old { "{Mon} turns to flee!" } else { "{Mon} turns to flee." }));
        }
    }

    fn polymorph(&mut self, index: usize) {
        let species = &self.fight.foes[index].species;
        if self.state.foes[index].has(Status::Polymorphed) {
            return;
        }
        let shifts = species.is(Trait::Shapeshifter);
        if !shifts && self.dice.happens(SYSTEM_SHOCK) {
            self.say("{Mon} shudders!", index);
            self.dice.kill(&mut self.state.foes[index].health);
            self.settle(index, false);
            return;
        }
        let forms = Species::polymorph_forms(self.fight.version());
        let draws_itself = !shifts && species.is(Trait::PolymorphForm) && self.dice.chance(1, forms);
        if !draws_itself && !species.is(Trait::FixedForm) {
            self.state.foes[index].gain(Status::Polymorphed);
            if self.fight.version() >= Version::V367 {
                self.say("{Mon} turns into …!", index);
            }
        }
    }

    fn cancel(&mut self, index: usize) {
        let species = &self.fight.foes[index].species;
        self.affect(index, None);
        let animal = species.is(Trait::WereAnimal) && !self.state.foes[index].has(Status::Polymorphed);
        if animal && (self.fight.version() >= Version::V500 || self.dice.happens(WERE_REVERTS)) {
            self.state.foes[index].gain(Status::Polymorphed);
            self.say("{Mon} changes into a human.", index);
        }
        if species.slug == "clay-golem" {
            self.say("Some writing vanishes from {mon's} head!", index);
            self.wound(index, None);
        }
    }

    /// Unresisted, the roll is dealt twice and takes a level; at level 0 that kills.
    fn drain(&mut self, index: usize) {
        let foe = &self.fight.foes[index];
        let last = foe.level <= i32::from(self.state.foes[index].count);
        if self.roll_to_resist(index) {
            self.wound(index, Some(&foe.drain[if last { 2 } else { 0 }]));
        } else if !self.wound(index, (!last).then(|| &foe.drain[1])) {
            self.state.foes[index].count += 1;
            self.say("{Mon} suddenly seems weaker!", index);
        }
    }
}
