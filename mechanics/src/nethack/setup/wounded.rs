//! A monster that has lived through earlier damage had more hit points than most, and perhaps
//! better armour.

use super::inputs::{DAMAGE_TAKEN, MONSTER, SURVIVED, ZAPS};
use crate::Game;
use crate::link::{Fault, Options, Question};
use crate::nethack::Wand;
use crate::nethack::fight::{Fight, Foe, Hero, Outfit, Spell, Zap};
use crate::nethack::params::Property;
use crate::odds::{Dist, Experiment};

const MISSILE_SPELL: &str = "magic-missile-spell";
const WORDS: &str = "fire cold lightning magic-missile striking death undead-turning force-bolt \
                     magic-missile-spell cone-of-cold fireball finger-of-death";
pub const WEAPONS: Options = Options::Words(WORDS);
/// Replays spent on all the earlier zaps together.
const WORK_LIMIT: u64 = 100_000;

pub fn read_entry(text: &str, game: Game) -> Result<String, Fault> {
    let (weapon, count) = text.split_once(':').unwrap_or((text, "1"));
    let count = ZAPS.read(game, count).map_err(|fault| Fault::says(fault.message))?;
    Ok([WEAPONS.read(game, weapon)?.slug, if count.is_empty() { "1" } else { &count }].join(":"))
}

impl Zap {
    /// Its name in `survived`, if surviving it says anything about hit points or armour.
    pub fn survived_as(&self) -> Option<&'static str> {
        let slug = match self.spell {
            Some(Spell::MagicMissile) => MISSILE_SPELL,
            Some(spell) => spell.slug(),
            None => self.wand.slug(),
        };
        crate::table::position(WORDS, slug).map(|_| slug)
    }
}

/// Replaces the monster's hit points and outfits with those of a survivor.
pub fn apply(question: &Question, fight: &mut Fight) -> Result<(), Fault> {
    let mut outfits = std::mem::take(&mut fight.foes[0].outfits);
    if question.has(&SURVIVED) {
        // What it has left now depends on its AC, so each AC becomes an outfit.
        let whole = std::mem::take(&mut outfits);
        for outfit in &whole {
            outfits.extend(outfit.ac.iter().map(|(ac, share)| outfit.with(ac, share, outfit.hp.clone())));
        }
    }
    let mut budget = WORK_LIMIT;
    for entry in question.items(&SURVIVED) {
        let mut earlier = earlier_fight(question, fight, entry);
        for outfit in std::mem::take(&mut outfits) {
            earlier.foes[0].outfits = vec![outfit.clone()];
            let too_long =
                || Fault::new(&SURVIVED, "too many zaps to follow exactly; give its hit points instead");
            let odds = earlier.solve(budget).ok_or_else(too_long)?;
            budget = budget.saturating_sub(odds.work);
            outfits.extend(survivors(&outfit, &odds.get("hp-left").outcomes));
        }
    }
    let taken = question.number(&DAMAGE_TAKEN);
    if taken > 0 {
        for outfit in std::mem::take(&mut outfits) {
            let left: Vec<_> = outfit.hp.dist().iter().map(|(hp, weight)| (hp - taken, weight)).collect();
            outfits.extend(survivors(&outfit, &left));
        }
    }
    if outfits.is_empty() {
        let param = if taken > 0 { &DAMAGE_TAKEN } else { &SURVIVED };
        let fault = Fault::new(param, "it could not have lived through that; check its level or the depth");
        return Err(fault.offer("leave it out", ["?", param.name, "="].concat()));
    }
    fight.foes[0].outfits = outfits;
    Ok(())
}

/// The same duel with another weapon, and a hero whom nothing stops.
fn earlier_fight(question: &Question, fight: &Fight, entry: &str) -> Fight {
    let (weapon, count) = entry.split_once(':').unwrap_or_default();
    let zap = match Wand::from_slug(weapon) {
        wand if wand.slug() == weapon => super::wave(question, wand),
        _ => super::cast(question, Spell::from_slug(weapon.trim_end_matches("-spell"))),
    };
    let proof = Property::against(zap.wand).map_or(0, |property| 1 << property as u32);
    let target = super::duel::target(question, question.text(&MONSTER));
    Fight {
        hero: Hero::new(fight.hero.at, 9_999, fight.hero.ac, fight.hero.properties | proof, &zap),
        foes: vec![Foe::new(&target, fight.foes[0].at, &zap)],
        zaps: count.parse().unwrap_or(1),
        zap,
        ..fight.clone()
    }
}

/// Those of an outfit who have hit points left, if any have.
fn survivors(outfit: &Outfit, left: &[(i32, f64)]) -> Option<Outfit> {
    let mut living = Dist::default();
    left.iter().filter(|outcome| outcome.0 > 0).for_each(|&(hp, weight)| living.add(hp, weight));
    let share = living.total();
    (share > 0.0).then(|| outfit.scaled(share, living.scaled(1.0 / share).into()))
}
