use super::{Blow, Form, Outfit, Spell, Spot, Zap};
use crate::board::Square;
use crate::fill;
use crate::nethack::dice::{self, D};
use crate::nethack::monster::{Resistance, Species, Trait};
use crate::nethack::{Version, Wand};
use crate::odds::{Chance, Dist, Roll};

/// A monster as the player describes it.
#[derive(Clone, Debug)]
pub struct Target {
    /// With any resistances and MR that the player added.
    pub species: Species,
    pub level: i32,
    /// Rolled for its level if unknown.
    pub hp: Option<i32>,
    /// From its species and gear if unknown.
    pub ac: Option<i32>,
    /// It wears the armour that it is made with.
    pub geared: bool,
    /// It has reflection besides.
    pub reflects: bool,
}

/// A monster, as one zap finds it.
#[derive(Clone, Debug)]
pub struct Foe {
    pub species: Species,
    pub level: i32,
    pub at: Spot,
    /// A pet or a peaceful creature.
    pub friendly: bool,
    pub outfits: Vec<Outfit>,
    /// What a hit does, unless that is no damage.
    pub blow: Option<Blow>,
    /// Drain life's damage when resisted, when not, and when resisted at level 0.
    pub(super) drain: Vec<Roll>,
    /// The damage of the zap's own explosion when not resisted and when resisted.
    pub(super) blast: Vec<Roll>,
    /// Its turns of sleep or blindness.
    pub(super) timer: Option<Roll>,
    /// The names of its `damage` and `killed` measures, and of those of the state that the zap causes
    /// and the hits that it takes.
    pub(super) names: [String; 4],
}

impl Target {
    /// As the game makes it at a depth, for a hero of level `xl`.
    pub fn made(species: &Species, depth: i32, xl: i32) -> Self {
        let level = species.level_at(depth, xl);
        Self { species: species.clone(), level, hp: None, ac: None, geared: true, reflects: false }
    }

    pub fn outfits(&self, version: Version) -> Vec<Outfit> {
        let hp: Roll =
            self.hp.map_or_else(|| self.species.hit_points(self.level, version), Dist::constant).into();
        let mut outfits = if self.geared { Outfit::usual(&self.species, version, &hp) } else { Vec::new() };
        if outfits.is_empty() {
            outfits.push(Outfit::new(Dist::constant(self.species.ac), "", hp));
        }
        for outfit in &mut outfits {
            outfit.ac = outfit.ac.map(&|usual| self.ac.unwrap_or(usual));
            outfit.magic_resistant |= self.species.resists(Resistance::Magic);
            if outfit.mirror.is_empty() && (self.reflects || self.species.is(Trait::Reflects)) {
                outfit.mirror = if self.reflects { "amulet" } else { "scales" };
            }
        }
        outfits
    }
}

impl Foe {
    pub fn new(target: &Target, at: Spot, zap: &Zap) -> Self {
        let mut foe = Self {
            species: target.species.clone(),
            level: target.level,
            at,
            friendly: false,
            outfits: target.outfits(zap.version),
            blow: None,
            drain: Vec::new(),
            blast: Vec::new(),
            timer: None,
            names: ["damage", "killed", zap.state_name().unwrap_or_default(), "hits"].map(String::from),
        };
        let resist = foe.resist_chance(zap, 0);
        match (zap.form, zap.wand) {
            (_, Wand::Sleep) => {
                foe.timer = Some(zap.ray_dice().dist().map(&|turns| turns.min(dice::SLEEP_LIMIT)).into())
            }
            _ if foe.shrugs_off(zap) => {}
            (Form::Ray, Wand::MagicMissile | Wand::Fire | Wand::Cold | Wand::Lightning) => {
                // A monster's ray allows no resist roll.
                let resist = if zap.by_monster { Chance::NEVER } else { resist };
                foe.blow = Some(Blow::new(foe.ray_damage(zap), resist, false));
            }
            (_, Wand::Striking) => {
                foe.blow = Some(Blow::new(zap.beam_damage(&dice::STRIKING.dist()), resist, true))
            }
            (_, Wand::UndeadTurning) => {
                foe.blow = Some(Blow::new(zap.beam_damage(&dice::TURNING.dist()), resist, true))
            }
            _ if zap.spell == Some(Spell::DrainLife) => {
                let [usual, last] =
                    [false, true].map(|last| zap.beam_damage(&foe.hp_per_level(zap.version, last)));
                let halved = |dist: &Dist| dist.map(&|damage| (damage + 1) / 2).into();
                foe.drain = vec![halved(&usual), usual.map(&|damage| 2 * damage).into(), halved(&last)];
            }
            _ => {}
        }
        if let Some(blast) = zap.blast.as_ref().filter(|_| !foe.shrugs_off(zap)) {
            let roll = |resisted| {
                blast.dist().map(&|damage| foe.blast_damage(damage, resisted, zap.wand, zap.version)).into()
            };
            foe.blast = vec![roll(false), roll(true)];
        }
        if zap.wand == Wand::Lightning {
            foe.timer = Some(dice::MONSTER_BLINDNESS.dist().into());
        }
        foe
    }

    /// One like it on a square of a board, whose name ends those of its measures: `killed-b2`.
    pub fn on(&self, square: Square) -> Self {
        let mut foe = Self { at: Spot::new(square.x, square.y), ..self.clone() };
        let suffix = fill!("-{}", square);
        foe.names.iter_mut().for_each(|name| *name += &suffix);
        foe
    }

