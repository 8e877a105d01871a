//! A fight as it stands before the first action.

use super::encounter::{Carries, Encounter, Fighter};
use super::kit::Kit;
use super::omission::Omission;
use super::plan::{MOST_TACTICS, Plan, Tactic};
use super::rolls::Rolls;
use crate::nethack::dice::{DieRoll, ac_values, hero_hit_by};
use crate::nethack::escape::Habit;
use crate::nethack::fight::{Duel, Fight, FightError, check, check_zap, check_zaps};
use crate::nethack::stock::{Item, Stock, Vapour};
use crate::nethack::{
    Attack, AttackKind, DamageType, Hero, Manner, Monster, Property, Spell, Spellcraft, Trait, Version, Wand,
    Weapon, Zap, Zapper, items,
};
use enumset::EnumSet;
use std::cell::RefCell;

use std::rc::Rc;
use zapwise_odds::{Chance, Vitals};

/// The turns after which any fight stops.
pub const MOST_TURNS: u32 = 200;
/// The farthest that the monster can be: the width of a level.
pub(super) const FARTHEST: i32 = 79;

/// An [`Encounter`] and a [`Plan`], ready to be solved.
///
/// It is an [`Experiment`](zapwise_odds::Experiment), so it can be sampled, played and observed.
#[derive(Clone, Debug)]
pub struct Combat {
    pub(super) fighter: Fighter,
    pub(super) plan: Plan,
    pub(super) duel: Duel,
    pub(super) manners: EnumSet<Manner>,
    pub(super) hero_vitals: Vitals,
    /// For each of the monster's outfits, unless none of those is alive. Its kinds are its ACs.
    pub(super) monster_vitals: Vec<Option<Vitals>>,
    pub(super) kits: Vec<&'static Kit>,
    /// The item that it uses, with its chance.
    pub(super) items: Vec<(Option<Item>, f64)>,
    /// The chance that it has an item besides.
    pub(super) other_items: Chance,
    /// Those that any action of the monster's may bring.
    pub(super) constant_omissions: EnumSet<Omission>,
    pub(super) omissions: EnumSet<Omission>,
    /// The spell of each tactic that is one.
    pub(super) spells: Vec<Option<Spell>>,
    /// The ground, and the creatures on it.
    pub(super) layout: Rc<Fight>,
    /// Each zap that has been made so far.
    pub(super) zaps: RefCell<Vec<Rc<Fight>>>,
    pub(super) rolls: Rolls,
}

impl Encounter {
    /// Sets up the fight in which the hero follows a plan.
    ///
    /// # Errors
    ///
    /// As [`Duel::fight`], and if the plan has too many tactics or uses.
    pub fn combat(&self, plan: Plan) -> Result<Combat, FightError> {
        let duel = &self.duel;
        let layout = duel.corridor()?;
        let version = layout.version();
        let hero = self.fighter.hero;
        check("distance", duel.distance, 1..=FARTHEST)?;
        check("mc", self.fighter.mc, 0..=3)?;
        check("turn", self.fighter.turn, 0..=i32::MAX - MOST_TURNS as i32)?;
        check("tactics", plan.tactics.len() as i32, 0..=MOST_TACTICS as i32)?;
        for tactic in &plan.tactics {
            check_zaps(tactic.most_uses())?;
            if let Tactic::Zap { weapon, .. } = tactic {
                check_zap(&Zap::new(version, hero, *weapon))?;
            }
        }
        let spell = |tactic: &Tactic| match tactic {
            Tactic::Zap { weapon, .. } => Some(weapon.spell()?.in_version(version)),
            Tactic::Escape { .. } => None,
        };
        let monster = duel.monster;
        let stock = match self.carries {
            Carries::Usual => Stock::of(&monster.species, monster.level, version),
            Carries::None => Stock::default(),
        };
        let (items, other_items) = first_item(&stock);
        let mut combat = Combat {
            fighter: self.fighter,
            duel: duel.clone(),
            manners: monster.species.manners(version),
            hero_vitals: Vitals::known(hero.hp, hero.full_hp()),
            monster_vitals: duel.vitals()?,
            kits: Kit::all(&monster, version),
            items,
            other_items,
            constant_omissions: EnumSet::empty(),
            omissions: EnumSet::empty(),
            spells: plan.tactics.iter().map(spell).collect(),
            plan,
            layout: Rc::new(layout),
            zaps: RefCell::default(),
            rolls: Rolls::default(),
        };
        combat.constant_omissions = combat.list_constant_omissions();
        combat.omissions = combat.list_omissions();
        Ok(combat)
    }
}

