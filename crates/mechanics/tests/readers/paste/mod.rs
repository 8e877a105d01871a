//! Text as the three versions print it, read into a run.

mod hero;
mod maps;
mod samples;
mod wands;

use zapwise_mechanics::Game;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::paste::{self, Pasted};

fn empty(game: Game) -> Saved {
    Saved::new(game, "", "")
}

/// Answers each question with the first option that starts with the next reply.
#[track_caller]
fn answered(text: &str, saved: &Saved, replies: &[&str]) -> Pasted {
    let mut picked = Vec::new();
    loop {
        let pasted = paste::read(text, saved, &picked).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        pasted.saved.check().unwrap();
        let Some(reply) = replies.get(picked.len()) else { return pasted };
        let question =
            pasted.questions.first().unwrap_or_else(|| panic!("nothing asked for {reply}: {pasted:?}"));
        let at = question.options.iter().position(|option| option.starts_with(reply));
        picked.push(at.unwrap_or_else(|| panic!("no {reply} in {question:?}")));
    }
}

#[track_caller]
fn refusal(text: &str) -> String {
    paste::read(text, &empty(Game::NetHack367), &[]).expect_err("it was read").problem.to_string()
}
