//! The ranked wands in words: verdict, table, assumptions and hazards.

use super::outlook::{self, Figure};
use super::pack::{Guess, LEFT_BEHIND};
use super::{Plight, Row, TRIES};
use crate::answer::{Answer, Table, format};
use crate::board::DIRECTIONS;
use crate::link::spelling::ranked;
use crate::nethack::explain::inputs::restate;
use crate::nethack::explain::{hazards, threat, unset};
use crate::nethack::identify::{self, notebook};
use crate::nethack::inventory::WANDS;
use crate::nethack::params::{HERO, HERO_AC, HERO_HP};
use crate::nethack::price::CHARISMA;
use crate::nethack::setup::inputs::{DISTANCE, WALL};
use crate::{fill, pieces, texts};

/// What each figure after [`Figure::Stopped`] says of a wand.
const EFFECTS: &str = "hits you|kills you|is empty|runs out|puts you to sleep|hits a friend|\
    creates monsters|blinds you|polymorphs it|speeds it up|makes it invisible|slows it|cancels it|blinds it|makes it flee";
/// The most types named for an unidentified wand.
const NAMED: usize = 3;

impl Row<'_> {
    /// A figure, or its range.
    fn figure(&self, figure: Figure) -> String {
        let &[_, low, high] = self.outlook.get(figure);
        format::span(low, high)
    }

    fn may(&self, figure: Figure) -> bool {
        self.outlook.get(figure)[2].possible()
    }

    fn warning(&self, figure: Figure) -> String {
        fill!(if self.may(figure) { "[{}](!)" } else { "{}" }, self.figure(figure))
    }

    /// Those of its effects that may happen, from one figure to another.
    fn effects(&self, first: Figure, last: Figure) -> Vec<String> {
        let mut effects = Vec::new();
        for (&figure, words) in Figure::ALL[1..].iter().zip(&pieces::split(EFFECTS, '|')) {
            if first <= figure && figure <= last && self.may(figure) {
                let template = match figure {
                    _ if figure > Figure::LAST_RISK => "{} {}",
                    _ if figure > Figure::Empty && self.outlook.get(figure)[1].certain() => "[{}](!)",
                    _ => "{} [{}](!)",
                };
                effects.push(fill!(template, *words, self.figure(figure)));
            }
        }
        effects
    }
}

/// The rows that have a score, highest first.
fn best_first<'a>(rows: &[&'a Row<'a>], score: &dyn Fn(&Row) -> Option<f64>) -> Vec<&'a Row<'a>> {
    let mut best = Vec::new();
    for &at in &ranked(rows.len(), &|at| Some(-score(rows[at])?)) {
        best.push(rows[at]);
    }
    best
}

