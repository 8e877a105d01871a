//! An attack spell or wand against one monster, given that the cast works.

use super::duel::{self, Scenario, Solved};
use super::heal;
use crate::Game;
use crate::answer::{Answer, Error, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::outfit::Outfit;
use crate::gnollhack::params::{self, CHA, GAMES, INT, MONSTER, QUALITY, ROLE, SPELL, WAND, WEARING, WIS};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Fault, Number, One, Param, Problem, Target};
use crate::text::format;
use zapwise_rules::gnollhack::fight::FightKey;
use zapwise_rules::gnollhack::{Attack, Attribute, Effect, Role, Species, Spell, Wand};

const ATTACK_WAND: Param<One<Wand>> =
    Param { syntax: One(attack_wands), ..WAND.blank("none").rival("spell") };
const CASTS: Param<Number> = Param::number("casts", "Casts", 1, 50);
// These give only the chance that the cast works.
const FOLDED_INT: Param<Number> = INT.advanced();
const FOLDED_WIS: Param<Number> = WIS.advanced();
const FOLDED_CHA: Param<Number> = CHA.advanced();
const FOLDED_ROLE: Param<One<Role>> = ROLE.advanced();
const FOLDED_WEARING: Param<Outfit> = WEARING.advanced();

pub static TOOL: Tool = Tool {
    slug: "attack",
    name: "Attack",
    title: "Attack a monster",
    summary: "The chance that a spell or wand kills a monster, and that it comes back at you.",
    example: "spell=lightning-bolt&monster=soldier-ant",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn attack_wands(_: Game) -> Vec<Wand> {
    Attack::all().iter().filter_map(|attack| attack.wand).collect()
}

struct Input {
    spell: Option<&'static Spell>,
    attack: Option<&'static Attack>,
    /// A healing spell needs none.
    species: Option<&'static Species>,
    scenario: Scenario,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.optional(&SPELL);
    let wand = link.optional(&ATTACK_WAND);
    let species = link.optional(&MONSTER);
    let mut scenario = Scenario::read_difficulty(link);
    scenario.who.read_skill(link);
    scenario.quality = link.or_default(&QUALITY);
    scenario.who.read_xl(link);
    scenario.read_target(link);
    scenario.casts = link.or(&CASTS, 1);
    scenario.read_defences(link);
    scenario.who.read_attribute(link, Attribute::Intelligence, &FOLDED_INT);
    scenario.who.read_attribute(link, Attribute::Wisdom, &FOLDED_WIS);
    scenario.who.read_attribute(link, Attribute::Charisma, &FOLDED_CHA);
    scenario.who.caster.role = link.or_default(&FOLDED_ROLE);
    scenario.who.caster.outfit = link.or_default(&FOLDED_WEARING);

    let attack = spell.and_then(Attack::of_spell).or_else(|| Attack::of_wand(wand?));
    link.show_choices_if(&SPELL, |spell: &Spell| {
        Attack::of_spell(spell).is_some() || spell.healing().is_some()
    });
    link.show_if(wand.is_some() && attack.is_some_and(|attack| attack.effect == Effect::Damage), &[&QUALITY]);
    link.show_if(spell.is_some(), &[&INT, &WIS, &CHA, &ROLE, &WEARING]);
    scenario.who.hide_unused(link, spell.map(|spell| spell.school));
    scenario.hide_unused(link, attack);
    Some(Input { spell, attack, species, scenario })
}

fn answer(Input { spell, attack, species, scenario }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let mut answer = if let Some(attack) = attack {
        let species = species.ok_or_else(|| Fault::from(Problem::Missing).about(MONSTER.name))?;
        harm(scenario, attack, species, work)?
    } else if let Some((spell, healing)) = spell.and_then(|spell| Some((spell, spell.healing()?))) {
        let mut answer = heal::answer(spell, healing, scenario.casts, work)?;
        answer.assume(&CASTS, format::plural(scenario.casts, "cast"));
        answer
    } else {
        return Err(spell
            .map_or_else(|| Fault::invalid("give a spell or a wand").about(SPELL.name), duel::harmless)
            .into());
    };
    if let Some(spell) = spell {
        let kills = attack.is_some_and(|attack| attack.effect != Effect::Sleep);
        let asks = usize::from(answer.unset.iter().any(|name| name != "hero-hp"));
        answer.notes.insert(asks, how_often_it_works(&scenario.who, spell, kills).into());
    }
    Ok(answer)
}

fn how_often_it_works(who: &CasterInput, spell: &Spell, kills: bool) -> String {
    let caster = &who.caster;
    let attribute = caster.best_attribute(spell.school);
    let field = markup::field(params::attribute(attribute), attribute);
    let mut note = if who.attribute(attribute).is_given() {
        let often = markup::link(
            format!("{}% of the time", caster.success_percent(spell.into())),
            &Target::page("cast"),
        );
        format!(
            "This assumes that the cast works. With {field} {} at level {} it does {often}.",
            caster.score(attribute),
            caster.xl
        )
    } else {
        format!("This assumes that the cast works. Give your {field} to see how often it does.")
    };
    if kills {
        note += &format!(" {}.", markup::link("Allow for failures and mana", &Target::page("volley")));
    }
    note
}

fn harm(
    scenario: &Scenario,
    attack: &'static Attack,
    species: &'static Species,
    work: &mut Work,
) -> Result<Answer, Error> {
    let solved = Solved::new(scenario, attack, species, work)?;
    let mut answer = solved.answer(scenario, work)?;
    let spread = &solved.spread;
    let within = match scenario.casts {
        1 => String::new(),
        casts => format!("Within {casts} {}, ", if attack.wand.is_some() { "zaps" } else { "casts" }),
    };
    let (deed, range) = match attack.effect {
        Effect::Sleep => {
            (format!("puts {} to sleep", species.the()), spread.range(|end| end.odds.monster.asleep))
        }
        _ => (format!("kills {}", species.the()), spread.range(|end| end.odds.monster.killed)),
    };
    answer.say(format::capital(format!(
        "{within}{} {deed} {}{}.",
        attack.name,
        range.often(markup::good),
        spread.depending(&[range])
    )));
    let usual = &spread.usual.odds;
    if spread.open.is_empty() && usual.monster.damage.max() > 0 && usual.monster.killed.yes < 0.5 {
        answer.say(format!(
            "It does {} damage on average.",
            markup::strong(format::mean(usual.measures.get(FightKey::Damage)))
        ));
    }
    solved.conclude(&mut answer);
    Ok(answer)
}
