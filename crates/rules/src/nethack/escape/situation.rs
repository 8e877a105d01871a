//! The hero, the monster and the ground, and one action to get away.

use super::habit::Habit;
use super::site::{Site, Underfoot};
use super::way::{Stylus, Way};
use crate::nethack::escape_message::Message;
use crate::nethack::explosion::{self, Draw, HeldWand, Use};
use crate::nethack::{
    AttackKind, Hero, Monster, Property, Species, Version, digging, engrave, own_wand_damage,
};
use crate::{Event, Square};
use enumset::EnumSet;
use zapwise_odds::{CreatureId, Dice, Dist, Roll};

/// All that an escape depends on and that a fight does not change.
#[derive(Clone, Debug)]
pub struct Situation {
    pub(super) version: Version,
    pub(super) hero: Hero,
    pub(super) dex: i32,
    pub(super) species: Species,
    pub(super) habits: EnumSet<Habit>,
    monster_is_blind: bool,
    pub(super) site: Site,
    pub(super) rock: Roll,
    /// `None` where a fall is harmless.
    pub(super) fall: Option<Roll>,
    flash: Roll,
}

/// How the two stand at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    /// The hero's square.
    pub square: Square,
    /// Who the monster is in events.
    pub monster: CreatureId,
    /// The squares to it, eastwards.
    pub distance: i32,
    /// It holds the hero.
    pub held: bool,
    /// The hero cannot see.
    pub blind: bool,
}

/// What one action comes to.
#[derive(Clone, Debug)]
pub struct Aftermath {
    /// What happened.
    pub outcome: Outcome,
    /// The damage that the caller must deal to the hero.
    pub harm: Option<Roll>,
    /// Whether the wand is known to be empty, or is gone.
    pub wand_is_spent: bool,
    /// Whether its flash has blinded the hero.
    pub blinds: bool,
}

/// What became of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The game refuses, and no time passes.
    Refused,
    /// Nothing is gained, though another try may do better.
    Failed,
    /// Nothing is gained, nor would be by another try.
    Blocked,
    /// The hero's square has filled with water or lava.
    Flooded,
    /// The hero is in a pit.
    InPit,
    /// The hero is on the level below, and so is the monster.
    Followed,
    /// One of the two was teleported, and they are side by side.
    Beside,
    /// The hero has left the level without it.
    Fell,
    /// The hero was teleported, and is not beside it.
    Teleported,
    /// The monster was teleported, and is not beside the hero.
    SentAway,
    /// Elbereth is written as with this stylus, without a flaw.
    Written(Stylus),
}

/// Why a way cannot work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    /// This cannot be dug through, or written on.
    Underfoot(Underfoot),
    /// Digging makes only a pit.
    HardFloor,
    /// A levitating or flying hero does not fall, and a levitating one cannot reach the floor.
    Aloft,
    /// A hero who is held does not fall, and in 5.0.0 cannot reach the floor from a hug.
    Held,
    /// The monster comes down too.
    Follows,
    /// The level keeps the hero from teleporting.
    NoTeleport,
    /// The monster, a demon lord, does.
    DemonCourt,
    /// The beam cannot get so far.
    OutOfRange,
    /// The monster ignores Elbereth.
    Ignores,
    /// It cannot see the word.
    MonsterBlind,
    /// The word has no power on this level.
    NoElbereth,
}

impl From<Outcome> for Aftermath {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, harm: None, wand_is_spent: false, blinds: false }
    }
}

pub(super) fn say<M: From<Message>>(message: Message, dice: &mut Dice<Event<M>>) {
    dice.show(Event::Say(message.into()));
}

impl Situation {
    /// Makes its rolls ready. `dex` is the hero's Dexterity, which spares an engraving.
    pub fn new(version: Version, hero: Hero, dex: i32, monster: &Monster, site: Site) -> Self {
        let harm = |damage: Dist| Roll::from(own_wand_damage(version, hero.properties, &damage));
        Self {
            version,
            hero,
            dex,
            species: monster.species,
            habits: monster.species.habits(version),
            monster_is_blind: monster.blind,
            site,
            rock: harm(digging::rock(hero.has(Property::HardHelmet)).dist()),
            fall: (version >= Version::V500).then(|| harm(digging::FALL.dist())),
            flash: engrave::flash_blindness().into(),
        }
    }

