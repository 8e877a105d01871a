//! A zap and a monster, with their chances and rolls worked out once.

use super::blow::{Blast, Blow, Halving};
use super::immunity::Immunity;
use super::state::{MonsterState, Status};
use crate::Square;
use crate::nethack::hero::halve;
use crate::nethack::message::ZapDice;
use crate::nethack::{DamageType, Monster, Outfit, Resistance, Species, Trait, Version, Wand, Zap, dice};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use zapwise_odds::{Chance, CreatureId, Dist, Roll};

/// A monster, as one zap finds it.
#[derive(Clone, Debug)]
pub struct Target {
    zap: Zap,
    monster: Monster,
    outfits: Vec<AimedAt>,
    /// Each outfit's share, as [`Dice::pick`](zapwise_odds::Dice::pick) takes them.
    shares: Vec<f64>,
    immunity: Option<Immunity>,
    pub(super) harm: Impact,
    /// Its turns of sleep or blindness.
    timer: Option<Roll>,
    death_blast: Option<Blast>,
}

/// The rolls with which a zap harms a monster that is not immune.
#[derive(Clone, Debug)]
pub enum Impact {
    None,
    Blow(Blow),
    Light(Roll),
    Drain { resisted: Roll, resisted_at_level_0: Roll, unresisted: Roll },
    Blast { blast: Blast, resisted: Roll, unresisted: Roll },
    Polymorph { draws_own_form: Chance },
}

/// An outfit, and the zap's chances to hit it.
#[derive(Clone, Debug)]
struct AimedAt {
    outfit: Outfit,
    first_hit: Chance,
    /// By the hits and misses so far.
    later_hits: RefCell<FxHashMap<(u16, u16), Chance>>,
}

impl Target {
    /// Works out a zap's figures against a monster.
    pub fn new(zap: Zap, monster: Monster) -> Self {
        let immunity = Immunity::of(&monster.species, &zap);
        let timer = match Status::caused_by(&zap) {
            Some(Status::Asleep) => {
                Some(zap.ray_dice().dist().map(|turns| turns.min(dice::SLEEP_LIMIT)).into())
            }
            Some(Status::Blind) => Some(dice::MONSTER_BLINDNESS.dist().into()),
            _ => None,
        };
        let death_blast = monster.species.is(Trait::ExplodesOnDeath).then(Blast::gas_spore);
        let mut target = Self {
            zap,
            monster,
            outfits: Vec::new(),
            shares: Vec::new(),
            immunity,
            harm: Impact::None,
            timer,
            death_blast,
        };
        if immunity.is_none() {
            target.harm = target.work_out_harm();
        }
        target.wearing(monster.outfits(zap.version))
    }

    /// The same, with other outfits, whose shares need not total 1.
    pub(crate) fn wearing(self, outfits: Vec<Outfit>) -> Self {
        let shares = outfits.iter().map(Outfit::share).collect();
        let aim = |outfit| AimedAt {
            first_hit: hit_chance(&self.zap, &outfit, 0, 0),
            outfit,
            later_hits: RefCell::default(),
        };
        Self { outfits: outfits.into_iter().map(aim).collect(), shares, ..self }
    }

    /// The zap.
    pub fn zap(&self) -> &Zap {
        &self.zap
    }

    /// The monster.
    pub fn monster(&self) -> &Monster {
        &self.monster
    }

    /// The monster's species.
    pub fn species(&self) -> &Species {
        &self.monster.species
    }

    /// All that it may turn out to be.
    pub fn outfits(&self) -> impl ExactSizeIterator<Item = &Outfit> {
        self.outfits.iter().map(|aimed| &aimed.outfit)
    }

    /// The chance that its outfit passes a test.
    pub fn share(&self, test: impl Fn(&Outfit) -> bool) -> Chance {
        Chance::tally(self.outfits().map(|outfit| (test(outfit), outfit.share())))
    }

    /// Its AC, over all its outfits.
    pub fn ac(&self) -> Dist {
        self.mixture(|outfit| outfit.ac.clone())
    }

    /// Its hit points, over all its outfits.
    pub fn hp(&self) -> Dist {
        self.mixture(|outfit| outfit.hp.dist().scaled(outfit.share()))
    }

