//! Which wand gains the most from an upgrade.

mod strength;
mod tables;

use super::risk;
use crate::answer::{Answer, Error, Figure, Operator, Subject, Tone, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Fault, Number, One, Param};
use crate::remixed::params::{self, DEPTH, GAMES, LEVEL, Power, RING, WANDS};
use crate::remixed::words;
use crate::text::format::{self, capital, decimal, plural};
use itertools::Itertools;
use strength::Candidate;
use strum::Display;
use zapwise_odds::{self as odds, Shape};
use zapwise_rules::remixed::{Chapter, Trait, Wand};

const UPGRADES: Param<Number> =
    Param::number("upgrades", "Upgrades to spend", 1, 10).help("All of them go to one wand.");
const CHAPTER: Param<One<&Chapter>> = Param::one("chapter", "Chapter").blank("by depth");

pub static TOOL: Tool = Tool {
    slug: "upgrade",
    name: "Upgrade",
    title: "Which wand gets my upgrade?",
    summary: "Your wands side by side by level, with the zaps that each needs for a chapter's mobs and boss.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

/// Of the advised wand, once it is upgraded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
enum Key {
    Kills,
    KillsGained,
}

impl odds::Key for Key {}

struct Input {
    /// Empty if they are not given.
    wands: Vec<(Wand, Power)>,
    upgrades: i32,
    /// From the depth, if it is not named.
    chapter: Option<&'static Chapter>,
    ring: i32,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wands = link.or_default(&WANDS);
    let upgrades = link.or(&UPGRADES, 1);
    let named = link.optional(&CHAPTER);
    let depth = params::depth(link);
    link.show_if(named.is_none(), &[&DEPTH]);
    let ring = link.or(&RING, 0);
    let wands = params::with_ring(&wands, ring);
    if let Some((wand, power)) = wands.iter().find(|(_, power)| power.upgrades + upgrades > LEVEL.syntax.max)
    {
        let (name, level) = (words::wand_name(*wand), power.upgrades + upgrades);
        let problem = format!("{name} would reach +{level}, and levels are counted to +{}", LEVEL.syntax.max);
        link.refuse(Fault::invalid(problem).about(WANDS.name));
    }
    Some(Input { wands, upgrades, chapter: named.or(depth.given().map(Chapter::at)), ring })
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let chapter = input.chapter.unwrap_or(Chapter::at(1));
    let is_common = |wand: &&Wand| **wand == Wand::MagicMissile || wand.share().possible();
    let any =
        || Wand::ALL.iter().filter(is_common).map(|&wand| (wand, Power { upgrades: 0, ring: input.ring }));
    let wands = if input.wands.is_empty() { any().collect() } else { input.wands.clone() };
    let (weapons, others): (Vec<_>, Vec<_>) = wands.into_iter().partition(|(wand, _)| wand.is_weapon());
    let candidate =
        |&(wand, power): &(Wand, Power)| Candidate::of(wand, power, input.upgrades, chapter, work);
    let mut candidates: Vec<Candidate> = weapons.iter().map(candidate).try_collect()?;
    candidates.sort_by(|a, b| {
        let by_gain = b.gain().total_cmp(&a.gain()).then(b.gain_on_boss().total_cmp(&a.gain_on_boss()));
        a.needs_wall().cmp(&b.needs_wall()).then(by_gain)
    });
    let names = format::list(others.iter().map(|&(wand, _)| words::wand_name(wand)).unique(), "and");
    let Some(best) = candidates.first() else {
        let problem = format!("{names} cannot kill; add a wand that can, such as firebolt");
        return Err(Fault::invalid(problem).about(WANDS.name).into());
    };

    let mut answer = Answer::default();
    answer.state(Key::Kills, Shape::Hundredths, (best.after.kills * 100.0).round() as i32);
    answer.state(Key::KillsGained, Shape::Hundredths, (best.gain() * 100.0).round() as i32);
    headline(&mut answer, best, chapter);
    answer.headline.caution = caution(input, &candidates, chapter).map(Into::into);
    assume(&mut answer, input, chapter);
    explain(&mut answer, best, chapter);
    if !input.wands.is_empty() && !others.is_empty() {
        answer.note(format!("Not ranked, as they are not for killing: {names}."));
    }
    tables::ranking(&mut answer, &candidates);
    tables::by_mob(&mut answer, &candidates, chapter);
    tables::by_level(&mut answer, &candidates, input.ring, chapter, work)?;
    Ok(answer)
}

fn headline(answer: &mut Answer, best: &Candidate, chapter: &Chapter) {
    let Candidate { wand, before, after, boss } = best;
    let place = words::chapter_name(chapter);
    let the_boss = words::the_mob(chapter.boss().species);
    answer.element = params::element(*wand);
    answer.headline.subject = Some(Subject {
        icon: None,
        name: capital(&place),
        detail: format!("depth {}, then {the_boss}", format::bounds(&chapter.depths)),
    });
    let (kills, kills_before) = (decimal(after.kills, 1), decimal(before.kills, 1));
    let boss_zaps = boss[1].map(|zaps| {
        let figure = Figure::text("Boss zaps", words::zaps(zaps), Tone::Neutral);
        boss[0].into_iter().fold(figure, |figure, was| figure.note(format!("from {}", words::zaps(was))))
    });
    let figures = [
        Some(Figure::text("Kills when full", &kills, Tone::Win).note(format!("from {kills_before}"))),
        Some(Figure::text("Charges", after.charges, Tone::Neutral).note(format!("from {}", before.charges))),
        boss_zaps,
    ];
    answer.decide(format!("Upgrade {}", words::tinted(*wand)), figures.into_iter().flatten());
    answer.say(format!(
        "At +{}, a full wand of {} kills {} mobs of {place}, up from {kills_before}.",
        after.upgrades,
        words::tinted(*wand),
        markup::good(kills)
    ));
    answer.say(match boss[1] {
        Some(zaps) => format!("{} takes about {}.", capital(&the_boss), plural(zaps.round() as i32, "zap")),
        None => format!("It cannot kill {the_boss}."),
    });
    let target = words::mob_page(chapter.boss().species);
    answer.offer(format!("Every wand against {the_boss}"), target);
}

fn caution(input: &Input, candidates: &[Candidate], chapter: &Chapter) -> Option<String> {
    if input.wands.is_empty() {
        return Some(format!(
            "This compares the common wands at +0: {}.",
            markup::field(&WANDS, "add your own")
        ));
    }
    if input.chapter.is_none() {
        return Some(format!("This is for the first levels: {}.", markup::field(&DEPTH, "give your depth")));
    }
    let usable = candidates.iter().filter(|candidate| !candidate.needs_wall());
    let for_boss = usable.max_by(|a, b| a.gain_on_boss().total_cmp(&b.gain_on_boss()))?;
    (for_boss.gain_on_boss() > candidates[0].gain_on_boss()).then(|| {
        let boss = words::the_mob(chapter.boss().species);
        format!("Against {boss} alone, {} gains more.", words::tinted(for_boss.wand))
    })
}

fn assume(answer: &mut Answer, input: &Input, chapter: &Chapter) {
    if input.wands.is_empty() {
        answer.ask_for(&WANDS);
    }
    if input.chapter.is_none() {
        answer.ask_for(&DEPTH);
    }
    answer.assume(&UPGRADES, plural(input.upgrades, "upgrade"));
    answer.assume(&CHAPTER, format!("{}, at depth {}", words::chapter_name(chapter), chapter.middle()));
    params::assume_ring(answer, input.ring);
    answer.note("Each mob is alone and two squares away. The zaps come in a row, and then poison and burning run their course. Its attacks meanwhile are not counted.");
    for mob in chapter.mobs().map(|(mob, _)| mob).chain([chapter.boss()]) {
        risk::name_reactions(answer, mob.species, true);
        if mob.species.is(Trait::Rises) {
            let name = mob.species.name;
            answer
                .note(format!("The {name} is counted to its first death. {}", words::describe(Trait::Rises)));
        }
    }
}

fn explain(answer: &mut Answer, Candidate { after, .. }: &Candidate, chapter: &Chapter) {
    let a_zap = after.kills / f64::from(after.charges);
    answer.term(None, Figure::text("charges", after.charges, Tone::Neutral));
    answer.term(Some(Operator::Times), Figure::text("kills a zap", decimal(a_zap, 2), Tone::Neutral));
    answer.term(Some(Operator::Equals), Figure::text("kills", decimal(after.kills, 1), Tone::Win));
    for ((mob, share), zaps) in chapter.mobs().zip(&after.zaps) {
        let spawns = format!("{:.0}% of spawns", share * 100.0);
        let working = zaps.map_or(format!("{spawns}; never dies"), |zaps| {
            format!("{spawns} ÷ {} to kill", words::zaps(zaps))
        });
        answer.step(capital(mob.species.name), working, decimal(zaps.map_or(0.0, |zaps| share / zaps), 2));
    }
    answer.cite("Wand.upgrade, each wand's onZap, Bestiary.json");
}
