//! The link.

use crate::answer::markup;
use crate::link::Reader;
use crate::nethack::caster::{DEX, ENERGY, INT, SKILL, WEARING, WIELDING, WIS};
use crate::nethack::combat::input::{EncounterInput, FighterInput, matters};
use crate::nethack::fight::input::HeroInput;
use crate::nethack::fight::params::{MONSTER, MONSTER_HAS, WAND, WeaponName, ZAPS};
use crate::nethack::fight::read;
use crate::nethack::melee::MELEE;
use crate::nethack::params::{HERO, ROLE};
use crate::param::{Amount, Choose, Counted, Fault, One, Param, Target};
use crate::text::format;
use zapwise_rules::nethack::combat::MOST_TACTICS;
use zapwise_rules::nethack::dice::DieRoll;
use zapwise_rules::nethack::{Species, Wand};

const THEN: Param<Counted<Wand>> = Param::new(
    "then",
    "Then zap",
    Counted {
        names: One(<Wand as Choose>::all),
        amount: Amount { label: "Zaps", range: ZAPS.syntax, usual: Some(1) },
    },
)
.help("When the first is empty or has done its job.");

#[derive(Clone, Debug)]
pub struct Input {
    pub setting: EncounterInput,
    /// Each wand or spell, with its charges or casts.
    pub zaps: Vec<(WeaponName, i32)>,
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let weapon = read::weapon(link);
    let opponent = link.required(&MONSTER);
    let mut duel = read::duel(link);
    let count = link.or(&ZAPS, 1);
    let then = link.or_default(&THEN);
    let mut hero = read::defender(link);
    let fighter = FighterInput::read(link);
    read::casting(link, &mut hero);
    read::belongings(link, &mut hero);
    let gear = read::monster_details(link, &MONSTER_HAS, &mut duel);

    let casts = matches!(weapon, Some(WeaponName::Spell(_)));
    link.show_if(weapon.is_some(), &[&ZAPS]);
    link.show_if(casts, &[&ENERGY, &INT, &DEX, &SKILL, &ROLE]);
    link.show_if(casts && hero.role.is_some(), &[&WIS, &WEARING, &WIELDING]);
    link.show_choices_if(&HERO, matters);
    if then.len() >= MOST_TACTICS {
        link.refuse(Fault::invalid(format!("give {} more wands at most", MOST_TACTICS - 1)).about(THEN.name));
    }
    let later = then.into_iter().map(|(wand, zaps)| (WeaponName::Wand(wand), zaps.unwrap_or(1)));
    let zaps: Vec<_> = weapon.map(|weapon| (weapon, count)).into_iter().chain(later).collect();
    if zaps.is_empty() && fighter.melee.is_none() {
        let fault = Fault::invalid("give a wand, a spell or your weapon's dice")
            .about(WAND.name)
            .offer("striking", Target::here().set(&WAND, &Wand::Striking))
            .offer("a long sword", Target::here().set(&MELEE, &DieRoll::new(1, 8).into()));
        link.refuse_last(fault);
    }
    let setting =
        EncounterInput { version: link.game().nethack()?, hero, fighter, opponent: opponent?, duel, gear };
    Some(Input { setting, zaps })
}

impl AsMut<HeroInput> for Input {
    fn as_mut(&mut self) -> &mut HeroInput {
        &mut self.setting.hero
    }
}

impl Input {
    pub fn species(&self) -> &'static Species {
        self.setting.opponent.species()
    }

    /// The name of a wand or spell, in its colour.
    pub fn name(&self, weapon: WeaponName) -> String {
        markup::tinted(self.setting.hero.weapon(weapon), weapon.element())
    }

    /// "striking and melee".
    pub fn means(&self) -> String {
        let names = self.zaps.iter().map(|&(weapon, _)| self.setting.hero.weapon(weapon).to_string());
        format::list(names.chain(self.setting.fighter.melee.map(|_| "melee".into())), "and")
    }

    /// "3 zaps of striking, then melee".
    pub fn plan(&self) -> String {
        let zaps = self.zaps.iter().map(|&(weapon, count)| {
            let verb = if matches!(weapon, WeaponName::Spell(_)) { "cast" } else { "zap" };
            format!("{} of {}", format::plural(count, verb), self.name(weapon))
        });
        zaps.chain(self.setting.fighter.melee.map(|_| "melee".into())).collect::<Vec<_>>().join(", then ")
    }
}
