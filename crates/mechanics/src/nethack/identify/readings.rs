//! Solving a notebook, at every Charisma that it may have been written at.

use super::conflict;
use super::notebook::Notebook;
use crate::Game;
use crate::answer::{ChanceRange, Detail, Error, Spread, Unknown, Work};
use crate::nethack::params::CHARISMA;
use crate::param::{Decisive, Fault};
use itertools::Itertools;
use zapwise_odds::{Budget, Chance, OutOfBudget};
use zapwise_rules::budget;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::identify::{Evidence, Problem, Solution, WandId, WandOdds};
use zapwise_rules::nethack::price::{Band, Customer};

/// The most clues that a notebook holds.
pub const MOST_CLUES: usize = 300;

/// A notebook's odds.
#[derive(Clone, Debug)]
pub struct Readings {
    /// Each wand, look by look: at the notebook's own Charisma, and at each other that fits if a quote
    /// needs one and none is given.
    pub odds: Spread<Vec<WandOdds>>,
    /// What they cost, in replays.
    pub work: u64,
}

impl Readings {
    /// Solves a notebook. Clues that conflict are refused, with the changes that would mend them.
    pub fn of(notebook: &Notebook, work: &mut Work) -> Result<Self, Error> {
        check_size(notebook)?;
        let budget = work.preset(budget::IDENTIFY, budget::IDENTIFY_QUICK);
        let weighing = Evidence::work(notebook.version, &notebook.wands);
        work.spend(weighing)?;
        let evidence = Evidence::new(notebook.version, &notebook.wands, notebook.known);
        let customer = notebook.customer();
        let own = match evidence.with_prices(customer) {
            Ok(problem) => solve(&problem, budget, work)?,
            Err(error) => return Err(conflict::explain(notebook, &error, work)?.into()),
        };
        let mut spent = weighing + own.work;
        let is_open =
            work.detail > Detail::Measures && notebook.charisma.is_none() && notebook.needs_charisma();
        let bands = Band::ALL.map(|band| band.low);
        let charisma = Unknown::new(
            &CHARISMA,
            "Charisma",
            Decisive::Assumed(customer.charisma),
            &bands,
            |customer: &mut Customer, charisma| customer.charisma = charisma.value(),
        );
        let if_it_fits = |&customer: &Customer, _: &Vec<WandOdds>| {
            let Ok(problem) = evidence.with_prices(customer) else { return Ok(None) };
            let solution = solve(&problem, budget.share(2), work)?;
            spent += solution.work;
            Ok(Some(solution.wands))
        };
        let odds = Spread::over_one(&customer, own.wands, charisma.filter(|_| is_open), if_it_fits)?;
        Ok(Self { odds, work: spent })
    }

    /// One wand's odds at each Charisma, the notebook's own first.
    pub fn of_wand(&self, id: WandId) -> impl Iterator<Item = &WandOdds> {
        self.odds.all().flatten().filter(move |odds| odds.id == id)
    }

    /// The chance that a wand is of a type, from its least to its most.
    pub fn range(&self, id: WandId, wand: Wand) -> ChanceRange {
        self.odds.range(|wands| {
            wands.iter().find(|odds| odds.id == id).map_or(Chance::NEVER, |odds| odds.chance_of(wand))
        })
    }

    /// Every type that a wand may be, likeliest first at the notebook's own Charisma.
    pub fn types(&self, id: WandId) -> Vec<Wand> {
        self.of_wand(id).flat_map(|odds| &odds.candidates).map(|candidate| candidate.wand).unique().collect()
    }

    pub fn is_estimate(&self) -> bool {
        self.odds.all().flatten().any(|odds| odds.trials() > 0)
    }
}

fn solve(problem: &Problem<'_>, budget: Budget, work: &mut Work) -> Result<Solution, OutOfBudget> {
    work.afford(problem.most_work(budget))?;
    let solution = problem.solve(budget);
    work.spend(solution.work)?;
    Ok(solution)
}

fn check_size(notebook: &Notebook) -> Result<(), Fault> {
    let looks = notebook.looks().count() + notebook.known.len();
    let types = Wand::all(notebook.version).count();
    let excess = if looks > types {
        let game = Game::from(notebook.version).name();
        format!("{looks} looks, counting those identified, but {game} has only {types} types of wand")
    } else if notebook.clues().count() > MOST_CLUES {
        format!("more than {MOST_CLUES} clues")
    } else {
        return Ok(());
    };
    Err(Fault::invalid(excess).about("link"))
}
