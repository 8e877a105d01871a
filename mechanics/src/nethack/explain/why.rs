//! The formulas behind a fight, with this player's numbers in them.

use crate::answer::{Answer, format};
use crate::fill;
use crate::link::Question;
use crate::nethack::dice::{self, D};
use crate::nethack::fight::{Fight, Foe, Form, Spell, Zap};
use crate::nethack::monster::{Species, Trait};
use crate::nethack::params::{DEPTH, Property, XL};
use crate::nethack::setup::inputs::{DAMAGE_TAKEN, SURVIVED};
use crate::nethack::{Version, Wand};
use crate::odds::Dist;

pub fn explain(
    question: &Question,
    fight: &Fight,
    concerns: &dyn Fn(&Foe) -> bool,
    hero_reached: bool,
    answer: &mut Answer,
) {
    let zap = &fight.zap;
    if zap.form == Form::Idle {
        return;
    }
    travel(fight, answer);
    if !zap.by_monster || fight.hero.has(Property::Reflection) {
        for foe in fight.foes.iter().filter(|foe| concerns(foe)) {
            let first = answer.why.len();
            monster(question, zap, foe, answer);
            if !fight.duel {
                for step in &mut answer.why[first..] {
                    let label = super::uncapital(std::mem::take(&mut step.label));
                    step.label = format::capital(fill!("{}: {}", foe.label(), label));
                }
            }
        }
    }
    if fight.foes.iter().any(|foe| concerns(foe) && foe.species.is(Trait::ExplodesOnDeath)) {
        answer.step("A dying gas spore", "one roll for all eight neighbours", dice::SPORE_BLAST);
    }
    let hero = &fight.hero;
    if (hero_reached && zap.form == Form::Ray) || zap.by_monster {
        let working =
            if zap.misses { "a monster's first zap always misses".into() } else { to_hit(zap, hero.ac, 0) };
        answer.step("Each pass hits you", working, hero.hit);
        if let Some(harm) = &hero.harm {
            let dice = if zap.form == Form::Ray { zap.ray_dice() } else { dice::STRIKING };
            let halved =
                if hero.halves(zap) { ", halved by half spell damage" } else { "; AC does not reduce it" };
            answer.step("Damage to you", fill!("{}{}", dice, halved), harm.dist());
        }
    }
}

fn travel(fight: &Fight, answer: &mut Answer) {
    let zap = &fight.zap;
    let (working, range, sources) = match zap.form {
        Form::Ray => (
            fill!("each square costs 1, a hit {} more, a bounce {} more", dice::HIT_COST, dice::BOUNCE_COST),
            dice::RAY_RANGE,
            "zap.c:{}, zap_hit, zhitm, zhitu, resist",
        ),
        Form::Beam => (
            fill!("each square costs 1, each monster {} more", dice::BEAM_MONSTER_COST),
            dice::BEAM_RANGE,
            if zap.by_monster { "muse.c:mbhit, mbhitm" } else { "zap.c:bhit, bhitm, resist" },
        ),
        Form::Ball => (
            "it explodes at the first monster or wall, and cannot miss".into(),
            dice::RAY_RANGE,
            "zap.c:{}; explode.c:explode",
        ),
        _ => {
            let working = "the first on the monster, the others up to a square astray; each covers 3×3";
            answer.step("Explosions", working, format::range(dice::BURSTS.0, dice::BURSTS.1));
            answer.cite("spell.c:spelleffects; explode.c:explode");
            return;
        }
    };
    answer.step("Range", working, format::range(range.low, range.high));
    answer.sources = fill!(sources, if zap.version >= Version::V367 { "dobuzz" } else { "buzz" });
    if zap.form == Form::Ray && fight.direction.x * fight.direction.y != 0 {
        let reverses = |off_rock| format::percent(dice::ray_reverses(zap.version, off_rock));
        let working = fill!("off rock, {}; otherwise it glances off an open side", reverses(true));
        answer.step("A bounce goes straight back", working, reverses(false));
    }
}

fn to_hit(zap: &Zap, ac: i32, bonus: i32) -> String {
    let formula = match ac {
        _ if zap.form == Form::Beam => fill!("(9 + {})/20", ac),
        ..0 => fill!("(16 + A)/20, with A anywhere from {} to {}", ac + bonus, bonus - 1),
        _ => fill!("{}/20 + {}/200", (16 + ac + bonus).clamp(0, 19), (ac + bonus - 1).clamp(0, 10)),
    };
    fill!("AC {}{}: {}", ac, adjusted(bonus, "skill and Dexterity"), formula)
}

/// ", +2 for Intelligence"; empty if there is no bonus.
fn adjusted(bonus: i32, cause: &str) -> String {
    fill!(if bonus == 0 { "" } else { ", {} for {}" }, format::signed(bonus), cause)
}

