//! An omitted depth, level or attribute is not a fact, nor is an unseen wall absent: the range that it leaves open.

use crate::answer::{Answer, Spread, Text, Unknown};
use crate::link::{Fault, Question};
use crate::nethack::casting::INT;
use crate::nethack::fight::Fight;
use crate::nethack::monster::Trait;
use crate::nethack::params::{DEPTH, XL};
use crate::nethack::setup::inputs::DEX;
use crate::nethack::setup::room::BOARD;
use crate::odds::Odds;

/// The ends of each input's plausible values, other than its default. Only the first
/// [`WAND_ENDS`] matter to a wand.
pub static ENDS: [(Unknown, i32); 6] = [
    ((&DEPTH, "depth"), 50),
    ((&XL, "level"), 30),
    ((&INT, "Intelligence"), 8),
    ((&INT, "Intelligence"), 20),
    ((&DEX, "Dexterity"), 7),
    ((&DEX, "Dexterity"), 18),
];
pub const WAND_ENDS: usize = 2;
/// Each end gets this share of the usual work limit.
const SHARE: u32 = 20;
/// Each place of the unseen walls gets this share.
const WALL_SHARE: u32 = 80;

/// The odds over the missing inputs, and over the places of any unseen walls.
pub fn spread(
    question: &Question,
    fight: &Fight,
    odds: &Odds,
    set_up: fn(&Question) -> Result<Fight, Fault>,
) -> Spread {
    let mut spread = over_inputs(question, fight, odds, set_up);
    let (fights, walls) = (fight.with_unseen_walls(), over_walls(fight, odds));
    // An input may matter only once a wall sends the ray back.
    if let Some(worst) = walls.worst()
        && let Some(at) = walls.variants[1..].iter().position(|odds| std::ptr::eq(odds, worst))
    {
        let more = over_inputs(question, &fights[at], worst, set_up);
        spread.variants.extend(more.variants.into_iter().skip(1));
        for unknown in more.open {
            if spread.open.iter().all(|known| known.1 != unknown.1) {
                spread.open.push(unknown);
            }
        }
    }
    spread.variants.extend(walls.variants.into_iter().skip(1));
    spread
}

/// The odds over the places of any unseen walls.
pub fn over_walls(fight: &Fight, odds: &Odds) -> Spread {
    let mut spread = Spread::none(odds);
    spread.variants.extend(fight.with_unseen_walls().iter().map(|fight| fight.measure(WALL_SHARE)));
    spread
}

/// Asks where the walls are, if some squares have not been seen.
pub fn ask_for_walls(fight: &Fight, answer: &mut Answer) {
    if fight.map.has_unseen() {
        answer.ask_for(&BOARD);
        answer.say("A wall may stand on any unseen square, and these odds allow for that: [mark those you know](#board).");
    }
}

/// Tries each missing input at its ends, then all the helpful ends and all the harmful ones.
fn over_inputs(
    question: &Question,
    fight: &Fight,
    odds: &Odds,
    set_up: fn(&Question) -> Result<Fight, Fault>,
) -> Spread {
    let mut spread = Spread::none(odds);
    let cast = fight.zap.spell.is_some();
    // The hero's level also enters the resist rolls of these.
    let by_xl = fight
        .foes
        .iter()
        .any(|foe| foe.species.is(Trait::PlayerMonster) || foe.species.is(Trait::ExplodesOnDeath));
    let solve = |question: &Question, always: bool| {
        let other = Fight { map: fight.map.clone(), ..set_up(question).ok()? };
        let changed = always || other.foes.iter().zip(&fight.foes).any(|(a, b)| a.level != b.level);
        changed.then(|| match odds.get("hero-killed").trials {
            0 => other.measure(SHARE),
            trials => other.estimate(SHARE, trials),
        })
    };
    let (mut harmful, mut helpful) = ((question.clone(), 0), (question.clone(), 0));
    for (index, &((param, name), end)) in ENDS[..if cast { ENDS.len() } else { WAND_ENDS }].iter().enumerate()
    {
        if !question.has(param)
            && let Some(there) = solve(&question.with(param, end), index > 0 && (cast || by_xl))
            && differ(fight, odds, &there)
        {
            let helps = fight.successes(&there) > fight.successes(odds);
            let (extreme, changes) = if helps { &mut helpful } else { &mut harmful };
            extreme.link.set(param.name, &end.into_string());
            *changes += 1;
            if spread.open.last().is_none_or(|last| last.1 != name) {
                spread.open.push((param, name));
            }
            spread.variants.push(there);
        }
    }
    for &(extreme, changes) in &[&harmful, &helpful] {
        if *changes > 1
            && let Some(there) = solve(extreme, true)
        {
            spread.variants.push(there);
        }
    }
    spread
}

/// Whether two sets of odds differ in anything that decides a fight. What the dead of a death ray
/// had, and what anyone has left, do not.
fn differ(fight: &Fight, ours: &Odds, theirs: &Odds) -> bool {
    let wounds = fight.foes.iter().any(|foe| foe.unresisted_damage().is_some());
    ours.measures.iter().any(|measure| {
        let telling = measure.name != "hp-left" && (wounds || !measure.name.starts_with("damage"));
        telling && (measure.mean() - theirs.get(&measure.name).mean()).abs() > 1e-9
    })
}
