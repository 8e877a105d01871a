//! The formulas behind a fight, with this player's numbers in them.

use super::input::FightInput;
use super::words::label;
use crate::answer::Answer;
use crate::text::format::{self, capital, extent, percent};
use std::fmt::Display;
use zapwise_rules::nethack::effect::Target;
use zapwise_rules::nethack::fight::{Combatant, Fight};
use zapwise_rules::nethack::{AttackSpell, Form, Property, Species, Trait, Version, Wand, Zap, dice};

/// Explains the zap, the `monsters` that it reaches, and the hero if it reaches them.
pub fn explain(
    input: &FightInput,
    fight: &Fight,
    monsters: &[&Combatant],
    reaches_hero: bool,
    answer: &mut Answer,
) {
    let zap = fight.zap();
    travel(fight, answer);
    if zap.form() == Form::Idle {
        return;
    }
    if !zap.is_by_monster() || zap.hero.has(Property::Reflection) {
        for monster in monsters {
            let owner = (!fight.is_duel()).then(|| label(fight, monster));
            MonsterSteps { target: &monster.target, owner, answer }.add_all(input);
        }
    }
    if monsters.iter().any(|monster| monster.species().is(Trait::ExplodesOnDeath)) {
        answer.step("A dying gas spore", "one roll for all eight neighbours", dice::SPORE_BLAST);
    }
    if zap.is_by_monster() || (reaches_hero && zap.form() == Form::Ray) {
        hero_steps(fight, answer);
    }
}

fn travel(fight: &Fight, answer: &mut Answer) {
    let zap = fight.zap();
    let buzz = if zap.version >= Version::V367 { "dobuzz" } else { "buzz" };
    let ray_range = format::range(dice::RAY_RANGE.low, dice::RAY_RANGE.high);
    match zap.form() {
        Form::Ray => {
            let costs = format!(
                "each square costs 1, a hit {} more, a bounce {} more",
                dice::HIT_COST,
                dice::BOUNCE_COST
            );
            answer.step("Range", costs, ray_range);
            answer.cite(format!("zap.c:{buzz}, zap_hit, zhitm, zhitu, resist"));
            let (dx, dy) = fight.direction().delta();
            if dx != 0 && dy != 0 {
                let reverses = |off_rock| percent(dice::ray_reverses(zap.version, off_rock));
                let working = format!("off rock, {}; otherwise it glances off an open side", reverses(true));
                answer.step("A bounce goes straight back", working, reverses(false));
            }
        }
        Form::Beam => {
            let costs = format!("each square costs 1, each monster {} more", dice::BEAM_MONSTER_COST);
            answer.step("Range", costs, format::range(dice::BEAM_RANGE.low, dice::BEAM_RANGE.high));
            answer.cite(if zap.is_by_monster() {
                "muse.c:mbhit, mbhitm"
            } else {
                "zap.c:bhit, bhitm, resist"
            });
        }
        Form::Ball => {
            answer.step("Range", "it explodes at the first monster or wall, and cannot miss", ray_range);
            answer.cite(format!("zap.c:{buzz}; explode.c:explode"));
        }
        Form::Bursts => {
            let working = "the first on the monster, the others up to a square astray; each covers 3×3";
            answer.step("Explosions", working, format::bounds(&dice::BURSTS));
            answer.cite("spell.c:spelleffects; explode.c:explode");
        }
        Form::Idle if fight.monsters().iter().any(|monster| monster.target.unresisted_damage().is_some()) => {
            answer.step("Damage", "to each gremlin that it lights, whatever the direction", dice::LIGHT);
            answer.cite("read.c:litroom; uhitm.c:light_hits_gremlin");
        }
        Form::Idle => {}
    }
}

fn hero_steps(fight: &Fight, answer: &mut Answer) {
    let zap = fight.zap();
    let hero = fight.hero_target();
    let working = if zap.always_misses() {
        "a monster's first zap always misses".into()
    } else {
        to_hit(zap, zap.hero.ac, 0)
    };
    answer.step("Each pass hits you", working, percent(hero.hit_chance()));
    if let (Some(dice), Some(damage)) = (hero.damage_dice(), hero.damage()) {
        let halved =
            if hero.is_halved() { ", halved by half spell damage" } else { "; AC does not reduce it" };
        answer.step("Damage to you", format!("{dice}{halved}"), extent(damage.dist()));
    }
}

fn to_hit(zap: &Zap, ac: i32, bonus: i32) -> String {
    let formula = match ac {
        _ if zap.form() == Form::Beam => format!("(9 + {ac})/20"),
        ..0 => format!("(16 + A)/20, with A anywhere from {} to {}", ac + bonus, bonus - 1),
        _ => format!("{}/20 + {}/200", (16 + ac + bonus).clamp(0, 19), (ac + bonus - 1).clamp(0, 10)),
    };
    format!("AC {ac}{}: {formula}", adjusted(bonus, "skill and Dexterity"))
}

/// ", +2 for Intelligence", to follow a roll.
fn adjusted(bonus: i32, cause: &str) -> String {
    if bonus == 0 { String::new() } else { format!(", {} for {cause}", format::signed(bonus)) }
}

