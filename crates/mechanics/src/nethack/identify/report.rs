//! The answer: a verdict on the open wand, then the rest of the notebook.

use super::inputs::{KNOWN, name};
use super::notebook::Notebook;
use super::readings::Readings;
use super::words;
use crate::answer::{Answer, Chart, Detail, Error, Table, Work, markup};
use crate::nethack::params::{CHARISMA, DUPE};
use crate::param::Target;
use crate::text::format::{self, percent};
use itertools::Itertools;
use zapwise_odds::{Measure, Shape};
use zapwise_rules::nethack::charges::BACKFIRES;
use zapwise_rules::nethack::engrave::{Engraving, Setting};
use zapwise_rules::nethack::identify::{Clue, Entry, Risk, Test, WandId, WandOdds, rate_tests};
use zapwise_rules::nethack::{Version, Wand};

/// How many types a verdict or a `#call` name lists.
const NAMED: usize = 3;
const WARNINGS: [(Wand, &str); 5] = [
    (Wand::Cancellation, "keep it out of a bag of holding"),
    (Wand::Death, "never zap it at yourself, up, down or where it can bounce back"),
    (Wand::Polymorph, "do not zap it at yourself, a pet or your things"),
    (Wand::Wishing, "engraving or zapping uses a wish, so have one ready"),
    (Wand::Lightning, "engraving with it blinds you"),
];

pub fn answer(notebook: &Notebook, work: &mut Work) -> Result<Answer, Error> {
    let readings = Readings::of(notebook, work)?;
    let (Some(open), Some(odds)) = (notebook.wands.first(), readings.own.first()) else {
        return Ok(Answer::saying(
            "Say what an engraving did or what a shopkeeper asks, and see the odds of each wand.",
        ));
    };
    let mut answer = Answer::default();
    answer.odds.measures = readings.own.iter().unique_by(|odds| odds.id.look).map(measure).collect();
    answer.odds.work = readings.work;
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    answer.pending = work.detail == Detail::Quick && readings.is_estimate();
    judge(open, &readings, &mut answer);
    assume(notebook, open, &mut answer);
    doubt_silence(notebook, open, &mut answer);
    answer.note(markup::link("Which wand do I zap?", &notebook.add_to(Target::page("advise"))));
    next_tests(notebook, open, odds, &mut answer);
    others(&readings, &mut answer);
    explain(notebook, odds, &mut answer, work)?;
    Ok(answer)
}

/// The types worth naming, and how many others it can be.
fn named_types(readings: &Readings, id: WandId) -> (Vec<Wand>, usize) {
    let mut types = readings.types(id);
    let others = if types.len() > NAMED + 1 { types.split_off(NAMED).len() } else { 0 };
    (types, others)
}

fn summary(readings: &Readings, id: WandId) -> String {
    let (types, others) = named_types(readings, id);
    let named = types.iter().map(|&wand| {
        let link = markup::link(wand, &Target::page(format!("wands/{}", wand.slug())));
        if types.len() == 1 { link } else { format!("{link} ({})", markup::strong(readings.range(id, wand))) }
    });
    format::list(named.chain((others > 0).then(|| format!("one of {others} others"))), "or")
}

fn judge(open: &Entry, readings: &Readings, answer: &mut Answer) {
    let varies = !readings.others.is_empty();
    let subject = open.id.look.map_or("This wand".into(), |look| format!("The {look} wand"));
    let depending = if varies { ", depending on [your Charisma](#charisma)" } else { "" };
    answer.say(format!("{subject} is {}{depending}.", summary(readings, open.id)));
    let engraved = open.clues.iter().any(|clue| matches!(clue, Clue::Engraved(..)));
    for (wand, warning) in WARNINGS {
        let chance = readings.range(open.id, wand);
        if chance.high.possible() && (wand != Wand::Lightning || !engraved) {
            answer.hazard(format!("{} ({}): {warning}.", format::capital(wand), markup::bad(chance)));
        }
    }
    let odds = &readings.own[0];
    let left = Measure { trials: odds.trials(), ..Measure::new((), Shape::Whole, &odds.charges()) };
    let (range, mean, empty) =
        (format::range(left.min(), left.max()), format::mean(&left), left.between(0, 0));
    answer.note(match left.outcomes.len() {
        1 => format!("Charges left: {range}."),
        _ if empty.possible() => format!(
            "Charges left: {range}, {mean} on average; it is empty {}.",
            percent(empty).often(markup::bad)
        ),
        _ => format!("Charges left: {range}, {mean} on average."),
    });
    if !open.clues.iter().any(|clue| matches!(clue, Clue::Is(_))) {
        let (types, others) = named_types(readings, open.id);
        let names = types.into_iter().map(|wand| words::short_name(wand).to_owned());
        let names = names.chain((others > 0).then(|| format!("+{others}"))).join("/");
        let call = open.id.look.map_or(names.clone(), |look| format!("{look}: {names}"));
        answer.note(format!("In the game, #call it `{call}`."));
    }
    answer.charts.push(Chart {
        measure: measure(odds).name,
        title: "What it may be".into(),
        ..Chart::default()
    });
}

/// A look's types, under the look's name.
fn measure(odds: &WandOdds) -> Measure {
    let names = odds.candidates.iter().map(|candidate| candidate.wand.slug().into()).collect();
    let dist = (0..).zip(odds.candidates.iter().map(|candidate| candidate.chance.yes)).collect();
    Measure {
        trials: odds.trials(),
        ..Measure::new(name(WandId { copy: 1, ..odds.id }), Shape::Named(names), &dist)
    }
}