/// Whether a fight plays an item.
fn is_played(item: Item) -> bool {
    !matches!(
        item,
        Item::Other | Item::Thrown(Vapour::Confusion) | Item::Wand(Wand::Polymorph | Wand::CreateMonster)
    )
}

/// A monster uses the first of its items that is played, and no other: each more would multiply the states.
/// Returns the chances of that item, and the chance that it has another.
fn first_item(stock: &Stock) -> (Vec<(Option<Item>, f64)>, Chance) {
    let mut items = Vec::new();
    // The chances of no played item so far, of no item at all, and of one played item and no other.
    let mut unplayed = 1.0;
    let mut empty = 1.0;
    let mut single = 0.0;
    for draw in stock.draws() {
        let played = || draw.iter().filter(|(item, _)| is_played(*item));
        let any_played: f64 = played().map(|(_, chance)| chance).sum();
        let nothing = 1.0 - draw.iter().map(|(_, chance)| chance).sum::<f64>();
        items.extend(played().map(|&(item, chance)| (Some(item.alike()), unplayed * chance)));
        unplayed *= 1.0 - any_played;
        single = single * nothing + empty * any_played;
        empty *= nothing;
    }
    items.push((None, unplayed));
    (items, Chance::weigh((1.0 - empty - single).max(0.0), empty + single))
}

impl Item {
    /// The item that stands for all with the same effect on a fight.
    fn alike(self) -> Self {
        match self {
            Self::Wand(Wand::SpeedMonster) => Self::Speed,
            Self::Wand(Wand::MakeInvisible) => Self::Invisibility,
            Self::Wand(Wand::Teleportation | Wand::Digging) => Self::Teleportation,
            item => item,
        }
    }
}

impl Combat {
    /// Whose rules apply.
    pub fn version(&self) -> Version {
        self.layout.version()
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.fighter.hero
    }

    /// The monster.
    pub fn monster(&self) -> &Monster {
        &self.duel.monster
    }

    /// The hero's plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The ground and the creatures on it, as the events have them. Its zap means nothing.
    pub fn layout(&self) -> &Fight {
        &self.layout
    }

    /// The least and most hit points that the monster may have.
    pub fn monster_hp(&self) -> (i32, i32) {
        let extents = self.monster_vitals.iter().flatten().map(Vitals::extent);
        extents.fold((i32::MAX, 0), |all, one| (all.0.min(one.0), all.1.max(one.1)))
    }

    /// All that may happen in this fight and is not played, but for [`Omission::Items`].
    pub fn omissions(&self) -> EnumSet<Omission> {
        self.omissions
    }

    /// The chance that the monster has a wand, potion or scroll that is not played.
    pub fn other_items(&self) -> Chance {
        self.other_items
    }

    /// The chance that it has an attack wand, which is played.
    pub fn attack_wand(&self) -> Chance {
        Chance::tally(self.items.iter().map(|&(item, chance)| (matches!(item, Some(Item::Wand(_))), chance)))
    }

    /// Whether the hero's own zap or the monster's breath could destroy something, if the hero had a pack.
    pub fn endangers_pack(&self) -> bool {
        let own = |tactic: &Tactic| matches!(tactic, Tactic::Zap { weapon, .. } if self.zap(*weapon, Zapper::Hero).1.endangers_pack());
        let breath =
            |attack: Attack| attack.kind == AttackKind::Breath && !items::at_risk(attack.damage).is_empty();
        self.plan.tactics.iter().any(own) || self.monster().species.active_attacks().any(breath)
    }

    /// Whether it may be made with weapons.
    pub fn is_armed(&self) -> bool {
        !self.kits.is_empty()
    }

    /// The chance that its attack of this number, from 0, lands on a hero who is not helpless. Its weapon
    /// and its blindness are left out.
    pub fn blow_lands(&self, number: usize) -> Chance {
        Chance::mean(ac_values(self.hero().ac).map(|armour| hero_hit_by(self.aim(armour), number)))
    }

    /// What its attacks must roll under, given all that is added to its level.
    pub(super) fn aim(&self, bonus: i32) -> i32 {
        (10 + self.monster().level + bonus).max(1)
    }

