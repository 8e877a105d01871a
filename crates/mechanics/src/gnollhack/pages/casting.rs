//! The rules of casting, in words.

use crate::answer::{Answer, Error, Table, Work, markup};
use crate::gnollhack::facts;
use crate::gnollhack::params::GAMES;
use crate::link::{Logic, Tool};
use crate::prose::{List, Lists, data};
use crate::text::format;
use strum::VariantArray;
use zapwise_rules::gnollhack::casting::Refusal;

static PROSE: Lists = data!("gnollhack/casting");

pub static TOOL: Tool = Tool {
    slug: "casting",
    name: "How casting works",
    title: "How casting works",
    summary: "Spell levels, the success formula, components, mana, learning, the spell menu and forgetting.",
    ..Tool::reference(GAMES, &Logic { read: |_| Some(()), answer })
};

fn answer((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut answer =
        Answer::saying("Learn a spell once, mix its components for castings, and pay mana for each cast.");
    PROSE.add_to(&mut answer);
    let mut table = Table::new(["Cause", "Message"]);
    for &refusal in Refusal::VARIANTS {
        table.row([format::capital(facts::cause(refusal)).into(), markup::message(refusal.message()).into()]);
    }
    answer.section("When the game refuses").table(table);
    Ok(answer)
}
