//! A fight in which time passes, as a link describes it.

use crate::answer::{Error, Work};
use crate::link::Reader;
use crate::nethack::caster::ENERGY;
use crate::nethack::fight::input::{DuelInput, HeroInput};
use crate::nethack::fight::params::{Gear, Opponent, WeaponName};
use crate::nethack::melee::{DAMAGE_BONUS, MELEE, MELEE_LARGE, TO_HIT};
use crate::nethack::params::{CON, MAX_HP, MC, TURN, USUAL_ATTRIBUTE};
use crate::param::{Decisive, Number, One, Param, choose_variants};
use zapwise_rules::budget;
use zapwise_rules::nethack::combat::{Carries, Combat, Encounter, Fighter, Finish, Melee, Plan, Tactic};
use zapwise_rules::nethack::dice::WeaponDice;
use zapwise_rules::nethack::equipment::MARTIAL_ARTS;
use zapwise_rules::nethack::{Hero, Manner, Property, Role, Species, Version, Wand};

/// The far end of a plausible AC, whose near end is the default.
pub const BEST_AC: i32 = -15;

pub const CARRIES: Param<One<Carries>> = Param::one("carries", "Its wands and potions")
    .shared()
    .advanced()
    .help("The usual is what the game makes it with.")
    .describes(&["monster"]);
const FOLDED_CON: Param<Number> = CON.advanced();
const FOLDED_TO_HIT: Param<Number> = TO_HIT.advanced();

choose_variants!(Carries);

/// The hero's inputs that matter only once time passes, and the monster's items.
#[derive(Clone, Copy, Debug)]
pub struct FighterInput {
    pub melee: Option<WeaponDice>,
    pub melee_large: Option<WeaponDice>,
    pub damage_bonus: i32,
    pub to_hit: Option<i32>,
    pub max_hp: Option<i32>,
    pub mc: i32,
    pub con: i32,
    pub energy: Decisive<i32>,
    pub turn: i32,
    pub carries: Carries,
}

impl Default for FighterInput {
    fn default() -> Self {
        Self {
            melee: None,
            melee_large: None,
            damage_bonus: 0,
            to_hit: None,
            max_hp: None,
            mc: 0,
            con: USUAL_ATTRIBUTE,
            energy: Decisive::Assumed(Fighter::AMPLE_ENERGY),
            turn: 1,
            carries: Carries::default(),
        }
    }
}

impl FighterInput {
    /// From `melee` to `carries`.
    pub fn read(link: &mut Reader<'_>) -> Self {
        let usual = Self::default();
        let input = Self {
            melee: link.optional(&MELEE),
            melee_large: link.optional(&MELEE_LARGE),
            damage_bonus: link.or(&DAMAGE_BONUS, usual.damage_bonus),
            to_hit: link.optional(&FOLDED_TO_HIT),
            max_hp: link.optional(&MAX_HP),
            mc: link.or(&MC, usual.mc),
            con: link.or(&FOLDED_CON, usual.con),
            energy: link.decisive(&ENERGY, Fighter::AMPLE_ENERGY),
            turn: link.or(&TURN, usual.turn),
            carries: link.or_default(&CARRIES),
        };
        link.show_if(input.melee.is_some(), &[&MELEE_LARGE, &DAMAGE_BONUS, &TO_HIT]);
        input
    }

    /// A hero's blow at a species; bare-handed, if the link gives no weapon.
    pub fn blow(&self, hero: &HeroInput, species: &Species, version: Version) -> Melee {
        let bare = Melee::bare_handed(hero.xl().value());
        let usual = self.melee.unwrap_or(bare.dice);
        // A dagger has the same die, but another against large monsters.
        let is_martial_arts = usual == MARTIAL_ARTS.into()
            && self.melee_large.is_none()
            && hero.role.is_some_and(Role::knows_martial_arts);
        let against_large =
            self.melee.and(self.melee_large).filter(|_| species.manners(version).contains(Manner::Large));
        Melee {
            dice: against_large.unwrap_or(usual),
            damage_bonus: self.damage_bonus,
            to_hit: self.to_hit.unwrap_or(bare.to_hit) - hero.properties.burden_to_hit(),
            armed: usual != bare.dice && !is_martial_arts,
        }
    }
}

/// Whether a fight's form offers a property.
pub fn matters(property: Property) -> bool {
    use Property::*;
    matches!(
        property,
        Fast | VeryFast
            | Burdened
            | Stressed
            | Strained
            | Reflection
            | MagicResistance
            | FireResistance
            | ColdResistance
            | ShockResistance
            | SleepResistance
            | PoisonResistance
            | AcidResistance
            | FreeAction
            | Gloves
            | HalfSpellDamage
            | HalfPhysicalDamage
            | MagicMirror
            | Blind
            | Stunned
            | Confused
            | Held
    )
}

/// The hero and one monster, before any plan.
#[derive(Clone, Debug)]
pub struct EncounterInput {
    pub version: Version,
    pub hero: HeroInput,
    pub fighter: FighterInput,
    pub opponent: Opponent,
    pub duel: DuelInput,
    pub gear: Gear,
}

impl EncounterInput {
    /// With the defaults for what was left out.
    pub fn encounter(&self) -> Encounter {
        let FighterInput { max_hp, mc, con, energy, turn, carries, .. } = self.fighter;
        let hero = Hero { max_hp, con, ..self.hero.hero() };
        let fighter = Fighter { hero, mc, dex: self.hero.dex.value(), energy: energy.value(), turn };
        let nothing = self.hero.zap(self.version, WeaponName::Wand(Wand::Nothing));
        Encounter::of(fighter, self.duel.duel(nothing, self.opponent, &self.hero, self.gear)).carries(carries)
    }

    /// Sets a fight up, counting the work that this takes.
    pub fn combat(&self, plan: Plan, work: &mut Work) -> Result<Combat, Error> {
        work.spend(budget::COMBAT_SET_UP * (1 + self.duel.earlier_zaps()))?;
        Ok(self.encounter().combat(plan)?)
    }

    /// The hero's blow, if the link gives a weapon.
    pub fn melee(&self) -> Option<Melee> {
        self.fighter.melee.is_some().then(|| self.blow())
    }

    /// The hero's blow; bare-handed, if the link gives no weapon.
    pub fn blow(&self) -> Melee {
        self.fighter.blow(&self.hero, self.opponent.species(), self.version)
    }

    /// Each wand or spell so many times, and then melee to the end if the link gives a weapon.
    pub fn plan(&self, zaps: &[(WeaponName, i32)]) -> Plan {
        Plan {
            tactics: zaps
                .iter()
                .map(|&(name, zaps)| Tactic::zap(self.hero.fallible(self.version, name), zaps as u32))
                .collect(),
            finish: self.melee().map_or(Finish::Stop, Finish::Melee),
        }
    }
}
