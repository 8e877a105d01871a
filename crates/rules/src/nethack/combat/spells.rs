//! A monster's spells (`mcastu.c`).

use super::omission::Omission;
use super::rolls::{Harm, dice_plus};
use super::round::Round;
use super::setup::Combat;
use crate::nethack::dice::DieRoll;
use crate::nethack::effect::Status;
use crate::nethack::{Attack, AttackKind, DamageType, Deed, Message, Property, Version};

/// Within so many squares it may cast on itself as it comes.
const CASTS_WITHIN: i32 = 7;
const CURE: DieRoll = DieRoll::new(3, 6);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Magic {
    /// A psi bolt, or open wounds.
    Bolt,
    Cure,
    Haste,
    Disappear,
    /// One that is left out, and is cast at the hero.
    Curse,
    /// One that is left out, and needs no target: summoning, aggravation, insects.
    Call,
}

impl Magic {
    /// The spell for a number below the caster's level (`choose_magic_spell`, `choose_clerical_spell`).
    fn of(attack: Attack, number: i32) -> Self {
        match (attack.damage == DamageType::ClericalSpell, number) {
            (_, 0) => Self::Bolt,
            (_, 1) => Self::Cure,
            (false, 2) => Self::Haste,
            (false, 4 | 5) => Self::Disappear,
            (false, 13..20) | (true, 8) => Self::Call,
            _ => Self::Curse,
        }
    }

    fn is_directed(self) -> bool {
        matches!(self, Self::Bolt | Self::Curse)
    }
}

fn is_spellcasting(attack: &Attack) -> bool {
    attack.kind == AttackKind::Cast
        && matches!(attack.damage, DamageType::MagicSpell | DamageType::ClericalSpell)
}

impl Combat {
    pub(super) fn casts_omitted_spells(&self) -> bool {
        let knows_one = |attack| {
            (0..self.monster().level)
                .any(|number| matches!(Magic::of(attack, number), Magic::Curse | Magic::Call))
        };
        self.monster().species.active_attacks().filter(is_spellcasting).any(knows_one)
    }
}

impl Round<'_> {
    fn can_cast(&self) -> bool {
        !self.is(Status::Cancelled) && self.state.timers.rest.is_none() && self.level() > 0
    }

    /// As one of its attacks. Returns whether a spell comes of it.
    pub fn cast_at_hero(&mut self, attack: Attack) -> bool {
        if !self.can_cast() {
            return false;
        }
        if !is_spellcasting(&attack) {
            self.expose([Omission::Spells]);
            return false;
        }
        let useful = self.useful_spells(attack);
        let spells: Vec<Magic> = useful.into_iter().flatten().collect();
        let magic = self.choose(&spells);
        self.cast_magic(attack, magic)
    }

    /// Before a step, if the spell that it draws needs no target. Returns whether one comes of it.
    pub fn cast_on_itself(&mut self) -> bool {
        let casting = self.combat.monster().species.active_attacks().find(is_spellcasting);
        let Some(attack) = casting.filter(|_| self.can_cast() && self.distance() <= CASTS_WITHIN) else {
            return false;
        };
        let drawn: Vec<Magic> =
            self.useful_spells(attack).into_iter().map(|magic| magic.unwrap_or(Magic::Bolt)).collect();
        let magic = self.choose(&drawn);
        !magic.is_directed() && self.cast_magic(attack, magic)
    }

    /// For each number that it can draw, its spell; `None` if that would be useless. In 5.0.0 the
    /// next spell down is cast instead.
    fn useful_spells(&mut self, attack: Attack) -> Vec<Option<Magic>> {
        let is_hurt = self.level() > 1 && self.monster_is_below(|max| max);
        let useful = |number| {
            Some(Magic::of(attack, number)).filter(|magic| match magic {
                Magic::Cure => is_hurt,
                Magic::Haste => !self.is(Status::Hasted),
                Magic::Disappear => !self.is(Status::Invisible),
                Magic::Bolt | Magic::Curse | Magic::Call => true,
            })
        };
        let drawn = |number| match self.version() {
            Version::V343 | Version::V367 => useful(number),
            Version::V500 => (0..=number).rev().find_map(useful),
        };
        (0..self.level()).map(drawn).collect()
    }

    /// One of some spells, evenly, with one branch for those that are alike.
    fn choose(&mut self, spells: &[Magic]) -> Magic {
        let alike = |magic: &Magic| spells.iter().filter(|other| *other == magic).count() as f64;
        let is_first = |place: usize| !spells[..place].contains(&spells[place]);
        let weights: Vec<f64> = (0..spells.len())
            .map(|place| if is_first(place) { alike(&spells[place]) } else { 0.0 })
            .collect();
        spells[self.dice.pick(&weights)]
    }

    /// Returns whether it does not fumble.
    fn cast_magic(&mut self, attack: Attack, magic: Magic) -> bool {
        let level = self.level();
        self.state.timers.rest = Some(self.combat.rolls.timer(dice_plus(0, 0, (10 - level).max(2))));
        if self.dice.chance(2, level) {
            self.say(Deed::AirCrackles);
            return false;
        }
        self.say(if magic.is_directed() { Deed::CastsAtYou } else { Deed::Casts });
        match magic {
            Magic::Bolt => {
                let DieRoll { count, sides } =
                    if attack.dice.sides > 0 { attack.dice } else { DieRoll::new(1, 6) };
                let harm = Harm::of(DieRoll::new(level / 2 + count, sides))
                    .halved_if(self.hero_has(Property::HalfSpellDamage))
                    .halved_if(self.hero_has(Property::MagicResistance));
                self.show_hit();
                self.say(if attack.damage == DamageType::ClericalSpell {
                    Deed::WoundsOpen
                } else {
                    Deed::BrainOnFire
                });
                self.hurt_hero(harm);
            }
            Magic::Cure => {
                self.say(Deed::LooksBetter);
                self.dice.heal(&mut self.state.monster.health, &self.combat.rolls.get(CURE));
            }
            Magic::Haste => self.haste_itself(),
            Magic::Disappear => self.disappear(),
            Magic::Curse | Magic::Call => self.expose([Omission::Spells]),
        }
        true
    }

    pub fn haste_itself(&mut self) {
        self.say(Message::Faster);
        self.state.monster.status.insert(Status::Hasted);
        self.settle_speed();
    }

    pub fn disappear(&mut self) {
        self.say(Deed::Disappears);
        self.state.monster.status.insert(Status::Invisible);
    }
}
