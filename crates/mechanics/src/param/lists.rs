//! Values with several items.

use super::{Amount, Choose, Fault, Kind, One, Syntax, find};
use crate::Game;
use itertools::Itertools;

/// The items of a list with commas.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Reads each item of a list. The fixes for a faulty one keep the others.
pub fn parse_each<T>(list: &str, parse: impl Fn(&str) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
    items(list).map(|item| parse(item).map_err(|fault| fault.within(list, item))).collect()
}

/// Any of the values that a function lists for a game, kept in its order.
#[derive(Clone, Copy, Debug)]
pub struct Many<T>(pub fn(Game) -> Vec<T>);

impl<T: Choose> Syntax for Many<T> {
    type Value = Vec<T>;

    fn parse(&self, text: &str, game: Game) -> Result<Vec<T>, Fault> {
        let values = (self.0)(game);
        let choices = values.iter().map(|value| value.choice()).collect_vec();
        // Parsing an item lists the choices again, so that is left to the faulty ones.
        let parse = |item: &str| {
            find(&choices, item).map_or_else(|| One(self.0).parse(item, game), |at| Ok(values[at]))
        };
        let chosen = parse_each(text, parse)?;
        Ok(values.into_iter().filter(|value| chosen.contains(value)).collect())
    }

    fn print(&self, values: &Vec<T>) -> String {
        values.iter().map(|value| value.choice().slug).join(",")
    }

    fn kind(&self, game: Game) -> Kind {
        Kind::Many(One(self.0).choices(game))
    }

    fn is_list(&self) -> bool {
        true
    }
}

/// Values in the order given, each of which may have a number: `fire:2,striking`.
#[derive(Clone, Copy, Debug)]
pub struct Counted<T> {
    pub names: One<T>,
    pub amount: Amount,
}

impl<T: Choose> Counted<T> {
    fn parse_entry(&self, entry: &str, game: Game) -> Result<(T, Option<i32>), Fault> {
        let (name, number) = entry.split_once(':').unwrap_or((entry, ""));
        let parts = [name.trim(), number.trim()];
        let value = self.names.parse(name.trim(), game).map_err(|fault| fault.in_part(&parts, 0))?;
        if number.trim().is_empty() {
            return Ok((value, self.amount.usual));
        }
        let amount = self.amount.range.read(number).map_err(|fault| fault.in_part(&parts, 1))?;
        Ok((value, Some(amount)))
    }
}

impl<T: Choose> Syntax for Counted<T> {
    type Value = Vec<(T, Option<i32>)>;

    fn parse(&self, text: &str, game: Game) -> Result<Self::Value, Fault> {
        parse_each(text, |entry| self.parse_entry(entry, game))
    }

    fn print(&self, entries: &Self::Value) -> String {
        let print = |(value, amount): &(T, Option<i32>)| match amount {
            Some(amount) => format!("{}:{amount}", value.choice().slug),
            None => value.choice().slug.into(),
        };
        entries.iter().map(print).join(",")
    }

    fn kind(&self, game: Game) -> Kind {
        Kind::Entries(self.names.choices(game), self.amount)
    }

    fn is_list(&self) -> bool {
        true
    }
}

impl Fault {
    /// Makes the fixes for one item of a list keep the other items.
    pub fn within(self, list: &str, item: &str) -> Self {
        self.map_values(|value| {
            let mended = |old| if old == item { value } else { old };
            list.split(',').map(str::trim).map(mended).join(",")
        })
    }

    /// Makes the fixes for one part of an entry, such as `troll:12:60`, keep the other parts. It goes by
    /// the part's place, since two may read alike.
    pub fn in_part(self, parts: &[&str], at: usize) -> Self {
        self.map_values(|value| {
            [&parts[..at], &[value], &parts[at + 1..]].concat().join(":").trim_end_matches(':').into()
        })
    }
}
