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

impl Question {
    pub fn answer(&self) -> Result<Answer, Fault> {
        let mut answer = (self.link.tool.answer)(self)?;
        answer.link = self.to_string();
        answer.rolls = answer.experiment.is_some();
        answer::versions::compare(self, &mut answer);
        Ok(answer)
    }
}
