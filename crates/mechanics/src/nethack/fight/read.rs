//! The runs of parameters that several fight tools read, each in its canonical order.

use super::board::{CORRIDOR, MONSTERS, SPEC};
use super::input::{DuelInput, HeroInput};
use super::params::{
    AC, DAMAGE_TAKEN, DISTANCE, Extra, GEAR, Gear, HP, LEVEL, MONSTER_HAS, MR, SPELL, SURVIVED, WALL,
    WALL_BEHIND, WAND, WeaponName,
};
use crate::board::{Board, Populated};
use crate::link::Reader;
use crate::nethack::caster::{self, DEX, INT, SKILL, WIS};
use crate::nethack::pack::{self, PACK};
use crate::nethack::params::{self, DEPTH, HERO, HERO_AC, ROLE, USUAL_AC, USUAL_ATTRIBUTE, XL};
use crate::param::{Fault, Many, Number, One, Param, Target};
use zapwise_rules::nethack::casting::Armour;
use zapwise_rules::nethack::{AttackSpell, Form, Property, Species, Wand, Zap};

const FOLDED_AC: Param<Number> = HERO_AC.advanced();
const WEARING: Param<Many<Armour>> = caster::WEARING.advanced();
const WIELDING: Param<One<caster::Quarterstaff>> = caster::WIELDING.advanced();

pub fn weapon(link: &mut Reader<'_>) -> Option<WeaponName> {
    let wand = link.optional(&WAND).map(WeaponName::Wand);
    link.optional(&SPELL).map(WeaponName::Spell).or(wand)
}

/// Refuses a link with neither wand nor spell. Call it last, so that other faults come first.
pub fn require_weapon(link: &mut Reader<'_>, weapon: Option<WeaponName>) -> Option<WeaponName> {
    if weapon.is_none() {
        let fault = Fault::invalid("give a wand or a spell").about(WAND.name);
        link.refuse_last(fault.offer("fire", Target::here().set(&WAND, &Wand::Fire)));
    }
    weapon
}

/// From `level` to `wall-behind`.
pub fn duel(link: &mut Reader<'_>) -> DuelInput {
    DuelInput {
        level: link.optional(&LEVEL),
        hp: link.optional(&HP),
        distance: link.or(&DISTANCE, 1),
        wall: link.optional(&WALL),
        wall_behind: link.optional(&WALL_BEHIND),
        ..DuelInput::default()
    }
}

/// From `monster-has`, as the tool declares it in `extras`, to `survived`.
pub fn monster_details(
    link: &mut Reader<'_>,
    extras: &'static Param<Many<Extra>>,
    duel: &mut DuelInput,
) -> Gear {
    duel.extras = link.or_default(extras).into_iter().collect();
    duel.ac = link.optional(&AC);
    duel.mr = link.optional(&MR);
    let gear = link.or_default(&GEAR);
    duel.damage_taken = link.or(&DAMAGE_TAKEN, 0);
    duel.survived =
        link.or_default(&SURVIVED).into_iter().map(|(name, zaps)| (name, zaps.unwrap_or(1))).collect();
    gear
}

/// `monsters` and `corridor`, for a board that has just been read.
pub fn room(link: &mut Reader<'_>, board: Option<&Board>) -> Option<Populated<&'static Species>> {
    let entries = link.or_default(&MONSTERS);
    let corridor = link.or_default(&CORRIDOR);
    SPEC.populate(board?, &entries, &corridor).map_err(|fault| link.refuse_last(fault)).ok()
}

/// From `depth` to `hero-ac`, which is folded away.
pub fn hero(link: &mut Reader<'_>) -> HeroInput {
    hero_with(link, &FOLDED_AC)
}

/// The same with `hero-ac` in view, for a hero who takes blows.
pub fn defender(link: &mut Reader<'_>) -> HeroInput {
    hero_with(link, &HERO_AC)
}

fn hero_with(link: &mut Reader<'_>, ac: &'static Param<Number>) -> HeroInput {
    let hero = HeroInput::new(params::depth(link), params::xl(link), params::hero_hp(link));
    HeroInput { ac: link.decisive(ac, USUAL_AC), ..hero }
}

/// `hero` and `pack`.
pub fn belongings(link: &mut Reader<'_>, hero: &mut HeroInput) {
    hero.properties = params::properties(link);
    hero.pack = pack::read(link);
}

/// From `int` to `wielding`.
pub fn casting(link: &mut Reader<'_>, hero: &mut HeroInput) {
    hero.caster.int = caster::int(link);
    hero.dex = link.decisive(&DEX, USUAL_ATTRIBUTE);
    hero.caster.skill = caster::skill(link);
    hero.role = link.optional(&ROLE);
    hero.caster.wis = caster::wis(link);
    hero.caster.wearing = link.or_default(&WEARING).into_iter().collect();
    hero.caster.quarterstaff = link.optional(&WIELDING).is_some();
}

/// Hides the hero's inputs that cannot matter to a zap, with or without gas `spores` about.
pub fn show_hero_inputs(link: &mut Reader<'_>, zap: &Zap, hero: &HeroInput, spores: bool) {
    link.show_if(zap.is_spell(), &[&INT, &DEX, &SKILL, &ROLE]);
    link.show_if(zap.is_spell() && hero.role.is_some(), &[&WIS, &WEARING, &WIELDING]);
    link.show_if(!zap.destroys().is_empty(), &[&PACK]);
    link.show_choices_if(&HERO, |property| match property {
        Property::Reflection => zap.form() == Form::Ray,
        Property::HalfSpellDamage => zap.form() == Form::Ray && zap.can_be_halved() && !zap.is(Wand::Death),
        Property::MagicMirror => zap.is_spell() || zap.is(Wand::Striking) || zap.is(Wand::UndeadTurning),
        Property::HalfPhysicalDamage => spores,
        Property::Stunned | Property::Confused | Property::OnElbereth => zap.form() != Form::Idle,
        Property::OnDrawbridge => zap.is(Wand::Striking),
        property if pack::guards(property, zap.damage_type()) => true,
        property => zap.resisted_by() == Some(property) && zap.form() != Form::Beam,
    });
}

/// Hides a duel's inputs that cannot matter to a zap.
pub fn show_duel_inputs(link: &mut Reader<'_>, zap: &Zap, duel: &DuelInput, spores: bool) {
    link.show_if(duel.level.is_none(), &[&DEPTH]);
    link.show_if(duel.level.is_none() || zap.is_spell() || spores, &[&XL]);
    link.show_if(flies(zap), &[&WALL, &WALL_BEHIND]);
    link.show_choices_if(&MONSTER_HAS, |extra| match extra {
        Extra::Reflection => zap.form() == Form::Ray,
        Extra::MagicResistance => zap.is_magic(),
        Extra::FireResistance | Extra::ColdResistance => zap.is(Wand::Fire) || zap.is(Wand::Cold),
        Extra::ShockResistance => zap.is(Wand::Lightning),
        Extra::SleepResistance => zap.is(Wand::Sleep),
        Extra::Undead => zap.is(Wand::UndeadTurning) || zap.weapon.spell() == Some(AttackSpell::DrainLife),
        Extra::Nonliving => zap.is(Wand::Death),
        Extra::Blind => false,
    });
}

/// Whether walls matter to it.
pub fn flies(zap: &Zap) -> bool {
    matches!(zap.form(), Form::Ray | Form::Ball)
}
