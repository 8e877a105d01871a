//! The ranked wands in words: verdict, table, assumptions and hazards.

use super::outlook::Figure;
use super::pack::LEFT_BEHIND;
use super::{ALSO, Plight, Row, TRIES, outlook, pack};
use crate::answer::format;
use crate::answer::markup::{self, bad, good, strong};
use crate::answer::{Answer, Table};
use crate::board::DIRECTIONS;
use crate::fill;
use crate::link::spelling::ranked;
use crate::link::{Fault, Link, Question};
use crate::nethack::Wand;
use crate::nethack::explain::hazards;
use crate::nethack::fight::Foe;
use crate::nethack::inventory::WANDS;
use crate::nethack::params::{HERO, HERO_AC, HERO_HP};
use crate::nethack::price::CHARISMA;
use crate::nethack::setup::inputs::*;
use crate::odds::Chance;

impl Row {
    /// A figure, or its range.
    fn figure(&self, figure: Figure) -> String {
        let [_, low, high] = self.outlook.get(figure);
        format::span(low, high)
    }

    fn may(&self, figure: Figure) -> bool {
        self.outlook.get(figure)[2].possible()
    }

    fn warning(&self, figure: Figure) -> String {
        if self.may(figure) { bad(self.figure(figure)) } else { self.figure(figure) }
    }

    /// Its other effects, or only those that make things worse.
    fn also(&self, all: bool) -> Vec<String> {
        let mut effects = Vec::new();
        for (&figure, words) in Figure::ALL[Figure::RunsOut as usize..].iter().zip(ALSO.split('|')) {
            match words.strip_prefix('!') {
                Some(words) if self.outlook.get(figure)[1].certain() => effects.push(bad(words)),
                Some(words) if self.may(figure) => effects.push([words, &self.warning(figure)].join(" ")),
                None if self.may(figure) && all => effects.push([words, &self.figure(figure)].join(" ")),
                _ => {}
            }
        }
        effects
    }
}

impl Plight {
    /// The chance for one monster; for several, how many on average.
    fn stopped(&self, row: &Row) -> String {
        let count = |chance: Chance| format::decimal(chance.yes * self.hostiles as f64, 2);
        let [_, low, high] = row.outlook.get(Figure::Stopped).map(count);
        match self.hostiles {
            1 => row.figure(Figure::Stopped),
            _ if low == high => low,
            _ => [low, high].join(" to "),
        }
    }

    fn compass(&self, row: &Row) -> String {
        if self.solver.in_room {
            [" ", &DIRECTIONS[row.direction].0.to_ascii_uppercase()].concat()
        } else {
            String::new()
        }
    }

    /// "the oak wand NE", and "stops it 92%, but hits you 3%".
    fn describe(&self, row: &Row) -> (String, String) {
        let name =
            if row.wand.identified { row.wand.label.clone() } else { fill!("the {} wand", &row.wand.label) };
        let mut risks = Vec::new();
        for (figure, words) in
            [(Figure::Hurt, "hits you "), (Figure::Killed, "kills you "), (Figure::Empty, "is empty ")]
        {
            risks.extend(row.may(figure).then(|| [words, &row.warning(figure)].concat()));
        }
        risks.extend(row.also(false));
        let risks = if risks.is_empty() {
            String::new()
        } else {
            [", but it ", &format::list(&risks, "and")].concat()
        };
        let unit = if self.hostiles > 1 { fill!(" of {} on average", self.hostiles) } else { String::new() };
        (strong(&(name + &self.compass(row))), [good(self.stopped(row)), unit, risks].concat())
    }

    pub(super) fn verdict(&self, rows: &[&Row], first: &Foe, answer: &mut Answer) {
        let whom = if self.hostiles == 1 { first.title() } else { "the monsters".into() };
        let (within, (name, odds)) = (format::plural(self.tries, "zap"), self.describe(rows[0]));
        let worth = |at: usize| rows[at].may(Figure::Stopped).then(|| -rows[at].outlook.worth(self.hostiles));
        let best = ranked(rows.len(), &worth).first().copied();
        let template = match best {
            Some(_) => "Likeliest to stop {} in {} is {}: {}.",
            None => "None of your wands can stop {} in {}.",
        };
        answer.verdict = fill!(template, whom, within, name, odds);
        let riskiest = ranked(rows.len(), &|at| Some(-rows[at].outlook.get(Figure::Killed)[2].yes));
        if let Some(row) =
            riskiest.first().map(|&at| rows[at]).filter(|row| best.is_none() && row.may(Figure::Killed))
        {
            answer.verdict +=
                &fill!(" Zapping {} kills you {}.", self.describe(row).0, row.warning(Figure::Killed));
        }
        if let Some(best) = best.filter(|&best| best > 0) {
            let (name, odds) = self.describe(rows[best]);
            answer.note(fill!("Less risky is {}: {}.", name, odds));
        }
    }