fn monster(question: &Question, zap: &Zap, foe: &Foe, answer: &mut Answer) {
    let (mut ac, mut hp) = (Dist::default(), Dist::default());
    for outfit in &foe.outfits {
        ac.mix(1.0, &outfit.ac);
        hp.mix(outfit.ac.total(), outfit.hp.dist());
    }
    defences(zap, foe, &ac, answer);
    if foe.shrugs_off(zap) {
        return;
    }
    resist_roll(zap, foe, answer);
    if zap.wand == Wand::Sleep {
        answer.step("Sleep", fill!("at most {} turns, never renewed", dice::SLEEP_LIMIT), zap.ray_dice());
    }
    if zap.wand == Wand::Polymorph && !foe.species.is(Trait::Shapeshifter) {
        let working = fill!("otherwise it becomes one of {} species", Species::polymorph_forms(zap.version));
        answer.step("System shock kills it", working, dice::SYSTEM_SHOCK);
    }
    if let Some(dealt) = foe.unresisted_damage() {
        answer.step("Damage per hit", damage(zap, foe), dealt);
        if hp.min() < hp.max() {
            answer.step("Its HP", hit_points(question, foe), &hp);
        }
    }
}

/// Its armour, reflection and magic resistance.
fn defences(zap: &Zap, foe: &Foe, ac: &Dist, answer: &mut Answer) {
    if zap.form == Form::Ray || zap.wand == Wand::Striking {
        let working = if ac.min() < ac.max() {
            fill!("AC {} by its armour, as counted from millions that the game made", ac)
        } else {
            to_hit(zap, ac.min(), if zap.form == Form::Ray { zap.hit_bonus() } else { 0 })
        };
        answer.step("Each pass hits it", working, foe.hit_chance(zap));
    }
    let reflects = foe.share(|outfit| !outfit.mirror.is_empty());
    if zap.form == Form::Ray && reflects.possible() {
        answer.step("It reflects", "a hit then does nothing and turns the ray round", reflects);
    }
    let immune = foe.share(|outfit| outfit.magic_resistant);
    if zap.is_magic() && immune.possible() {
        answer.step("It has magic resistance", "which makes it immune", immune);
    }
}

fn resist_roll(zap: &Zap, foe: &Foe, answer: &mut Answer) {
    let wounds = foe.unresisted_damage().is_some();
    let stoppable = matches!(
        zap.wand,
        Wand::Sleep | Wand::Cancellation | Wand::Polymorph | Wand::SlowMonster | Wand::SpeedMonster
    );
    // A monster's ray allows no roll against its damage.
    if foe.species.mr > 0 && if wounds { !zap.by_monster } else { stoppable } {
        let working = fill!(
            "MR {} / (100 + {} − its level {}); {}",
            foe.species.mr,
            zap.attack_level(),
            foe.defence_level(zap.caster.xl, 0),
            if wounds { "halves the damage" } else { "stops the effect" }
        );
        answer.step("It resists", working, foe.resist_chance(zap, 0));
    }
}

fn hit_points(question: &Question, foe: &Foe) -> String {
    let (depth, xl) = (question.number(&DEPTH), question.number(&XL));
    let (count, sides, bonus) = foe.species.hit_dice(foe.level);
    let template = if question.has(&SURVIVED) || question.has(&DAMAGE_TAKEN) {
        "what is left, given that it is alive"
    } else if foe.level == foe.species.level_at(depth, xl) {
        "{}{} at level {}, for depth {} and your level {}"
    } else {
        "{}{}"
    };
    fill!(template, fill!(if bonus > 0 { "{} + " } else { "" }, bonus), D(count, sides), foe.level, depth, xl)
}

/// The working of one unresisted hit.
fn damage(zap: &Zap, foe: &Foe) -> String {
    let dice = match zap.wand {
        _ if zap.form == Form::Ball => dice::FIREBALL,
        Wand::Striking => dice::STRIKING,
        Wand::UndeadTurning => dice::TURNING,
        _ => zap.ray_dice(),
    };
    let roll = if zap.spell == Some(Spell::DrainLife) {
        fill!("twice a roll of {}", &foe.hp_per_level(zap.version, false))
    } else {
        fill!(if zap.form == Form::Bursts { "your level / 2 + 1" } else { "{}" }, dice)
    };
    let weakness = match zap.wand {
        _ if !foe.is_vulnerable(zap.wand) => String::new(),
        _ if zap.form != Form::Ray => ", doubled as it resists the opposite".into(),
        Wand::Fire => fill!(" + {} as it resists cold", dice::FIRE_BONUS),
        _ => fill!(" + {} as it resists fire", zap.cold_bonus()),
    };
    let bonus = adjusted(if zap.form == Form::Ball { 0 } else { zap.damage_bonus() }, "Intelligence");
    fill!("{}{}{}{}", roll, weakness, bonus, if zap.doubled() { ", doubled by the Mirror" } else { "" })
}
