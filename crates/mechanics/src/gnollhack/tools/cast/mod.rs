//! The chance that a spell works, why, and what would make it certain.

mod headline;
mod improve;
mod terms;

use crate::Game;
use crate::answer::{Answer, Error, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::facts;
use crate::gnollhack::outfit::Outfit;
use crate::gnollhack::params::{GAMES, SCHOOL, SPELL, SPELL_LEVELS};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Fault, Kind, Many, Number, One, Param, Syntax};
use crate::text::format;
use enumset::EnumSet;

use zapwise_rules::budget;
use zapwise_rules::gnollhack::casting::{CastKey, Casting, Impairment};
use zapwise_rules::gnollhack::{Caster, School, Spell, SpellKind, Worn};

const LEVEL: Param<SpellLevel> = Param::new("level", "Spell level", SpellLevel)
    .rival("spell")
    .advanced()
    .help("With a school, instead of a spell. The minor and major cantrips are -1 and 0.");
const OF_SCHOOL: Param<One<School>> = SCHOOL.rival("spell").advanced();
const HERO: Param<Many<Impairment>> = Param::many("hero", "You are").shared();
const PENALTY: Param<Number> = Param::number("penalty", "Other armour penalty", 0, 9_999).advanced();
const BONUS: Param<Number> = Param::number("bonus", "Other item bonus", -999, 999).advanced();
const OTHER: Param<Outfit> =
    Param::new("other", "Another outfit", Outfit).advanced().help("Shown beside the first.");

pub static TOOL: Tool = Tool {
    slug: "cast",
    name: "Cast",
    title: "Cast a spell",
    summary: "Why a spell fails, and which skill, attribute or change of armour would make it certain.",
    example: "spell=magic-arrow",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

/// A number, or a cantrip's letter as the game's menu shows it.
#[derive(Clone, Copy)]
struct SpellLevel;

impl Syntax for SpellLevel {
    type Value = i32;

    fn parse(&self, text: &str, _: Game) -> Result<i32, Fault> {
        match text {
            "c" => Ok(-1),
            "C" => Ok(0),
            number => SPELL_LEVELS.read(number),
        }
    }

    fn print(&self, level: &i32) -> String {
        level.to_string()
    }

    fn kind(&self, game: Game) -> Kind {
        SPELL_LEVELS.kind(game)
    }
}

struct Input {
    spell: Option<&'static Spell>,
    level: Option<i32>,
    school: Option<School>,
    who: CasterInput,
    impairments: EnumSet<Impairment>,
    other_outfit: Option<Vec<Worn>>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.optional(&SPELL);
    let level = link.optional(&LEVEL);
    let school = link.optional(&OF_SCHOOL);
    let of_school = spell.map(|spell| spell.school).or(school);
    let mut who = CasterInput::read(link, of_school);
    let impairments = link.or_default(&HERO).into_iter().collect();
    who.caster.other_penalty = link.or(&PENALTY, 0);
    who.caster.other_bonus = link.or(&BONUS, 0);
    who.hide_unused(link, of_school);
    Some(Input { spell, level, school, who, impairments, other_outfit: link.optional(&OTHER) })
}

impl Input {
    /// The spell's level and school, from its name or as they were typed.
    fn kind(&self) -> Result<SpellKind, Fault> {
        match (self.spell, self.level, self.school) {
            (Some(spell), ..) => Ok(spell.into()),
            (None, Some(level), Some(school)) => Ok(SpellKind { level, school }),
            (None, Some(_), None) => {
                Err(Fault::invalid("this is needed with a spell level").about(SCHOOL.name))
            }
            (None, None, Some(_)) => Err(Fault::invalid("this is needed with a school").about(LEVEL.name)),
            (None, None, None) => {
                Err(Fault::invalid("give a spell, or a spell level and a school").about(SPELL.name))
            }
        }
    }
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let kind = input.kind()?;
    let caster = &input.who.caster;
    let casting = match input.spell {
        Some(spell) => Casting::new(caster, spell, input.impairments),
        None => Casting::of_kind(caster, kind, input.impairments),
    };
    let mut answer = Answer::measured(&work.measure(&casting, budget::STANDARD)?);
    answer.watch(casting, work);
    let plans = improve::plans(caster, kind);
    let spread = input.who.spread(kind.school, |caster| caster.success(kind));
    headline::add(&mut answer, input, kind, &spread, &plans);
    input.who.assume(&mut answer, kind.school);
    if caster.other_penalty != 0 {
        answer.assume(&PENALTY, format!("another {} of armour penalty", caster.other_penalty));
    }
    if caster.other_bonus != 0 {
        answer.assume(&BONUS, format!("another {} of item bonus", caster.other_bonus));
    }
    improve::add_rows(&mut answer, caster, &plans);
    terms::explain(&mut answer, caster, kind);
    if let Some(outfit) = &input.other_outfit {
        let other = Caster { outfit: outfit.clone(), ..caster.clone() };
        let chance = markup::strong(format!("{}%", other.success_percent(kind)));
        answer.note(format!("In {}: {chance}.", markup::field(&OTHER, "the other outfit")));
        answer.section("Two outfits").table(terms::side_by_side([caster, &other], kind));
    }
    if let Some(spell) = input.spell {
        describe(&mut answer, caster, spell);
    }
    spread.ask(&mut answer);
    answer.cite("spell.c:percent_success, spelleffects");
    Ok(answer)
}

/// What a cast costs, and where else the spell leads.
fn describe(answer: &mut Answer, caster: &Caster, spell: &Spell) {
    let cost = spell.cost(caster.skill);
    if caster.success_percent(spell.into()) < 100 {
        let half = format::decimal(cost / 2.0, 2);
        answer.note(format!("A failure takes {half} mana, a turn and a casting, and starts any cooldown."));
    }
    answer.chart(CastKey::Healed, "Hit points restored");
    let working =
        format!("{} × {}% for skill, rounded down from 100 up", spell.mana, caster.skill.mana_percent());
    answer.step("Mana", working, format::decimal(cost, 1));
    facts::about_spell(answer, spell, TOOL.slug);
    answer.offer("About the spell", facts::spell_page(spell));
}
