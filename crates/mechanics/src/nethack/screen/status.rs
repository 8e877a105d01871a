//! The status lines under the map.

use crate::nethack::caster::{DEX, INT};
use crate::nethack::params::{DEPTH, HERO_AC, HERO_HP, XL};
use crate::param::{Number, Param};
use itertools::Itertools;

pub fn is_status_line(line: &str) -> bool {
    ["HP:", "St:", "Dlvl:", " T:"].iter().any(|label| line.contains(label))
}

/// A screen's status lines, joined.
pub struct Status(String);

impl Status {
    pub fn read(screen: &str) -> Self {
        Self(screen.lines().filter(|line| is_status_line(line)).join(" "))
    }

    pub fn is_polymorphed(&self) -> bool {
        self.0.contains("HD:")
    }

    /// The highest base level of the monsters that are usual for the depth and the hero's level.
    pub fn usual_monster_level(&self) -> i32 {
        (self.depth().unwrap_or(1) + self.xl().unwrap_or(1)) / 2 - 1
    }

    /// The inputs that it sets, as [`Link::set`](crate::Link::set) takes them.
    pub fn inputs(&self) -> Vec<(&'static str, String)> {
        // The Quest shows no depth and a polymorphed hero no level, so earlier ones must go.
        let replaced = [(DEPTH.name, self.depth()), (XL.name, self.xl())];
        let replaced = replaced.into_iter().filter(|(_, value)| value.is_some() || self.0.contains("HP:"));
        let others = [(HERO_HP, "HP:"), (HERO_AC, "AC:"), (INT, "In:"), (DEX, "Dx:")];
        let others = others.into_iter().map(|(param, label)| (param.name, self.number(&param, label)));
        let inputs = replaced.chain(others.filter(|(_, value)| value.is_some()));
        inputs.map(|(name, value)| (name, value.iter().join(""))).collect()
    }

    fn depth(&self) -> Option<i32> {
        self.number(&DEPTH, "Dlvl:").or_else(|| self.number(&DEPTH, "Dl:"))
    }

    /// 3.4.3 writes `Exp:` unless it shows experience points.
    fn xl(&self) -> Option<i32> {
        self.number(&XL, "Xp:").or_else(|| self.number(&XL, "Exp:"))
    }

    /// The number after a label, if a parameter can take it.
    fn number(&self, param: &Param<Number>, label: &str) -> Option<i32> {
        let (_, rest) = self.0.split_once(label)?;
        let digits =
            rest.trim_start().split(|letter: char| !letter.is_ascii_digit() && letter != '-').next()?;
        param.syntax.read(digits).ok()
    }
}