    /// Whether its species is wholly unaffected. Magic resistance belongs to each [`Outfit`].
    pub fn shrugs_off(&self, zap: &Zap) -> bool {
        let species = &self.species;
        match zap.wand {
            Wand::Fire => species.resists(Resistance::Fire),
            Wand::Cold => species.resists(Resistance::Cold),
            Wand::Lightning => species.resists(Resistance::Shock),
            Wand::Sleep => species.resists(Resistance::Sleep),
            Wand::Death => species.is(Trait::Nonliving) || species.is(Trait::Demon),
            Wand::UndeadTurning => !species.is(Trait::Undead),
            _ if zap.spell == Some(Spell::DrainLife) => {
                species.is(Trait::Undead)
                    || species.is(Trait::Demon)
                    || species.slug.contains("were")
                    || self.is_death()
            }
            _ => false,
        }
    }

    /// The measure that says most about what a zap did to it.
    pub fn measure(&self, zap: &Zap) -> &str {
        &self.names[if zap.wand == Wand::Sleep { 2 } else { 0 }]
    }

    /// The measure of what the zap is for: killing it, or putting it in some state.
    pub fn goal(&self, zap: &Zap) -> &str {
        let incidental = matches!(zap.wand, Wand::Lightning | Wand::UndeadTurning)
            || (zap.wand == Wand::Cancellation && self.species.slug == "clay-golem");
        &self.names[if zap.state_name().is_some() && !incidental { 2 } else { 1 }]
    }

    /// The name of its `killed` measure.
    pub fn killed(&self) -> &str {
        &self.names[1]
    }

    /// The name of its `hits` measure.
    pub fn hits(&self) -> &str {
        &self.names[3]
    }

    /// What follows the names of its measures.
    pub fn suffix(&self) -> &str {
        &self.names[0]["damage".len()..]
    }

    /// "the troll", "Medusa".
    pub fn title(&self) -> String {
        super::words::the(self.species.name, &self.species)
    }

    /// Its title, with its square if it is on a board.
    pub fn label(&self) -> String {
        self.title() + &self.suffix().replace('-', " on ")
    }

    /// The damage of one unresisted hit, unless the zap deals it none.
    pub fn unresisted_damage(&self) -> Option<&Dist> {
        let other = self.blast.first().or(self.drain.get(1)).map(Roll::dist);
        self.blow.as_ref().map(|blow| &blow.unresisted).or(other)
    }

    pub fn is_death(&self) -> bool {
        self.species.slug == "death"
    }

    /// Whether it resists the opposite of fire or cold, and so suffers more.
    pub fn is_vulnerable(&self, wand: Wand) -> bool {
        (wand == Wand::Fire && self.species.resists(Resistance::Cold))
            || (wand == Wand::Cold && self.species.resists(Resistance::Fire))
    }

    fn ray_damage(&self, zap: &Zap) -> Dist {
        let extra = match zap.wand {
            _ if !self.is_vulnerable(zap.wand) => Dist::constant(0),
            Wand::Fire => Dist::constant(dice::FIRE_BONUS),
            _ => zap.cold_bonus().dist(),
        };
        let (rolled, bonus) = (zap.ray_dice().dist(), |damage| zap.with_bonus(damage));
        let total = if zap.version >= Version::V500 {
            rolled.map(&bonus).plus(&extra)
        } else {
            rolled.plus(&extra).map(&bonus)
        };
        total.map(&|damage| (damage << i32::from(zap.doubled())).max(0))
    }

    /// What an explosion of fire, cold or plain force does to it (`explode.c:explode`).
    pub(super) fn blast_damage(&self, damage: i32, resisted: bool, element: Wand, version: Version) -> i32 {
        let taken = if resisted { (damage + i32::from(version >= Version::V367)) / 2 } else { damage };
        taken << i32::from(self.is_vulnerable(element))
    }

    /// Drain life's roll (`makemon.c:monhp_per_lvl`), at level 0 if `last`.
    pub fn hp_per_level(&self, version: Version, last: bool) -> Dist {
        let species = &self.species;
        match species.hp_rule {
            _ if version < Version::V367 => D(1, 8).dist(),
            _ if species.is(Trait::Golem) => Dist::constant(species.hit_dice(0).2 / species.level),
            _ if species.level > 49 => Dist::uniform(5, 8),
            "dragon" => Dist::uniform(4, 8),
            _ => D(1, if last { 4 } else { 8 }).dist(),
        }
    }

    /// The level that defends in a resist roll.
    pub fn defence_level(&self, xl: i32, drained: u8) -> i32 {
        match self.level - i32::from(drained) {
            ..1 if self.species.is(Trait::PlayerMonster) => xl,
            level => level.clamp(1, 50),
        }
    }

    pub fn resist_chance(&self, zap: &Zap, drained: u8) -> Chance {
        dice::resists(self.species.mr, zap.attack_level(), self.defence_level(zap.caster.xl, drained))
    }

    /// The chance that the first pass hits it, over all its outfits.
    pub fn hit_chance(&self, zap: &Zap) -> Chance {
        let (mut yes, mut no) = (0.0, 0.0);
        for outfit in &self.outfits {
            let hit = outfit.hit_chance(0, 0, &|ac| zap.hits(ac));
            yes += outfit.ac.total() * hit.yes;
            no += outfit.ac.total() * hit.no;
        }
        Chance::weigh(yes, no)
    }

    /// The share of its kind whose outfit passes a test.
    pub fn share(&self, test: fn(&Outfit) -> bool) -> Chance {
        let weight = |wanted| self.outfits.iter().filter(|o| test(o) == wanted).map(|o| o.ac.total()).sum();
        Chance::weigh(weight(true), weight(false))
    }
}
