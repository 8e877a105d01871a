//! The answer: a row for each wand, and the open one in full.

use super::inputs::{KNOWN, name};
use super::notebook::{Notebook, USUAL_CHARISMA};
use super::readings::Readings;
use super::{rows, steps, words};
use crate::answer::{
    Answer, Block, Cell, ChanceRange, Detail, Error, Figure, Icon, Placement, Subject, Table, Tone, WandRow,
    Work, markup,
};
use crate::nethack::params::{CHARISMA, assume_dupe};
use crate::param::Target;
use crate::text::format::{self, percent};
use itertools::Itertools;
use std::fmt;
use zapwise_odds::{Key, Measure, Shape};
use zapwise_rules::nethack::charges::BACKFIRES;
use zapwise_rules::nethack::engrave::{Engraving, Setting};
use zapwise_rules::nethack::identify::{Clue, Entry, Rater, Rating, WandId, WandOdds};
use zapwise_rules::nethack::{Look, Version, Wand};
use zapwise_rules::{Colour, Glyph};

/// How many tests are listed for the open wand.
const MOST_TESTS: usize = 6;

/// What not to do with a wand that may be of a type, worst first.
const WARNINGS: [(Wand, &str); 3] = [
    (Wand::Death, "Never zap it at yourself, up, down or where it can bounce back"),
    (Wand::Cancellation, "Keep it out of a bag of holding"),
    (Wand::Polymorph, "Do not zap yourself, a pet or your things"),
];

/// The measure of a look's type. It prints as the look's first input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TypeOf(Option<Look>);

impl Key for TypeOf {}

impl fmt::Display for TypeOf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&name(WandId { look: self.0, copy: 1 }))
    }
}

/// A wand as the map shows it.
pub fn icon(id: WandId) -> Icon {
    Icon::Glyph(Glyph::new('/', id.look.map_or(Colour::Gray, Look::colour)))
}

pub fn answer(notebook: &Notebook, work: &mut Work) -> Result<Answer, Error> {
    let readings = Readings::of(notebook, work)?;
    let mut answer = Answer::default();
    for odds in readings.odds.usual.iter().unique_by(|odds| odds.id.look) {
        answer.add_measure(measure(odds));
    }
    answer.odds.work = readings.work;
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    if !notebook.wands.is_empty() || !notebook.carried.is_empty() {
        let target = notebook.add_to(Target::page("advise"));
        answer.offer("What do I do?", target);
    }
    let Some(open) = notebook.wands.first() else {
        answer.say("Say what an engraving did or what a shopkeeper asks, and see the odds of each wand.");
        return Ok(answer);
    };
    answer.pending = work.detail == Detail::Quick && readings.is_estimate();

    work.spend(readings.odds.usual.iter().map(Rater::work).sum())?;
    let rater = Rater::new(notebook.customer());
    let (rows, ratings): (Vec<_>, Vec<_>) =
        readings.odds.usual.iter().map(|odds| rows::row(notebook, &readings, &rater, odds)).unzip();
    lead(&rows[0], &mut answer);
    warn(&readings, open.id, &mut answer);
    doubt_silence(notebook, open, &mut answer);
    assume(notebook, open, &mut answer);
    list_tests(&ratings[0], notebook.version, &mut answer);
    tabulate(&rows, &readings, &mut answer);
    if let Some(chart) = answer.chart(TypeOf(open.id.look), "What it may be")
        && !readings.odds.ends.is_empty()
    {
        chart.note = format!("Shown for Charisma {USUAL_CHARISMA}.").into();
    }
    explain(notebook, &readings.odds.usual[0], &mut answer, work)?;
    answer.wands = rows;
    Ok(answer)
}

fn measure(odds: &WandOdds) -> Measure<TypeOf> {
    let names = odds.candidates.iter().map(|candidate| candidate.wand.slug().into()).collect();
    let dist = (0..).zip(odds.candidates.iter().map(|candidate| candidate.chance.yes)).collect();
    Measure { trials: odds.trials(), ..Measure::new(TypeOf(odds.id.look), Shape::Named(names), &dist) }
}

/// "sleep (91%) or death (9%)".
fn guesses(row: &WandRow, figure: impl Fn(ChanceRange) -> String) -> String {
    let (named, others) = row.likeliest();
    let named = named.iter().map(|guess| match markup::tinted(&guess.name, guess.element) {
        name if row.guesses.len() == 1 => name,
        name => format!("{name} ({})", figure(guess.chance)),
    });
    format::list(named.chain((others > 0).then(|| format!("one of {others} others"))), "or")
}

/// The headline and the verdict.
fn lead(row: &WandRow, answer: &mut Answer) {
    let wand = row.id.look.map_or("this wand".into(), |look| format!("the {look} wand"));
    let charges = format::bounds(&row.charges);
    answer.title = format!("What is {wand}?").into();
    answer.headline.subject = Some(Subject {
        icon: Some(icon(row.id)),
        name: format!("{} wand", format::capital(words::wand(row.id))),
        detail: format!("Charges: {charges}"),
    });
    if let [only] = &row.guesses[..] {
        answer.element = only.element;
    }
    let figures = row
        .guesses
        .iter()
        .take(3)
        .map(|guess| Figure::chance(format::capital(&guess.name), guess.chance, Tone::Neutral));
    answer.decide(&*row.step.title, figures);
    answer.say(format!("{} is {}.", format::capital(wand), guesses(row, ChanceRange::whole)));
    answer.say(format!("{}.", row.step.title));
    if let Some(name) = &row.call_name {
        answer.note(format!("In the game, #call it {}.", markup::message(name)));
    }
}

