//! The `identify/` page: a verdict on the link's first wand, then the rest of the notebook.

use super::clue::Clue;
use super::next_test;
use super::notebook::{self, Entry, KNOWN, Notebook, UNNAMED, look_of};
use super::solver::{self, Solver, WandOdds};
use crate::answer::{Answer, Table, format, markup};
use crate::link::{Effort, Fault, Link, Param, Question, Tool};
use crate::nethack::charges::BACKFIRES;
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::inventory::WANDS;
use crate::nethack::price::{CHARISMA, DUPE};
use crate::nethack::{Version, Wand};
use crate::odds::{Chance, Dist, Measure, Shape};
use crate::table;
use crate::{fill, texts};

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
const WARNINGS: [(Wand, &str); 5] = [
    (Wand::Cancellation, "keep it out of a bag of holding"),
    (Wand::Death, "never zap it at yourself, up, down or where it can bounce back"),
    (Wand::Polymorph, "do not zap it at yourself, a pet or your things"),
    (Wand::Wishing, "engraving or zapping uses a wish, so have one ready"),
    (Wand::Lightning, "engraving with it blinds you"),
];

/// The notebook's odds at each Charisma that it may have been written at, the link's own first.
struct Readings(Vec<Vec<WandOdds>>);

impl Readings {
    /// The lowest and highest chance that the nth wand is this type.
    fn range(&self, at: usize, wand: Wand) -> (Chance, Chance) {
        let mut range = (Chance::ALWAYS, Chance::NEVER);
        for chance in self.0.iter().map(|wands| wands[at].chance_of(wand)) {
            range.0 = if chance.yes < range.0.yes { chance } else { range.0 };
            range.1 = if chance.yes > range.1.yes { chance } else { range.1 };
        }
        range
    }

    fn figure(&self, at: usize, wand: Wand) -> String {
        let (low, high) = self.range(at, wand);
        format::span(low, high)
    }

    /// The types that it can be, likeliest first at the link's own Charisma.
    fn types(&self, at: usize) -> Vec<Wand> {
        let mut types = Vec::new();
        for wands in &self.0 {
            for candidate in &wands[at].candidates {
                if !types.contains(&candidate.wand) {
                    types.push(candidate.wand);
                }
            }
        }
        types
    }

    /// The likeliest types, each with its chance and a link to its page.
    fn summary(&self, at: usize) -> String {
        let (types, mut parts) = (self.types(at), Vec::new());
        let shown = if types.len() > NAMED + 1 { NAMED } else { types.len() };
        for &wand in &types[..shown] {
            let name = fill!("[{}](wands/{}/)", wand.name(), wand.slug());
            parts.push(if types.len() == 1 {
                name
            } else {
                fill!("{} ([{}](*))", name, self.figure(at, wand))
            });
        }
        if shown < types.len() {
            parts.push(fill!("one of {} others", types.len() - shown));
        }
        format::list(&parts, "or")
    }

