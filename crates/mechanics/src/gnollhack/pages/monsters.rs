//! Every monster's defences.

use super::monster;
use super::player::Player;
use crate::answer::{Answer, Error, Table, Work, markup};
use crate::gnollhack::facts;
use crate::gnollhack::params::{DIFFICULTY, GAMES, XL};
use crate::link::{Logic, Reader, Tool};
use zapwise_rules::gnollhack::Species;

pub static TOOL: Tool = Tool {
    slug: "monsters",
    name: "Monsters",
    title: "Every monster",
    summary: "The level, AC, magic resistance and immunities of every monster, each with a page of its own.",
    ..Tool::reference(GAMES, &Logic { read, answer })
};

fn read(link: &mut Reader<'_>) -> Option<Player> {
    let xl = link.decisive(&XL, 1);
    let player = Player::read(link, xl);
    link.show_if(false, &[&DIFFICULTY]);
    Some(player)
}

fn answer(player: &Player, _: &mut Work) -> Result<Answer, Error> {
    let mut table = Table::new(["Monster", "Level", "AC", "MR", "Defences"]);
    for species in Species::all() {
        let page = facts::monster_page(species);
        table.row([
            format!("{} {}", markup::link(species.name, &page), markup::glyph(species.glyph)).into(),
            player.level_of(species).into(),
            species.ac.into(),
            species.mr.into(),
            monster::defences(species).join("; ").into(),
        ]);
    }
    let mut answer = Answer::saying("Choose a monster to see what works on it.");
    player.assume_depth(&mut answer);
    answer.section("").table(table).text(
        "AC, here without armour, turns rays aside. Magic resistance (MR) is the chance in percent to halve a touch or a circle.",
    );
    Ok(answer)
}