/// Adds the steps for one monster.
struct MonsterSteps<'a> {
    target: &'a Target,
    /// Its name, where there may be several.
    owner: Option<String>,
    answer: &'a mut Answer,
}

impl MonsterSteps<'_> {
    fn step(&mut self, label: &str, working: impl Display, result: impl Display) {
        let label = self.owner.as_ref().map_or_else(|| label.into(), |owner| format!("{owner}: {label}"));
        self.answer.step(capital(label), working, result);
    }

    fn add_all(&mut self, input: &FightInput) {
        let target = self.target;
        let zap = target.zap();
        self.defences();
        if target.immunity().is_some() {
            return;
        }
        self.resist_roll();
        if zap.is(Wand::Sleep) {
            self.step("sleep", format!("at most {} turns, never renewed", dice::SLEEP_LIMIT), zap.ray_dice());
        }
        if zap.is(Wand::Polymorph) && !target.species().is(Trait::Shapeshifter) {
            let forms = Species::polymorph_forms(zap.version).count();
            let working = format!("otherwise it becomes one of {forms} species");
            self.step("system shock kills it", working, percent(dice::SYSTEM_SHOCK));
        }
        if let Some(dealt) = target.unresisted_damage() {
            self.step("damage per hit", damage(target), extent(dealt));
            let hp = target.hp();
            if hp.min() < hp.max() {
                self.step("its HP", hit_points(input, target), extent(&hp));
            }
        }
    }

    /// Its armour, reflection and magic resistance.
    fn defences(&mut self) {
        let target = self.target;
        let zap = target.zap();
        let is_ray = zap.form() == Form::Ray;
        if is_ray || zap.is(Wand::Striking) {
            let ac = target.ac();
            let working = if ac.min() < ac.max() {
                format!("AC {} by its armour, as counted from millions that the game made", extent(&ac))
            } else {
                to_hit(zap, ac.min(), if is_ray { zap.hit_bonus() } else { 0 })
            };
            self.step("each pass hits it", working, percent(target.hit_chance()));
        }
        let reflects = target.share(|outfit| outfit.reflector.is_some());
        if is_ray && reflects.possible() {
            self.step("it reflects", "a hit then does nothing and turns the ray round", percent(reflects));
        }
        let immune = target.share(|outfit| outfit.magic_resistant);
        if zap.is_magic() && immune.possible() {
            self.step("it has magic resistance", "which makes it immune", percent(immune));
        }
    }

    fn resist_roll(&mut self) {
        use Wand::{Cancellation, Polymorph, Sleep, SlowMonster, SpeedMonster};
        let target = self.target;
        let zap = target.zap();
        let effect = match zap.weapon.acts_like() {
            Some(Sleep | Cancellation | Polymorph | SlowMonster | SpeedMonster) => "stops the effect",
            // A monster's ray allows no roll against its damage.
            _ if target.unresisted_damage().is_some() && !zap.is_by_monster() => "halves the damage",
            _ => return,
        };
        let mr = target.species().mr;
        if mr > 0 {
            let (attack, defence) = (zap.attack_level(), target.defence_level());
            let working = format!("MR {mr} / (100 + {attack} − its level {defence}); {effect}");
            self.step("it resists", working, percent(target.resist_chance()));
        }
    }
}

fn hit_points(input: &FightInput, target: &Target) -> String {
    if input.duel().is_some_and(|duel| !duel.survived.is_empty() || duel.damage_taken > 0) {
        return "what is left, given that it is alive".into();
    }
    let level = target.monster().level;
    let (depth, xl) = (input.hero.depth.value(), input.hero.xl().value());
    let roll = match target.species().hit_dice(level) {
        (dice, 0) => dice.to_string(),
        (dice, bonus) => format!("{bonus} + {dice}"),
    };
    if level == target.species().level_at(depth, xl) {
        format!("{roll} at level {level}, for depth {depth} and your level {xl}")
    } else {
        roll
    }
}

/// The working of one unresisted hit.
fn damage(target: &Target) -> String {
    let zap = target.zap();
    let roll = match zap.form() {
        _ if zap.weapon.spell() == Some(AttackSpell::DrainLife) => {
            format!("twice a roll of {}", extent(&target.species().hit_points_per_level(1, zap.version)))
        }
        Form::Ray => zap.ray_dice().to_string(),
        Form::Beam if zap.is(Wand::Striking) => dice::STRIKING.to_string(),
        Form::Beam => dice::TURNING.to_string(),
        Form::Ball => dice::FIREBALL.to_string(),
        Form::Bursts => "your level / 2 + 1".into(),
        Form::Idle => dice::LIGHT.to_string(),
    };
    let weakness = match zap.form() {
        _ if !target.is_vulnerable() => String::new(),
        Form::Ray if zap.is(Wand::Fire) => format!(" + {} as it resists cold", dice::FIRE_BONUS),
        Form::Ray => format!(" + {} as it resists fire", zap.cold_bonus()),
        _ => ", doubled as it resists the opposite".into(),
    };
    let bonus = adjusted(if zap.form() == Form::Ball { 0 } else { zap.damage_bonus() }, "Intelligence");
    let mirror = if zap.is_doubled() { ", doubled by the Mirror" } else { "" };
    format!("{roll}{weakness}{bonus}{mirror}")
}
