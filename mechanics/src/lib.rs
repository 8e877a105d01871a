#![doc = include_str!("../README.md")]

pub mod answer;
pub mod board;
pub mod character;
mod game;
pub mod gnollhack;
pub mod link;
pub mod nethack;
pub mod odds;
pub mod pieces;
pub mod remixed;
pub mod search;
pub mod table;
pub mod wire;

pub use answer::Answer;
pub use game::Game;
pub use link::{Effort, Fault, Link, Question};

/// Answers a link in full.
pub fn ask(link: &str) -> Result<Answer, Fault> {
    ask_with(link, Effort::Full)
}

/// Answers a link with as much effort as is wanted.
pub fn ask_with(link: &str, effort: Effort) -> Result<Answer, Fault> {
    Question { effort, ..Link::parse(link)?.question()? }.answer()
}

/// The [`Effort::Quick`] answer, if it takes so little work that a page need not wait for a worker.
pub fn ask_at_once(link: &str) -> Option<Result<Answer, Fault>> {
    /// Replays: a few milliseconds' worth.
    const WORK: u64 = 20_000;
    /// Distributions this wide take longer than their replays tell.
    const LARGE: i32 = 1_000;
    let large = |input: &(String, String)| input.1.parse().is_ok_and(|number: i32| number > LARGE);
    let ordinary = !Link::parse(link).ok()?.inputs.iter().any(large);
    ordinary.then(|| odds::rationed(WORK, || ask_with(link, Effort::Quick)))?
}

impl Question {
    pub fn answer(&self) -> Result<Answer, Fault> {
        let mut answer = (self.link.tool.answer)(self)?;
        answer.link = self.to_string();
        answer.rolls = answer.experiment.is_some();
        answer::versions::compare(self, &mut answer);
        Ok(answer)
    }
}