    fn mixture(&self, part: impl Fn(&Outfit) -> Dist) -> Dist {
        let total: f64 = self.shares.iter().sum();
        let mut mixture = Dist::default();
        self.outfits().for_each(|outfit| mixture.mix(1.0 / total, &part(outfit)));
        mixture
    }

    /// Why its whole species is unharmed. Magic resistance belongs to each [`Outfit`] instead.
    pub fn immunity(&self) -> Option<Immunity> {
        self.immunity
    }

    /// The chance that the first pass hits it.
    pub fn hit_chance(&self) -> Chance {
        let weight = |side: fn(Chance) -> f64| {
            self.outfits.iter().map(|aimed| aimed.outfit.share() * side(aimed.first_hit)).sum()
        };
        Chance::weigh(weight(|hit| hit.yes), weight(|hit| hit.no))
    }

    /// The level that defends in its resist roll.
    pub fn defence_level(&self) -> i32 {
        self.defence_level_after(0)
    }

    /// The chance that it makes its resist roll against the zap.
    pub fn resist_chance(&self) -> Chance {
        self.resist_chance_against(self.zap.attack_level(), 0)
    }

    fn defence_level_after(&self, drained: u8) -> i32 {
        match self.monster.level - i32::from(drained) {
            ..1 if self.species().is(Trait::PlayerMonster) => self.zap.hero.level,
            level => level.clamp(1, 50),
        }
    }

    pub(super) fn resist_chance_against(&self, attack_level: i32, drained: u8) -> Chance {
        dice::resists(self.species().mr, attack_level, self.defence_level_after(drained))
    }

    /// The damage of one unresisted hit, unless the zap deals it none.
    pub fn unresisted_damage(&self) -> Option<&Dist> {
        match &self.harm {
            Impact::None | Impact::Polymorph { .. } => None,
            Impact::Blow(blow) => Some(&blow.unresisted),
            Impact::Light(roll)
            | Impact::Drain { unresisted: roll, .. }
            | Impact::Blast { unresisted: roll, .. } => Some(roll.dist()),
        }
    }

    /// The turns for which the zap leaves it asleep or blind.
    pub fn timer(&self) -> Option<&Roll> {
        self.timer.as_ref()
    }

    /// Whether it resists the opposite of the zap's fire or cold, and so suffers more.
    pub fn is_vulnerable(&self) -> bool {
        self.zap.damage_type().is_some_and(|damage| self.is_vulnerable_to(damage))
    }

    fn is_vulnerable_to(&self, damage: DamageType) -> bool {
        match damage {
            DamageType::Fire => self.species().resists(Resistance::Cold),
            DamageType::Cold => self.species().resists(Resistance::Fire),
            _ => false,
        }
    }

    /// What it sets off by dying.
    pub(crate) fn death_blast(&self) -> Option<&Blast> {
        self.death_blast.as_ref()
    }

    /// Its state before any zap. With no outfit drawn, all must have the same hit points.
    pub(crate) fn start(
        &self,
        id: CreatureId,
        square: Square,
        outfit: Option<u8>,
        dice: &mut ZapDice,
    ) -> MonsterState {
        let health = dice.health(id, &self.outfit(outfit.unwrap_or(0)).hp);
        let mut state = MonsterState { outfit, ..MonsterState::new(Some(square), health) };
        if self.species().is(Trait::Invisible) {
            state.status.insert(Status::Invisible);
        }
        state
    }

    pub(crate) fn draw_outfit(&self, dice: &mut ZapDice) -> u8 {
        if self.shares.len() == 1 { 0 } else { dice.pick(&self.shares) as u8 }
    }

    pub(crate) fn outfit(&self, index: u8) -> &Outfit {
        &self.outfits[usize::from(index)].outfit
    }

    pub(super) fn next_hit_chance(&self, outfit: u8, hits: u16, misses: u16) -> Chance {
        let aimed = &self.outfits[usize::from(outfit)];
        if hits + misses == 0 {
            return aimed.first_hit;
        }
        *aimed
            .later_hits
            .borrow_mut()
            .entry((hits, misses))
            .or_insert_with(|| hit_chance(&self.zap, &aimed.outfit, hits, misses))
    }

