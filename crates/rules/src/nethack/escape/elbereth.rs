//! Writing Elbereth, and how it wears (`engrave.c:doengrave`, `wipe_engr_at`; `allmain.c:moveloop`).

use super::site::Underfoot;
use super::situation::{Aftermath, Obstacle, Outcome, Situation, Stance, say};
use super::way::Stylus;
use crate::Event;
use crate::nethack::engrave::{self, Setting};
use crate::nethack::escape_message::Message;
use crate::nethack::explosion::Draw;
use crate::nethack::{Property, Version};
use zapwise_odds::{Chance, Dice};

/// The letters of the word.
pub const LETTERS: i32 = 8;
/// That a letter in the dust is spoiled.
pub const SMUDGES: Chance = Chance::of(1, 25);
/// That each state of the hero spoils a letter.
const SLIPS: [(Property, Chance); 4] = [
    (Property::Blind, Chance::of(1, 11)),
    (Property::Confused, Chance::of(1, 7)),
    (Property::Stunned, Chance::of(1, 4)),
    (Property::Hallucinating, Chance::of(1, 2)),
];
/// That the character drawn for a spoiled letter is not that letter, in either case.
const DRAWN_WRONG: Chance = Chance::of(46, 47);
/// The most letters that one scuff takes.
const WIDEST_SCUFF: i32 = 3;

impl Situation {
    /// That one letter comes out wrong.
    pub fn flaw(&self, stylus: Stylus, blind: bool) -> Chance {
        let has = |state| self.hero.has(state) || (blind && state == Property::Blind);
        let slips = SLIPS.into_iter().filter_map(|(state, chance)| has(state).then_some(chance));
        let dust = if stylus == Stylus::Finger { SMUDGES } else { Chance::NEVER };
        slips.fold(dust, Chance::or).and(DRAWN_WRONG)
    }

    /// That the whole word comes out right.
    pub fn legible(&self, stylus: Stylus, blind: bool) -> Chance {
        self.flaw(stylus, blind).within(LETTERS).opposite()
    }

    /// That the hero ruins the word in one turn of standing on it.
    pub fn wear(&self, stylus: Stylus, held: bool) -> Chance {
        let ruins = match stylus {
            _ if self.bars_floor(held).is_some() => Chance::NEVER,
            Stylus::Fire | Stylus::Lightning => Chance::NEVER,
            Stylus::Finger => Chance::ALWAYS,
            Stylus::Digging => {
                Chance::mean((1..=WIDEST_SCUFF).map(|letters| Chance::of(1, 1 + 50 / (letters + 1))))
            }
        };
        Chance::of(1, 40 + 3 * self.dex).and(ruins)
    }

    pub(super) fn bars_writing(&self, stylus: Stylus, held: bool) -> Option<Obstacle> {
        let out_of_reach = self.bars_floor(held).filter(|_| stylus == Stylus::Finger);
        match self.site.on {
            Underfoot::Fountain => Some(Obstacle::Underfoot(Underfoot::Fountain)),
            Underfoot::Altar => out_of_reach.or(Some(Obstacle::Underfoot(Underfoot::Altar))),
            Underfoot::Floor | Underfoot::Stairs | Underfoot::Throne | Underfoot::Sink => out_of_reach,
        }
    }

    pub(super) fn refuses_writing<M: From<Message>>(
        &self,
        stylus: Stylus,
        held: bool,
        dice: &mut Dice<Event<M>>,
    ) -> bool {
        let Some(obstacle) = self.bars_writing(stylus, held) else { return false };
        let message = match obstacle {
            Obstacle::Underfoot(Underfoot::Altar) => Message::AltarMotion,
            Obstacle::Underfoot(_) => Message::CannotWrite,
            _ => Message::CannotReach,
        };
        say(message, dice);
        true
    }

    pub(super) fn write<M: From<Message>>(
        &self,
        stylus: Stylus,
        draw: &Draw,
        stance: Stance,
        dice: &mut Dice<Event<M>>,
    ) -> Aftermath {
        let (Some(wand), Draw::Charge) = (stylus.wand(), draw) else {
            return self.write_unpowered(stylus, draw, stance, dice).into();
        };
        let setting = Setting { blind: stance.blind, bare: true };
        if let Some(message) = engrave::message(wand, self.version, setting) {
            say(Message::Engraving(message), dice);
        }
        let blinds = stylus == Stylus::Lightning && !stance.blind;
        if blinds {
            say(Message::Blinded, dice);
        }
        Aftermath { blinds, ..self.spell_out(stylus, stance, dice).into() }
    }

    /// With a finger, or an empty wand.
    fn write_unpowered<M: From<Message>>(
        &self,
        stylus: Stylus,
        draw: &Draw,
        stance: Stance,
        dice: &mut Dice<Event<M>>,
    ) -> Outcome {
        if matches!(draw, Draw::Wrested) {
            say(Message::Crumbles, dice);
            Outcome::Failed
        } else if stylus != Stylus::Finger && self.version >= Version::V367 {
            let worn_out = Message::Engraving(engrave::Message::WornOut);
            say(if self.bars_floor(stance.held).is_some() { Message::CannotReach } else { worn_out }, dice);
            Outcome::Failed
        } else if self.refuses_writing(Stylus::Finger, stance.held, dice) {
            Outcome::Refused
        } else {
            say(Message::WriteInDust, dice);
            self.spell_out(Stylus::Finger, stance, dice)
        }
    }

    fn spell_out<M>(&self, stylus: Stylus, stance: Stance, dice: &mut Dice<Event<M>>) -> Outcome {
        if dice.happens(self.legible(stylus, stance.blind)) {
            Outcome::Written(stylus)
        } else {
            Outcome::Failed
        }
    }
}
