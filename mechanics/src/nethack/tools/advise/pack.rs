//! The wands that the hero carries, each as the odds of its type and its charges.

use crate::fill;
use crate::link::{Fault, Kind, Link, Param, Question, spelling};
use crate::nethack::identify::notebook::{self, KNOWN};
use crate::nethack::identify::{self, Candidate, Notebook, WandOdds, wand_odds};
use crate::nethack::inventory::WANDS;
use crate::nethack::{Version, Wand, charges};
use crate::odds::{Chance, Dist};

const MOST_WANDS: usize = 52;

pub static LEFT_BEHIND: Param = Param::new(
    "left-behind",
    "Not with you",
    Kind::List(|text, _| Ok(text.split(',').map(spelling::slug).collect::<Vec<_>>().join(","))),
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
        (0..).zip(candidate.left).for_each(|(count, chance)| charges.add(count, chance));
        Self { wand: candidate.wand, chance: candidate.chance, charges }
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

/// The question's clues, as a link to `identify/`.
pub fn notebook_link(question: &Question) -> Link {
    let mut link = Link { tool: &identify::TOOL, ..question.link.clone() };
    link.inputs.retain(|(name, _)| {
        question.link.tool.param(name).is_none()
            || identify::TOOL.params.iter().any(|param| param.name == name)
    });
    link
}

pub fn read(question: &Question) -> Result<Vec<Carried>, Fault> {
    let (version, entries, mut pack) = (Version::of(question), question.items(&WANDS), Vec::new());
    if entries.len() > MOST_WANDS {
        return Err(Fault::new(&WANDS, fill!("a pack holds {} at most", MOST_WANDS)));
    }
    let mut types = Vec::new();
    for entry in entries {
        let (slug, count) = entry.split_once(':').unwrap_or((entry, ""));
        let wand = Wand::from_slug(slug);
        let charges = match count.parse() {
            Ok(count) => Dist::constant(count),
            _ if count.is_empty() => charges::fresh_dist(wand, version),
            _ => {
                Guess::of(&wand_odds(version, &["unnamed=used,is:", slug].concat())?[0].candidates[0]).charges
            }
        };
        types.push(slug);
        pack.push(Carried {
            name: notebook::copy_name(slug, types.iter().filter(|&&other| other == slug).count()),
            label: if count.is_empty() { wand.name() } else { fill!("{} ({})", wand.name(), count) },
            readings: vec![vec![Guess { wand, chance: Chance::ALWAYS, charges }]],
            identified: true,
        });
    }
    let looks = notebook::wand_names(&question.link);
    if let Some(stray) = question.items(&LEFT_BEHIND).into_iter().find(|name| !looks.contains(name)) {
        let fault = Fault::new(&LEFT_BEHIND, Fault::quote(stray) + " is not in the notebook");
        return Err(fault.offer("leave nothing behind", "?left-behind="));
    }
    let readings = if looks.is_empty() { vec![Vec::new()] } else { unidentified(question, &types)? };
    for (at, odds) in readings[0].iter().enumerate() {
        if !question.lists(&LEFT_BEHIND, &odds.name) {
            let guesses = |wands: &Vec<WandOdds>| wands[at].candidates.iter().map(Guess::of).collect();
            let readings = readings.iter().map(guesses).collect();
            pack.push(Carried {
                name: odds.name.clone(),
                label: odds.name.clone(),
                readings,
                identified: false,
            });
        }
    }
    Ok(pack)
}

/// The notebook's odds at each Charisma that it may have been written at, the link's own first.
fn unidentified(question: &Question, identified: &[&str]) -> Result<Vec<Vec<WandOdds>>, Fault> {
    let read = |link: &Link| {
        let question = Question { effort: question.effort, ..link.question()? };
        identify::readings(&question, &Notebook::read(&question)?)
    };
    // An identified wand rules its type out for the rest, unless it is one of them.
    let plain = notebook_link(question);
    let mut link = plain.clone();
    link.set(KNOWN.name, &[question.text(&KNOWN), &identified.join(",")].join(","));
    read(&link).or_else(|_| read(&plain))
}