fn warn(readings: &Readings, id: WandId, answer: &mut Answer) {
    for (wand, warning) in WARNINGS {
        let chance = readings.range(id, wand);
        if chance.low.certain() {
            answer.hazard(format!("{}: it is {wand}.", markup::strong(warning)));
        } else if chance.high.possible() {
            answer.hazard(format!("{}: it may be {wand} ({}).", markup::strong(warning), chance.whole()));
        }
    }
}

/// Names the other reasons why an engraving may have been silent.
fn doubt_silence(notebook: &Notebook, open: &Entry, answer: &mut Answer) {
    let silent = Clue::Engraved(Engraving::Silent, Setting::default());
    let Some(at) = open.clues.iter().position(|clue| *clue == silent) else { return };
    if open.clues.contains(&Clue::AsksDirection(false)) {
        return;
    }
    let mut bare = notebook.clone();
    bare.clues_mut(open.id)[at] = Clue::Engraved(Engraving::Silent, Setting { bare: true, blind: false });
    let bare = markup::link("On a bare floor", &notebook.target_for(&bare));
    answer.hazard(format!(
        "{} {bare}, cancellation is silent too.",
        markup::strong("Did you write in the dust first?")
    ));
    answer
        .note("The test shows nothing while you levitate, and create monster is silent about 1 time in 100.");
    if !open.may_be_used() && Engraving::when_empty(notebook.version) == Engraving::Silent {
        let mut used = notebook.clone();
        used.note(open.id, Clue::Used);
        let used = markup::link("it may have been used", &notebook.target_for(&used));
        answer.hazard(format!("An empty wand of any type is silent: say so if {used}."));
    }
}

fn assume(notebook: &Notebook, open: &Entry, answer: &mut Answer) {
    match notebook.charisma {
        _ if !notebook.needs_charisma() => {}
        Some(charisma) => answer.assume(&CHARISMA, format!("Charisma {charisma}")),
        None => answer.ask_for(&CHARISMA),
    }
    if notebook.clues().filter_map(Clue::deal).any(|deal| deal.dupe.is_none()) {
        assume_dupe(notebook.dupe, answer);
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

fn list_tests(ratings: &[Rating], version: Version, answer: &mut Answer) {
    if ratings.is_empty() {
        return;
    }
    let rows =
        ratings.iter().take(MOST_TESTS).enumerate().map(|(rank, rating)| steps::row(rating, rank == 0));
    let explodes = markup::link("explodes", &Target::page("backfire"));
    let uses = if version >= Version::V367 { "zaps and engravings" } else { "zaps" };
    let curse = format!("A cursed wand {explodes} on {} of {uses}.", percent(BACKFIRES));
    answer.section("What to try next").add(Block::Rows(rows.collect())).text(curse);
}

fn tabulate(rows: &[WandRow], readings: &Readings, answer: &mut Answer) {
    let mut table = Table::new(["Wand", "May be", "Charges", "Empty"]);
    for (row, odds) in rows.iter().zip(&readings.odds.usual) {
        let left = Measure { trials: odds.trials(), ..Measure::new((), Shape::Whole, &odds.charges()) };
        let charges = format::bounds(&row.charges);
        table.row([
            words::wand(row.id).into(),
            guesses(row, |chance| chance.to_string()).into(),
            Cell::worded(charges, left.mean()),
            left.between(0, 0).into(),
        ]);
    }
    answer
        .section("Every wand")
        .summarise("types and charges, as a table")
        .place(Placement::Folded)
        .table(table);
}

/// How its own clues, and then the other looks, move the likeliest type.
fn explain(notebook: &Notebook, odds: &WandOdds, answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    let best = odds.candidates[0].wand;
    let result = |odds: &WandOdds| format!("{best} {}", percent(odds.chance_of(best)));
    let untested = vec![Entry { id: odds.id, clues: Vec::new() }];
    let own = notebook.wands.iter().filter(|entry| entry.id.look == odds.id.look).cloned().collect();
    for (label, wands) in [("A random wand", untested), ("With its own clues", own)] {
        let alone = work.for_measures(|work| Readings::of(&Notebook { wands, ..notebook.clone() }, work))?;
        let possible = format::plural(alone.odds.usual[0].candidates.len() as i32, "type");
        answer.step(label, format!("{possible} possible"), result(&alone.odds.usual[0]));
    }
    if notebook.looks().count() > 1 {
        answer.step("With the other looks", "no two looks are the same type", result(odds));
    }
    answer.cite("shk.c:get_cost, set_cost; engrave.c:doengrave; mkobj.c:mksobj");
    Ok(())
}
