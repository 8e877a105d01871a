//! Names the clues that cannot all be true, and the changes that would make them so.

use super::inputs::name;
use super::notebook::{self, Notebook, USUAL_CHARISMA};
use super::words;
use crate::Game;
use crate::answer::{Detail, Work};
use crate::param::{Change, Fault, Fix};
use crate::text::format::{self, list};
use itertools::Itertools;
use zapwise_odds::OutOfBudget;
use zapwise_rules::budget;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::identify::{Clue, Entry, Error, Evidence, WandId};
use zapwise_rules::nethack::price::Band;

const MOST_FIXES: usize = 8;

/// A changed notebook, which may or may not end the conflict.
struct Attempt {
    label: String,
    notebook: Notebook,
}

pub fn explain(notebook: &Notebook, error: &Error, work: &mut Work) -> Result<Fault, OutOfBudget> {
    let Error::Conflict { looks, types } = error else {
        return Ok(Fault::invalid(format!("{error}; leave a name out")).about("link"));
    };
    let of_look = |look| notebook.wands.iter().filter(move |entry| entry.id.look == look);
    let wands = looks.iter().copied().flat_map(of_look).collect_vec();
    let looks = looks.iter().map(|&look| name(WandId { look, copy: 1 })).collect_vec();
    let mut message = describe(notebook, &wands, &looks, types);

    let mut search = FixSearch { notebook, fixes: Vec::new(), replays_left: budget::CONFLICT_FIXES };
    if work.detail > Detail::Measures {
        search.try_each(other_customers(notebook), work)?;
        if !search.fixes.is_empty() && notebook.charisma.is_none() && notebook.needs_charisma() {
            message += &format!(" at Charisma {USUAL_CHARISMA}. What is yours?");
        } else if !search.fixes.is_empty() {
            message += ". Check your Charisma, and whether you got Tourist or dunce prices";
        }
        search.try_each(wands.iter().map(|entry| used(notebook, entry.id)), work)?;
        search.try_each(other_versions(notebook), work)?;
        search.try_each(wands.iter().flat_map(|entry| other_clues(notebook, entry)), work)?;
        search.try_each(notebook.known.iter().map(|wand| not_known(notebook, wand)), work)?;
    }
    Ok(Fault { fixes: search.fixes, ..Fault::invalid(message).about(&looks[0]) })
}

fn describe(notebook: &Notebook, wands: &[&Entry], looks: &[String], types: &[Wand]) -> String {
    if types.is_empty() {
        let clues =
            wands.iter().flat_map(|entry| &entry.clues).map(|clue| format!("\"{}\"", words::clue(clue)));
        let unidentified = if notebook.known.is_empty() { "" } else { " unidentified" };
        format!("no{unidentified} wand fits {}", list(clues, "with"))
    } else {
        format!(
            "{} can only be {}, and no two looks are the same wand",
            list(looks, "and"),
            list(types, "or")
        )
    }
}

struct FixSearch<'a> {
    notebook: &'a Notebook,
    fixes: Vec<Fix>,
    replays_left: u64,
}

impl FixSearch<'_> {
    /// Offers each attempt that ends the conflict, while there is room and the budget lasts.
    fn try_each(
        &mut self,
        attempts: impl Iterator<Item = Attempt>,
        work: &mut Work,
    ) -> Result<(), OutOfBudget> {
        for Attempt { label, notebook } in attempts {
            let cost = Evidence::work(notebook.version, &notebook.wands);
            if self.fixes.len() == MOST_FIXES || cost > self.replays_left {
                break;
            }
            self.replays_left -= cost;
            work.spend(cost)?;
            let evidence = Evidence::new(notebook.version, &notebook.wands, notebook.known);
            if evidence.with_prices(notebook.customer()).is_ok() {
                let change = match notebook.version == self.notebook.version {
                    true => self.notebook.target_for(&notebook).into(),
                    false => Change::Game(notebook.version.into()),
                };
                self.fixes.push(Fix { label, change });
            }
        }
        Ok(())
    }
}

fn attempt(notebook: &Notebook, label: String, change: impl FnOnce(&mut Notebook)) -> Attempt {
    let mut notebook = notebook.clone();
    change(&mut notebook);
    Attempt { label, notebook }
}

/// Another Charisma, or being a dupe or not, for every price.
fn other_customers(notebook: &Notebook) -> impl Iterator<Item = Attempt> {
    let quoted = notebook.wands.iter().any(|entry| notebook::quotes(&entry.clues).next().is_some());
    let own = Band::of(notebook.customer().charisma);
    let bands = Band::ALL.into_iter().filter(move |&band| quoted || band == own);
    [notebook.dupe, !notebook.dupe].into_iter().cartesian_product(bands).map(move |(dupe, band)| {
        let new_band = (quoted && (band != own || notebook.charisma.is_none())).then_some(band);
        let charisma = new_band.map(|band| format!("Charisma {}", format::range(band.low, band.high)));
        let new_dupe = (dupe != notebook.dupe || new_band.is_none()).then_some(if dupe {
            "Tourist or dunce prices"
        } else {
            "ordinary prices"
        });
        attempt(notebook, charisma.as_deref().into_iter().chain(new_dupe).join(", "), |changed| {
            changed.unpin_prices();
            changed.dupe = dupe;
            changed.charisma = new_band.map(|band| band.low).or(changed.charisma);
        })
    })
}

fn used(notebook: &Notebook, id: WandId) -> Attempt {
    attempt(notebook, format!("{} was already used, or empty", words::wand(id)), |changed| {
        changed.note(id, Clue::Used)
    })
}

fn other_versions(notebook: &Notebook) -> impl Iterator<Item = Attempt> {
    let games = Game::from(notebook.version).other_versions();
    games.filter_map(|game| Some(Attempt { label: game.name().into(), notebook: notebook.in_game(game)? }))
}

/// An angry shopkeeper, or one clue the less.
fn other_clues(notebook: &Notebook, entry: &Entry) -> impl Iterator<Item = Attempt> {
    entry.clues.iter().enumerate().flat_map(|(at, clue)| {
        let angry = matches!(clue, Clue::Quoted(_)).then(|| {
            attempt(notebook, "an angry shopkeeper".into(), |changed| {
                if let Clue::Quoted(deal) = &mut changed.clues_mut(entry.id)[at] {
                    deal.angry = true;
                }
            })
        });
        let label = format!("drop {}'s \"{}\"", words::wand(entry.id), words::clue(clue));
        angry
            .into_iter()
            .chain([attempt(notebook, label, |changed| drop(changed.clues_mut(entry.id).remove(at)))])
    })
}

fn not_known(notebook: &Notebook, wand: Wand) -> Attempt {
    attempt(notebook, format!("{wand} is not under another look"), |changed| changed.known -= wand)
}
