//! What a text says of the hero: the status lines, attributes, and the spell and skill menus.

mod attributes;
mod facts;
mod menus;
mod pack;
mod status;
mod take;

pub use facts::HeroFacts;
pub use status::is_status_line;
pub use take::take;

use crate::Game;
use attributes::Attributes;
use menus::Menus;
use status::Status;
use zapwise_rules::nethack::Version;

pub struct HeroReader<'a> {
    facts: HeroFacts,
    status: Status<'a>,
    attributes: Attributes,
    menus: Menus,
}

impl<'a> HeroReader<'a> {
    pub fn new(game: Game, version: Version) -> Self {
        Self {
            facts: HeroFacts::default(),
            status: Status::new(game, version),
            attributes: Attributes::new(game, version),
            menus: Menus::new(version),
        }
    }

    /// Reads a line. Returns whether it is a row of a menu, and so no object's.
    pub fn read(&mut self, line: &'a str) -> bool {
        self.status.read(line, &mut self.facts);
        self.attributes.read(line, &mut self.facts);
        self.menus.read(line, &mut self.facts)
    }

    pub fn finish(mut self) -> HeroFacts {
        self.status.finish(&mut self.facts);
        self.facts
    }
}
