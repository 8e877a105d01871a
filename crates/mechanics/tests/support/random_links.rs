//! Seeded random links for any tool, made from its declaration. The benchmarks use them too.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use zapwise_mechanics::board::{Board, BoardSpec, Occupant, Tile};
use zapwise_mechanics::link::{COMPARE, Editor, Field, Presence, SEED, Tool};
use zapwise_mechanics::param::{Amount, AnyParam, Choice, Kind};
use zapwise_mechanics::rules::Square;
use zapwise_mechanics::{Game, Link};

const KNOWN_LINKS: &str = include_str!("../../benches/links.txt");

/// How far numbers and boards go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// They stay within real play.
    Ordinary,
    /// They go to their limits.
    Extreme,
}

pub struct RandomLinks {
    pub rng: Xoshiro256PlusPlus,
    reach: Reach,
}

/// Every tool of every game.
pub fn all_tools() -> impl Iterator<Item = (Game, &'static Tool)> {
    Game::ALL.into_iter().flat_map(|game| game.tools().iter().map(move |&tool| (game, tool)))
}

impl RandomLinks {
    pub fn new(seed: u64, reach: Reach) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), reach }
    }

    /// A link that its tool may still refuse, as when the wall is nearer than the monster.
    pub fn link(&mut self, game: Game, tool: &'static Tool) -> Link {
        let known = self.known(game, tool);
        let fields = tool.fields(game);
        let is_declared = |name: &str| fields.iter().any(|field| field.param.name == name);
        let mut link = Link::new(game, tool);
        link.inputs = known.inputs.iter().filter(|(name, _)| !is_declared(name)).cloned().collect();
        for Field { param, presence, .. } in fields {
            if !param.exists_in(game) || [SEED.name, COMPARE.name].contains(&param.name) {
                continue;
            }
            let usual = known.get(param.name);
            // A tool with many inputs would otherwise be asked nothing but rare questions.
            let share = if param.advanced && self.reach == Reach::Ordinary { 0.15 } else { 0.6 };
            let chance = share * f64::min(1.0, 20.0 / fields.len() as f64);
            if *presence == Presence::Required || usual.is_some() || self.rng.random_bool(chance) {
                let value = self.value(param, game).or(usual);
                link.set(param.name, &value.unwrap_or_default());
            }
        }
        let is_required = |name| {
            fields.iter().any(|field| field.param.name == name && field.presence == Presence::Required)
        };
        if let Editor::Board(spec) = tool.editor
            && is_required(spec.board.name)
        {
            self.lay_out(spec, &mut link);
            if !is_required(spec.aim.param().name) {
                link.remove(spec.aim.param().name);
            }
        }
        link
    }

    /// The tool's example or one of its benchmark links, for values with a syntax of their own.
    fn known(&mut self, game: Game, tool: &'static Tool) -> Link {
        let folder = format!("/{}/", tool.slug);
        let rows = KNOWN_LINKS.lines().filter_map(|line| line.split_once('\t'));
        let listed = rows.filter(|(kind, link)| {
            link.contains(&folder) && (self.reach == Reach::Extreme || kind.starts_with("ordinary"))
        });
        let mut links: Vec<Link> = listed.filter_map(|(_, link)| Link::parse(link).ok()).collect();
        links.retain(|link| link.tool == tool);
        links.push(Link::new(game, tool).with(tool.example));
        links.choose(&mut self.rng).unwrap().for_version(game).0
    }

    fn value(&mut self, param: &AnyParam, game: Game) -> Option<String> {
        Some(match param.syntax.control(game) {
            Kind::Number { min, max } => self.number(param.name, min, max).to_string(),
            Kind::Flag => self.rng.random_bool(0.5).to_string(),
            Kind::One(choices) => choices.choose(&mut self.rng)?.slug.into(),
            Kind::Many(choices) => self.some_of(&choices, 0).join(","),
            Kind::Entries(choices, amount) => {
                let slugs = self.some_of(&choices, 1);
                slugs.into_iter().map(|slug| self.entry(slug, amount)).collect::<Vec<_>>().join(",")
            }
            _ => return None,
        })
    }

    fn some_of(&mut self, choices: &[Choice], least: usize) -> Vec<&'static str> {
        let count = least + self.rng.random_range(0..3);
        choices.sample(&mut self.rng, count).map(|choice| choice.slug).collect()
    }

    fn entry(&mut self, slug: &str, Amount { range, .. }: Amount) -> String {
        let amount = self.rng.random_range(1..=3).clamp(range.min, range.max);
        if self.rng.random_bool(0.5) { slug.into() } else { format!("{slug}:{amount}") }
    }

    fn number(&mut self, name: &str, min: i32, max: i32) -> i32 {
        let (low, high) = match name {
            // A far monster, or one beyond the wall, makes a question trivial.
            "distance" | "wall-behind" => (1, 4),
            "wall" => (5, 7),
            "damage-taken" => (0, 5),
            _ if self.reach == Reach::Extreme => {
                let any = self.rng.random_range(min..=max);
                return *[max, max, max, min, any].choose(&mut self.rng).unwrap();
            }
            "zaps" | "casts" | "castings" => (1, 5),
            "ac" | "hero-ac" => (-20, 10),
            "turns" => (1, 30),
            _ => (min, 150),
        };
        self.rng.random_range(low.clamp(min, max)..=high.clamp(min, max))
    }

    fn lay_out(&mut self, spec: &BoardSpec, link: &mut Link) {
        let size = spec.board.syntax.size;
        let (columns, rows, crowd) = match self.reach {
            Reach::Extreme => (size.columns, size.rows, self.rng.random_range(0.05..1.0)),
            Reach::Ordinary => {
                let (columns, rows) =
                    (self.rng.random_range(3..=size.columns.min(12)), self.rng.random_range(2..=6));
                (columns, rows, 4.0 / f64::from(columns * rows + 4))
            }
        };
        let mut board = Board::default();
        for square in (0..rows).flat_map(|y| (0..columns).map(move |x| Square { x, y })) {
            let tile: Tile = match self.rng.random::<f64>() {
                draw if draw < crowd => Occupant::Creature(self.rng.random_range(0..3)).into(),
                draw if draw > 0.85 => spec.board.syntax.terrain.choose(&mut self.rng).unwrap().0.into(),
                _ => Tile::default(),
            };
            board.set(square, tile);
        }
        let hero = Square { x: self.rng.random_range(0..columns), y: self.rng.random_range(0..rows) };
        board.set(hero, Occupant::Hero);
        let kinds = spec.creatures.syntax.kinds(link.game);
        let entries: Vec<&str> = kinds.sample(&mut self.rng, 3).map(|kind| kind.slug).collect();
        link.set(spec.board.name, &board.to_string());
        link.set(spec.creatures.name, &entries.join(","));
        link.remove(spec.overlay.name);
    }
}
