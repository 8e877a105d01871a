//! The `identify/` page: a verdict on the link's first wand, then the rest of the notebook.

use super::clue::Clue;
use super::next_test;
use super::notebook::{self, Entry, KNOWN, Look, Notebook, UNNAMED, look_of};
use super::solver::{self, Solver, WandOdds};
use crate::answer::{Answer, Table, append, format, markup};
use crate::link::{Effort, Fault, Link, Param, Question, Tool};
use crate::nethack::charges::BACKFIRES;
use crate::nethack::inventory::WANDS;
use crate::nethack::price::{CHARISMA, DUPE};
use crate::nethack::{Version, Wand};
use crate::odds::{Chance, Dist, Measure, Shape};
use crate::{fill, pieces, texts};

static CARRIED: Param = WANDS
    .advanced()
    .help("Kept for Which wand?, with their charges, as in fire:4. Paste your inventory to update them.");

pub static TOOL: Tool = Tool {
    slug: "identify",
    name: "Identify",
    title: "What is this wand?",
    summary: "Exact odds for your unidentified wands, from prices, engravings and zaps.",
    params: &[&CHARISMA, &DUPE, &KNOWN, &CARRIED],
    open: Some(notebook::read_entry),
    answer,
    ..Tool::CALCULATOR
};

/// How many types a verdict or a `#call` name lists.
const NAMED: usize = 3;
/// In the order of [`Wand::ALL`].
const SHORT_NAMES: &str = "light nothing dig enlight lock missile invis open probe secret slow speed stasis \
    strike undead cold fire lightning sleep cancel create poly tele death wish";
static WARNINGS: [(Wand, &str); 5] = [
    (Wand::Cancellation, "keep it out of a bag of holding"),
    (Wand::Death, "never zap it at yourself, up, down or where it can bounce back"),
    (Wand::Polymorph, "do not zap it at yourself, a pet or your things"),
    (Wand::Wishing, "engraving or zapping uses a wish, so have one ready"),
    (Wand::Lightning, "engraving with it blinds you"),
];

/// The notebook's odds at each Charisma that it may have been written at, the link's own first.
struct Readings(Vec<Vec<WandOdds>>);

impl Readings {
    /// The range of the chance that the nth wand is this type; empty if it cannot be.
    fn figure(&self, at: usize, wand: Wand) -> String {
        let (mut low, mut high) = (Chance::ALWAYS, Chance::NEVER);
        for wands in &self.0 {
            let chance = wands[at].chance_of(wand);
            if chance.yes < low.yes {
                low = chance;
            }
            if chance.yes > high.yes {
                high = chance;
            }
        }
        if high.possible() { format::span(low, high) } else { String::new() }
    }

    /// The types worth naming, likeliest first at the link's own Charisma, and how many others it
    /// can be.
    fn types(&self, at: usize) -> (Vec<Wand>, usize) {
        let mut types = Vec::new();
        for wands in &self.0 {
            for candidate in &wands[at].candidates {
                if !types.contains(&candidate.wand) {
                    types.push(candidate.wand);
                }
            }
        }
        let others = if types.len() > NAMED + 1 { types.len() - NAMED } else { 0 };
        types.truncate(types.len() - others);
        (types, others)
    }

    /// The likeliest types, each with its chance and a link to its page.
    fn summary(&self, at: usize) -> String {
        let ((types, others), mut parts) = (self.types(at), Vec::new());
        let template = if types.len() == 1 { "[{}](wands/{}/)" } else { "[{}](wands/{}/) ([{}](*))" };
        for &wand in &types {
            parts.push(fill!(template, wand.name(), wand.slug(), self.figure(at, wand)));
        }
        if others > 0 {
            parts.push(fill!("one of {} others", others));
        }
        format::list(&parts, "or")
    }

