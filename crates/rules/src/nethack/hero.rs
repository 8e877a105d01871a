use super::{Pack, Properties, Property, Race, Version};
use zapwise_odds::Dist;

/// The player's character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    /// Experience level, from 1 to 30.
    pub level: i32,
    /// Current hit points.
    pub hp: i32,
    /// Maximum hit points, if the hero is wounded. They limit healing, and matter to a polymorph in 3.4.3.
    pub max_hp: Option<i32>,
    /// Armour class.
    pub ac: i32,
    /// Constitution, which decides a system shock, and how fast wounds heal.
    pub con: i32,
    /// Drawing a form of this race makes a polymorph a new self.
    pub race: Race,
    /// Resistances and the like.
    pub properties: Properties,
    /// What fire, cold and lightning can destroy.
    pub pack: Pack,
}

impl Hero {
    /// The highest experience level.
    pub const MAX_LEVEL: i32 = 30;

    /// An unwounded human with AC 10, Constitution 10, no properties and an empty pack.
    pub fn new(level: i32, hp: i32) -> Self {
        Self {
            level,
            hp,
            max_hp: None,
            ac: 10,
            con: 10,
            race: Race::Human,
            properties: Properties::default(),
            pack: Pack::EMPTY,
        }
    }

    /// The same hero with one more property.
    #[must_use]
    pub fn with(self, property: Property) -> Self {
        Self { properties: self.properties.iter().chain([property]).collect(), ..self }
    }

    /// The same hero, neither stunned nor confused.
    #[must_use]
    pub fn steady(self) -> Self {
        let is_kept = |property: &Property| !matches!(property, Property::Stunned | Property::Confused);
        Self { properties: self.properties.iter().filter(is_kept).collect(), ..self }
    }

    /// The maximum hit points, which are never below the current ones.
    pub fn full_hp(&self) -> i32 {
        self.max_hp.map_or(self.hp, |most| most.max(self.hp))
    }

    /// Whether the hero has a property.
    pub fn has(&self, property: Property) -> bool {
        self.properties.has(property)
    }
}

/// Half of some damage, rounded up.
pub fn halve(damage: i32) -> i32 {
    (damage + 1) / 2
}

/// The damage of the hero's own wand, self-zapped or exploding, as it reaches them. A falling rock, a
/// fall and an exploding book are halved alike.
pub fn own_wand_damage(version: Version, properties: Properties, damage: &Dist) -> Dist {
    if halves_own_wand(version, properties) { damage.map(halve) } else { damage.clone() }
}

/// Whether half physical damage would help against that.
pub fn own_wand_can_be_halved(version: Version) -> bool {
    version >= Version::V367
}

pub(super) fn halves_own_wand(version: Version, properties: Properties) -> bool {
    own_wand_can_be_halved(version) && properties.has(Property::HalfPhysicalDamage)
}
