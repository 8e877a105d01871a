//! What one zap does to some common monsters.

use crate::answer::{Answer, Block, Error, Figure, Icon, Item, Spread, Tone, Unknown, Work};
use crate::nethack::fight::forecast::{DEEPEST, HIGHEST_LEVEL};
use crate::nethack::params::{DEPTH, MONSTER, XL};
use crate::param::{Decisive, Target};
use crate::text::format;
use zapwise_odds::Chance;
use zapwise_rules::budget;
use zapwise_rules::nethack::effect::{self, Outcome, Status};
use zapwise_rules::nethack::{Hero, Species, Version, Wand, Zap};

const EARLY: [&str; 6] = ["killer-bee", "soldier-ant", "yeti", "owlbear", "soldier", "troll"];
const FEARED: [&str; 6] = ["soldier-ant", "cockatrice", "troll", "minotaur", "mind-flayer", "master-lich"];
const UNDEAD: [&str; 6] = ["human-zombie", "human-mummy", "wraith", "ghost", "vampire", "lich"];

/// What sets a monster's level.
#[derive(Clone, Copy)]
pub struct Progress {
    pub depth: Decisive<i32>,
    pub xl: Decisive<i32>,
}

/// What a wand's tiles count.
struct Goal {
    words: &'static str,
    /// The status that counts as success, besides death.
    status: Option<Status>,
    monsters: [&'static str; 6],
}

fn goal(wand: Wand) -> Option<Goal> {
    let (words, status, monsters) = match wand {
        Wand::MagicMissile | Wand::Striking | Wand::Fire | Wand::Cold | Wand::Lightning => {
            ("Dies", None, EARLY)
        }
        Wand::Death => ("Dies", None, FEARED),
        Wand::Sleep => ("Falls asleep", Some(Status::Asleep), FEARED),
        Wand::SlowMonster => ("Is slowed", Some(Status::Slowed), FEARED),
        Wand::Cancellation => ("Is cancelled", Some(Status::Cancelled), FEARED),
        Wand::Polymorph => ("Changes or dies", Some(Status::Polymorphed), FEARED),
        Wand::UndeadTurning => ("Flees or dies", Some(Status::Fleeing), UNDEAD),
        _ => return None,
    };
    Some(Goal { words, status, monsters })
}

pub fn exist_for(wand: Wand) -> bool {
    goal(wand).is_some()
}

/// A label and the tiles, or nothing for a wand that is no weapon. It asks for what would narrow them.
pub fn blocks(
    wand: Wand,
    version: Version,
    progress: Progress,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<Vec<Block>, Error> {
    let Some(goal) = goal(wand) else { return Ok(Vec::new()) };
    let monsters = goal.monsters.map(|slug| Species::find(version, slug).expect("every version has it"));
    let mut solve = |progress: &Progress| -> Result<Vec<Chance>, Error> {
        work.spend(budget::MONSTER_TILES)?;
        let zap = Zap::new(version, Hero::new(progress.xl.value(), 1), wand);
        let chance = |species: &&Species| {
            let target =
                effect::Target::new(zap, species.generated_at(progress.depth.value(), progress.xl.value()));
            Outcome::chance_that(&target.outcomes(), |outcome| {
                outcome.killed || goal.status.is_some_and(|status| outcome.gained.contains(status))
            })
        };
        Ok(monsters.iter().map(chance).collect())
    };
    let unknowns = [
        Unknown::new(&DEPTH, "depth", progress.depth, &[DEEPEST], |progress: &mut Progress, depth| {
            progress.depth = depth
        }),
        Unknown::new(&XL, "level", progress.xl, &[HIGHEST_LEVEL], |progress: &mut Progress, xl| {
            progress.xl = xl
        }),
    ];
    let usual = solve(&progress)?;
    let differing = |progress: &Progress, usual: &Vec<Chance>| {
        Ok(Some(solve(progress)?).filter(|chances| chances != usual))
    };
    let spread = Spread::over(&progress, usual, unknowns, differing, |chances| {
        chances.iter().map(|chance| chance.yes).sum()
    })?;

    let tile = |(at, species): (usize, &&'static Species)| {
        let range = spread.range(|chances| chances[at]);
        Item {
            icon: Some(Icon::Glyph(species.glyph)),
            title: format::capital(species.name).into(),
            figure: Some(Figure::chance("", range, Tone::Win)),
            bar: vec![(Tone::Win, range.low.yes)],
            target: Some(Target::page("zap").set(&MONSTER, species)),
            ..Item::default()
        }
    };
    spread.ask_for(answer);
    let known = progress.depth.is_given() && progress.xl.is_given();
    let label = format!("{} in one zap{}", goal.words, if known { ", at your level and depth" } else { "" });
    let mut blocks = vec![Block::Label(label), Block::Tiles(monsters.iter().enumerate().map(tile).collect())];
    if !spread.open.is_empty() {
        blocks.push(Block::Text(format!("Give your {} for exact odds.", spread.open_inputs()).into()));
    }
    Ok(blocks)
}