impl Plight<'_> {
    pub(super) fn report(&self, rows: &[Row], answer: &mut Answer) {
        // Among equals, the safer comes first.
        let score = |Row { outlook, .. }: &Row| {
            Some(
                outlook.middle(Figure::Stopped) - outlook.risk() * 1e-6
                    + outlook.worth(self.hostiles) * 1e-12,
            )
        };
        let rows = &best_first(&rows.iter().collect::<Vec<_>>(), &score);
        self.verdict(rows, answer);
        self.tabulate(rows, answer);
        self.assume(rows, answer);
        self.ask(rows, answer);
        threat::warn(self.first, self.distance, self.fight.version(), answer);
        self.name_hazards(rows[0], answer);
    }

    /// The chance for one monster; for several, how many on average.
    fn stopped(&self, row: &Row) -> String {
        if self.hostiles == 1 {
            return row.figure(Figure::Stopped);
        }
        let count = |end: usize| {
            format::decimal(row.outlook.get(Figure::Stopped)[end].yes * f64::from(self.hostiles), 2)
        };
        let (low, high) = (count(1), count(2));
        fill!(if low == high { "{}" } else { "{} to {}" }, low, high)
    }

    /// A template filled with a wand's label, and in a room followed by its direction, if any is of use.
    fn name(&self, row: &Row, template: &str) -> String {
        let compass = DIRECTIONS[row.direction].0.to_ascii_uppercase();
        let aimed = self.solver.in_room && row.outlook.is_useful();
        fill!(if aimed { "{} {}" } else { "{}" }, fill!(template, &row.wand.label), compass)
    }

    /// "the oak wand NE".
    fn title(&self, row: &Row) -> String {
        self.name(row, if row.wand.identified { "{}" } else { "the {} wand" })
    }

    /// "the oak wand NE: 92%, but it hits you 3%".
    fn describe(&self, row: &Row) -> String {
        let risks = row.effects(Figure::Hurt, Figure::LAST_RISK);
        fill!(
            if risks.is_empty() { "[{}](*): [{}](+){}" } else { "[{}](*): [{}](+){}, but it {}" },
            self.title(row),
            self.stopped(row),
            fill!(if self.hostiles > 1 { " of {} on average" } else { "" }, self.hostiles),
            format::list(&risks, "and")
        )
    }

    fn verdict(&self, rows: &[&Row], answer: &mut Answer) {
        let useful = best_first(rows, &|row| {
            let no_riskier = row.outlook.risk() <= rows[0].outlook.risk();
            (row.may(Figure::Stopped) && no_riskier).then(|| row.outlook.worth(self.hostiles))
        });
        answer.say(fill!(
            if useful.is_empty() {
                "None of your wands can stop {} in {}."
            } else {
                "Likeliest to stop {} in {} is {}."
            },
            fill!(if self.hostiles == 1 { "{}" } else { "the monsters" }, self.first),
            format::plural(self.tries, "zap"),
            self.describe(rows[0])
        ));
        let riskiest = best_first(rows, &|row| Some(row.outlook.get(Figure::Killed)[2].yes))[0];
        match useful.first() {
            Some(&best) if !std::ptr::eq(best, rows[0]) => {
                answer.note(fill!("Less risky is {}.", self.describe(best)))
            }
            None if riskiest.may(Figure::Killed) => answer.say(fill!(
                "Zapping [{}](*) kills you {}.",
                self.title(riskiest),
                riskiest.warning(Figure::Killed)
            )),
            _ => {}
        }
    }

    fn tabulate(&self, rows: &[&Row], answer: &mut Answer) {
        let (mut table, mut leave) = (Table::new("Wand|Stops|Hits you|Kills you|Empty|Also"), Vec::new());
        for row in rows {
            table.row(texts![
                self.links(row),
                self.stopped(row),
                row.warning(Figure::Hurt),
                row.warning(Figure::Killed),
                row.warning(Figure::Empty),
                row.effects(Figure::RunsOut, Figure::Fled).join(", ")
            ]);
            if !row.wand.identified {
                let mut left = self.question.items(&LEFT_BEHIND);
                left.push(&row.wand.name);
                leave.push(fill!("[{}](?left-behind={})", &row.wand.name, left.join(",")));
            }
        }
        let section = answer.section("Your wands, best first").table(table);
        section.text("A monster is stopped if it is killed, asleep or teleported; teleported, it is still on the level.");
        if !leave.is_empty() {
            section.text(fill!("Not carrying one? Leave out {}.", format::list(&leave, "or")));
        }
    }

    /// A wand's name, leading to the question about each of its likeliest types.
    fn links(&self, row: &Row) -> String {
        let link = |label: String, guess: &Guess| {
            let zaps = guess.charges.max().min(self.tries);
            fill!("[{}](/{})", label, &self.solver.question((guess.wand, zaps, row.direction)))
        };
        let (label, guesses) = (self.name(row, "{}"), &row.wand.readings[0]);
        if row.wand.identified {
            return link(label, &guesses[0]);
        }
        let mut types = Vec::new();
        for guess in &guesses[..guesses.len().min(NAMED)] {
            types.push(link(guess.wand.name(), guess));
        }
        if guesses.len() > NAMED {
            types.push("another".into());
        }
        let mut clues = super::handed_to(&identify::TOOL, self.question);
        notebook::open(&mut clues, &row.wand.name);
        fill!("[{}](/{}): {}", label, &clues, format::list(&types, "or"))
    }

    fn assume(&self, rows: &[&Row], answer: &mut Answer) {
        let (question, in_room) = (self.question, self.solver.in_room);
        let template = if in_room { "{} before anything moves" } else { "up to {} of one wand" };
        answer.assume(&TRIES, fill!(template, format::plural(self.tries, "zap")));
        if !in_room {
            restate(question, answer, &DISTANCE, "it stays {} squares away", "it stays 1 square away");
            restate(question, answer, &WALL, "a wall at {}", "no wall behind it (one can send a ray back)");
        }
        if question.items(&WANDS).iter().any(|entry| !entry.contains(':')) {
            answer.assume(&WANDS, "a new wand's charges where you give none");
        }
        if rows.iter().any(|row| row.may(Figure::Hurt)) {
            answer.restate(question, &HERO_AC, "your AC {}");
            answer.restate(
                question,
                &HERO,
                if question.has(&HERO) { "{}" } else { "no reflection or resistance" },
            );
        }
    }

    /// Asks for the inputs that would narrow the ranges.
    fn ask(&self, rows: &[&Row], answer: &mut Answer) {
        let mut open = self.solver.open.clone();
        if !self.question.has(&HERO_HP) && rows.iter().any(|row| row.figure(Figure::Killed).contains(" to "))
        {
            open.push((&HERO_HP, "hit points"));
        }
        if rows.iter().any(|row| row.wand.readings.len() > 1) {
            open.push((&CHARISMA, "Charisma"));
        }
        let request = answer.ask_about(&open, "Give your {} to narrow the ranges.");
        answer.say(request);
        unset::ask_for_walls(self.fight, answer);
    }

    /// What the odds of the best wand's likeliest type leave out.
    fn name_hazards(&self, best: &Row, answer: &mut Answer) {
        if let Ok(fight) = &self.solver.fight((best.wand.readings[0][0].wand, self.tries, best.direction)) {
            let odds = fight.measure(outlook::SHARE);
            hazards::name(fight, &odds, &|foe| !foe.friendly, &mut answer.hazards);
        }
    }
}
