//! The character's equipment, and the inputs that follow from it.

use super::caster::{DEX, Quarterstaff, WEARING, WIELDING};
use super::melee::{DAMAGE_BONUS, MELEE, MELEE_LARGE, TO_HIT};
use super::params::{DUPE, HERO, LUCK, MC, ROLE, XL};
use crate::Game;
use crate::link::Link;
use crate::param::{
    Amount, Choice, Choose, Counted, Fault, Kind, Many, Number, One, Param, Syntax, choose_variants,
};
use enumset::{EnumSet, EnumSetType};
use zapwise_rules::nethack::equipment::{Equipment, Loadout, Strength, Strike, WeaponSkill, Wielder};
use zapwise_rules::nethack::{Property, Role};

pub const ENCHANTMENT: Number = Number { min: -20, max: 20 };

pub const EQUIPMENT: Param<Counted<&Equipment>> = Param::new(
    "equipment",
    "Worn and wielded",
    Counted {
        names: One(<&Equipment as Choose>::all),
        amount: Amount { label: "Enchantment", range: ENCHANTMENT, usual: None },
    },
)
.character()
.help("It sets your armour for casting, magic cancellation, resistances and the weapon's figures.");
pub const STRENGTH: Param<StrengthSyntax> = Param::new("strength", "Strength", StrengthSyntax)
    .character()
    .help("As the game shows it: 16, or 18/50.");
pub const WEAPON_SKILL: Param<One<WeaponSkill>> =
    Param::one("weapon-skill", "Skill with your weapon").character().blank("basic");

choose_variants!(WeaponSkill);

impl Choose for &'static Equipment {
    fn all(game: Game) -> Vec<Self> {
        game.nethack().into_iter().flat_map(Equipment::all).collect()
    }

    fn choice(self) -> Choice {
        Choice { name: Some(self.name), has_amount: self.counts_enchantment(), ..Choice::new(self.slug) }
    }
}

/// `16`, `18/50` or `18/**`.
#[derive(Clone, Copy, Debug)]
pub struct StrengthSyntax;

impl Syntax for StrengthSyntax {
    type Value = Strength;

    fn parse(&self, text: &str, _: Game) -> Result<Strength, Fault> {
        match text.strip_prefix("18/") {
            Some("**") => Ok(Strength::eighteen(100)),
            Some(hundredths) => Ok(Strength::eighteen(Number { min: 0, max: 100 }.read(hundredths)?)),
            None => Ok(Strength::whole(Number { min: 3, max: 25 }.read(text)?)),
        }
    }

    fn print(&self, strength: &Strength) -> String {
        strength.to_string()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Text
    }
}

/// What a character wears and wields. `None` outside NetHack.
pub fn loadout(sheet: &Link) -> Option<Loadout> {
    let version = sheet.game.nethack()?;
    let listed = sheet.get_value(&EQUIPMENT).unwrap_or_default();
    Some(Loadout {
        version,
        items: listed.into_iter().map(|(thing, plus)| (thing, plus.unwrap_or(0))).collect(),
    })
}

pub fn wielder(sheet: &Link) -> Wielder {
    Wielder {
        role: sheet.get_value(&ROLE),
        xl: sheet.get_value(&XL).unwrap_or(1),
        strength: sheet.get_value(&STRENGTH),
        dex: sheet.get_value(&DEX),
        luck: sheet.get_value(&LUCK),
        skill: sheet.get_value(&WEAPON_SKILL),
    }
}

/// A character that was `before`, with all that follows from its equipment brought up to date. An
/// input that was set by hand stays until what it follows from changes.
pub fn follow(before: &Link, mut sheet: Link) -> Link {
    let (Some(old), Some(new)) = (loadout(before), loadout(&sheet)) else { return sheet };
    let old_properties = properties(&old, before);
    let new_properties = properties(&new, &sheet);
    change_list(&mut sheet, &HERO, old_properties - new_properties, new_properties - old_properties);
    change_list(&mut sheet, &WEARING, old.armour() - new.armour(), new.armour() - old.armour());
    change(&mut sheet, &MC, [&old, &new].map(|loadout| Some(loadout.magic_cancellation())));
    let staff = |loadout: &Loadout| {
        loadout.weapon().filter(|(weapon, _)| weapon.is_quarterstaff()).map(|_| Quarterstaff)
    };
    change(&mut sheet, &WIELDING, [&old, &new].map(staff));
    change(&mut sheet, &DUPE, [&old, &new].map(|loadout| loadout.is_dupe().then_some(true)));
    // A paste writes down that a Tourist is cheated, and that ends with a level.
    let is_novice = |link: &Link| link.get_value(&ROLE).is_some_and(|role| role.is_dupe(wielder(link).xl));
    if is_novice(before) && !is_novice(&sheet) && !new.is_dupe() {
        sheet.remove(DUPE.name);
    }

    let strikes = [old.strike(&wielder(before)), new.strike(&wielder(&sheet))];
    let each = |figure: fn(Strike) -> i32, range: Number| {
        strikes.map(|strike| strike.map(|strike| figure(strike).clamp(range.min, range.max)))
    };
    change(&mut sheet, &MELEE, strikes.map(|strike| Some(strike?.small)));
    change(
        &mut sheet,
        &MELEE_LARGE,
        strikes.map(|strike| strike.filter(|it| it.large != it.small).map(|it| it.large)),
    );
    change(&mut sheet, &DAMAGE_BONUS, each(|strike| strike.damage, DAMAGE_BONUS.syntax));
    // Most of it is the level, so it waits for that.
    let [old_to_hit, new_to_hit] = each(|strike| strike.to_hit, TO_HIT.syntax);
    let to_hit = [before.get(XL.name).and(old_to_hit), sheet.get(XL.name).and(new_to_hit)];
    change(&mut sheet, &TO_HIT, to_hit);
    sheet
}

/// What equipment gives a character. The Magic Mirror gives anyone but a Knight only magic resistance.
pub fn properties(loadout: &Loadout, sheet: &Link) -> EnumSet<Property> {
    let is_knight = sheet.get_value(&ROLE) == Some(Role::Knight);
    let with_mirror = |property| match property {
        Property::MagicMirror if is_knight => Property::MagicMirror | Property::MagicResistance,
        Property::MagicMirror => Property::MagicResistance.into(),
        other => EnumSet::only(other),
    };
    loadout.properties().iter().flat_map(with_mirror).collect()
}

fn change<S: Syntax>(sheet: &mut Link, param: &Param<S>, [old, new]: [Option<S::Value>; 2]) {
    if old != new && param.exists_in(sheet.game) {
        sheet.set(param.name, &new.map(|value| param.syntax.print(&value)).unwrap_or_default());
    }
}

/// Takes some items off a list, and puts others on it.
pub fn change_list<T: Choose + EnumSetType>(
    sheet: &mut Link,
    param: &Param<Many<T>>,
    lost: EnumSet<T>,
    gained: EnumSet<T>,
) {
    if lost.is_empty() && gained.is_empty() {
        return;
    }
    let listed: EnumSet<T> = sheet.get_value(param).into_iter().flatten().collect();
    let items = T::all(sheet.game).into_iter().filter(|&item| ((listed - lost) | gained).contains(item));
    sheet.set(param.name, &param.syntax.print(&items.collect()));
}
