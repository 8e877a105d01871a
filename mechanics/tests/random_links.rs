//! Seeded random links for any tool, made from its declaration. The benchmarks use them too.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use zapwise_mechanics::board::{Board, Design, Square};
use zapwise_mechanics::link::{Kind, Param, Tool};
use zapwise_mechanics::{Game, Link};

const KNOWN_LINKS: &str = include_str!("../benches/links.txt");

pub struct RandomLinks {
    pub rng: Xoshiro256PlusPlus,
    /// Numbers and boards go to their limits, rather than staying within real play.
    extreme: bool,
}

impl RandomLinks {
    pub fn new(seed: u64, extreme: bool) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), extreme }
    }

    /// A link that its tool may still refuse, as when the wall is nearer than the monster.
    pub fn link(&mut self, game: Game, tool: &'static Tool) -> Link {
        let known = self.known(game, tool);
        let mut link = Link::new(game, tool);
        link.inputs = known.inputs.iter().filter(|input| tool.param(&input.0).is_none()).cloned().collect();
        let params = tool.subject.iter().chain(tool.params).filter(|param| param.exists_in(game));
        for param in params {
            let chance = if param.advanced && !self.extreme { 0.15 } else { 0.6 };
            let usual = !known.get(param.name).is_empty();
            if param.required || usual || self.rng.random_bool(chance) {
                let value = self.value(param, game).unwrap_or_else(|| known.get(param.name));
                link.set(param.name, &value);
            }
        }
        for param in tool.params {
            if let Kind::Board(design) = param.kind
                && param.required
            {
                self.lay_out(design, &mut link);
            }
        }
        link
    }

    /// The tool's example or one of its benchmark links, for values with a syntax of their own.
    fn known(&mut self, game: Game, tool: &'static Tool) -> Link {
        let listed = KNOWN_LINKS.lines().filter(|line| self.extreme || line.starts_with("ordinary"));
        let mut links: Vec<Link> =
            listed.filter_map(|line| Link::parse(line.split('\t').nth(1)?).ok()).collect();
        links.retain(|link| link.tool == tool);
        links.push(Link::new(game, tool).with(tool.example));
        links.choose(&mut self.rng).unwrap().carry(game).0
    }

    fn value(&mut self, param: &Param, game: Game) -> Option<String> {
        Some(match param.kind {
            Kind::Number { min, max } => self.number(param.name, min, max).to_string(),
            Kind::Flag => self.rng.random_bool(0.5).to_string(),
            Kind::One(options) => options.list(game).choose(&mut self.rng)?.slug.into(),
            Kind::Many(options) => {
                let (choices, count) = (options.list(game), self.rng.random_range(0..3));
                choices.sample(&mut self.rng, count).map(|choice| choice.slug).collect::<Vec<_>>().join(",")
            }
            _ => return None,
        })
    }

    fn number(&mut self, name: &str, min: i32, max: i32) -> i32 {
        let (low, high) = match name {
            // A far monster, or one beyond the wall, makes a question trivial.
            "distance" => (1, 4),
            "wall" => (5, 7),
            "wall-behind" => (1, 4),
            "damage-taken" => (0, 5),
            _ if self.extreme => {
                return *[max, max, max, min, self.rng.random_range(min..=max)]
                    .choose(&mut self.rng)
                    .unwrap();
            }
            "zaps" | "casts" | "castings" => (1, 5),
            "ac" | "hero-ac" => (-20, 10),
            "turns" => (1, 30),
            _ => (min, 150),
        };
        self.rng.random_range(low.clamp(min, max)..=high.clamp(min, max))
    }

    fn lay_out(&mut self, design: &Design, link: &mut Link) {
        let (columns, rows) = match self.extreme {
            true => (design.columns, design.rows),
            false => (self.rng.random_range(3..=design.columns.min(12)), self.rng.random_range(2..=6)),
        };
        let mut board = Board::default();
        let crowd =
            if self.extreme { self.rng.random_range(0.05..1.0) } else { 4.0 / f64::from(columns * rows + 4) };
        for square in (0..columns * rows).map(|at| Square { x: at % columns, y: at / columns }) {
            let letter = match self.rng.random::<f64>() {
                draw if draw < crowd => self.rng.random_range(b'1'..=b'3'),
                draw if draw > 0.85 => design.terrain.choose(&mut self.rng).unwrap().letter,
                _ => Board::FLOOR,
            };
            board.set(square, letter);
        }
        board.set(
            Square { x: self.rng.random_range(0..columns), y: self.rng.random_range(0..rows) },
            Board::HERO,
        );
        let kinds = design.kinds().list(link.game);
        let entries: Vec<&str> = kinds.sample(&mut self.rng, 3).map(|kind| kind.slug).collect();
        link.set(Design::PARAM, &board.to_string());
        link.set(design.creatures.name, &entries.join(","));
        link.set(design.overlay.param.name, "");
        if !design.aim.param().required {
            link.set(design.aim.param().name, "");
        }
    }
}

/// Every tool of every game.
pub fn all_tools() -> impl Iterator<Item = (Game, &'static Tool)> {
    Game::ALL.into_iter().flat_map(|game| game.tools().iter().map(move |tool| (game, *tool)))
}
