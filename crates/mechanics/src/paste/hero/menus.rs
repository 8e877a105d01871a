//! The menus of spells and of skills (`spell.c:dospellmenu`, `weapon.c:enhance_weapon_skill`).

use super::facts::{HeroFacts, weapon_skill};
use crate::nethack::skills::Training;
use crate::paste::lines::{self, Footer};
use crate::text::spelling::variant;

use zapwise_rules::nethack::{School, Spell, Version};

pub struct Menus {
    version: Version,
    /// The spell menu's heading has been seen, and not yet its end.
    in_spells: bool,
}

impl Menus {
    pub fn new(version: Version) -> Self {
        Self { version, in_spells: false }
    }

    /// Returns whether the line is a row of either menu.
    pub fn read(&mut self, line: &str, facts: &mut HeroFacts) -> bool {
        if line.contains("Category") && line.contains("Fail") {
            self.in_spells = true;
        } else if self.in_spells
            && let Some((Footer::Page { number, of }, _)) = lines::footer(line)
        {
            self.in_spells = number < of;
            facts.has_all_spells = !self.in_spells;
        }
        self.read_spell(line, facts).or_else(|| read_skill(line, facts)).is_some()
    }

    /// "a - force bolt   1   attack   79%  91%-100%". A forgotten one has `1*` or `(gone)`.
    fn read_spell(&self, line: &str, facts: &mut HeroFacts) -> Option<()> {
        let (before, _) = line.rsplit_once('%')?;
        let mut words =
            before.split_whitespace().rev().skip_while(|word| !word.starts_with(char::is_alphabetic));
        variant::<School>(words.next()?)?;
        let level = words.next().filter(|level| level.starts_with(|first: char| first.is_ascii_digit()))?;
        let name = name_among(words);
        // Another version's spell is still no object.
        if let Some(spell) = Spell::find(self.version, &name.join("-")) {
            facts.spells.insert(spell, !level.ends_with('*') && !line.contains("(gone)"));
        }
        Some(())
    }
}

/// The words of a row's name, in order, from those that lead back to its letter.
fn name_among<'a>(backwards: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let is_in_name = |word: &&str| word.len() > 1 && word.starts_with(char::is_alphabetic);
    let mut name: Vec<&str> = backwards.take_while(is_in_name).collect();
    name.reverse();
    name
}

/// "a -   attack spells   [Basic]". Wizard mode has figures in place of the brackets.
fn read_skill(line: &str, facts: &mut HeroFacts) -> Option<()> {
    let (before, level) = match line.rsplit_once('[') {
        Some((before, rest)) => (before, rest.split_once(']')?.0),
        None => {
            let (before, _) = line.trim_end().strip_suffix(')')?.rsplit_once('(')?;
            let before = before.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
            before.split_at(before.find(|letter: char| letter.is_ascii_uppercase())?)
        }
    };
    let level = level.to_lowercase();
    let rank = weapon_skill(&level)?;
    let before = before.trim_end();
    match before.strip_suffix(" spells") {
        Some(before) => {
            facts
                .skills
                .push(Training { school: variant(before.rsplit(' ').next()?)?, skill: variant(&level)? });
        }
        None => facts.set_weapon_skill(&name_among(before.rsplit(' ')).join(" "), rank),
    }
    Some(())
}
