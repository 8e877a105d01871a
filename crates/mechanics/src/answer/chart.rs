use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How to draw one measure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// The measure's name in the answer's odds.
    pub measure: String,
    pub title: String,
    /// Says which value of an unset input it shows, for example.
    pub note: Option<String>,
    /// Values from this one up are set apart, with a caption: "25 kills you".
    pub threshold: Option<(i32, String)>,
    /// It measures harm to the hero.
    pub danger: bool,
}

impl Chart {
    /// Marks it as a monster's damage, setting apart what kills it if its hit points are known.
    pub fn of_monster(&mut self, hp: Option<i32>) -> &mut Self {
        self.threshold = hp.map(|hp| (hp, format!("{hp} kills it")));
        self
    }

    /// The same, for the hero's.
    pub fn of_hero(&mut self, hp: Option<i32>) -> &mut Self {
        self.danger = true;
        self.threshold = hp.map(|hp| (hp, format!("{hp} kills you")));
        self
    }
}

/// Lines over whole numbers, such as levels or turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub x_label: String,
    pub y_label: String,
    pub lines: Vec<Line>,
    /// Where this player stands on the x axis.
    pub here: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub name: String,
    pub points: Vec<(i32, f64)>,
}

impl Line {
    pub fn new(name: impl Into<String>, over: RangeInclusive<i32>, height: impl Fn(i32) -> f64) -> Self {
        Self { name: name.into(), points: over.map(|x| (x, height(x))).collect() }
    }
}
