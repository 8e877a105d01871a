//! The formulas behind a fight, with this player's numbers in them.

use crate::answer::Answer;
use crate::answer::format::{self, percent};
use crate::fill;
use crate::link::Question;
use crate::nethack::dice::{self, D};
use crate::nethack::fight::{Fight, Foe, Form, Spell, Zap};
use crate::nethack::monster::{Species, Trait};
use crate::nethack::params::{DEPTH, XL};
use crate::nethack::setup::inputs::{DAMAGE_TAKEN, SURVIVED};
use crate::nethack::{Version, Wand};
use crate::odds::Dist;

pub fn explain(question: &Question, fight: &Fight, foes: &[&Foe], hero_reached: bool, answer: &mut Answer) {
    let zap = &fight.zap;
    if zap.form == Form::Idle {
        return;
    }
    travel(fight, answer);
    for foe in foes
        .iter()
        .filter(|_| !zap.by_monster || fight.hero.has(crate::nethack::params::Property::Reflection))
    {
        let first = answer.why.len();
        monster(question, zap, foe, answer);
        for step in answer.why[first..].iter_mut().filter(|_| !fight.duel) {
            step.label = fill!(
                "{}: {}",
                format::capital(foe.label()),
                step.label.to_ascii_lowercase().replace("hp", "HP")
            );
        }
    }
    if foes.iter().any(|foe| foe.species.is(Trait::ExplodesOnDeath)) {
        answer.step("A dying gas spore", "one roll for all eight neighbours", dice::SPORE_BLAST);
    }
    let hero = &fight.hero;
    if (hero_reached && zap.form == Form::Ray) || zap.by_monster {
        let working =
            if zap.misses { "a monster's first zap always misses".into() } else { to_hit(zap, hero.ac, 0) };
        answer.step("Each pass hits you", working, percent(hero.hit));
        if let Some(harm) = &hero.harm {
            let dice = if zap.form == Form::Ray { zap.ray_dice() } else { dice::STRIKING };
            let halved =
                if hero.halves(zap) { ", halved by half spell damage" } else { "; AC does not reduce it" };
            answer.step("Damage to you", fill!("{}{}", dice, halved), span(harm.dist()));
        }
    }
}

fn span(dist: &Dist) -> String {
    format::range(dist.min(), dist.max())
}

fn travel(fight: &Fight, answer: &mut Answer) {
    let zap = &fight.zap;
    let (working, range, sources) = match zap.form {
        Form::Ray => (
            fill!("each square costs 1, a hit {} more, a bounce {} more", dice::HIT_COST, dice::BOUNCE_COST),
            dice::RAY_RANGE,
            "zap.c:buzz, zap_hit, zhitm, zhitu, resist",
        ),
        Form::Beam => (
            fill!("each square costs 1, each monster {} more", dice::BEAM_MONSTER_COST),
            dice::BEAM_RANGE,
            if zap.by_monster { "muse.c:mbhit, mbhitm" } else { "zap.c:bhit, bhitm, resist" },
        ),
        Form::Ball => (
            "it explodes at the first monster or wall, and cannot miss".into(),
            dice::RAY_RANGE,
            "zap.c:buzz; explode.c:explode",
        ),
        _ => {
            let working = "the first on the monster, the others up to a square astray; each covers 3×3";
            answer.step("Explosions", working, format::range(dice::BURSTS.0, dice::BURSTS.1));
            answer.sources = "spell.c:spelleffects; explode.c:explode".into();
            return;
        }
    };
    answer.step("Range", working, format::range(range.low, range.high));
    answer.sources =
        if zap.version >= Version::V367 { sources.replace("buzz", "dobuzz") } else { sources.into() };
    if zap.form == Form::Ray && fight.direction.x * fight.direction.y != 0 {
        let [wall, rock] = [false, true].map(|rock| percent(dice::ray_reverses(zap.version, rock)));
        answer.step(
            "A bounce goes straight back",
            fill!("off rock, {}; otherwise it glances off an open side", rock),
            wall,
        );
    }
}

fn to_hit(zap: &Zap, ac: i32, bonus: i32) -> String {
    let spell =
        if bonus == 0 { String::new() } else { fill!(", {} for skill and Dexterity", format::signed(bonus)) };
    let formula = match ac {
        _ if zap.form == Form::Beam => fill!("(9 + {})/20", ac),
        ..0 => fill!("(16 + A)/20, with A anywhere from {} to {}", ac + bonus, bonus - 1),
        _ => fill!("{}/20 + {}/200", (16 + ac + bonus).clamp(0, 19), (ac + bonus - 1).clamp(0, 10)),
    };
    fill!("AC {}{}: {}", ac, spell, formula)
}

