//! Names the clues that cannot all be true, and the changes that would make them so.

use super::notebook::{self, KNOWN, Notebook};
use super::solver::Solver;
use super::{assignment, clue};
use crate::answer::format;
use crate::fill;
use crate::link::{Fault, Link, Question};
use crate::nethack::price::{Band, CHARISMA, DUPE};

const MOST_FIXES: usize = 8;
/// Each change that is tried reads the whole notebook again; this many clues may be read in all.
const MOST_CLUES_READ: usize = 30_000;

pub fn explain(question: &Question, notebook: &Notebook) -> Fault {
    let (link, solver) = (&question.link, Solver::new(notebook));
    let weights = solver.worlds(notebook.customer).unwrap_or_default().pop().unwrap_or_default().1;
    let crowded = assignment::crowded(&weights);
    let (mut looks, mut wands, mut types) = (Vec::new(), Vec::new(), Vec::new());
    for (at, look) in notebook.looks.iter().enumerate() {
        if crowded.contains(&at) {
            looks.push(look.name.clone());
            look.wands.iter().for_each(|entry| wands.push(entry.name.as_str()));
        }
    }
    for (column, wand) in solver.types.iter().enumerate() {
        if crowded.iter().any(|&at| weights[at][column] > 0.0) {
            types.push(wand.name());
        }
    }
    let message = if types.is_empty() {
        let mut clues = Vec::new();
        for name in &wands {
            link.get(name).split(',').for_each(|text| clues.push(Fault::quote(&clue::describe(text))));
        }
        let other = if notebook.known.is_empty() { "" } else { " unidentified" };
        fill!("no{} wand fits {}", other, format::list(&clues, "with"))
    } else {
        let message = "{} can only be {}, and no two looks are the same wand";
        fill!(message, format::list(&looks, "and"), format::list(&types, "or"))
    };

    let tries = MOST_CLUES_READ / (notebook.clues().len() + 1);
    let mut fixes =
        Fixes { link, tries, fault: Fault::about(looks.first().map_or("link", String::as_str), message) };
    fixes.prices(question, notebook);
    if !fixes.fault.fixes.is_empty() {
        fixes.fault.message += match question.has(&CHARISMA) || !notebook.needs_charisma() {
            true => ". Check your Charisma, and whether you were a dupe",
            false => " at Charisma 11. What is yours?",
        };
    }
    for name in &wands {
        let mut used = link.clone();
        notebook::put(&mut used, name, usize::MAX, "used");
        fixes.offer(&fill!("{} was already used, or empty", *name), &used);
    }
    for game in question.game().other_versions() {
        fixes.offer(game.name(), &Link { game, ..link.clone() });
    }
    fixes.clues(&wands);
    for wand in &notebook.known {
        let mut rest = question.items(&KNOWN);
        rest.retain(|&slug| slug != wand.slug());
        let label = fill!("{} is not under another look", wand.name());
        fixes.offer(&label, &question.with(&KNOWN, rest.join(",")).link);
    }
    fixes.fault
}

struct Fixes<'a> {
    link: &'a Link,
    fault: Fault,
    /// The changes that may still be tried.
    tries: usize,
}

impl Fixes<'_> {
    /// Offers a changed link, if that ends the conflict.
    fn offer(&mut self, label: &str, changed: &Link) {
        if self.fault.fixes.len() == MOST_FIXES || self.tries == 0 {
            return;
        }
        self.tries -= 1;
        let Ok(question) = changed.question() else { return };
        if Notebook::read(&question)
            .is_ok_and(|notebook| Solver::new(&notebook).consistent(notebook.customer))
        {
            let target = match changed.game == self.link.game {
                true => fill!("?{}=&{}=&{}", KNOWN.name, DUPE.name, question.link.query()),
                false => fill!("/{}", &question),
            };
            self.fault = std::mem::take(&mut self.fault).offer(label, &target);
        }
    }

    /// Another Charisma, or being a dupe or not, for every price.
    fn prices(&mut self, question: &Question, notebook: &Notebook) {
        let unpinned = notebook::unpin_prices(self.link);
        let quoted = unpinned.query().contains("quoted:");
        let own = Band::of(notebook.customer.charisma);
        for &dupe in &[notebook.customer.dupe, !notebook.customer.dupe] {
            for &band in if quoted { &Band::ALL } else { std::slice::from_ref(&own) } {
                let mut changed = unpinned.clone();
                changed.set(DUPE.name, if dupe { "true" } else { "false" });
                let mut label = Vec::new();
                if quoted && (band != own || !question.has(&CHARISMA)) {
                    changed.set(CHARISMA.name, &band.low.to_string());
                    label.push(["Charisma ", &format::range(band.low, band.high)].concat());
                }
                if dupe != notebook.customer.dupe || label.is_empty() {
                    label.push(if dupe { "a dupe" } else { "not a dupe" }.into());
                }
                self.offer(&label.join(", "), &changed);
            }
        }
    }

    /// An angry shopkeeper, or one clue the less.
    fn clues(&mut self, wands: &[&str]) {
        for name in wands {
            for (at, text) in self.link.get(name).split(',').enumerate() {
                let mut changed = self.link.clone();
                if text.starts_with("quoted") {
                    notebook::put(&mut changed, name, at, &[text, ":angry"].concat());
                    self.offer("an angry shopkeeper", &changed);
                }
                notebook::put(&mut changed, name, at, "");
                self.offer(&fill!("drop {}'s \"{}\"", *name, clue::describe(text)), &changed);
            }
        }
    }
}
