//! The clues that an editor offers for a wand.

use super::notebook::Notebook;
use crate::Game;
use crate::param::Choose;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::nethack::price::Trade;

use zapwise_rules::nethack::engrave::Engraving;
use zapwise_rules::nethack::identify::{Clue, Entry, Evidence, MonsterUse, Origin, Sight, WandId, ZapTarget};
use zapwise_rules::nethack::{Species, Version, Wand};

/// Stands for any weak undead monster.
const ZOMBIE: &str = "kobold-zombie";

/// What engraving may show. A wand that names itself is noted as its type instead.
pub fn engravings(version: Version) -> impl Iterator<Item = Engraving> {
    Engraving::all(version).filter(|&result| result != Engraving::NamesItself)
}

/// What a wand may be zapped at.
pub fn targets(version: Version) -> Vec<ZapTarget> {
    let zombie = Species::find(version, ZOMBIE).map(ZapTarget::Monster);
    ZapTarget::all(version.into()).into_iter().chain(zombie).collect()
}

/// What zapping a wand at a target may show, going by its other clues.
pub fn sights(notebook: &Notebook, id: WandId, target: ZapTarget) -> Vec<Sight> {
    let types =
        possible_types(notebook, id, |clue| !matches!(clue, Clue::Zapped(other, _) if *other == target));
    let possible =
        types.into_iter().flat_map(|wand| target.sights(wand, notebook.version).into_keys()).collect_vec();
    Sight::VARIANTS.iter().copied().filter(|sight| possible.contains(sight)).collect()
}

/// What a shop may ask or offer for a wand, going by its other clues. A quote needs the Charisma.
pub fn prices(notebook: &Notebook, id: WandId, trade: Trade) -> Vec<i32> {
    let customer = notebook.customer();
    if trade == Trade::Buy && notebook.charisma.is_none() {
        return Vec::new();
    }
    let price = |(wand, worse): (Wand, bool)| customer.price(trade, wand.cost(), worse);
    let types = possible_types(notebook, id, |clue| clue.deal_for(trade).is_none());
    types.into_iter().cartesian_product([false, true]).map(price).sorted().dedup().collect()
}

/// The clues that are seldom needed, under headings.
pub fn rarer(game: Game) -> Vec<(&'static str, Vec<Clue>)> {
    vec![
        ("The wand", vec![Clue::Used, Clue::AsksDirection(true), Clue::AsksDirection(false)]),
        ("A monster used it", MonsterUse::all(game).into_iter().map(Clue::UsedByMonster).collect()),
        ("Where it came from", Origin::all(game).into_iter().map(Clue::From).collect()),
    ]
}

/// The types that fit those of a wand's own clues that are kept; all types if none does.
fn possible_types(notebook: &Notebook, id: WandId, keep: impl Fn(&Clue) -> bool) -> Vec<Wand> {
    let is_certain = |clue: &Clue| notebook.charisma.is_some() || clue.deal_for(Trade::Buy).is_none();
    let clues = notebook.clues_of(id).iter().filter(|clue| keep(clue) && is_certain(clue)).cloned().collect();
    let alone = [Entry { id, clues }];
    let types = Evidence::new(notebook.version, &alone, notebook.known).types_that_fit(notebook.customer());
    if types.is_empty() { Wand::all(notebook.version).collect() } else { types }
}