fn monster(question: &Question, zap: &Zap, foe: &Foe, answer: &mut Answer) {
    let (mut ac, mut hp) = (Dist::default(), Dist::default());
    for outfit in &foe.outfits {
        ac.mix(1.0, &outfit.ac);
        hp.mix(outfit.ac.total(), outfit.hp.dist());
    }
    if zap.form == Form::Ray || zap.wand == Wand::Striking {
        let geared = fill!("AC {} by its armour, as counted from millions that the game made", span(&ac));
        let bonus = if zap.form == Form::Ray { zap.hit_bonus() } else { 0 };
        let working = if ac.min() < ac.max() { geared } else { to_hit(zap, ac.min(), bonus) };
        answer.step("Each pass hits it", working, percent(foe.hit_chance(zap)));
    }
    let reflects = foe.share(|outfit| !outfit.mirror.is_empty());
    if zap.form == Form::Ray && reflects.possible() {
        answer.step("It reflects", "a hit then does nothing and turns the ray round", percent(reflects));
    }
    let immune = foe.share(|outfit| outfit.magic_resistant);
    if zap.is_magic() && immune.possible() {
        answer.step("It has magic resistance", "which makes it immune", percent(immune));
    }
    if foe.shrugs_off(zap) {
        return;
    }
    let damage = damage(zap, foe);
    let rolls = damage.is_some()
        || matches!(
            zap.wand,
            Wand::Sleep | Wand::Cancellation | Wand::Polymorph | Wand::SlowMonster | Wand::SpeedMonster
        );
    if rolls && foe.species.mr > 0 && !(zap.by_monster && damage.is_some()) {
        let defence = foe.defence_level(zap.caster.xl, 0);
        let effect = if damage.is_some() { "halves the damage" } else { "stops the effect" };
        let working = fill!(
            "MR {} / (100 + {} − its level {}); {}",
            foe.species.mr,
            zap.attack_level(),
            defence,
            effect
        );
        answer.step("It resists", working, percent(foe.resist_chance(zap, 0)));
    }
    match zap.wand {
        Wand::Sleep => {
            answer.step("Sleep", fill!("at most {} turns, never renewed", dice::SLEEP_LIMIT), zap.ray_dice())
        }
        Wand::Polymorph if !foe.species.is(Trait::Shapeshifter) => {
            let working =
                fill!("otherwise it becomes one of {} species", Species::polymorph_forms(zap.version));
            answer.step("System shock kills it", working, percent(dice::SYSTEM_SHOCK));
        }
        _ => {}
    }
    if let Some((working, result)) = damage {
        answer.step("Damage per hit", working, result);
        let wounded = question.has(&SURVIVED) || question.has(&DAMAGE_TAKEN);
        let (count, sides, bonus) = foe.species.hit_dice(foe.level);
        let mut working =
            if bonus > 0 { fill!("{} + {}", bonus, D(count, sides)) } else { D(count, sides).to_string() };
        if foe.level == foe.species.level_at(question.number(&DEPTH), question.number(&XL)) {
            working += &fill!(
                " at level {}, for depth {} and your level {}",
                foe.level,
                question.text(&DEPTH),
                question.text(&XL)
            );
        }
        if hp.min() < hp.max() {
            answer.step(
                "Its HP",
                if wounded { "what is left, given that it is alive" } else { &working },
                span(&hp),
            );
        }
    }
}

/// The working and range of one unresisted hit, for a zap that deals damage.
fn damage(zap: &Zap, foe: &Foe) -> Option<(String, String)> {
    let dist = foe.unresisted_damage()?;
    let mut working = match zap.wand {
        _ if zap.form == Form::Ball => dice::FIREBALL.to_string(),
        _ if zap.form == Form::Bursts => "your level / 2 + 1".into(),
        _ if zap.spell == Some(Spell::DrainLife) => {
            fill!("twice a roll of {}", span(&foe.hp_per_level(zap.version, false)))
        }
        Wand::Striking => dice::STRIKING.to_string(),
        Wand::UndeadTurning => dice::TURNING.to_string(),
        _ => zap.ray_dice().to_string(),
    };
    if foe.is_vulnerable(zap.wand) {
        working += &match zap.wand {
            _ if zap.form != Form::Ray => ", doubled as it resists the opposite".into(),
            Wand::Fire => fill!(" + {} as it resists cold", dice::FIRE_BONUS),
            _ => fill!(" + {} as it resists fire", zap.cold_bonus()),
        };
    }
    if zap.damage_bonus() != 0 && zap.form != Form::Ball {
        working += &fill!(", {} for Intelligence", format::signed(zap.damage_bonus()));
    }
    if zap.doubled() {
        working += ", doubled by the Mirror";
    }
    Some((working, span(dist)))
}
