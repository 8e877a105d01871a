//! A monster that has lived through earlier damage had more hit points than most, and perhaps
//! better armour.

use super::inputs::{DAMAGE_TAKEN, MONSTER, SURVIVED, ZAPS};
use crate::link::{Fault, Options, Question};
use crate::nethack::Wand;
use crate::nethack::fight::{Fight, Foe, Hero, Outfit, Spell, Zap};
use crate::nethack::params::{self, Property};
use crate::odds::{Dist, Experiment};
use crate::{Game, fill, pieces};

const MISSILE_SPELL: &str = "magic-missile-spell";
const WORDS: &str = "fire cold lightning magic-missile striking death undead-turning force-bolt \
                     magic-missile-spell cone-of-cold fireball finger-of-death";
pub const WEAPONS: Options = Options::Words(WORDS);
/// Replays spent on all the earlier zaps together.
const WORK_LIMIT: u64 = 100_000;

pub fn read_entry(text: &str, game: Game) -> Result<String, Fault> {
    params::read_pair(text, game, WEAPONS, &ZAPS, "1")
}

impl Zap {
    /// Its name in `survived`, if surviving it says anything about hit points or armour.
    pub fn survived_as(&self) -> Option<&'static str> {
        let slug = match self.spell {
            Some(Spell::MagicMissile) => MISSILE_SPELL,
            Some(spell) => spell.slug(),
            None => self.wand.slug(),
        };
        pieces::position(WORDS, slug).map(|_| slug)
    }
}

/// Replaces the monster's hit points and outfits with those of a survivor.
pub fn apply(question: &Question, fight: &mut Fight) -> Result<(), Fault> {
    if question.has(&SURVIVED) {
        survive_zaps(question, fight)?;
    }
    let (taken, outfits) = (question.number(&DAMAGE_TAKEN), &mut fight.foes[0].outfits);
    if taken > 0 {
        for outfit in &std::mem::take(outfits) {
            add_survivors(outfits, outfit, &outfit.hp.dist().map(&|hp| hp - taken));
        }
    }
    if outfits.is_empty() {
        let param = if taken > 0 { &DAMAGE_TAKEN } else { &SURVIVED };
        let fault = Fault::new(param, "it could not have lived through that; check its level or the depth");
        return Err(fault.offer("leave it out", fill!("?{}=", param.name)));
    }
    Ok(())
}

fn survive_zaps(question: &Question, fight: &mut Fight) -> Result<(), Fault> {
    // What it has left depends on its AC, so each AC becomes an outfit.
    let mut outfits = Vec::new();
    for outfit in &fight.foes[0].outfits {
        for (ac, share) in outfit.ac.iter() {
            outfits.push(outfit.with(ac, share, outfit.hp.clone()));
        }
    }
    let mut budget = WORK_LIMIT;
    for entry in &question.items(&SURVIVED) {
        let mut earlier = earlier_fight(question, fight, entry);
        for outfit in &std::mem::take(&mut outfits) {
            earlier.foes[0].outfits = vec![outfit.clone()];
            let Some(odds) = earlier.solve(budget) else {
                return Err(Fault::new(
                    &SURVIVED,
                    "too many zaps to follow exactly; give its hit points instead",
                ));
            };
            budget = budget.saturating_sub(odds.work);
            let mut left = Dist::default();
            for &(hp, weight) in &odds.get("hp-left").outcomes {
                left.add(hp, weight);
            }
            add_survivors(&mut outfits, outfit, &left);
        }
    }
    fight.foes[0].outfits = outfits;
    Ok(())
}

/// The same duel with another weapon, and a hero whom nothing stops.
fn earlier_fight(question: &Question, fight: &Fight, entry: &str) -> Fight {
    let ((weapon, count), mut earlier) = (pieces::cut(entry, ':'), fight.clone());
    earlier.zaps = count.parse::<i32>().unwrap_or(1) as u32;
    earlier.zap = match Wand::from_slug(weapon) {
        wand if wand.slug() == weapon => super::wave(question, wand),
        _ if weapon == MISSILE_SPELL => super::cast(question, Spell::MagicMissile),
        _ => super::cast(question, Spell::from_slug(weapon)),
    };
    let (zap, hero) = (&earlier.zap, &fight.hero);
    let proof = Property::against(zap.wand).map_or(0, |property| 1 << property as u32);
    earlier.hero = Hero::new(hero.at, 9_999, hero.ac, hero.properties | proof, zap);
    earlier.foes[0] =
        Foe::new(&super::duel::target(question, question.text(&MONSTER)), fight.foes[0].at, zap);
    earlier
}

/// Adds those of an outfit who have hit points left, if any have.
fn add_survivors(outfits: &mut Vec<Outfit>, outfit: &Outfit, left: &Dist) {
    let living = left.at_least(1);
    let share = living.total();
    if share > 0.0 {
        outfits.push(outfit.scaled(share, living.scaled(1.0 / share).into()));
    }
}