    fn work_out_harm(&self) -> Impact {
        let zap = &self.zap;
        let beam = |roll: Dist| {
            roll.map(|damage| zap.with_bonus(if zap.is_doubled() { 2 * damage } else { damage }))
        };
        if let Some(blast) = Blast::of(zap) {
            let roll =
                |resisted| blast.roll.dist().map(|damage| self.blast_damage(&blast, damage, resisted)).into();
            return Impact::Blast { resisted: roll(true), unresisted: roll(false), blast };
        }
        let Some(wand) = zap.weapon.acts_like() else {
            let drain = |level| beam(self.species().hit_points_per_level(level, zap.version));
            let usual = drain(1);
            return Impact::Drain {
                resisted: usual.map(halve).into(),
                resisted_at_level_0: drain(0).map(halve).into(),
                unresisted: usual.map(|damage| 2 * damage).into(),
            };
        };
        match wand {
            Wand::MagicMissile | Wand::Fire | Wand::Cold | Wand::Lightning => {
                // A monster's ray allows no resist roll.
                let resist = if zap.is_by_monster() { Chance::NEVER } else { self.resist_chance() };
                Impact::Blow(Blow::new(self.ray_damage(), resist, Halving::Ray))
            }
            Wand::Striking => {
                Impact::Blow(Blow::new(beam(dice::STRIKING.dist()), self.resist_chance(), Halving::Beam))
            }
            Wand::UndeadTurning => {
                Impact::Blow(Blow::new(beam(dice::TURNING.dist()), self.resist_chance(), Halving::Beam))
            }
            Wand::Light => Impact::Light(dice::LIGHT.dist().into()),
            Wand::Polymorph => {
                let can = self.species().is(Trait::PolymorphForm) && !self.species().is(Trait::Shapeshifter);
                Impact::Polymorph {
                    draws_own_form: Chance::of(
                        can.into(),
                        Species::polymorph_forms(zap.version).count() as i32,
                    ),
                }
            }
            _ => Impact::None,
        }
    }

    fn ray_damage(&self) -> Dist {
        let zap = &self.zap;
        let extra = match zap.damage_type() {
            _ if !self.is_vulnerable() => Dist::constant(0),
            Some(DamageType::Fire) => Dist::constant(dice::FIRE_BONUS),
            _ => zap.cold_bonus().dist(),
        };
        let rolled = zap.ray_dice().dist();
        let with_bonus = |damage| zap.with_bonus(damage);
        let total = if zap.version >= Version::V500 {
            rolled.map(with_bonus).plus(&extra)
        } else {
            rolled.plus(&extra).map(with_bonus)
        };
        let factor = if zap.is_doubled() { 2 } else { 1 };
        total.map(|damage| (factor * damage).max(0))
    }

    /// What an explosion's roll does to it (`explode.c:explode`).
    pub(super) fn blast_damage(&self, blast: &Blast, rolled: i32, resisted: bool) -> i32 {
        let taken = match resisted {
            true if self.zap.version >= Version::V367 => halve(rolled),
            true => rolled / 2,
            false => rolled,
        };
        if self.is_vulnerable_to(blast.damage_type()) { 2 * taken } else { taken }
    }
}

/// The chance of the next hit, by Bayes' rule. The AC is never drawn: the hits and misses so far
/// say all that matters about it, and they make far fewer states.
fn hit_chance(zap: &Zap, outfit: &Outfit, hits: u16, misses: u16) -> Chance {
    let mut yes = 0.0;
    let mut no = 0.0;
    for (ac, weight) in outfit.ac.iter() {
        let hit = zap.hits(ac);
        // Not `powi`, whose last digit may differ between platforms.
        let passes =
            std::iter::repeat_n(hit.yes, hits.into()).chain(std::iter::repeat_n(hit.no, misses.into()));
        let likelihood = passes.fold(weight, |so_far, chance| so_far * chance);
        yes += likelihood * hit.yes;
        no += likelihood * hit.no;
    }
    Chance::weigh(yes, no)
}
