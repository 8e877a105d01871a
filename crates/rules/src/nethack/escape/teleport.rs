//! Zapping teleportation (`teleport.c:tele`, `u_teleport_mon`), on an open level.

use super::habit::Habit;
use super::situation::{Obstacle, Outcome, Situation, Stance, say};
use super::way::Way;
use crate::nethack::dice::{BEAM_RANGE, RIDER_RETURNS};
use crate::nethack::escape_message::Message;
use crate::nethack::{Property, Trait, Wand, Zap};
use crate::{Direction, Event, HERO};
use strum::VariantArray;
use zapwise_odds::{Chance, Dice};

/// That the Amulet of Yendor stops the hero's teleport.
pub const AMULET_DISORIENTS: Chance = Chance::of(1, 3);
/// The squares of the level that the other one does not stand on.
const FREE_SQUARES: i32 = 399;
const NEIGHBOURS: i32 = Direction::VARIANTS.len() as i32;

/// That whoever is teleported, from so many squares apart, lands neither beside the other nor where
/// they began.
pub fn lands_clear(distance: i32) -> Chance {
    Chance::of(FREE_SQUARES - NEIGHBOURS - i32::from(distance > 1), FREE_SQUARES)
}

impl Situation {
    pub(super) fn teleport<M: From<Message>>(
        &self,
        way: Way,
        stance: Stance,
        dice: &mut Dice<Event<M>>,
    ) -> Outcome {
        let strays = dice.happens(Zap::new(self.version, self.hero, Wand::Teleportation).strays());
        if strays && !dice.chance(1, NEIGHBOURS) {
            Outcome::Failed
        } else if strays || way == Way::TeleportMonster {
            self.teleport_monster(stance, dice)
        } else {
            self.teleport_hero(stance, dice)
        }
    }

    fn teleport_hero<M: From<Message>>(&self, stance: Stance, dice: &mut Dice<Event<M>>) -> Outcome {
        if self.bars_teleport().is_some() {
            say(Message::MysteriousForce, dice);
            return Outcome::Blocked;
        }
        if self.hero.has(Property::Amulet) && dice.happens(AMULET_DISORIENTS) {
            say(Message::Disoriented, dice);
            return Outcome::Failed;
        }
        if !dice.happens(lands_clear(stance.distance)) {
            return land_near(stance, dice);
        }
        dice.show(Event::Vanishes(HERO));
        Outcome::Teleported
    }

    fn teleport_monster<M>(&self, stance: Stance, dice: &mut Dice<Event<M>>) -> Outcome {
        let mut range = BEAM_RANGE;
        for step in 1..=stance.distance {
            if (dice.is_watched() || step == stance.distance) && !range.at_least(step, dice) {
                return Outcome::Failed;
            }
            dice.show(Event::Travel {
                from: stance.square.offset(step - 1, 0),
                to: stance.square.offset(step, 0),
            });
        }
        if self.species.is(Trait::SteersTeleport) && dice.happens(RIDER_RETURNS) {
            return land_beside(stance, dice);
        }
        if !dice.happens(lands_clear(stance.distance)) {
            return land_near(stance, dice);
        }
        dice.show(Event::Vanishes(stance.monster));
        Outcome::SentAway
    }

    pub(super) fn bars_teleport(&self) -> Option<Obstacle> {
        let place = self.site.place;
        let holds_court = place.is_in_gehennom() && self.monster_has(Habit::DemonLord);
        place.bars_teleport().then_some(Obstacle::NoTeleport).or(holds_court.then_some(Obstacle::DemonCourt))
    }

    pub(super) fn bars_beam(distance: i32) -> Option<Obstacle> {
        (distance > BEAM_RANGE.high).then_some(Obstacle::OutOfRange)
    }
}

/// For one who does not land clear.
fn land_near<M>(stance: Stance, dice: &mut Dice<Event<M>>) -> Outcome {
    let stays = dice.chance(1, NEIGHBOURS + i32::from(stance.distance > 1));
    if stays { Outcome::Failed } else { land_beside(stance, dice) }
}

fn land_beside<M>(stance: Stance, dice: &mut Dice<Event<M>>) -> Outcome {
    dice.show(Event::Moves(stance.monster, stance.square.offset(1, 0)));
    Outcome::Beside
}
