//! The questions that settle what a screen leaves open.

use super::ground::{CENTRE, MONSTER, Plan, Reading};
use super::reach::Reach;
use crate::answer::append;
use crate::board::{DIRECTIONS, Pasted, Square};
use crate::link::spelling::ranked;
use crate::nethack::Version;
use crate::nethack::monster::{Species, Trait};
use crate::{fill, pieces, texts};

/// How many species are offered at first.
const SHORTLIST: usize = 12;

/// Replays the replies so far. Past the last of them, each question gets its first option.
pub struct Interview<'a> {
    pub replies: &'a [usize],
    pub version: Version,
    /// The highest base level that is usual for the depth and the hero's level.
    pub usual_level: i32,
    /// The first question that had no reply.
    pub open: Option<Pasted>,
}

/// A monster that the player has named.
pub struct Named {
    pub square: Square,
    pub species: &'static Species,
    /// `pet`, `peaceful` or nothing.
    pub tag: &'static str,
    /// All others with its symbol are of its species.
    typical: bool,
}

impl Interview<'_> {
    pub fn ask(&mut self, question: String, options: Vec<String>) -> usize {
        match self.replies {
            &[reply, ref rest @ ..] if reply < options.len() && self.open.is_none() => {
                self.replies = rest;
                reply
            }
            _ => {
                self.open.get_or_insert(Pasted::Ask(question, options));
                0
            }
        }
    }

    /// Settles, nearest first, the terrain that a zap can meet.
    pub fn terrain(&mut self, plan: &mut Plan) -> Reach {
        loop {
            let reach = Reach::of(plan, self.version);
            let matters = |square| !plan.at(square).doubt.is_empty() && reach.tests(plan, square);
            match nearest_first(&matters).first() {
                Some(&cell) if self.open.is_none() => self.settle(plan, cell),
                _ => return reach,
            }
        }
    }

    fn settle(&mut self, plan: &mut Plan, cell: usize) {
        let (&Reading { symbol, doubt, .. }, all) = (&plan.0[cell], plan.0[cell].is_one_of_many());
        let (options, mut names) = (pieces::split(doubt, '|'), Vec::new());
        for option in &options {
            names.push(option[1..].into());
        }
        let letter = options[self.ask(what_is(symbol, Plan::square(cell)), names)].as_bytes()[0];
        for (at, reading) in plan.0.iter_mut().enumerate() {
            if at == cell || (all && reading.doubt == doubt) {
                (reading.doubt, reading.monster) = ("", letter == MONSTER);
                reading.letter = if reading.monster { b'.' } else { letter };
            }
        }
    }

    /// Names the monsters that a zap or a gas spore can hit, and the rest if the player wishes.
    pub fn monsters(&mut self, plan: &Plan, reach: &Reach) -> Vec<Named> {
        let (first, last) = reach.bounds();
        let on_board = |at: Square| first.x <= at.x && at.x <= last.x && first.y <= at.y && at.y <= last.y;
        let mut waiting = nearest_first(&|at| plan.at(at).monster && at != CENTRE && on_board(at));
        let (mut named, mut everyone) = (Vec::<Named>::new(), false);
        while !waiting.is_empty() && self.open.is_none() {
            let matters = |&cell: &usize| {
                let at = Plan::square(cell);
                let follows = |other: &Named| {
                    let beside = DIRECTIONS.iter().any(|way| at.step(way.1, way.2) == other.square);
                    (beside && other.species.is(Trait::ExplodesOnDeath))
                        || (other.typical && other.species.glyph.symbol == plan.0[cell].symbol)
                };
                everyone || reach.crosses(at) || named.iter().any(follows)
            };
            if let Some(next) = waiting.iter().position(matters) {
                let cell = waiting.remove(next);
                self.name(plan.0[cell].symbol, Plan::square(cell), &mut named);
            } else {
                let mut question = String::from("No ray or beam can reach the rest:");
                for &cell in &waiting {
                    append(&mut question, " ", plan.0[cell].symbol);
                }
                everyone = self.ask(question, texts!["leave them out", "name them too"]) == 1;
                if !everyone {
                    break;
                }
            }
        }
        while self.attitude(&mut named) {}
        named
    }

    /// Asks what one monster is. It may be the same as the one before, along with all its like.
    fn name(&mut self, symbol: char, square: Square, named: &mut Vec<Named>) {
        let before = named.iter().rfind(|other| other.species.glyph.symbol == symbol);
        let (mut species, mut typical) = (before.map(|other| other.species), true);
        if !before.is_some_and(|before| before.typical) {
            let (all, candidates) = (Species::all(self.version), self.candidates(symbol));
            let mut shown = candidates.len().min(SHORTLIST);
            loop {
                let mut options = Vec::new();
                if let Some(before) = species {
                    options.push(fill!("{}, like every other {}", before.name, symbol));
                }
                let extra = options.len();
                for &at in &candidates[..shown] {
                    options.push(all[at].name.into());
                }
                options.push("a statue, or leave it out".into());
                if shown < candidates.len() {
                    options.push("something else".into());
                }
                match self.ask(what_is(symbol, square), options).checked_sub(extra) {
                    Some(reply) if reply > shown => shown = candidates.len(),
                    Some(reply) => {
                        (species, typical) = (candidates[..shown].get(reply).map(|&at| &all[at]), false);
                        break;
                    }
                    None => break,
                }
            }
        }
        if let Some(species) = species {
            named.push(Named { square, species, tag: "", typical });
        }
    }

    /// The rows of the species that a symbol may be, likeliest first. An unseen monster's mark may be any.
    fn candidates(&self, symbol: char) -> Vec<usize> {
        let (all, symbol) = (Species::all(self.version), if symbol == ']' { 'm' } else { symbol });
        let unseen = !all.iter().any(|species| species.glyph.symbol == symbol);
        // The table's later humans belong to the quests and the Astral Plane.
        let questers = all.iter().position(|species| species.is(Trait::PlayerMonster)).unwrap_or(0);
        ranked(all.len(), &|at| {
            let species = &all[at];
            let excess = species.level - self.usual_level;
            let rare = species.is(Trait::Unique) || (species.glyph.symbol == '@' && at >= questers);
            let score = match species.slug {
                "shopkeeper" => 0,
                _ => (3 * excess).max(-excess) + if rare { 200 } else { 0 },
            };
            ((unseen || species.glyph.symbol == symbol) && !species.is(Trait::Placeholder))
                .then_some(score.into())
        })
    }

    /// Asks for one more pet or peaceful monster. Returns whether there was one.
    fn attitude(&mut self, named: &mut [Named]) -> bool {
        let (mut hostile, mut options) = (Vec::new(), texts!["no: hostile"]);
        for (at, monster) in named.iter().enumerate() {
            if monster.tag.is_empty() {
                hostile.push(at);
                options.push(monster.label());
            }
        }
        let question = fill!(
            "Is any {} a pet or peaceful?",
            if hostile.len() < named.len() { "other" } else { "of them" }
        );
        let reply = if hostile.is_empty() { 0 } else { self.ask(question, options) };
        if reply > 0 {
            let monster = &mut named[hostile[reply - 1]];
            let reply = self.ask(fill!("Which is {}?", monster.label()), texts!["pet", "peaceful"]);
            monster.tag = if reply == 0 { "pet" } else { "peaceful" };
        }
        reply > 0
    }
}

impl Named {
    fn label(&self) -> String {
        fill!("the {} ({})", self.species.name, place(self.square))
    }
}

/// The cells of a plan that are wanted.
fn nearest_first(wanted: &dyn Fn(Square) -> bool) -> Vec<usize> {
    let distance = |Square { x, y }| f64::from((x - CENTRE.x).pow(2) + (y - CENTRE.y).pow(2));
    ranked(Plan::CELLS, &|cell| Some(Plan::square(cell)).filter(|&at| wanted(at)).map(distance))
}

fn what_is(symbol: char, square: Square) -> String {
    match symbol {
        ' ' => fill!("What is the blank ({})?", place(square)),
        _ => fill!("What is the {} ({})?", symbol, place(square)),
    }
}

/// "1 south, 2 east".
fn place(square: Square) -> String {
    let mut place = String::new();
    let mut add = |steps: i32, way: &str| {
        if steps > 0 {
            append(&mut place, ", ", fill!("{} {}", steps, way));
        }
    };
    add(CENTRE.y - square.y, "north");
    add(square.y - CENTRE.y, "south");
    add(CENTRE.x - square.x, "west");
    add(square.x - CENTRE.x, "east");
    place
}
