//! A way out, a monster and the ground.

use crate::link::Reader;
use crate::nethack::caster::DEX;
use crate::nethack::counts::{self, Counts, CountsSyntax, WAND_STATUS};
use crate::nethack::escape::params::{ACTION, Action, ON, PLACE, STYLUS, SiteInput, WATER};
use crate::nethack::fight::params::{DISTANCE, Extra, MONSTER_HAS};
use crate::nethack::params::{self, DEPTH, HERO, HERO_HP, MONSTER, USUAL_ATTRIBUTE};
use crate::param::{Change, Decisive, Fault, Number, Param, Scope};
use zapwise_rules::Square;
use zapwise_rules::nethack::escape::{Escape, Situation, Way};
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::{Hero, Monster, Properties, Property, Species, Version};

pub const WAIT: Param<Number> =
    Param::number("wait", "Turns you wait", 0, 9_999).help("Turns that end while you stand on the word.");
/// Another tool's charges are another wand's.
pub const CHARGES: Param<CountsSyntax> = Param { scope: Scope::Local, implies: None, ..counts::CHARGES };

/// Where the hero stands on the scene.
pub const HERO_SQUARE: Square = Square::new(2, 0);

#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub version: Version,
    pub way: Way,
    pub species: &'static Species,
    pub monster_is_blind: bool,
    pub distance: i32,
    pub site: SiteInput,
    /// It narrows the places that the hero may be in.
    pub depth: Option<i32>,
    pub properties: Properties,
    pub hp: Decisive<i32>,
    pub dex: i32,
    pub wait: i32,
    pub charges: i32,
    pub cursed: bool,
}

impl Input {
    pub fn situation(&self) -> Situation {
        let hero = Hero { properties: self.properties, ..Hero::new(1, self.hp.value()) };
        let monster = Monster { blind: self.monster_is_blind, ..self.species.at_level(self.species.level) };
        Situation::new(self.version, hero, self.dex, &monster, self.site.site())
    }

    pub fn escape(&self) -> Escape {
        let escape = Escape::new(self.situation(), self.way, self.distance).standing_on(HERO_SQUARE);
        escape.wand(self.charges, self.cursed).wait(self.wait)
    }
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let action = link.required(&ACTION);
    let wand = link.optional(&STYLUS);
    let species = link.required(&MONSTER);
    let distance = link.or(&DISTANCE, 1);
    let site = SiteInput::read(link);
    let depth = link.optional(&DEPTH);
    let wait = link.or(&WAIT, 0);
    let dex = link.or(&DEX, USUAL_ATTRIBUTE);
    let charges = link.or(&CHARGES, Counts::of(1)).charges;
    let cursed = link.or(&WAND_STATUS, Beatitude::Uncursed) == Beatitude::Cursed;
    let hp = params::hero_hp(link);
    let properties = params::properties(link);
    let monster_is_blind = link.or_default(&MONSTER_HAS).contains(&Extra::Blind);

    let version = link.game().nethack()?;
    let action = action?;
    let Some(way) = action.way(wand) else {
        let fault = Fault::invalid("a wand is chosen only to write Elbereth with").about(STYLUS.name);
        link.refuse(fault.offer("leave it out", Change::Remove));
        return None;
    };
    let writes = action == Action::Elbereth;
    link.show_if(writes, &[&STYLUS, &WAIT, &MONSTER_HAS]);
    link.show_if(writes && wait > 0, &[&DEX]);
    link.show_if(!writes, &[&DISTANCE]);
    link.show_if(way == Way::Dig, &[&WATER]);
    link.show_if(way == Way::Dig || writes, &[&ON]);
    link.show_if(way != Way::TeleportMonster, &[&PLACE]);
    link.show_if(way != Way::TeleportMonster && !site.place.is_given(), &[&DEPTH]);
    link.show_if(way == Way::Dig || cursed, &[&HERO_HP]);
    link.show_if(way.wand().is_some(), &[&CHARGES, &WAND_STATUS]);
    link.show_choices_if(&MONSTER_HAS, |extra: Extra| extra == Extra::Blind);
    link.show_choices_if(&HERO, |property| properties_for(way).contains(&property));
    let species = species?;
    Some(Input {
        version,
        way,
        species,
        monster_is_blind,
        distance,
        site,
        depth,
        properties,
        hp,
        dex,
        wait,
        charges,
        cursed,
    })
}

fn properties_for(way: Way) -> &'static [Property] {
    use Property::*;
    match way {
        Way::Dig => &[Levitating, Flying, Held, Amulet, HardHelmet, HalfPhysicalDamage],
        Way::TeleportSelf => &[Confused, Stunned, Amulet],
        Way::TeleportMonster => &[Confused, Stunned],
        Way::Elbereth(_) => &[Blind, Confused, Stunned, Hallucinating, Levitating, Held],
    }
}
