//! The wands that the hero carries, each as the odds of its type and its charges.

use crate::answer::append;
use crate::link::{Fault, Kind, Param, Question, spelling};
use crate::nethack::identify::notebook::{self, KNOWN};
use crate::nethack::identify::{self, Candidate, Notebook, WandOdds};
use crate::nethack::inventory::WANDS;
use crate::nethack::{Version, Wand, charges};
use crate::odds::{Chance, Dist};
use crate::{fill, pieces};

const MOST_WANDS: usize = 52;

pub static LEFT_BEHIND: Param = Param::new(
    "left-behind",
    "Not with you",
    Kind::List(|text, _| {
        let mut looks = String::new();
        for look in &pieces::split(text, ',') {
            append(&mut looks, ",", spelling::slug(look));
        }
        Ok(looks)
    }),
)
.advanced()
.help("Looks of the notebook that you are not carrying. Their clues still count.");

/// One wand.
pub struct Carried {
    /// Its type or its look, numbered if there are several: `fire`, `fire-2`, `oak`.
    pub name: String,
    pub label: String,
    /// What it may be at the link's Charisma, then at any other that the link leaves open.
    pub readings: Vec<Vec<Guess>>,
    pub identified: bool,
}

/// One type that a wand may be.
pub struct Guess {
    pub wand: Wand,
    pub chance: Chance,
    pub charges: Dist,
}

impl Guess {
    fn of(candidate: &Candidate) -> Self {
        let mut charges = Dist::default();
        for (count, &chance) in candidate.left.iter().enumerate() {
            charges.add(count as i32, chance);
        }
        Self { wand: candidate.wand, chance: candidate.chance, charges }
    }

    /// `count` is a number, `used`, or empty for a new wand.
    fn identified(wand: Wand, count: &str, version: Version) -> Self {
        let charges = match count.parse() {
            Ok(count) => Dist::constant(count),
            _ if count.is_empty() => charges::fresh_dist(wand, version),
            _ => charges::used_dist(wand, version),
        };
        Self { wand, chance: Chance::ALWAYS, charges }
    }

    /// The zaps that so many tries get out of it. Each try after its last charge may wrest one more.
    pub fn zaps(&self, tries: i32) -> Dist {
        let mut zaps = Dist::default();
        for (count, weight) in self.charges.iter() {
            let wrests = if count == charges::CANCELLED {
                Chance::NEVER
            } else {
                charges::WRESTS.within(tries - count)
            };
            zaps.add(count.clamp(0, tries), weight * wrests.no);
            zaps.add(count + 1, weight * wrests.yes);
        }
        zaps
    }
}

pub fn read(question: &Question) -> Result<Vec<Carried>, Fault> {
    let (entries, looks) = (question.items(&WANDS), notebook::wand_names(&question.link));
    if entries.len() > MOST_WANDS {
        return Err(Fault::new(&WANDS, fill!("a pack holds {} at most", MOST_WANDS)));
    }
    if let Some(stray) = question.items(&LEFT_BEHIND).iter().find(|name| !looks.contains(name)) {
        let fault = Fault::new(&LEFT_BEHIND, fill!("{} is not in the notebook", Fault::quote(stray)));
        return Err(fault.offer("leave nothing behind", "?left-behind="));
    }
    let (mut pack, mut types) = (Vec::new(), Vec::new());
    for entry in &entries {
        let (slug, count) = pieces::cut(entry, ':');
        let wand = Wand::from_slug(slug);
        types.push(slug);
        pack.push(Carried {
            name: notebook::copy_name(slug, types.iter().filter(|&&other| other == slug).count()),
            label: fill!(if count.is_empty() { "{}" } else { "{} ({})" }, wand, count),
            readings: vec![vec![Guess::identified(wand, count, Version::of(question))]],
            identified: true,
        });
    }
    if !looks.is_empty() {
        add_unidentified(question, &types, &mut pack)?;
    }
    Ok(pack)
}

/// Adds the notebook's wands that were not left behind.
fn add_unidentified(question: &Question, identified: &[&str], pack: &mut Vec<Carried>) -> Result<(), Fault> {
    // An identified wand rules its type out for the rest, unless it is one of them.
    let known = fill!("{},{}", question.text(&KNOWN), identified.join(","));
    let readings = &readings(question, &known).or_else(|_| readings(question, question.text(&KNOWN)))?;
    for (at, WandOdds { name, .. }) in readings[0].iter().enumerate() {
        if !question.lists(&LEFT_BEHIND, name) {
            let wand =
                Carried { name: name.clone(), label: name.clone(), readings: Vec::new(), identified: false };
            let wand = pack.push_mut(wand);
            for wands in readings {
                let guesses = wand.readings.push_mut(Vec::new());
                for candidate in &wands[at].candidates {
                    guesses.push(Guess::of(candidate));
                }
            }
        }
    }
    Ok(())
}

/// The notebook's odds at each Charisma that it may have been written at, the link's own first.
fn readings(question: &Question, known: &str) -> Result<Vec<Vec<WandOdds>>, Fault> {
    let mut link = super::handed_to(&identify::TOOL, question);
    link.set(KNOWN.name, known);
    let mut clues = link.question()?;
    clues.effort = question.effort;
    identify::readings(&clues, &Notebook::read(&clues)?)
}
