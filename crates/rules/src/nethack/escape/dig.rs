//! Digging down (`dig.c:zap_dig`, `dighole`, `digactualhole`).

use super::habit::Habit;
use super::site::Underfoot;
use super::situation::{Aftermath, Obstacle, Outcome, Situation, Stance, say};
use crate::nethack::escape_message::Message;
use crate::nethack::fight::Map;
use crate::nethack::{Property, Trait};
use crate::{Direction, Event, HERO, Square, Terrain};
use strum::VariantArray;
use zapwise_odds::{Chance, Dice};

/// That a hole fills from so many squares of moat or lava beside it (`fillholetyp`).
pub fn floods(water: i32) -> Chance {
    Chance::of(water, water + 1)
}

/// The squares of moat or lava beside a square. Three pools count as one.
pub fn water_beside(map: &Map, square: Square) -> i32 {
    let count = |kinds: &[Terrain]| {
        let beside = Direction::VARIANTS.iter().map(|&direction| map.terrain_at(square.step(direction)));
        beside.filter(|terrain| kinds.contains(terrain)).count() as i32
    };
    count(&[Terrain::Moat, Terrain::Lava]) + count(&[Terrain::Pool]) / 3
}

impl Situation {
    pub(super) fn dig<M: From<Message>>(&self, stance: Stance, dice: &mut Dice<Event<M>>) -> Aftermath {
        let furniture = match self.site.on {
            Underfoot::Stairs => {
                for message in [Message::BeamBounces, Message::RockLoosened, Message::RockFalls] {
                    say(message, dice);
                }
                return Aftermath { harm: Some(self.rock.clone()), ..Outcome::Blocked.into() };
            }
            Underfoot::Altar => Message::AltarTooHard,
            Underfoot::Throne => Message::ThroneTooHard,
            Underfoot::Fountain => Message::FountainDries,
            Underfoot::Sink => Message::PipesBreak,
            Underfoot::Floor => return self.dig_floor(stance, dice),
        };
        say(furniture, dice);
        Outcome::Blocked.into()
    }

    fn dig_floor<M: From<Message>>(&self, stance: Stance, dice: &mut Dice<Event<M>>) -> Aftermath {
        if dice.happens(floods(self.site.water)) {
            say(Message::HoleFills, dice);
            dice.show(Event::Ground(stance.square, Terrain::Moat));
            return Outcome::Flooded.into();
        }
        if self.site.place.has_hard_floor() {
            say(Message::DigPit, dice);
            return if self.is_aloft() { Outcome::Blocked } else { Outcome::InPit }.into();
        }
        say(Message::DigHole, dice);
        if self.bars_falling(stance.held).is_some() {
            return Outcome::Blocked.into();
        }
        say(Message::FallThrough, dice);
        let outcome = if self.is_followed(stance.distance) {
            Outcome::Followed
        } else {
            dice.show(Event::Vanishes(HERO));
            Outcome::Fell
        };
        Aftermath { harm: self.fall.clone(), ..outcome.into() }
    }

    fn is_aloft(&self) -> bool {
        self.hero.has(Property::Levitating) || self.hero.has(Property::Flying)
    }

    pub(super) fn bars_falling(&self, held: bool) -> Option<Obstacle> {
        let obstacles = [
            (self.site.on != Underfoot::Floor, Obstacle::Underfoot(self.site.on)),
            (self.site.place.has_hard_floor(), Obstacle::HardFloor),
            (self.is_aloft(), Obstacle::Aloft),
            (held, Obstacle::Held),
        ];
        obstacles.into_iter().find_map(|(applies, obstacle)| applies.then_some(obstacle))
    }

    /// Whether a monster that is awake and not fleeing comes down too (`dog.c:keepdogs`).
    pub(super) fn is_followed(&self, distance: i32) -> bool {
        let chases_amulet = self.species.is(Trait::Resurrects) && self.hero.has(Property::Amulet);
        chases_amulet || (distance == 1 && self.monster_has(Habit::Follows))
    }
}
