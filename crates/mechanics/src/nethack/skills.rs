//! Skills by school, as `healing:skilled,matter:basic`.

use crate::Game;
use crate::param::{Choice, Choose, Fault, Kind, One, Syntax, parse_each};
use itertools::{Itertools, iproduct};
use std::collections::HashMap;
use std::sync::LazyLock;
use strum::VariantArray;
use zapwise_rules::nethack::{Role, School, Skill};

/// The skill in one school.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Training {
    pub school: School,
    pub skill: Skill,
}

impl Training {
    fn every() -> impl Iterator<Item = Self> {
        iproduct!(School::VARIANTS, Skill::VARIANTS).map(|(&school, &skill)| Self { school, skill })
    }
}

/// The skill that a list gives for a school.
pub fn skill_in(skills: &[Training], school: School) -> Skill {
    let listed = skills.iter().rfind(|training| training.school == school);
    listed.map_or(Skill::Unskilled, |training| training.skill)
}

/// What a role starts with, in the schools for which a list gives no other skill.
pub fn starting(role: Role, skills: &[Training]) -> impl Iterator<Item = Training> {
    let start = role.starting_schools().iter().map(|&school| Training { school, skill: Skill::Basic });
    start.filter(|start| skills.iter().all(|listed| listed.school != start.school || listed == start))
}

impl Choose for Training {
    fn all(_: Game) -> Vec<Self> {
        Self::every().filter(|training| training.skill > Skill::Unskilled).collect()
    }

    fn choice(self) -> Choice {
        /// Each one's slug and name.
        static TEXTS: LazyLock<HashMap<Training, (String, String)>> = LazyLock::new(|| {
            let texts =
                |Training { school, skill }| (format!("{school}:{skill}"), format!("{skill} in {school}"));
            Training::every().map(|training| (training, texts(training))).collect()
        });
        let (slug, name) = &TEXTS[&self];
        Choice { name: Some(name), ..Choice::new(slug) }
    }
}

/// A school alone means basic skill in it.
#[derive(Clone, Copy, Debug)]
pub struct Skills;

impl Syntax for Skills {
    type Value = Vec<Training>;

    fn parse(&self, text: &str, game: Game) -> Result<Vec<Training>, Fault> {
        parse_each(text, |entry| {
            let (school, skill) = entry.split_once([':', ' ']).unwrap_or((entry, ""));
            let within = |at| move |fault: Fault| fault.in_part(&[school, skill.trim()], at);
            Ok(Training {
                school: One(School::all).parse(school, game).map_err(within(0))?,
                skill: match skill.trim() {
                    "" => Skill::Basic,
                    skill => One(Skill::all).parse(skill, game).map_err(within(1))?,
                },
            })
        })
    }

    fn print(&self, skills: &Vec<Training>) -> String {
        skills.iter().map(|training| training.choice().slug).join(",")
    }

    fn kind(&self, game: Game) -> Kind {
        Kind::Many(One(Training::all).choices(game))
    }

    fn is_list(&self) -> bool {
        true
    }
}
