//! The questions that settle what a screen leaves open.

use super::ground::{CENTRE, MONSTER, Plan, Reading};
use super::reach::Reach;
use crate::board::{DIRECTIONS, Entry, Pasted, Square};
use crate::fill;
use crate::link::spelling::ranked;
use crate::nethack::Version;
use crate::nethack::monster::{Species, Trait};

/// How many species are offered at first.
const SHORTLIST: usize = 12;

/// Replays the replies so far. A question that has none yet comes back as an `Err`.
pub struct Interview<'a> {
    pub replies: &'a [usize],
    pub version: Version,
    /// The highest base level that is usual for the depth and the hero's level.
    pub usual_level: i32,
}

/// A monster that the player has named.
pub struct Named {
    pub square: Square,
    pub species: &'static Species,
    /// `pet`, `peaceful` or nothing.
    pub tags: Vec<String>,
}

impl Named {
    pub fn entry(&self) -> Entry {
        Entry { kind: self.species.slug.into(), numbers: Vec::new(), tags: self.tags.clone() }
    }
}

impl Interview<'_> {
    pub fn ask(&mut self, question: String, options: Vec<String>) -> Result<usize, Pasted> {
        match self.replies.split_first() {
            Some((&reply, rest)) if reply < options.len() => {
                self.replies = rest;
                Ok(reply)
            }
            _ => Err(Pasted::Ask(question, options)),
        }
    }

    /// Settles, nearest first, the terrain that a zap can meet.
    pub fn terrain(&mut self, plan: &mut Plan) -> Result<Reach, Pasted> {
        loop {
            let reach = Reach::of(plan, self.version);
            let matters = |square| !plan.at(square).doubt.is_empty() && reach.tests(plan, square);
            let Some(&square) = nearest_first(plan, &matters).first() else { return Ok(reach) };
            let Reading { symbol, doubt, group, .. } = plan.at(square);
            let options: Vec<&str> = doubt.split('|').collect();
            let names = options.iter().map(|option| option[1..].into()).collect();
            let letter = options[self.ask(what_is(symbol, square), names)?].as_bytes()[0];
            for reading in &mut plan.0 {
                if (reading.doubt, reading.group) == (doubt, group) {
                    (reading.doubt, reading.monster) = ("", letter == MONSTER);
                    reading.letter = if reading.monster { b'.' } else { letter };
                }
            }
        }
    }

    /// Names the monsters that a zap or a gas spore can hit, and the rest if the player wishes.
    pub fn monsters(&mut self, plan: &Plan, reach: &Reach) -> Result<Vec<Named>, Pasted> {
        let (first, last) = reach.bounds();
        let on_board = |at: Square| (first.x..=last.x).contains(&at.x) && (first.y..=last.y).contains(&at.y);
        let mut waiting = nearest_first(plan, &|at| plan.at(at).monster && at != CENTRE && on_board(at));
        let (mut named, mut alike, mut everyone) = (Vec::<Named>::new(), Vec::<&Species>::new(), false);
        while !waiting.is_empty() {
            let blasted = |at: Square| {
                let beside =
                    |other: &Named| DIRECTIONS.iter().any(|way| at.step(way.1, way.2) == other.square);
                named.iter().any(|other| other.species.is(Trait::ExplodesOnDeath) && beside(other))
            };
            let settled =
                |at| alike.iter().find(|species| species.glyph.symbol == plan.at(at).symbol).copied();
            let next = waiting
                .iter()
                .position(|&at| everyone || reach.crosses(at) || blasted(at) || settled(at).is_some());
            let Some(square) = next.map(|next| waiting.remove(next)) else {
                let symbols: Vec<String> = waiting.iter().map(|&at| plan.at(at).symbol.into()).collect();
                let question = fill!("No ray or beam can reach the rest: {}", symbols.join(" "));
                everyone = self.ask(question, vec!["leave them out".into(), "name them too".into()])? == 1;
                waiting.retain(|_| everyone);
                continue;
            };
            let symbol = plan.at(square).symbol;
            let before =
                named.iter().rfind(|other| other.species.glyph.symbol == symbol).map(|other| other.species);
            let species = match settled(square) {
                Some(species) => Some(species),
                None => self.species(symbol, square, before, &mut alike)?,
            };
            named.extend(species.map(|species| Named { square, species, tags: Vec::new() }));
        }
        self.attitudes(&mut named)?;
        Ok(named)
    }

    /// Asks what one monster is. It may be the same as the one `before`, along with all its like.
    fn species(
        &mut self,
        symbol: char,
        square: Square,
        before: Option<&'static Species>,
        alike: &mut Vec<&'static Species>,
    ) -> Result<Option<&'static Species>, Pasted> {
        let candidates = self.candidates(symbol);
        let mut shown = candidates.len().min(SHORTLIST);
        loop {
            let mut options = Vec::new();
            options.extend(before.map(|species| fill!("{}, like every other {}", species.name, symbol)));
            options.extend(candidates[..shown].iter().map(|species| species.name.into()));
            options.push("a statue, or leave it out".into());
            if shown < candidates.len() {
                options.push("something else".into());
            }
            let Some(reply) =
                self.ask(what_is(symbol, square), options)?.checked_sub(before.is_some().into())
            else {
                alike.extend(before);
                return Ok(before);
            };
            if reply <= shown {
                return Ok(candidates[..shown].get(reply).copied());
            }
            shown = candidates.len();
        }
    }

    /// The species that a symbol may be, likeliest first. An unseen monster's mark may be any.
    fn candidates(&self, symbol: char) -> Vec<&'static Species> {
        let (all, symbol) = (Species::all(self.version), if symbol == ']' { 'm' } else { symbol });
        let unseen = !all.iter().any(|species| species.glyph.symbol == symbol);
        // The table's later humans belong to the quests and the Astral Plane.
        let questers = all.iter().position(|species| species.is(Trait::PlayerMonster)).unwrap_or(0);
        let order = ranked(all.len(), &|at| {
            let species = &all[at];
            let excess = species.level - self.usual_level;
            let rare = species.is(Trait::Unique) || (species.glyph.symbol == '@' && at >= questers);
            let score = match species.slug {
                "shopkeeper" => 0,
                _ => (3 * excess).max(-excess) + if rare { 200 } else { 0 },
            };
            ((unseen || species.glyph.symbol == symbol) && !species.is(Trait::Placeholder))
                .then_some(score.into())
        });
        order.iter().map(|&at| &all[at]).collect()
    }

    fn attitudes(&mut self, named: &mut [Named]) -> Result<(), Pasted> {
        loop {
            let hostile: Vec<usize> = (0..named.len()).filter(|&at| named[at].tags.is_empty()).collect();
            if hostile.is_empty() {
                return Ok(());
            }
            let label = |at: usize| fill!("the {} {}", named[at].species.name, place(named[at].square));
            let mut options = vec!["no: hostile".into()];
            options.extend(hostile.iter().map(|&at| label(at)));
            let other = if hostile.len() < named.len() { "other" } else { "of them" };
            let question = fill!("Is any {} a pet or peaceful?", other);
            let Some(at) = self.ask(question, options)?.checked_sub(1).map(|reply| hostile[reply]) else {
                return Ok(());
            };
            let tags = vec!["pet".into(), "peaceful".into()];
            let reply = self.ask(fill!("Which is {}?", label(at)), tags.clone())?;
            named[at].tags.push(tags[reply].clone());
        }
    }
}

fn nearest_first(plan: &Plan, wanted: &dyn Fn(Square) -> bool) -> Vec<Square> {
    let distance = |Square { x, y }| f64::from((x - CENTRE.x).pow(2) + (y - CENTRE.y).pow(2));
    let order = ranked(plan.0.len(), &|cell| Some(Plan::square(cell)).filter(|&at| wanted(at)).map(distance));
    order.into_iter().map(Plan::square).collect()
}

fn what_is(symbol: char, square: Square) -> String {
    let name = if symbol == ' ' { "blank".into() } else { symbol.to_string() };
    fill!("What is the {} {}?", name, place(square))
}

/// "(1 south, 2 east)".
fn place(square: Square) -> String {
    let mut parts = Vec::new();
    for (offset, less, more) in
        [(square.y - CENTRE.y, "north", "south"), (square.x - CENTRE.x, "west", "east")]
    {
        if offset != 0 {
            parts.push(fill!("{} {}", offset.abs(), *if offset < 0 { &less } else { &more }));
        }
    }
    fill!("({})", parts.join(", "))
}