    /// A zap's figures in this corridor, and its number among those made so far.
    pub(super) fn zap(&self, weapon: Weapon, zapper: Zapper) -> (u8, Rc<Fight>) {
        // A cast's failure is played apart, since it decides the energy spent.
        let weapon = match weapon {
            Weapon::Spell(spell, caster) => {
                Weapon::Spell(spell, Spellcraft { failure: Chance::NEVER, ..caster })
            }
            weapon => weapon,
        };
        let mut zaps = self.zaps.borrow_mut();
        let known =
            zaps.iter().position(|fight| fight.zap().weapon == weapon && fight.zap().zapper == zapper);
        let number = known.unwrap_or_else(|| {
            zaps.push(Rc::new(
                self.duel.corridor_for(Zap::new(self.version(), *self.hero(), weapon).by(zapper)),
            ));
            zaps.len() - 1
        });
        (number as u8, zaps[number].clone())
    }

    /// What is left out of an attack on this hero.
    pub(super) fn omission(&self, attack: Attack) -> Option<Omission> {
        let hero = self.hero();
        let is_touch = !matches!(
            attack.kind,
            AttackKind::Breath | AttackKind::Cast | AttackKind::Passive | AttackKind::Engulf
        );
        if is_touch && hero.pack.count(items::at_risk(attack.damage)) > 0 && attack.dice != DieRoll::new(0, 0)
        {
            return Some(Omission::PackDamage);
        }
        Omission::of(attack).filter(|omission| match omission {
            Omission::EnergyDrain => self.spells.iter().any(Option::is_some),
            Omission::Slowing => hero.has(Property::Fast),
            Omission::PassiveParalysis => !hero.has(Property::FreeAction),
            Omission::Passive => !self.hero_resists(attack.damage),
            _ => true,
        })
    }

    pub(super) fn hero_resists(&self, damage: DamageType) -> bool {
        Property::against_damage(damage).is_some_and(|property| self.hero().has(property))
    }

    /// Whether its blows may knock the hero back, which a wall prevents.
    pub(super) fn knocks_back(&self) -> bool {
        self.manners.contains(Manner::KnocksBack) && self.duel.wall_behind != Some(1)
    }

    fn list_constant_omissions(&self) -> EnumSet<Omission> {
        let species = &self.monster().species;
        listed([
            (self.manners.contains(Manner::Shapeshifts), Omission::Shapeshifting),
            (self.manners.contains(Manner::UntabledWeapons) && self.monster().geared, Omission::Weapons),
            (self.manners.contains(Manner::Aquatic), Omission::Drowning),
            (species.habits(self.version()).contains(Habit::Covetous), Omission::Warping),
            (species.is(Trait::LongTail), Omission::Tail),
        ])
    }

    fn list_omissions(&self) -> EnumSet<Omission> {
        let species = &self.monster().species;
        let swings = self.plan.finish.melee().is_some();
        let zaps = |wand| {
            self.plan.tactics.iter().any(
                |tactic| matches!(tactic, Tactic::Zap { weapon, .. } if weapon.acts_like() == Some(wand)),
            )
        };
        let changes = zaps(Wand::Polymorph) || (zaps(Wand::Cancellation) && species.is(Trait::WereAnimal));
        let escapes = self.plan.tactics.iter().any(|tactic| matches!(tactic, Tactic::Escape { .. }));
        let attacks = species.attacks.iter().filter(|attack| swings || attack.is_active());
        // From 3.6.7 an engulfer touches the hero between engulfings.
        let engulfs = |attack: &Attack| attack.kind == AttackKind::Engulf && self.version() >= Version::V367;
        let touches = species
            .active_attacks()
            .filter(engulfs)
            .map(|attack| Attack { kind: AttackKind::Touch, ..attack });
        attacks.copied().chain(touches).filter_map(|attack| self.omission(attack)).collect::<EnumSet<_>>()
            | self.constant_omissions
            | listed([
                (self.casts_omitted_spells(), Omission::Spells),
                (self.manners.contains(Manner::Summons), Omission::Summoning),
                (self.manners.contains(Manner::Divides) && swings, Omission::Dividing),
                (self.knocks_back(), Omission::KnockBack),
                (
                    self.kits.iter().any(|kit| kit.carried(1).blade().is_some_and(|arm| arm.returns)),
                    Omission::Weapons,
                ),
                (changes, Omission::NewForm),
                (escapes, Omission::Drowning),
            ])
    }
}

fn listed<const N: usize>(omissions: [(bool, Omission); N]) -> EnumSet<Omission> {
    omissions.into_iter().filter(|&(applies, _)| applies).map(|(_, omission)| omission).collect()
}
