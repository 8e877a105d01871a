//! The questions that settle what a map leaves open.

use super::plan::{CENTRE, Plan, is_in_line, remoteness};
use super::reach::{Bounds, Reach};
use crate::board::Tag;
use crate::nethack::fight::board::SPEC;
use crate::paste::interview::{Interview, Question};
use itertools::Itertools;
use zapwise_rules::Square;
use zapwise_rules::nethack::{Species, Trait, Version};

/// How many species are offered at first.
const SHORTLIST: usize = 12;

pub struct Survey<'a, 'b> {
    pub interview: &'a mut Interview<'b>,
    pub plan: Plan,
    pub version: Version,
    /// The highest base level that is usual for the depth and the hero's level.
    pub usual_level: i32,
    /// The pets of the room that was last pasted.
    pub pets: Vec<&'static Species>,
}

/// A monster that the player has named.
pub struct Named {
    pub square: Square,
    pub species: &'static Species,
    /// Pet or peaceful.
    pub tag: Option<Tag>,
    /// All others with its symbol are of its species.
    typical: bool,
}

/// A reply to "What is this monster?".
#[derive(Clone, Copy)]
enum Naming {
    Pet(&'static Species),
    LikeTheRest(&'static Species),
    Species(&'static Species),
    LeaveOut,
    SomethingElse,
}

impl Survey<'_, '_> {
    /// Asks about a square, with the map in sight. After one that is left open, the rest wait.
    pub fn ask<T>(
        &mut self,
        text: String,
        square: Square,
        options: impl IntoIterator<Item = (T, impl Into<String>)>,
    ) -> T {
        if self.is_waiting() {
            return options.into_iter().next().expect("a question has an option").0;
        }
        let (map, mark) = self.plan.picture(square);
        self.interview.ask(Question { map, mark: Some(mark), ..text.into() }, options)
    }

    fn is_waiting(&self) -> bool {
        self.interview.is_waiting()
    }

    /// The part of the plan that matters, and its monsters, nearest first. Those in line with the hero
    /// are asked about before the terrain is, which decides whether a bounce can reach the rest.
    pub fn settle(&mut self) -> (Bounds, Vec<Named>) {
        let open = Reach::of(&self.plan, self.version);
        let first =
            self.monsters().filter(|&(square, _)| is_in_line(square) && open.crosses(square)).collect_vec();
        let mut named = Vec::new();
        for &(square, symbol) in &first {
            if !self.is_waiting() {
                named.extend(self.name(symbol, square, &named));
            }
        }
        let reach = self.settle_terrain();
        let bounds = reach.bounds(SPEC.board.syntax.size.rows);
        named.retain(|monster| bounds.contains(monster.square));
        let is_left = |monster: &(Square, char)| bounds.contains(monster.0) && !first.contains(monster);
        let rest = self.monsters().filter(is_left).collect();
        self.name_rest(rest, &reach, &mut named);
        named.sort_by_key(|monster| remoteness(monster.square));
        self.tag_friends(&mut named);
        (bounds, named)
    }

    /// Their squares and symbols, nearest first.
    fn monsters(&self) -> impl Iterator<Item = (Square, char)> {
        let monsters = self.plan.nearest_first().filter(|&(at, seen)| seen.monster && at != CENTRE);
        monsters.map(|(square, reading)| (square, reading.symbol))
    }

    /// Settles, nearest first, the terrain that a zap can meet.
    fn settle_terrain(&mut self) -> Reach {
        loop {
            let plan = &self.plan;
            let reach = Reach::of(plan, self.version);
            let next = plan.nearest_first().find_map(|(square, reading)| {
                Some((square, reading.symbol, reading.doubt.filter(|_| reach.tests(plan, square))?))
            });
            let Some((square, symbol, doubt)) = next.filter(|_| !self.is_waiting()) else { return reach };
            let meaning = self.ask(what_is(symbol, square), square, doubt.options().iter().copied());
            self.plan.settle(square, doubt, meaning);
        }
    }

    /// Names the `waiting` monsters that a zap or a gas spore can hit, and the rest if the player wishes.
    fn name_rest(&mut self, mut waiting: Vec<(Square, char)>, reach: &Reach, named: &mut Vec<Named>) {
        let mut everyone = false;
        while !waiting.is_empty() && !self.is_waiting() {
            let matters = |&(square, symbol): &(Square, char)| {
                let follows = |other: &Named| {
                    (other.species.is(Trait::ExplodesOnDeath) && square.distance(other.square) == 1)
                        || (other.typical && other.species.glyph.symbol == symbol)
                };
                everyone || reach.crosses(square) || named.iter().any(follows)
            };
            if let Some(next) = waiting.iter().position(matters) {
                let (square, symbol) = waiting.remove(next);
                let monster = self.name(symbol, square, named);
                named.extend(monster);
                continue;
            }
            let symbols = waiting.iter().map(|(_, symbol)| symbol).join(" ");
            let question = format!("No ray or beam can reach the rest: {symbols}");
            everyone = self.ask(question, waiting[0].0, [(false, "leave them out"), (true, "name them too")]);
            if !everyone {
                break;
            }
        }
    }

    /// Asks what one monster is. It may be the same as the one before, along with all its like.
    fn name(&mut self, symbol: char, square: Square, named: &[Named]) -> Option<Named> {
        let before = named.iter().rfind(|other| other.species.glyph.symbol == symbol);
        if let Some(before) = before.filter(|before| before.typical) {
            return Some(Named { square, tag: None, ..*before });
        }
        let candidates = self.candidates(symbol);
        let mut shown = SHORTLIST;
        loop {
            let pets = self.pets.iter().filter(|pet| pet.glyph.symbol == symbol);
            let pets = pets.map(|pet| (Naming::Pet(pet), format!("my pet {}", pet.name))).collect_vec();
            let same = before.map(|Named { species, .. }| {
                (Naming::LikeTheRest(species), format!("{}, like every other {symbol}", species.name))
            });
            let listed =
                candidates.iter().take(shown).map(|species| (Naming::Species(species), species.name.into()));
            let none = (Naming::LeaveOut, "a statue, or leave it out".into());
            let more = (shown < candidates.len()).then(|| (Naming::SomethingElse, "something else".into()));
            let options = pets.into_iter().chain(same).chain(listed).chain([none]).chain(more);
            match self.ask(what_is(symbol, square), square, options) {
                Naming::Pet(species) => {
                    return Some(Named { square, species, tag: Some(Tag::Pet), typical: false });
                }
                Naming::LikeTheRest(species) => {
                    return Some(Named { square, species, tag: None, typical: true });
                }
                Naming::Species(species) => {
                    return Some(Named { square, species, tag: None, typical: false });
                }
                Naming::LeaveOut => return None,
                Naming::SomethingElse => shown = candidates.len(),
            }
        }
    }

    /// The species that a symbol may be, likeliest first. An unseen monster's mark may be any.
    fn candidates(&self, symbol: char) -> Vec<&'static Species> {
        let all = Species::all(self.version);
        // A mimic may show as a strange object.
        let symbol = if symbol == ']' { 'm' } else { symbol };
        let unseen = all.iter().all(|species| species.glyph.symbol != symbol);
        // The table's later humans belong to the quests and the Astral Plane.
        let before_quests = all.iter().take_while(|species| !species.is(Trait::PlayerMonster)).count();
        let oddness = |&(row, species): &(usize, &Species)| {
            let rare = species.is(Trait::Unique) || (species.glyph.symbol == '@' && row >= before_quests);
            // Shopkeepers are met at any depth.
            let excess = if species.slug == "shopkeeper" { 0 } else { species.level - self.usual_level };
            (rare, (3 * excess).max(-excess))
        };
        let fits = |species: &&Species| {
            (unseen || species.glyph.symbol == symbol) && !species.is(Trait::Placeholder)
        };
        all.iter().enumerate().sorted_by_key(oddness).map(|(_, species)| species).filter(fits).collect()
    }

    /// Asks for pets and peaceful monsters, until there are no more.
    fn tag_friends(&mut self, named: &mut [Named]) {
        for tagged in named.iter().filter(|monster| monster.tag.is_some()).count()..named.len() {
            let question =
                format!("Is any {} a pet or peaceful?", if tagged > 0 { "other" } else { "of them" });
            let hostile = named.iter_mut().filter(|monster| monster.tag.is_none()).map(|monster| {
                let label = monster.label();
                (Some(monster), label)
            });
            let options = [(None, "no: hostile".to_owned())].into_iter().chain(hostile);
            let Some(friend) = self.ask(question, CENTRE, options) else { return };
            let question = format!("Which is {}?", friend.label());
            friend.tag =
                Some(self.ask(question, friend.square, [(Tag::Pet, "pet"), (Tag::Peaceful, "peaceful")]));
        }
    }
}

impl Named {
    fn label(&self) -> String {
        format!("the {} ({})", self.species.name, place(self.square))
    }
}

fn what_is(symbol: char, square: Square) -> String {
    match symbol {
        ' ' => format!("What is the blank ({})?", place(square)),
        _ => format!("What is the {symbol} ({})?", place(square)),
    }
}

/// "1 south, 2 east".
fn place(square: Square) -> String {
    let (east, south) = (square.x - CENTRE.x, square.y - CENTRE.y);
    let ways = [(-south, "north"), (south, "south"), (-east, "west"), (east, "east")];
    ways.iter().filter(|(steps, _)| *steps > 0).map(|(steps, way)| format!("{steps} {way}")).join(", ")
}
