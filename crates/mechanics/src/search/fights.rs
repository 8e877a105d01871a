//! `fire vs troll`, either way round, and `fire troll`.

use super::hits::{Hit, Search};
use super::inputs::{Input, WEAPONS};
use super::score::{EXACT, Score};
use crate::Link;
use crate::param::Choice;
use crate::text::{format, spelling};
use itertools::Itertools;

const VERSUS: [&str; 6] = ["vs", "v", "versus", "against", "at", "on"];
/// On one side of a `vs`, or in a fight without one: "wand of magic missile soldier ant".
pub const MOST_WORDS: usize = 6;
/// The weapons, and the creatures, that are tried for one reading of the text.
const NEAREST: usize = 3;

/// What a fight loses without a `vs`, with the creature first, and without "wand" or "spell".
const NO_VERSUS: Score = 250;
const REVERSED: Score = 50;
const KIND_UNSAID: Score = 30;

pub fn find(search: &mut Search<'_>, inputs: &[Input]) {
    let words = match search.query.words.as_slice() {
        [first, rest @ ..] if first == "zap" || first == "cast" => rest,
        all => all,
    };
    let (sides, doubt) = match words.iter().position(|word| VERSUS.contains(&word.as_str())) {
        Some(at) => (vec![(&words[..at], &words[at + 1..])], EXACT),
        None if words.len() <= MOST_WORDS => {
            ((1..words.len()).map(|at| words.split_at(at)).collect(), NO_VERSUS)
        }
        None => return,
    };
    let fits = |side: &[String]| (1..=MOST_WORDS).contains(&side.len());
    for (left, right) in sides.into_iter().filter(|(left, right)| fits(left) && fits(right)) {
        let (left, right) = (left.join("-"), right.join("-"));
        for fight in WEAPONS.into_iter().filter_map(|kind| Fight::first_with(kind, inputs)) {
            fight.add(search, &left, &right, doubt);
            fight.add(search, &right, &left, doubt + REVERSED);
        }
    }
}

/// Two inputs of one tool.
struct Fight<'a> {
    weapon: &'a Input,
    creature: &'a Input,
}

impl<'a> Fight<'a> {
    fn first_with(kind: &str, inputs: &'a [Input]) -> Option<Self> {
        inputs.iter().filter(|input| input.param.name == kind).find_map(|weapon| {
            let creature = inputs.iter().find(|input| input.tool == weapon.tool && input.is_creature())?;
            Some(Self { weapon, creature })
        })
    }

    fn add(&self, search: &mut Search<'_>, weapon: &str, creature: &str, doubt: Score) {
        let (tool, kind) = (self.weapon.tool, self.weapon.param.name);
        let doubt = doubt + if search.query.mentions(kind) { 0 } else { KIND_UNSAID };
        let as_typed = search.query.text.split(' ').find(|word| spelling::slug(word) == weapon);
        let weapons = nearest(self.weapon, weapon, as_typed.unwrap_or(weapon));
        if !weapons.first().is_some_and(|&(best, _)| search.has_room(doubt + best)) {
            return;
        }
        for (creature_score, creature) in nearest(self.creature, creature, creature) {
            for &(weapon_score, weapon) in &weapons {
                let label = format!("{} ({kind}) vs {}", format::capital(weapon.label()), creature.label());
                let mut link = Link::new(search.game, tool);
                link.set(kind, weapon.slug);
                link.set(self.creature.param.name, creature.slug);
                let hit = Hit { glyph: creature.glyph, ..Hit::new(label, tool.title, link) };
                search.add(doubt + weapon_score + creature_score, hit);
            }
        }
    }
}

fn nearest<'a>(input: &'a Input, slug: &str, text: &str) -> Vec<(Score, &'a Choice)> {
    let scored = input.choices.iter().filter_map(|choice| Some((input.score(choice, slug, text)?, choice)));
    scored.sorted_by_key(|&(score, _)| score).take(NEAREST).collect()
}
