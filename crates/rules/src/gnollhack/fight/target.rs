//! What the monster has against one attack.

use super::Duel;
use crate::gnollhack::{Armour, Effect, Element, Power, Save, Trait, ray_hits};
use itertools::{Itertools, iproduct};
use zapwise_odds::Chance;

/// What a blessed wand takes from the monster's saving throw.
const BLESSING: i32 = 5;

/// One monster's defences. What cannot matter to the attack is left out, so that equals merge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defences {
    /// The chance that a passing ray hits it.
    pub hit_awake: Chance,
    pub hit_asleep: Chance,
    pub reflects: bool,
    /// Its shield and suit, each of which takes one disintegration ray.
    pub armour: usize,
    pub immune: bool,
    /// Its gear stops death, which matters to a holy word.
    pub resists_death: bool,
    pub saves: Chance,
    /// The chance that it halves the damage.
    pub halves: Chance,
}

/// The chance of each of a monster's defences against one attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DefenceOdds {
    /// A passing ray hits it while it is awake. Any other attack always does.
    pub hit: Chance,
    /// It makes its saving throw.
    pub saves: Chance,
    /// Its magic resistance halves the damage.
    pub halves: Chance,
    /// It has reflection, and that can send the attack back.
    pub reflects: Chance,
    /// It is immune, by its nature or its gear.
    pub immune: Chance,
    /// A shield or suit takes the attack, which must be a disintegration ray.
    pub shielded: Chance,
}

/// Sums the weights of equal values.
fn merged<T: PartialEq>(entries: impl Iterator<Item = (T, f64)>) -> Vec<(T, f64)> {
    let mut merged: Vec<(T, f64)> = Vec::new();
    for (value, weight) in entries.filter(|&(_, weight)| weight > 0.0) {
        match merged.iter_mut().find(|(known, _)| *known == value) {
            Some((_, total)) => *total += weight,
            None => merged.push((value, weight)),
        }
    }
    merged
}

fn either(chance: Chance) -> Vec<(bool, f64)> {
    merged([(false, chance.no), (true, chance.yes)].into_iter())
}

impl Duel {
    /// Each set of defences that the monster may have, with its chance.
    pub(super) fn defences(&self) -> Vec<(Defences, f64)> {
        let attack = self.attack;
        let species = self.monster.species;
        let gear = self.gear();
        let power = |power| gear.map_or(Chance::NEVER, |gear| gear.chance_of(power));
        let is_word = attack.effect == Effect::HolyWord;
        let immunity = power(Power::Immune(if is_word { Element::Death } else { attack.element }));
        let saves_by_mc = attack.save() == Some(Save::MagicCancellation);
        let mut cancellation =
            gear.filter(|_| saves_by_mc).into_iter().flat_map(|gear| gear.cancellation()).collect_vec();
        if cancellation.is_empty() {
            cancellation.push((species.mc, 1.0));
        }
        let bare = Armour { ac: species.ac as i8, reflection: false, shield: false, suit: false };
        let armour = match gear.filter(|_| attack.can_be_reflected()) {
            Some(gear) => merged(gear.armour().map(|(armour, weight)| (self.relevant(armour), weight))),
            None => vec![(bare, 1.0)],
        };
        let combinations = iproduct!(armour, cancellation, either(immunity), either(power(Power::Antimagic)));
        merged(combinations.map(|((armour, a), (mc, b), (gear_immune, c), (antimagic, d))| {
            let ac = self.monster.ac.unwrap_or(armour.ac.into());
            let hit = |ac| match attack.is_ray() {
                true => ray_hits(ac, attack.aim(self.hero.skill) + self.hero.accuracy, self.hero.dexterity),
                false => Chance::ALWAYS,
            };
            let mr = if antimagic { 100 } else { species.mr };
            let reflects = species.is(Trait::Reflects) || self.monster.reflects || armour.reflection;
            let defences = Defences {
                hit_awake: hit(ac),
                hit_asleep: hit(ac + species.dodge),
                reflects: reflects && attack.can_be_reflected(),
                armour: usize::from(armour.shield) + usize::from(armour.suit),
                immune: attack.spares(species) || (gear_immune && !is_word),
                resists_death: gear_immune && is_word,
                saves: self.save_chance(mc, mr),
                halves: if attack.can_be_halved() { Chance::of(mr, 100) } else { Chance::NEVER },
            };
            (defences, a * b * c * d)
        }))
    }

    /// Armour without the pieces that matter only to disintegration, unless the attack is that.
    fn relevant(&self, armour: Armour) -> Armour {
        match self.attack.element {
            Element::Disintegration => armour,
            _ => Armour { shield: false, suit: false, ..armour },
        }
    }

    /// `mhitu.c:check_ability_resistance_success`, `check_magic_cancellation_success`.
    fn save_chance(&self, mc: i32, mr: i32) -> Chance {
        let species = self.monster.species;
        let adjustment =
            self.attack.save_adjustment(self.hero.skill) - if self.blessed { BLESSING } else { 0 };
        let by_attribute = |score: i32| 5 * (score + adjustment) - 30;
        let percent = match self.attack.save() {
            None => 0,
            Some(Save::Wisdom) => species.wisdom.map_or(0, by_attribute),
            Some(Save::Constitution) => by_attribute(species.constitution),
            Some(Save::MagicResistance) => mr,
            Some(Save::MagicCancellation) => match mc + adjustment {
                mc @ ..=5 => 10 * mc,
                mc @ 6..=11 => 25 + 5 * mc,
                mc @ 12..=16 => 58 + 2 * mc,
                mc @ 17.. => (74 + mc).min(99),
            },
        };
        Chance::of(percent, 100)
    }

    /// The monster's defences against the attack, over all the gear that it may have.
    pub fn defence_odds(&self) -> DefenceOdds {
        let defences = self.defences();
        let over_gear = |chance: fn(&Defences) -> Chance| {
            let mixed = Chance::mix(defences.iter().map(|(defences, weight)| (*weight, chance(defences))));
            // The weights' rounding must not leave a certainty short of 1.
            Chance::weigh(mixed.yes, mixed.no)
        };
        DefenceOdds {
            hit: over_gear(|defences| defences.hit_awake),
            saves: over_gear(|defences| defences.saves),
            halves: over_gear(|defences| defences.halves),
            reflects: over_gear(|defences| Chance::of(defences.reflects.into(), 1)),
            immune: over_gear(|defences| Chance::of(defences.immune.into(), 1)),
            shielded: over_gear(|defences| Chance::of(defences.armour as i32, 1)),
        }
    }
}
