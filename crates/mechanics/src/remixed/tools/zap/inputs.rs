use crate::link::Reader;
use crate::param::{Decisive, Fault, Number, Param};
use crate::remixed::params::{
    self, ARMOUR, Character, DEPTH, EXPERT, HERO_HP, LEVEL, MOB, Power, WAND, WANDS,
};
use crate::remixed::tools::outcome::Outcome;
use zapwise_rules::remixed::{Mob, SetupError, Species, Trait, Wand, Zap};

pub const HP: Param<Number> = Param::number("hp", "Its HP", 1, 9_999)
    .describes(&["mob"])
    .blank("full")
    .help("Its hit points now. Its full ones are its kind's, or these if they are more.");
pub const DISTANCE: Param<Number> = Param::number("distance", "Distance", 1, 63);
pub const WALL: Param<Number> = Param::number("wall", "Far wall, from you", 2, 64).blank("not given");
pub const ZAPS: Param<Number> = Param::number("zaps", "Zaps", 1, Zap::MOST_ZAPS as i32);

#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub wand: Wand,
    pub power: Power,
    pub species: &'static Species,
    pub hp: Option<i32>,
    pub zaps: i32,
    pub distance: i32,
    pub wall: Decisive<i32>,
    pub character: Character,
}

/// The question, and the player's own wands.
pub fn read(link: &mut Reader<'_>) -> Option<(Input, Vec<(Wand, Power)>)> {
    let wand = link.required(&WAND);
    let upgrades = link.or(&LEVEL, 0);
    let species = link.or(&MOB, params::rat());
    let hp = link.optional(&HP);
    let zaps = link.or(&ZAPS, 1);
    let distance = link.or(&DISTANCE, 2);
    let wall = link.optional(&WALL).map_or(Decisive::Assumed(distance + 1), Decisive::Given);
    let hero_hp = params::hero_hp(link);
    let character = Character::read(link, hero_hp);
    let own = params::with_ring(&link.or_default(&WANDS), character.ring);
    if wall.value() <= distance {
        link.refuse(Fault::wall_too_near(SetupError::Wall { wall: wall.value(), distance }, distance));
    }
    link.show_if(species.is(Trait::Bursts), &[&ARMOUR, &EXPERT]);

    let power = Power { upgrades, ring: character.ring };
    let input = wand.map(|wand| Input { wand, power, species, hp, zaps, distance, wall, character });
    link.show_if(input.is_some_and(|input| input.zap().harmless_wall().is_some()), &[&WALL]);
    link.show_if(input.is_some_and(|input| input.zap().endangers_hero()), &[&HERO_HP]);
    link.show_if(input.is_some_and(|input| input.depth_matters()), &[&DEPTH]);
    Some((input?, own))
}

impl AsMut<Character> for Input {
    fn as_mut(&mut self) -> &mut Character {
        &mut self.character
    }
}

impl Input {
    pub fn zap(&self) -> Zap {
        let unhurt = self.species.at_depth(self.character.depth.value());
        Zap {
            wand: self.wand,
            level: self.power.level(),
            hero: self.character.hero(),
            mob: Mob { hp: self.hp.unwrap_or(unhurt.hp), ..unhurt },
            distance: self.distance,
            wall: self.wall.value(),
            zaps: self.zaps as u32,
        }
    }

    /// At the depth where the mob is usually met, unless one was given.
    pub fn where_met(&self) -> Self {
        let depth = self.character.depth_of(self.species).map_or(self.character.depth, Decisive::Given);
        Self { character: Character { depth, ..self.character }, ..*self }
    }

    /// Burning grows with the depth, as do some mobs.
    pub fn depth_matters(&self) -> bool {
        self.wand == Wand::Firebolt || (self.species.hp_per_depth > 0 && self.hp.is_none())
    }

    /// Whether the mob is a skeleton that may burn to death after the zaps.
    pub fn may_burst_later(&self, outcome: &Outcome) -> bool {
        self.species.is(Trait::Bursts) && outcome.odds.later.is_some()
    }
}
