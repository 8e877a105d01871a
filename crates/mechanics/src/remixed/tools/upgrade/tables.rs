//! The ranking, and the best few wands side by side.

use super::strength::{Candidate, Strength};
use crate::answer::{Answer, Block, Cell, Error, Figure, Item, Table, Tone, Work, markup};
use crate::remixed::params::{LEVEL, Power};
use crate::remixed::words;
use crate::text::format::{capital, decimal};
use zapwise_rules::remixed::{Chapter, Mob, Wand};

/// The most wands that stand side by side.
const COLUMNS: usize = 4;
const LEVELS: [i32; 7] = [0, 1, 2, 3, 5, 7, 10];

/// What a player must allow for, beyond the count of zaps.
fn catch(wand: Wand) -> Option<&'static str> {
    match wand {
        Wand::Poison => Some("It takes many turns to kill."),
        Wand::Firebolt => Some("That counts the burning."),
        Wand::Lightning => Some("Its arc may kill more, or reach you."),
        Wand::Disintegration => Some("It also hits all others in line."),
        Wand::Avalanche => Some("Only by a wall, and it can hit you."),
        Wand::Icebolt => Some("It also freezes."),
        _ => None,
    }
}

pub fn ranking(answer: &mut Answer, candidates: &[Candidate]) {
    let most = candidates.iter().map(|candidate| candidate.after.kills).fold(f64::MIN_POSITIVE, f64::max);
    let row = |(rank, candidate): (usize, &Candidate)| {
        let Candidate { wand, before, after, .. } = candidate;
        let mut item = Item {
            icon: Some(words::wand_icon(*wand)),
            title: format!("{} +{} → +{}", capital(words::wand_name(*wand)), before.upgrades, after.upgrades)
                .into(),
            detail: format!("From {} kills to {}.", decimal(before.kills, 1), decimal(after.kills, 1)).into(),
            figure: Some(Figure::text("kills", format!("+{}", decimal(candidate.gain(), 2)), Tone::Win)),
            bar: vec![(Tone::Away, before.kills / most), (Tone::Win, candidate.gain() / most)],
            target: Some(words::wand_page(*wand).set(&LEVEL, &after.upgrades)),
            best: rank == 0,
        };
        catch(*wand).into_iter().for_each(|catch| item.detail.push(catch));
        item
    };
    answer
        .section("What each wand gains")
        .summarise("In mobs killed from full charges.")
        .add(Block::Legend(vec![(Tone::Away, "As it is".into()), (Tone::Win, "Gained".into())]))
        .add(Block::Rows(candidates.iter().enumerate().map(row).collect()));
}

fn side_by_side(first_column: &str, wands: impl Iterator<Item = Wand>) -> Table {
    let names = wands.take(COLUMNS).map(|wand| capital(words::wand_name(wand)));
    Table::new([first_column.into()].into_iter().chain(names))
}

pub fn by_mob(answer: &mut Answer, candidates: &[Candidate], chapter: &Chapter) {
    let mut table = side_by_side("Mob", candidates.iter().map(|candidate| candidate.wand));
    let mut add = |mob: Mob, zaps: &dyn Fn(&Candidate) -> [Option<f64>; 2]| {
        let name = markup::link(mob.species.name, &words::mob_page(mob.species));
        let cell = |candidate| match zaps(candidate) {
            [_, None] => "never".into(),
            [before, Some(after)] => {
                let before = before.map_or("never".into(), words::zaps);
                Cell::worded(format!("{before} → {}", words::zaps(after)), after)
            }
        };
        table.row([name.into()].into_iter().chain(candidates.iter().take(COLUMNS).map(cell)));
    };
    for (at, (mob, _)) in chapter.mobs().enumerate() {
        add(mob, &|candidate| [candidate.before.zaps[at], candidate.after.zaps[at]]);
    }
    add(chapter.boss(), &|candidate| candidate.boss);
    answer.section("Zaps for each mob").summarise("On average, before and after.").table(table);
}

pub fn by_level(
    answer: &mut Answer,
    candidates: &[Candidate],
    ring: i32,
    chapter: &Chapter,
    work: &mut Work,
) -> Result<(), Error> {
    let wands = || candidates.iter().map(|candidate| candidate.wand).take(COLUMNS);
    let mut table = side_by_side("Level", wands());
    for upgrades in LEVELS {
        let mut cells = vec![Cell::worded(format!("+{upgrades}"), upgrades)];
        for wand in wands() {
            let Strength { kills, .. } = Strength::of(wand, Power { upgrades, ring }, chapter, work)?;
            cells.push(Cell::worded(decimal(kills, 1), kills));
        }
        table.row(cells);
    }
    answer.section("By level").summarise("Mobs killed from full charges.").table(table);
    Ok(())
}