    /// Whether the monster has a habit.
    pub(super) fn monster_has(&self, habit: Habit) -> bool {
        self.habits.contains(habit)
    }

    /// The turns for which writing with lightning blinds the hero.
    pub fn flash(&self) -> &Roll {
        &self.flash
    }

    /// A wand in this hero's hand, with any of these charges.
    pub fn wand_in_hand(&self, used: Use, charges: Dist, cursed: bool) -> HeldWand {
        HeldWand::new(self.version, used, charges, cursed, self.hero.properties)
    }

    /// Whether a way is a teleport that the monster undoes, by teleporting back to the hero.
    pub fn is_undone(&self, way: Way) -> bool {
        matches!(way, Way::TeleportSelf | Way::TeleportMonster) && self.monster_has(Habit::Covetous)
    }

    /// Why a way cannot work on a monster so many squares off, even with a good wand.
    pub fn obstacle(&self, way: Way, distance: i32) -> Option<Obstacle> {
        let held = self.hero.has(Property::Held);
        match way {
            Way::Dig => self.bars_falling(held).or(self.is_followed(distance).then_some(Obstacle::Follows)),
            Way::TeleportSelf => self.bars_teleport(),
            Way::TeleportMonster => Self::bars_beam(distance),
            Way::Elbereth(stylus) => self.bars_writing(stylus, held).or(self.bars_scaring()),
        }
    }

    /// Why the word would not scare the monster.
    pub fn bars_scaring(&self) -> Option<Obstacle> {
        let obstacles = [
            (self.monster_has(Habit::IgnoresElbereth), Obstacle::Ignores),
            (self.site.place.bars_elbereth(self.version), Obstacle::NoElbereth),
            (self.monster_is_blind, Obstacle::MonsterBlind),
        ];
        obstacles.into_iter().find_map(|(applies, obstacle)| applies.then_some(obstacle))
    }

    /// What keeps the hero from the floor (`engrave.c:can_reach_floor`).
    pub(super) fn bars_floor(&self, held: bool) -> Option<Obstacle> {
        let hugs = || self.species.attacks.iter().any(|attack| attack.kind == AttackKind::Hug);
        let is_pinned = held && self.version >= Version::V500 && hugs();
        self.hero.has(Property::Levitating).then_some(Obstacle::Aloft).or(is_pinned.then_some(Obstacle::Held))
    }

    /// Plays one action. `wand` is that of the way, with the charges that it has given so far.
    pub fn attempt<M: From<Message> + From<explosion::Message>>(
        &self,
        way: Way,
        wand: Option<(&HeldWand, i32)>,
        stance: Stance,
        dice: &mut Dice<Event<M>>,
    ) -> Aftermath {
        if let Way::Elbereth(stylus) = way
            && self.refuses_writing(stylus, stance.held, dice)
        {
            return Outcome::Refused.into();
        }
        let draw = wand.map_or(Draw::Charge, |(wand, spent)| wand.draw(spent, dice));
        let wand_is_spent = !matches!(draw, Draw::Charge);
        let aftermath = match (way, draw) {
            (_, Draw::Explodes(blast)) => Aftermath { harm: Some(blast), ..Outcome::Failed.into() },
            (Way::Elbereth(stylus), draw) => self.write(stylus, &draw, stance, dice),
            (_, Draw::Nothing) => {
                say(explosion::Message::Nothing.into(), dice);
                Outcome::Failed.into()
            }
            (Way::Dig, _) => self.dig(stance, dice),
            (Way::TeleportSelf | Way::TeleportMonster, _) => self.teleport(way, stance, dice).into(),
        };
        Aftermath { wand_is_spent, ..aftermath }
    }
}
