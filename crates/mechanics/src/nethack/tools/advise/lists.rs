//! The rows of the options, and the folded lists under them: what was left out, and what unknown wands may be.

use super::input::{Input, LEFT_BEHIND};
use super::moves::{Move, some_types};
use super::pack::{KnownAs, Listed};
use crate::answer::{Answer, Block, Icon, Item, Placement, markup};
use crate::param::{Element, Target};
use crate::text::format::{self, capital, whole_percent};
use itertools::Itertools;
use zapwise_rules::nethack::advice::Guess;
use zapwise_rules::nethack::identify::WandId;

/// A move that is never advised.
pub struct LeftOut<'a> {
    pub play: Move<'a>,
    /// As sentences.
    pub reason: String,
    pub target: Target,
}

/// Keeps the first row of wands that nothing tells apart, and names the others in it.
pub fn merge_alike<'a>(rows: impl Iterator<Item = (Move<'a>, Item)>) -> Vec<Item> {
    let mut groups: Vec<(Move, Item, Vec<String>)> = Vec::new();
    for (play, row) in rows {
        match groups.iter_mut().find(|(first, ..)| first.is_like(play)) {
            Some((.., others)) => others.extend(play.wand.map(Listed::called)),
            None => groups.push((play, row, Vec::new())),
        }
    }
    let merged = |(_, row, others): (Move, Item, Vec<String>)| {
        if others.is_empty() {
            return row;
        }
        Item {
            detail: format!("{} The same goes for {}.", row.detail, format::list(others, "and")).into(),
            ..row
        }
    };
    groups.into_iter().map(merged).collect()
}

pub fn add_left_out(input: &Input, moves: Vec<LeftOut>, answer: &mut Answer) {
    let useless = moves.into_iter().map(|it| Item { detail: it.reason.into(), ..it.play.row(it.target) });
    let behind = input.left_behind.iter().map(|name| {
        let others = input.left_behind.iter().filter(|other| *other != name).cloned().collect();
        Item {
            icon: Some(Icon::Symbol('/', Element::Plain)),
            title: format!("The {name} wand").into(),
            detail: "Not with you. Tap it if you have it again.".into(),
            target: Some(Target::here().set(&LEFT_BEHIND, &others)),
            ..Item::default()
        }
    });
    let unweighed = input.spells.iter().filter(|spell| spell.attack().is_none()).join(", ");
    let spells = (!unweighed.is_empty()).then(|| Item {
        icon: Some(Icon::Symbol('+', Element::Plain)),
        title: capital(unweighed).into(),
        detail: "Only attack spells are weighed.".into(),
        ..Item::default()
    });
    let rows = useless.chain(behind).chain(spells).collect_vec();
    if !rows.is_empty() {
        let summary = format!("{}, and why", format::plural(rows.len() as i32, "option"));
        answer.section("Left out").place(Placement::Folded).summarise(summary).add(Block::Rows(rows));
    }
}

/// For each wand known by its look: links to the `page` of each likely type, and to leave it behind.
pub fn add_unknown_wands(
    input: &Input,
    pack: &[Listed],
    page: impl Fn(&Listed, &Guess) -> Target,
    answer: &mut Answer,
) {
    let line = |wand: &Listed| {
        let KnownAs::Look(id) = wand.known_as else { return None };
        let types = some_types(&wand.odds.guesses, |guess| {
            format!("{} ({})", markup::link(guess.wand, &page(wand, guess)), whole_percent(guess.chance))
        });
        let left = input.left_behind.iter().chain([&wand.name]).cloned().collect();
        let leave = markup::link("Not carrying it?", &Target::here().set(&LEFT_BEHIND, &left));
        Some(format!("{}: {types}. {leave}", markup::link(capital(&wand.name), &notebook_page(input, id))))
    };
    let lines = pack.iter().filter_map(line).collect_vec();
    if !lines.is_empty() {
        let summary = "The odds for each type that they may be";
        answer.section("Your unknown wands").place(Placement::Folded).summarise(summary).list(lines);
    }
}

/// The page of a wand: that of its zap, or while its type is open the notebook.
pub fn wand_page(input: &Input, wand: &Listed, zap_page: impl FnOnce(&Guess) -> Target) -> Target {
    match (wand.settled(), wand.known_as) {
        (None, KnownAs::Look(id)) => notebook_page(input, id),
        _ => zap_page(&wand.odds.guesses[0]),
    }
}

fn notebook_page(input: &Input, id: WandId) -> Target {
    let mut notebook = input.notebook.clone();
    notebook.open(id);
    notebook.add_to(Target::page("identify"))
}