    /// A name to `#call` it. It keeps the look, which the game hides once a wand is called.
    fn call_name(&self, at: usize) -> String {
        let types = self.types(at);
        let shown = if types.len() > NAMED + 1 { NAMED } else { types.len() };
        let names: Vec<&str> =
            types[..shown].iter().map(|&wand| table::word(SHORT_NAMES, wand as usize)).collect();
        let look = look_of(&self.0[0][at].name);
        let more = if shown < types.len() { fill!("/+{}", types.len() - shown) } else { String::new() };
        fill!(
            "`{}{}{}`",
            if look == UNNAMED { String::new() } else { [look, ": "].concat() },
            names.join("/"),
            more
        )
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let notebook = Notebook::read(question)?;
    let Some(first) = notebook.looks.first().map(|look| &look.wands[0]) else {
        return Ok(Answer::saying(
            "Say what an engraving did or what a shopkeeper asks, and see the odds of each wand.",
        ));
    };
    let readings = Readings(solver::readings(question, &notebook)?);
    let wands = &readings.0[0];
    let mut answer = Answer::default();
    for (at, wand) in wands.iter().enumerate() {
        if at == 0 || look_of(&wands[at - 1].name) != look_of(&wand.name) {
            answer.odds.measures.push(measure(wand));
        }
    }
    // About what the solver's states cost; it keeps a big notebook from being solved thrice.
    answer.odds.work = 4 << notebook.looks.len();
    if question.effort == Effort::Glance {
        return Ok(answer);
    }

    answer.pending =
        question.effort == Effort::Quick && readings.0.iter().flatten().any(|odds| odds.trials() > 0);
    if notebook.needs_charisma() && !question.has(&CHARISMA) {
        answer.ask_for(&CHARISMA);
    }
    let look = look_of(&first.name);
    let subject = if look == UNNAMED { "This wand".into() } else { fill!("The {} wand", look) };
    answer.verdict = fill!("{} is {}", subject, readings.summary(0));
    answer.verdict += if readings.0.len() > 1 { ", depending on [your Charisma](#charisma)." } else { "." };
    for (wand, warning) in WARNINGS {
        if readings.range(0, wand).1.possible()
            && (wand != Wand::Lightning || !first.clues.iter().any(is_engraving))
        {
            let chance = markup::bad(readings.figure(0, wand));
            answer.hazard(fill!("{} ({}): {}.", format::capital(wand.name()), chance, warning));
        }
    }
    assume(question, &notebook, first, &mut answer);
    answer.note(charges_left(&readings.0[0][0]));
    if !first.clues.iter().any(|clue| matches!(clue, Clue::Is(_))) {
        answer.note(fill!("In the game, #call it {}.", readings.call_name(0)));
    }
    answer.note(markup::link("Which wand do I zap?", ["advise/?", &question.link.query()].concat()));
    let unset = if readings.0.len() > 1 { "Shown for Charisma 11." } else { "" };
    if let Some(chart) = answer.chart(look, "What it may be") {
        chart.note = unset.into();
    }
    let tests = next_test::ranked(&readings.0[0][0], &first.clues, notebook.customer);
    if !tests.rows.is_empty() {
        let curse = "A cursed wand [explodes](backfire/) on {} of zaps, and from 3.6.7 of engravings.";
        answer.section("What to try next").table(tests).text(fill!(curse, format::percent(BACKFIRES)));
    }
    others(&readings, &mut answer);
    explain(&notebook, &readings.0[0][0], &mut answer);
    Ok(answer)
}

fn is_engraving(clue: &Clue) -> bool {
    matches!(clue, Clue::Engraved(..))
}

fn measure(odds: &WandOdds) -> Measure {
    let (mut names, mut dist) = (Vec::new(), Dist::default());
    for candidate in &odds.candidates {
        dist.add(names.len() as i32, candidate.chance.yes);
        names.push(candidate.wand.slug().into());
    }
    Measure { trials: odds.trials(), ..Measure::new(look_of(&odds.name), Shape::Named(names), &dist) }
}

fn assume(question: &Question, notebook: &Notebook, first: &Entry, answer: &mut Answer) {
    if notebook.needs_charisma() && question.has(&CHARISMA) {
        answer.assume(&CHARISMA, fill!("Charisma {}", notebook.customer.charisma));
    }
    let priced =
        |clue: &&Clue| matches!(clue, Clue::Quoted(deal) | Clue::Offered(deal) if deal.dupe.is_none());
    if notebook.clues().iter().any(priced) {
        answer.assume(&DUPE, if notebook.customer.dupe { "a dupe's prices" } else { "you are no dupe" });
    }
    let known = notebook.known.len() as i32;
    answer.assume(
        &KNOWN,
        if known == 0 {
            "no other wand identified".into()
        } else {
            format::plural(known, "other wand") + " identified"
        },
    );
    let clues = question.link.get(&first.name);
    let used = first.may_be_used();
    let history =
        if used { "any number of earlier uses as likely as another" } else { "nobody used it before you" };
    answer.assumptions.push(fill!("[{}](#{})", history, &first.name));

    let silent = |clue: &Clue| matches!(clue, Clue::Engraved(Engraving::Silent, setting) if *setting == Setting::default());
    if first.clues.iter().any(silent)
        && !first.clues.iter().any(|clue| matches!(clue, Clue::AsksDirection(false)))
    {
        let target = |clues: &str| fill!("?{}={}", &first.name, Link::escape(clues));
        let bare = target(&clues.replace("engrave:silent", "engrave:silent:bare"));
        answer.hazard(fill!(
            "Did you write in the dust first? [On a bare floor]({}), cancellation is silent too.",
            bare
        ));
        if !used && notebook.version() == Version::V343 {
            let used = target(&(clues + ",used"));
            answer.hazard(fill!(
                "An empty wand of any type is silent: say so if [it may have been used]({}).",
                used
            ));
        }
    }
}

/// The charges left, over all the types that it may be.
fn charges(odds: &WandOdds) -> Measure {
    let mut left = Dist::default();
    for candidate in &odds.candidates {
        for (count, chance) in (0..).zip(candidate.left) {
            left.add(count, candidate.chance.yes * chance);
        }
    }
    Measure { trials: odds.trials(), ..Measure::new("", Shape::Whole, &left) }
}

fn charges_left(odds: &WandOdds) -> String {
    let left = charges(odds);
    let (range, empty) = (format::range(left.min(), left.max()), left.between(0, 0));
    let mut text = fill!("Charges left: {}", range);
    if left.outcomes.len() > 1 {
        text += &fill!(", {} on average", format::mean(&left));
        if empty.possible() {
            text += &fill!("; it is empty {}", format::often(empty, markup::bad));
        }
    }
    text + "."
}

/// The rest of the notebook.
fn others(readings: &Readings, answer: &mut Answer) {
    let mut table = Table::new("Wand|May be|Charges");
    for (at, odds) in readings.0[0].iter().enumerate().skip(1) {
        let mut text = readings.summary(at);
        for (wand, _) in &WARNINGS[..4] {
            if readings.range(at, *wand).1.possible() && !text.contains(wand.slug()) {
                text += &fill!("; [{} {}](!)", wand.name(), readings.figure(at, *wand));
            }
        }
        let left = charges(odds);
        table.row(texts![markup::strong(&odds.name), text, format::range(left.min(), left.max())]);
    }
    if !table.rows.is_empty() {
        answer.section("Your other wands").table(table);
    }
}

/// How its own clues, and then the other looks, move the likeliest type.
fn explain(notebook: &Notebook, odds: &WandOdds, answer: &mut Answer) {
    let mut alone = Notebook { looks: notebook.looks[..1].to_vec(), ..notebook.clone() };
    let best = odds.candidates[0].wand;
    let mut step = |label: &str, notebook: &Notebook| {
        if let Ok(Some(wands)) = Solver::new(notebook).solve(notebook.customer, solver::LIMIT) {
            let working = format::plural(wands[0].candidates.len() as i32, "type") + " possible";
            answer.step(
                label,
                working,
                fill!("{} {}", best.name(), format::percent(wands[0].chance_of(best))),
            );
        }
    };
    let all =
        std::mem::replace(&mut alone.looks[0].wands, vec![Entry { name: String::new(), clues: Vec::new() }]);
    step("A random wand", &alone);
    alone.looks[0].wands = all;
    step("With its own clues", &alone);
    if notebook.looks.len() > 1 {
        let result = fill!("{} {}", best.name(), format::percent(odds.candidates[0].chance));
        answer.step("With the other looks", "no two looks are the same type", result);
    }
    answer.sources = "shk.c:get_cost, set_cost; engrave.c:doengrave; mkobj.c:mksobj".into();
}