    /// A name to `#call` the first wand. It keeps the look, which the game hides once a wand is called.
    fn call_name(&self, look: &str) -> String {
        let ((types, others), mut names) = (self.types(0), String::new());
        for &wand in &types {
            append(&mut names, "/", pieces::word(SHORT_NAMES, wand as usize));
        }
        if others > 0 {
            append(&mut names, "/+", others);
        }
        if look == UNNAMED { names } else { fill!("{}: {}", look, names) }
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let mut notebook = Notebook::read(question)?;
    if notebook.looks.is_empty() {
        return Ok(Answer::saying(
            "Say what an engraving did or what a shopkeeper asks, and see the odds of each wand.",
        ));
    }
    let readings = Readings(solver::readings(question, &notebook)?);
    let (mut answer, mut first) = (Answer::saying(""), 0);
    for look in &notebook.looks {
        answer.odds.measures.push(measure(&readings.0[0][first]));
        first += look.wands.len();
    }
    // About what the solver's states cost; it keeps a big notebook from being solved thrice.
    answer.odds.work = 4 << notebook.looks.len();
    if question.effort > Effort::Glance {
        let estimated = readings.0.iter().any(|wands| wands.iter().any(|odds| odds.trials() > 0));
        answer.pending = question.effort == Effort::Quick && estimated;
        judge(&notebook.looks[0], &readings, &mut answer);
        assume(question, &notebook, &mut answer);
        doubt_silence(question, &notebook.looks[0].wands[0], &mut answer);
        answer.note(fill!("[Which wand do I zap?](advise/?{})", question.link.query()));
        let odds = &readings.0[0][0];
        let tests = next_test::ranked(odds, &notebook.looks[0].wands[0].clues, notebook.customer);
        if !tests.rows.is_empty() {
            let curse = "A cursed wand [explodes](backfire/) on {} of zaps, and from 3.6.7 of engravings.";
            answer.section("What to try next").table(tests).text(fill!(curse, BACKFIRES));
        }
        others(&readings, &mut answer);
        explain(&mut notebook, odds, &mut answer);
    }
    Ok(answer)
}

/// What the first wand may be, with its dangers and charges.
fn judge(look: &Look, readings: &Readings, answer: &mut Answer) {
    let (name, clues, varies) = (look.name.as_str(), &look.wands[0].clues, readings.0.len() > 1);
    answer.say(fill!(if name == UNNAMED { "This wand is" } else { "The {} wand is" }, name));
    answer.say(fill!(
        if varies { "{}, depending on [your Charisma](#charisma)." } else { "{}." },
        readings.summary(0)
    ));
    let engraved = clues.iter().any(|clue| matches!(clue, Clue::Engraved(..)));
    for &(wand, warning) in &WARNINGS {
        let chance = readings.figure(0, wand);
        if !chance.is_empty() && (wand != Wand::Lightning || !engraved) {
            answer.hazard(fill!("{} ([{}](!)): {}.", format::capital(wand.name()), chance, warning));
        }
    }
    answer.note(charges_left(&readings.0[0][0]));
    if !clues.iter().any(|clue| matches!(clue, Clue::Is(_))) {
        answer.note(fill!("In the game, #call it `{}`.", readings.call_name(name)));
    }
    if let Some(chart) = answer.chart(name, "What it may be")
        && varies
    {
        chart.note += "Shown for Charisma 11.";
    }
}

fn measure(odds: &WandOdds) -> Measure {
    let (mut names, mut dist) = (Vec::new(), Dist::default());
    for candidate in &odds.candidates {
        dist.add(names.len() as i32, candidate.chance.yes);
        names.push(candidate.wand.slug().into());
    }
    Measure { trials: odds.trials(), ..Measure::new(look_of(&odds.name), Shape::Named(names), &dist) }
}

fn assume(question: &Question, notebook: &Notebook, answer: &mut Answer) {
    match notebook.needs_charisma() {
        true if question.has(&CHARISMA) => {
            answer.assume(&CHARISMA, fill!("Charisma {}", notebook.customer.charisma))
        }
        true => answer.ask_for(&CHARISMA),
        false => {}
    }
    let priced =
        |clue: &&Clue| matches!(clue, Clue::Quoted(deal) | Clue::Offered(deal) if deal.dupe.is_none());
    if notebook.clues().iter().any(priced) {
        answer.assume(&DUPE, if notebook.customer.dupe { "a dupe's prices" } else { "you are no dupe" });
    }
    let (known, first) = (notebook.known.len() as i32, &notebook.looks[0].wands[0]);
    let identified = if known == 0 { "no other wand identified" } else { "{} identified" };
    answer.assume(&KNOWN, fill!(identified, format::plural(known, "other wand")));
    let history = if first.may_be_used() {
        "any number of earlier uses as likely as another"
    } else {
        "nobody used it before you"
    };
    answer.assumptions.push(fill!("[{}](#{})", history, &first.name));
}

/// Names the other reasons why an engraving may have been silent.
fn doubt_silence(question: &Question, wand: &Entry, answer: &mut Answer) {
    const SILENT: &str = "engrave:silent";
    let clues = question.link.get(&wand.name);
    let listed = pieces::split(&clues, ',');
    if listed.contains(&SILENT) && !listed.contains(&"no-direction") {
        answer.hazard(fill!(
            "Did you write in the dust first? [On a bare floor](?{}={}), cancellation is silent too.",
            &wand.name,
            Link::escape(&clues.replace(SILENT, "engrave:silent:bare"))
        ));
        if !wand.may_be_used() && Version::of(question) == Version::V343 {
            answer.hazard(fill!(
                "An empty wand of any type is silent: say so if [it may have been used](?{}={},used).",
                &wand.name,
                Link::escape(&clues)
            ));
        }
    }
}

/// The charges left, over all the types that it may be.
fn charges(odds: &WandOdds) -> Measure {
    let mut left = Dist::default();
    for candidate in &odds.candidates {
        for (count, chance) in candidate.left.iter().enumerate() {
            left.add(count as i32, candidate.chance.yes * chance);
        }
    }
    Measure { trials: odds.trials(), ..Measure::new("", Shape::Whole, &left) }
}

fn charges_left(odds: &WandOdds) -> String {
    let left = charges(odds);
    let empty = left.between(0, 0);
    let template = match left.outcomes.len() {
        1 => "Charges left: {}.",
        _ if empty.possible() => "Charges left: {}, {} on average; it is empty {}.",
        _ => "Charges left: {}, {} on average.",
    };
    fill!(
        template,
        format::range(left.min(), left.max()),
        format::mean(&left),
        format::often(empty, markup::bad)
    )
}

/// The rest of the notebook.
fn others(readings: &Readings, answer: &mut Answer) {
    let mut table = Table::new("Wand|May be|Charges");
    for (at, odds) in readings.0[0].iter().enumerate().skip(1) {
        let mut text = readings.summary(at);
        for &(wand, _) in &WARNINGS {
            let chance = readings.figure(at, wand);
            if wand != Wand::Lightning && !chance.is_empty() && !text.contains(wand.slug()) {
                append(&mut text, "; ", fill!("[{} {}](!)", wand.name(), chance));
            }
        }
        let left = charges(odds);
        table.row(texts![markup::strong(&odds.name), text, format::range(left.min(), left.max())]);
    }
    if !table.rows.is_empty() {
        answer.section("Your other wands").table(table);
    }
}

/// How its own clues, and then the other looks, move the likeliest type. It takes the notebook apart.
fn explain(notebook: &mut Notebook, odds: &WandOdds, answer: &mut Answer) {
    let (best, alone) = (&odds.candidates[0], notebook.looks.len() == 1);
    let mut step = |label: &str, notebook: &Notebook| {
        if let Ok(Some(wands)) = &Solver::new(notebook).solve(notebook.customer, solver::LIMIT) {
            let working = fill!("{} possible", format::plural(wands[0].candidates.len() as i32, "type"));
            answer.step(label, working, fill!("{} {}", best.wand.name(), wands[0].chance_of(best.wand)));
        }
    };
    notebook.looks.truncate(1);
    let own = std::mem::replace(
        &mut notebook.looks[0].wands,
        vec![Entry { name: String::new(), clues: Vec::new() }],
    );
    step("A random wand", notebook);
    notebook.looks[0].wands = own;
    step("With its own clues", notebook);
    if !alone {
        let result = fill!("{} {}", best.wand.name(), best.chance);
        answer.step("With the other looks", "no two looks are the same type", result);
    }
    answer.cite("shk.c:get_cost, set_cost; engrave.c:doengrave; mkobj.c:mksobj");
}
