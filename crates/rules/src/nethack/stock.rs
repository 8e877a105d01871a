//! The wands, potions and scrolls that monsters are made with (`makemon.c:m_initweap`, `m_initinv`;
//! `muse.c:rnd_offensive_item`, `rnd_defensive_item`, `rnd_misc_item`).

use super::{AttackKind, Manner, Species, Trait, Version, Wand};

/// Something that a monster is made with, and uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// A wand. That of striking stands in for the scroll of earth that replaces it under a metal helmet.
    Wand(Wand),
    /// A potion that it throws.
    Thrown(Vapour),
    /// A potion of speed.
    Speed,
    /// A potion of invisibility.
    Invisibility,
    /// A scroll of teleportation.
    Teleportation,
    /// A scroll of create monster, an amulet of life saving, or a potion of healing, polymorph or gain level.
    Other,
}

/// What a thrown potion is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Vapour {
    Acid,
    Confusion,
    Blindness,
    Sleeping,
    Paralysis,
}

/// A monster's three draws, each of one item or none. Each item comes with its chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stock {
    /// What it attacks with.
    pub offensive: Vec<(Item, f64)>,
    /// What it improves itself with.
    pub miscellaneous: Vec<(Item, f64)>,
    /// What it saves itself with.
    pub defensive: Vec<(Item, f64)>,
}

impl Stock {
    /// That of a species at a level; empty if it cannot use items.
    pub fn of(species: &Species, level: i32, version: Version) -> Self {
        use Wand::*;
        if !species.manners(version).contains(Manner::UsesItems) {
            return Self::default();
        }
        let is_armed = species.attacks.iter().any(|attack| attack.kind == AttackKind::Weapon);
        let level = f64::from(level);
        let above = |least| f64::from(species.difficulty > least);
        let equipped = if species.is(Trait::RarelyEquipped) { 1.0 / 13.0 } else { 1.0 };
        let scaled = |chance: f64, items: &[(Item, f64)]| -> Vec<(Item, f64)> {
            let total: f64 = items.iter().map(|(_, weight)| weight).sum();
            let chances = items.iter().map(|&(item, weight)| (item, chance.min(1.0) * weight / total));
            chances.filter(|&(_, chance)| chance > 0.0).collect()
        };

        let attacks = 8.0 + above(3) + 4.0 * above(6);
        let offensive = [
            (Item::Wand(Death), above(7) * attacks / 34.0),
            (Item::Wand(Striking), 2.0),
            (Item::Wand(MagicMissile), 1.0 + above(3)),
            (Item::Wand(Sleep), above(6)),
            (Item::Wand(Fire), above(6)),
            (Item::Wand(Cold), above(6)),
            (Item::Wand(Lightning), above(6)),
            (Item::Thrown(Vapour::Acid), 1.0),
            (Item::Thrown(Vapour::Confusion), 1.0),
            (Item::Thrown(Vapour::Blindness), 1.0),
            (Item::Thrown(Vapour::Sleeping), 1.0),
            (Item::Thrown(Vapour::Paralysis), 1.0),
        ];
        let teleports = 1.0 + above(6);
        let creates = above(3) + above(8);
        let defensive = [
            (Item::Wand(Digging), 1.0),
            (Item::Wand(Teleportation), teleports / 3.0),
            (Item::Teleportation, 2.0 + teleports * 2.0 / 3.0),
            (Item::Wand(CreateMonster), creates / 3.0),
            (Item::Other, 4.0 + creates * 2.0 / 3.0),
        ];
        let polymorphs = (1.0 - above(5)) / 30.0;
        let no_amulet = if species.is(Trait::Nonliving) { 1.0 } else { 39.0 / 40.0 };
        let each = (1.0 - polymorphs) * no_amulet / 3.0;
        let miscellaneous = [
            (Item::Wand(Polymorph), polymorphs / 6.0),
            (Item::Wand(SpeedMonster), each / 6.0),
            (Item::Wand(MakeInvisible), each / 6.0),
            (Item::Speed, each * 5.0 / 6.0),
            (Item::Invisibility, each * 5.0 / 6.0),
            (Item::Other, 1.0 - 2.0 * each - polymorphs / 6.0),
        ];
        Self {
            offensive: scaled(f64::from(is_armed) * level / 75.0, &offensive),
            miscellaneous: scaled(equipped * level / 100.0, &miscellaneous),
            defensive: scaled(equipped * level / 50.0, &defensive),
        }
    }

    /// The three draws, in the order of these fields.
    pub fn draws(&self) -> [&[(Item, f64)]; 3] {
        [&self.offensive, &self.miscellaneous, &self.defensive]
    }

    /// How many of an item it has, on average.
    pub fn mean(&self, wanted: Item) -> f64 {
        self.draws().into_iter().flatten().filter(|(item, _)| *item == wanted).map(|(_, chance)| chance).sum()
    }
}