    pub(super) fn tabulate(&self, question: &Question, rows: &[&Row], answer: &mut Answer) {
        let (mut table, mut leave) = (Table::new("Wand|Stops|Hits you|Kills you|Empty|Also"), Vec::new());
        for row in rows {
            let to_question = |label: &str, wand: Wand, zaps: i32| {
                markup::link(
                    label,
                    ["/", &self.solver.question((wand, zaps.max(1), row.direction)).to_string()].concat(),
                )
            };
            let (label, guesses) = (row.wand.label.clone() + &self.compass(row), &row.wand.readings[0]);
            let zaps = |guess: &pack::Guess| guess.charges.max().min(self.tries);
            let mut name = to_question(&label, guesses[0].wand, zaps(&guesses[0]));
            if !row.wand.identified {
                // The notebook opens at its first wand.
                let mut notebook = pack::notebook_link(question);
                let clues = notebook.get(&row.wand.name);
                notebook.set(&row.wand.name, "");
                notebook.inputs.insert(0, (row.wand.name.clone(), clues));
                let mut types: Vec<String> = guesses
                    .iter()
                    .take(3)
                    .map(|guess| to_question(&guess.wand.name(), guess.wand, zaps(guess)))
                    .collect();
                types.extend((guesses.len() > 3).then(|| "another".into()));
                name = fill!("[{}](/{}): {}", label, &notebook, format::list(&types, "or"));
                let left = [question.text(&LEFT_BEHIND), &row.wand.name].join(",");
                leave.push(fill!(
                    "[{}](?left-behind={})",
                    &row.wand.name,
                    Link::escape(left.trim_start_matches(','))
                ));
            }
            let [hurt, killed, empty] =
                [Figure::Hurt, Figure::Killed, Figure::Empty].map(|figure| row.warning(figure));
            table.rows.push(vec![name, self.stopped(row), hurt, killed, empty, row.also(true).join(", ")]);
        }
        let section = answer.section("Your wands, best first").table(table);
        section.text("A monster is stopped if it is killed, asleep or teleported; teleported, it is still on the level.");
        if !leave.is_empty() {
            section.text(fill!("Not carrying one? Leave out {}.", format::list(&leave, "or")));
        }
    }

    pub(super) fn assume(&self, question: &Question, rows: &[&Row], distance: i32, answer: &mut Answer) {
        let zaps = format::plural(self.tries, "zap");
        if self.solver.in_room {
            answer.assume(&TRIES, zaps + " before anything moves");
        } else {
            answer.assume(&TRIES, fill!("up to {} of one wand", zaps));
            answer.assume(&DISTANCE, fill!("it stays {} away", format::plural(distance, "square")));
            let wall = question.optional(&WALL).map(|wall| fill!("a wall at {}", wall));
            answer.assume(&WALL, wall.unwrap_or("no wall behind it (one can send a ray back)".into()));
        }
        if question.items(&WANDS).iter().any(|entry| !entry.contains(':')) {
            answer.assume(&WANDS, "a new wand's charges where you give none");
        }
        let open = |figure| rows.iter().any(|row| row.figure(figure).contains(" to "));
        if rows.iter().any(|row| row.may(Figure::Hurt)) {
            answer.assume(&HERO_AC, fill!("your AC {}", self.fight.hero.ac));
            let has = question.text(&HERO).replace('-', " ").replace(',', ", ");
            answer.assume(&HERO, if has.is_empty() { "no reflection or resistance" } else { &has });
        }
        let mut asked = self.solver.spread.as_ref().map(|spread| spread.open.clone()).unwrap_or_default();
        asked.extend((!question.has(&HERO_HP) && open(Figure::Killed)).then_some((&HERO_HP, "hit points")));
        asked.extend(rows.iter().any(|row| row.wand.readings.len() > 1).then_some((&CHARISMA, "Charisma")));
        let fields: Vec<String> = asked.iter().map(|(param, name)| markup::field(param, *name)).collect();
        if !asked.is_empty() {
            answer.verdict += &fill!(" Give your {} to narrow the ranges.", format::list(&fields, "and"));
        }
        asked.iter().for_each(|input| answer.ask_for(input.0));
    }

    /// What the odds of the best wand's likeliest type leave out.
    pub(super) fn name_hazards(&self, best: &Row, answer: &mut Answer) -> Result<(), Fault> {
        let mut fight = self.solver.fight((best.wand.readings[0][0].wand, self.tries, best.direction))?;
        let mut its = Answer { odds: fight.measure(outlook::SHARE), ..Answer::default() };
        // The monster's turn has been named already.
        fight.zaps = 1;
        hazards::name(&fight, &fight.foes.iter().filter(|foe| !foe.friendly).collect::<Vec<_>>(), &mut its);
        answer.hazards.append(&mut its.hazards);
        Ok(())
    }
}
