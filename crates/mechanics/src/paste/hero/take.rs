//! Takes what a text says of the hero into a character.

use super::HeroFacts;
use super::pack::Belongings;
use crate::link::Link;
use crate::nethack::caster::{SKILLS, SPELLS, WEARING};
use crate::nethack::equipment::{self, STRENGTH, WEAPON_SKILL, change_list};
use crate::nethack::params::{DUPE, HERO, MC, RACE, ROLE, XL};
use crate::nethack::skills::{Training, skill_in};
use crate::param::{Param, Syntax};
use crate::paste::interview::Interview;
use crate::paste::listing::Inventory;
use enumset::{EnumSet, enum_set};
use strum::VariantArray;
use zapwise_rules::nethack::equipment::Loadout;
use zapwise_rules::nethack::{Property, School, Skill, Spell};

/// What a hero in their own form has only from equipment.
const NEVER_INNATE: EnumSet<Property> = enum_set!(
    Property::Reflection | Property::MagicResistance | Property::FreeAction | Property::DragonArmour
);

/// The character afterwards, canonical.
pub fn take(
    facts: &HeroFacts,
    inventories: &[Inventory<'_>],
    before: &Link,
    interview: &mut Interview<'_>,
) -> Link {
    let old = equipment::loadout(before).expect("it is NetHack's character");
    let mut belongings = Belongings::of(before, old.version);
    for inventory in inventories {
        belongings.take(inventory);
    }
    let mut sheet = belongings.add_to(before.clone());
    let new = equipment::loadout(&sheet).expect("it is NetHack's character");
    set(&mut sheet, &ROLE, facts.role);
    set(&mut sheet, &RACE, facts.race);
    set(&mut sheet, &STRENGTH, facts.strength);
    take_numbers(facts, &mut sheet, interview);
    take_spells(facts, &mut sheet);
    take_weapon_skill(facts, [&old, &new], &mut sheet, interview);

    let mut sheet = equipment::follow(before, sheet);
    if belongings.has_all_armour {
        change_list(&mut sheet, &WEARING, EnumSet::all(), new.armour());
        set(&mut sheet, &MC, Some(new.magic_cancellation()));
    }
    let given = equipment::properties(&new, &sheet);
    let disproved = if belongings.is_all_known && !facts.polymorphed { NEVER_INNATE } else { EnumSet::new() };
    change_list(&mut sheet, &HERO, disproved, if inventories.is_empty() { EnumSet::new() } else { given });
    // What the game says outranks what is worked out.
    change_list(&mut sheet, &HERO, facts.lacks, facts.has);
    set(&mut sheet, &MC, facts.numbers.get(MC.name).and_then(|&(_, mc)| mc));
    if let (Some(role), Some(xl)) = (facts.role, sheet.get_value(&XL)) {
        set(&mut sheet, &DUPE, role.is_dupe(xl).then_some(true));
    }
    for state in &facts.uncounted {
        interview.note(format!("You are {state}, which no odds count."));
    }
    if facts.polymorphed {
        interview
            .note("You are polymorphed: the hit points are your form's, and its powers are not counted.");
    }
    sheet.canonical()
}

fn set<S: Syntax>(sheet: &mut Link, param: &Param<S>, value: Option<S::Value>) {
    if let Some(value) = value {
        sheet.set(param.name, &param.syntax.print(&value));
    }
}

fn take_numbers(facts: &HeroFacts, sheet: &mut Link, interview: &mut Interview<'_>) {
    for &(param, number) in facts.numbers.values() {
        match number.map(|number| param.syntax.read(&number.to_string())) {
            Some(Ok(number)) => set(sheet, param, Some(number)),
            Some(Err(fault)) => interview.note(format!("{} was not taken: {}.", param.label, fault.problem)),
            None => sheet.remove(param.name),
        }
    }
}

fn take_spells(facts: &HeroFacts, sheet: &mut Link) {
    if !facts.spells.is_empty() {
        let kept = sheet.get_value(&SPELLS).filter(|_| !facts.has_all_spells).unwrap_or_default();
        let is_known =
            |spell: &Spell| facts.spells.get(spell).copied().unwrap_or_else(|| kept.contains(spell));
        set(sheet, &SPELLS, Some(SPELLS.syntax.0(sheet.game).into_iter().filter(is_known).collect()));
    }
    if !facts.skills.is_empty() {
        let all = [sheet.get_value(&SKILLS).unwrap_or_default(), facts.skills.clone()].concat();
        let latest =
            School::VARIANTS.iter().map(|&school| Training { school, skill: skill_in(&all, school) });
        set(sheet, &SKILLS, Some(latest.filter(|training| training.skill > Skill::Unskilled).collect()));
    }
}

fn take_weapon_skill(
    facts: &HeroFacts,
    loadouts: [&Loadout; 2],
    sheet: &mut Link,
    interview: &mut Interview<'_>,
) {
    let [old, new] = loadouts.map(|loadout| loadout.weapon().map(|(weapon, _)| weapon));
    let Some(weapon) = new else {
        if !facts.weapon_skills.is_empty() && !facts.skills.is_empty() {
            interview.note("Weapon skills are taken once your inventory shows what you wield.");
        }
        return;
    };
    let is_another_kind = old.is_some_and(|old| old.skill() != weapon.skill());
    if is_another_kind {
        sheet.remove(WEAPON_SKILL.name);
    }
    let Some(name) = weapon.skill() else { return };
    set(sheet, &WEAPON_SKILL, facts.weapon_skills.get(name).copied());
    if old != new && sheet.get(WEAPON_SKILL.name).is_none() {
        let usual = equipment::wielder(sheet).usual_skill(weapon);
        interview.note(format!("Your skill in {name} is taken to be {usual}. Paste #enhance to correct it."));
    }
}
