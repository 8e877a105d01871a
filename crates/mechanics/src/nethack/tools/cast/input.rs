use super::spellcaster::{self, Spellcaster};
use crate::link::Reader;
use crate::nethack::caster::{self, ENERGY, SPELL, SPELLS};
use crate::nethack::params;
use crate::nethack::skills::Training;
use crate::param::{Flag, Number, Param};
use zapwise_rules::nethack::attempt::Attempt;
use zapwise_rules::nethack::casting::Caster;
use zapwise_rules::nethack::{Properties, Property, Skill, Spell};

const ANY_ENERGY: Param<Number> = ENERGY.blank("enough");
const NUTRITION: Param<Number> = Param::number("nutrition", "Your nutrition", -999, 9_999)
    .advanced()
    .help("A game starts with 900. You are Hungry from 150, and Weak from 50.");
const FORGOTTEN: Param<Flag> =
    Param::flag("forgotten", "You have forgotten it").advanced().describes(&["spell"]);

#[derive(Clone, Debug)]
pub struct Input {
    pub spell: Spell,
    pub hero: Spellcaster,
    pub energy: Option<i32>,
    nutrition: i32,
    pub properties: Properties,
    forgotten: bool,
}

pub fn read(link: &mut Reader<'_>) -> Option<Input> {
    let role = spellcaster::role(link);
    let spell = link.required(&SPELL);
    let hero = Spellcaster::read(link, role, |link| {
        let skill = Some(caster::skill(link)).filter(|&skill| skill > Skill::Unskilled)?;
        Some(Training { school: spell?.school, skill })
    });
    link.show_if(false, &[&SPELLS]);
    let energy = link.optional(&ANY_ENERGY);
    let nutrition = link.or(&NUTRITION, 900);
    let properties =
        params::properties_among(link, &[Property::Amulet, Property::Confused, Property::Stunned]);
    let forgotten = link.or_default(&FORGOTTEN);
    Some(Input { spell: spell?, hero: hero?, energy, nutrition, properties, forgotten })
}

impl Input {
    pub fn attempt(&self, caster: Caster) -> Attempt {
        let &Self { spell, nutrition, properties, forgotten, .. } = self;
        Attempt {
            caster,
            spell,
            energy: self.energy.unwrap_or(ENERGY.syntax.max),
            nutrition,
            properties,
            forgotten,
        }
    }
}
