//! `fire vs troll`, either way round, and `fire troll`.

use super::hits::{Hit, Search};
use super::inputs::Input;
use super::score::{EXACT, Score};
use crate::Link;
use crate::param::{Choice, WEAPONS};
use crate::text::{format, spelling};
use itertools::Itertools;

pub const VERSUS: [&str; 6] = ["vs", "v", "versus", "against", "at", "on"];
/// On one side of a `vs`, or in a fight without one: "wand of magic missile soldier ant".
const MOST_WORDS: usize = 6;
/// The weapons, and the creatures, that are tried for one reading of the text.
const NEAREST: usize = 3;

/// What a fight loses without a `vs`, with the creature first, and without "wand" or "spell".
const NO_VERSUS: Score = 250;
const REVERSED: Score = 50;
const KIND_UNSAID: Score = 30;
/// For a wand or spell and a creature among other words: `does amok work on Tengu`.
const AMONG_WORDS: Score = 290;
/// What a page loses by standing in for a fight.
const NO_ODDS: Score = 60;

pub fn find(search: &mut Search<'_>, inputs: &[Input]) {
    let fights = WEAPONS.into_iter().filter_map(|kind| Fight::first_with(kind, inputs)).collect_vec();
    if search.query.is_short() && search.is_near_home() {
        for fight in &fights {
            fight.add_mentioned(search);
        }
    }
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
        for (weapon, creature, doubt) in [(&left, &right, doubt), (&right, &left, doubt + REVERSED)] {
            match harmless(weapon, &fights, inputs) {
                Some((page, choice))
                    if fights.iter().any(|fight| named(fight.creature, creature).is_some()) =>
                {
                    search.add(doubt + NO_ODDS, page.hit(choice, search));
                }
                Some(_) => {}
                None => fights.iter().for_each(|fight| fight.add(search, weapon, creature, doubt)),
            }
        }
    }
}

/// The page of a wand or spell that is named in full, and that no fight takes. It says what it does.
fn harmless<'a>(weapon: &str, fights: &[Fight<'_>], inputs: &'a [Input]) -> Option<(&'a Input, &'a Choice)> {
    let mut pages = inputs.iter().filter(|input| input.is_subject() && input.param.is_weapon());
    let page = pages.find_map(|page| Some((page, named(page, weapon)?)))?;
    let takes =
        |fight: &Fight<'_>| named(fight.weapon, weapon).is_some_and(|choice| fight.weapon.takes(choice));
    (!fights.iter().any(takes)).then_some(page)
}

/// The choice whose slug this is.
fn named<'a>(input: &'a Input, slug: &str) -> Option<&'a Choice> {
    input.choices.iter().find(|choice| spelling::same(choice.slug, spelling::bare(slug)))
}

/// Two inputs of one tool.
struct Fight<'a> {
    weapon: &'a Input,
    creature: &'a Input,
}

impl<'a> Fight<'a> {
    fn first_with(kind: &str, inputs: &'a [Input]) -> Option<Self> {
        inputs.iter().filter(|input| input.param.name == kind).find_map(|weapon| {
            let creature =
                inputs.iter().find(|input| input.tool == weapon.tool && input.param.is_creature())?;
            Some(Self { weapon, creature })
        })
    }

    fn add(&self, search: &mut Search<'_>, weapon: &str, creature: &str, doubt: Score) {
        let doubt = doubt + if search.query.mentions(self.weapon.param.name) { 0 } else { KIND_UNSAID };
        let as_typed = search.query.text.split(' ').find(|word| spelling::slug(word) == weapon);
        let weapons = nearest(self.weapon, weapon, as_typed.unwrap_or(weapon));
        if !weapons.first().is_some_and(|&(best, _)| search.has_room(doubt + best)) {
            return;
        }
        for (creature_score, creature) in nearest(self.creature, creature, creature) {
            for &(weapon_score, weapon) in &weapons {
                self.add_pair(search, doubt + weapon_score + creature_score, weapon, creature);
            }
        }
    }

    fn add_mentioned(&self, search: &mut Search<'_>) {
        let query = search.query;
        // A fire ant is no wand of fire.
        if let Some((weapon, one)) = self.weapon.mentioned(query)
            && let Some((creature, other)) = self.creature.mentioned(query)
            && (query.holds_in_order([&*one, &*other]) || query.holds_in_order([&*other, &*one]))
            && self.weapon.takes(weapon)
        {
            self.add_pair(search, AMONG_WORDS, weapon, creature);
        }
    }

    fn add_pair(&self, search: &mut Search<'_>, score: Score, weapon: &Choice, creature: &Choice) {
        let (tool, kind) = (self.weapon.tool, self.weapon.param.name);
        let label = format!("{} ({kind}) vs {}", format::capital(weapon.label()), creature.label());
        let mut link = Link::new(search.game, tool);
        link.set(kind, weapon.slug);
        link.set(self.creature.param.name, creature.slug);
        search
            .add(score, Hit { glyph: creature.glyph, ..Hit::new(label, tool.title, search.detailed(link)) });
    }
}

fn nearest<'a>(input: &'a Input, slug: &str, text: &str) -> Vec<(Score, &'a Choice)> {
    let scored = input.choices.iter().filter_map(|choice| Some((input.score(choice, slug, text)?, choice)));
    scored
        .filter(|(_, choice)| input.takes(choice))
        .sorted_by_key(|&(score, _)| score)
        .take(NEAREST)
        .collect()
}
