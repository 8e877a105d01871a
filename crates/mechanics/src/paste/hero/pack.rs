//! What an inventory says of the hero: equipment, and the stacks that a ray can destroy.

use crate::link::Link;
use crate::nethack::equipment::{ENCHANTMENT, EQUIPMENT};
use crate::nethack::item_name::{ItemName, Use};
use crate::nethack::pack::PACK;
use crate::paste::listing::{Inventory, Section};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::nethack::equipment::{Equipment, Slot};
use zapwise_rules::nethack::items::Class;
use zapwise_rules::nethack::{Pack, Version};

const FINGERS: usize = 2;

/// A character's equipment and pack, as inventories change them.
pub struct Belongings {
    version: Version,
    equipment: Vec<(&'static Equipment, Option<i32>)>,
    pack: Option<Pack>,
    /// All the armour that is worn has been shown.
    pub has_all_armour: bool,
    /// All that is in use has been shown, and none of it may have an unknown power.
    pub is_all_known: bool,
}

impl Belongings {
    pub fn of(sheet: &Link, version: Version) -> Self {
        let equipment = sheet.get_value(&EQUIPMENT).unwrap_or_default();
        Self { version, equipment, pack: sheet.get_value(&PACK), has_all_armour: false, is_all_known: false }
    }

    pub fn add_to(&self, sheet: Link) -> Link {
        let sheet = sheet.with_value(&EQUIPMENT, &self.equipment);
        self.pack.iter().fold(sheet, |sheet, pack| sheet.with_value(&PACK, pack))
    }

    pub fn take(&mut self, inventory: &Inventory<'_>) {
        self.take_equipment(inventory);
        if inventory.whole || !inventory.started.is_empty() {
            self.take_stacks(inventory);
        }
    }

    fn take_equipment(&mut self, inventory: &Inventory<'_>) {
        // The prompts to wear and to put on list only what is not in use.
        let shows_all = |section| {
            let is_in_use = inventory
                .items
                .iter()
                .any(|item| item.section == Some(section) && item.name.used().is_some());
            inventory.whole || (inventory.has_all(section) && (is_in_use || inventory.started.len() > 3))
        };
        self.equipment.retain(|(thing, _)| !section(thing.slot).map_or(inventory.whole, shows_all));
        self.has_all_armour |= shows_all(Section::Armor);
        if inventory.whole {
            self.equipment
                .extend(Equipment::printed(self.version, Equipment::BARE_HANDS).map(|hands| (hands, None)));
            self.is_all_known =
                inventory.items.iter().all(|item| !may_hide_a_power(&item.name, self.version));
        }
        for item in &inventory.items {
            let Some(thing) = in_use(&item.name, self.version) else { continue };
            let is_replaced = |old: &Equipment| match thing.slot {
                Slot::Ring => old == thing && !inventory.has_all(Section::Rings),
                Slot::Carried => old == thing,
                slot => old.slot == slot,
            };
            self.equipment.retain(|(old, _)| !is_replaced(old));
            let rings = self.equipment.iter().positions(|(old, _)| old.slot == Slot::Ring).collect_vec();
            if thing.slot == Slot::Ring && rings.len() >= FINGERS {
                self.equipment.remove(rings[0]);
            }
            let plus = item.name.enchantment.filter(|&plus| plus != 0);
            self.equipment.push((thing, plus.map(|plus| plus.clamp(ENCHANTMENT.min, ENCHANTMENT.max))));
        }
        self.equipment.sort_by_key(|(thing, _)| thing.slot as u8);
    }

    fn take_stacks(&mut self, inventory: &Inventory<'_>) {
        let at_risk = inventory.items.iter().filter(|item| item.name.kind != "wand of lightning");
        let classes = at_risk.unique_by(|item| item.letter).filter_map(|item| item.name.class()).counts();
        let mut shown = Pack::EMPTY;
        let mut merged = self.pack;
        for &class in Class::VARIANTS {
            if !inventory.whole && !inventory.started.contains(class.into()) {
                continue;
            }
            shown[class] = classes.get(&class).map_or(0, |&stacks| stacks as u8);
            let stacks = &mut merged.get_or_insert(Pack::EMPTY)[class];
            *stacks = if inventory.has_all(class.into()) { shown[class] } else { shown[class].max(*stacks) };
        }
        self.pack = [merged, Some(shown), self.pack]
            .into_iter()
            .find(|pack| pack.is_none_or(|pack| pack.total() <= Pack::MOST_STACKS))
            .flatten();
    }
}

/// The section that shows all that is in a slot. Anything can be wielded.
fn section(slot: Slot) -> Option<Section> {
    match slot {
        Slot::Helmet | Slot::Suit | Slot::Shirt | Slot::Cloak | Slot::Shield | Slot::Gloves | Slot::Boots => {
            Some(Section::Armor)
        }
        Slot::Ring => Some(Section::Rings),
        Slot::Amulet => Some(Section::Amulets),
        Slot::Eyes => Some(Section::Tools),
        Slot::Weapon | Slot::Carried => None,
    }
}

/// The equipment that an item is, if it is in use as such.
fn in_use(item: &ItemName<'_>, version: Version) -> Option<&'static Equipment> {
    let used = item.used();
    let may_be_artifact = |name: &&str| name.starts_with(char::is_uppercase);
    if used.is_none() && !may_be_artifact(&item.kind) && item.named.filter(may_be_artifact).is_none() {
        return None;
    }
    let find = |name: &str| Equipment::printed(version, name.strip_prefix("The ").unwrap_or(name));
    // A stack of weapons can be wielded.
    let plain = find(item.kind).or_else(|| find(item.kind.strip_suffix('s')?));
    let base = plain.map_or(Equipment::IMPROVISED, |plain| plain.name);
    // Anything can be given an artifact's name, except a thing of the artifact's kind. An unknown
    // runesword looks like an elven broadsword.
    let is_real = |artifact: &&Equipment| match artifact.base {
        Some(own) => own == base || (own, item.kind) == ("runesword", "runed broadsword"),
        None => item.named.is_some_and(|name| name.starts_with("The ")),
    };
    let thing = item.named.and_then(find).filter(is_real).or(plain);
    match (used, thing.map(|thing| thing.slot)) {
        (_, Some(Slot::Carried)) | (Some(Use::Wielded), Some(Slot::Weapon)) => thing,
        (Some(Use::Wielded), _) => Equipment::printed(version, Equipment::IMPROVISED),
        (Some(Use::Worn), Some(slot)) if slot != Slot::Weapon => thing,
        _ => None,
    }
}

/// Whether an item is a worn cloak, amulet, ring or pair of boots that is not known for what it is.
fn may_hide_a_power(item: &ItemName<'_>, version: Version) -> bool {
    let is_identified = item.kind.contains(" of ")
        || Equipment::printed(version, item.kind).is_some_and(|thing| thing.name == item.kind);
    item.used() == Some(Use::Worn) && (!is_identified || item.kind == "piece of cloth")
}