fn assume(notebook: &Notebook, open: &Entry, answer: &mut Answer) {
    match notebook.charisma {
        _ if !notebook.needs_charisma() => {}
        Some(charisma) => answer.assume(&CHARISMA, format!("Charisma {charisma}")),
        None => answer.ask_for(&CHARISMA),
    }
    if notebook.clues().filter_map(Clue::deal).any(|deal| deal.dupe.is_none()) {
        answer.assume(&DUPE, if notebook.dupe { "a dupe's prices" } else { "you are no dupe" });
    }
    match notebook.known.len() {
        0 => answer.assume(&KNOWN, "no other wand identified"),
        known => answer.assume(&KNOWN, format!("{} identified", format::plural(known as i32, "other wand"))),
    }
    let history = if open.may_be_used() {
        "any number of earlier uses as likely as another"
    } else {
        "nobody used it before you"
    };
    answer.assumptions.push(history.into());
}

/// Names the other reasons why an engraving may have been silent.
fn doubt_silence(notebook: &Notebook, open: &Entry, answer: &mut Answer) {
    let silent = Clue::Engraved(Engraving::Silent, Setting::default());
    if !open.clues.contains(&silent) || open.clues.contains(&Clue::AsksDirection(false)) {
        return;
    }
    let link = |label, clue| {
        let mut changed = notebook.clone();
        changed.note(open.id, clue);
        markup::link(label, &notebook.target_for(&changed))
    };
    let bare =
        link("On a bare floor", Clue::Engraved(Engraving::Silent, Setting { bare: true, blind: false }));
    answer.hazard(format!("Did you write in the dust first? {bare}, cancellation is silent too."));
    if !open.may_be_used() && notebook.version == Version::V343 {
        let used = link("it may have been used", Clue::Used);
        answer.hazard(format!("An empty wand of any type is silent: say so if {used}."));
    }
}

fn next_tests(notebook: &Notebook, open: &Entry, odds: &WandOdds, answer: &mut Answer) {
    let mut table = Table::new(["Test", "Settles it", "Best guess then right"]);
    for rating in rate_tests(odds, &open.clues, notebook.customer()) {
        let test = match rating.test {
            Test::Offer => "Drop it in a shop, for an offer",
            Test::Quote => "Get a shop's price, if it is for sale",
            Test::Engrave => "Write in the dust with a finger, then engrave with it",
            Test::ZapMonster => "Zap a weak monster",
            Test::ZapLockedDoor => "Zap a locked door",
            Test::ZapDoor => "Zap a closed, unlocked door",
            Test::ZapFloor => "Zap down at writing in the dust",
        };
        let risks = rating.risks.iter().map(|&(risk, chance)| {
            let risk = match risk {
                Risk::UsesWish => "uses up a wish",
                Risk::MakesMonsters => "makes monsters",
                Risk::Blinds => "blinds you",
                Risk::Falls => "drops you a level",
                Risk::StrengthensMonster => "makes the monster worse",
                Risk::RayMayBounce => "a ray, which can bounce back",
                Risk::DeathRayMayBounce => "a death ray, which can bounce back",
                Risk::RayHits => "the ray hits you",
                Risk::Kills => "kills you",
            };
            format!("; {} {risk}", markup::bad(percent(chance)))
        });
        let cost = if rating.test.is_free() { "Free" } else { "1 charge" };
        let text = format!("[{test}.](*) {cost}{}.", risks.format(""));
        table.row([text.into(), rating.settles.into(), rating.best_guess_right.into()]);
    }
    if !table.rows.is_empty() {
        let curse = format!(
            "A cursed wand [explodes](backfire/) on {} of zaps, and from 3.6.7 of engravings.",
            percent(BACKFIRES)
        );
        answer.section("What to try next").table(table).text(curse);
    }
}

/// The rest of the notebook.
fn others(readings: &Readings, answer: &mut Answer) {
    let mut table = Table::new(["Wand", "May be", "Charges"]);
    for odds in &readings.own[1..] {
        let mut text = summary(readings, odds.id);
        let (named, _) = named_types(readings, odds.id);
        for (wand, _) in WARNINGS {
            let chance = readings.range(odds.id, wand);
            if wand != Wand::Lightning && chance.high.possible() && !named.contains(&wand) {
                text += &format!("; {}", markup::bad(format!("{wand} {chance}")));
            }
        }
        table.row([
            markup::strong(name(odds.id)).into(),
            text.into(),
            format::extent(&odds.charges()).into(),
        ]);
    }
    if !table.rows.is_empty() {
        answer.section("Your other wands").table(table);
    }
}

/// How its own clues, and then the other looks, move the likeliest type.
fn explain(notebook: &Notebook, odds: &WandOdds, answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    let best = odds.candidates[0].wand;
    let untested = vec![Entry { id: odds.id, clues: Vec::new() }];
    let own = notebook.wands.iter().filter(|entry| entry.id.look == odds.id.look).cloned().collect();
    for (label, wands) in [("A random wand", untested), ("With its own clues", own)] {
        let alone = work.for_measures(|work| Readings::of(&Notebook { wands, ..notebook.clone() }, work))?;
        let odds = &alone.own[0];
        let possible = format!("{} possible", format::plural(odds.candidates.len() as i32, "type"));
        answer.step(label, possible, format!("{best} {}", percent(odds.chance_of(best))));
    }
    if notebook.looks().count() > 1 {
        let result = format!("{best} {}", percent(odds.chance_of(best)));
        answer.step("With the other looks", "no two looks are the same type", result);
    }
    answer.cite("shk.c:get_cost, set_cost; engrave.c:doengrave; mkobj.c:mksobj");
    Ok(())
}
