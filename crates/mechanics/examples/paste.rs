//! Reads pasted text from its input into an empty run of a game, and writes one JSON object.
//!
//! `cargo run -p zapwise-mechanics --example paste -- nethack-3.6.7 [REPLY…] < screen.txt`
//!
//! Each reply is the number of an option, from 0, and answers the next question.

use serde_json::{Value, json};
use std::error::Error;
use std::{env, io};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::{Game, paste};

fn main() {
    println!("{}", read().unwrap_or_else(|error| json!({ "error": error.to_string() })));
}

fn read() -> Result<Value, Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let game =
        arguments.next().and_then(|slug| Game::find(&slug)).ok_or("name a game, such as nethack-3.6.7")?;
    let replies: Vec<usize> = arguments.map(|reply| reply.parse()).collect::<Result<_, _>>()?;
    let text = io::read_to_string(io::stdin()).map_err(|error| format!("the text must be UTF-8: {error}"))?;
    let pasted =
        paste::read(&text, &Saved::blank(game), &replies).map_err(|fault| fault.problem.to_string())?;

    let questions: Vec<&str> = pasted.questions.iter().map(|question| question.text.as_str()).collect();
    let mut reply = json!({
        "character": pasted.saved.character,
        "notebook": pasted.saved.notebook,
        "room": pasted.saved.room_link().map(|link| link.to_string()),
        "fight": pasted.fight,
        "questions": questions,
        "options": pasted.questions.first().map(|question| &question.options),
        "summary": pasted.summary,
        "details": pasted.details.iter().chain(&pasted.notes).collect::<Vec<_>>(),
        "version": pasted.other_version.map(|game| game.slug()),
    });
    reply.as_object_mut().expect("it is an object").retain(|_, value| !value.is_null());
    Ok(reply)
}
