//! An attack spell or wand against one monster, given that the cast works.

use super::duel::{self, Scenario, Solved};
use super::{armageddon, heal};
use crate::Game;
use crate::answer::{Answer, Error, Work, markup};
use crate::gnollhack::outfit::Outfit;
use crate::gnollhack::params::{
    CHA, GAMES, INT, LUCK, MANA, MAX_MANA, MONSTER, QUALITY, ROLE, SKILL, SPELL, WAND, WAND_STATUS, WEARING,
    WIS,
};
use crate::gnollhack::skills::WAND_SKILL;
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Fault, Number, One, Param, Problem, Target};
use crate::text::format;
use zapwise_rules::gnollhack::{
    Armageddon, Attack, Attribute, Beatitude, Effect, Role, Species, Spell, Wand,
};

const ATTACK_WAND: Param<One<Wand>> =
    Param { syntax: One(attack_wands), ..WAND.blank("none").rival("spell") };
const ZAPPED_STATUS: Param<One<Beatitude>> =
    Param { syntax: One(|_| vec![Beatitude::Uncursed, Beatitude::Blessed]), ..WAND_STATUS };
const CASTS: Param<Number> = Param::number("casts", "Casts", 1, 50);
// These give only the chance that the cast works, and how many you can pay for.
const FOLDED_INT: Param<Number> = INT.advanced();
const FOLDED_WIS: Param<Number> = WIS.advanced();
const FOLDED_CHA: Param<Number> = CHA.advanced();
const FOLDED_MAX_MANA: Param<Number> = MAX_MANA.advanced();
const FOLDED_MANA: Param<Number> = MANA.blank("full").advanced();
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
    mana: Option<i32>,
    luck: Decisive<i32>,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.optional(&SPELL);
    let wand = link.optional(&ATTACK_WAND);
    let species = link.optional(&MONSTER);
    let mut scenario = Scenario::read_difficulty(link);
    let wand_skill = link.optional(&WAND_SKILL);
    link.show_if(false, &[&WAND_SKILL]);
    scenario.who.read_skill(link, spell.map(|spell| spell.school), wand_skill);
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
    let max_mana = link.optional(&FOLDED_MAX_MANA);
    let mana = link.optional(&FOLDED_MANA).or(max_mana);

    scenario.read_particulars(link);
    scenario.blessed = link.or_default(&ZAPPED_STATUS) == Beatitude::Blessed;
    let luck = link.decisive(&LUCK, 0);
    let is_armageddon = spell.is_some_and(Armageddon::is);
    link.show_if(is_armageddon, &[&LUCK]);
    link.show_if(!is_armageddon, &[&MONSTER]);

    let attack = spell.and_then(Attack::of_spell).or_else(|| Attack::of_wand(wand?));
    link.show_choices_if(&SPELL, |spell: &Spell| {
        Attack::of_spell(spell).is_some() || spell.healing().is_some() || Armageddon::is(spell)
    });
    link.show_if(wand.is_some() && attack.is_some_and(|attack| attack.effect == Effect::Damage), &[&QUALITY]);
    link.show_if(spell.is_some(), &[&INT, &WIS, &CHA, &ROLE, &WEARING, &MAX_MANA, &MANA]);
    scenario.who.hide_unused(link, spell.map(|spell| spell.school));
    link.show_if(
        wand.is_some()
            && attack.is_some_and(|attack| attack.save().is_some() || attack.effect == Effect::Turn),
        &[&WAND_STATUS],
    );
    link.show_if(attack.is_some() || is_armageddon, &[&SKILL]);
    scenario.hide_unused(link, attack, species);
    Some(Input { spell, attack, species, scenario, mana, luck })
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let Input { spell, attack, species, scenario, .. } = input;
    let mut answer = if let Some(attack) = attack {
        let species = species.ok_or_else(|| Fault::from(Problem::Missing).about(MONSTER.name))?;
        harm(scenario, attack, species, work)?
    } else if let Some((spell, healing)) = spell.and_then(|spell| Some((spell, spell.healing()?))) {
        let mut answer = heal::answer(spell, healing, scenario.casts, *species, work)?;
        answer.assume(&CASTS, format::plural(scenario.casts, "cast"));
        answer
    } else if let Some(spell) = spell.filter(|spell| Armageddon::is(spell)) {
        armageddon::answer(spell, scenario.who.caster.skill, input.luck, work)?
    } else {
        return Err(spell
            .map_or_else(|| Fault::invalid("give a spell or a wand").about(SPELL.name), duel::harmless)
            .into());
    };
    if let Some(spell) = spell {
        allow_for_casting(&mut answer, input, spell)?;
    }
    Ok(answer)
}

fn harm(
    scenario: &Scenario,
    attack: &'static Attack,
    species: &'static Species,
    work: &mut Work,
) -> Result<Answer, Error> {
    let solved = Solved::new(scenario, attack, species, work)?;
    let mut answer = solved.answer(work)?;

    if scenario.casts > 1 {
        answer.assume(&CASTS, format!("it does nothing between your {}s", duel::attempt(attack)));
    }
    if scenario.casts < CASTS.syntax.max && !solved.is_futile() && !solved.success().low.certain() {
        let label = format!("Try {}", format::plural(scenario.casts + 1, duel::attempt(attack)));
        answer.offer(label, Target::here().set(&CASTS, &(scenario.casts + 1)));
    }
    if attack.wand.is_none() && super::volley::kills(attack) {
        answer.offer("Allow for failures and mana", Target::page("volley"));
    }
    Ok(answer)
}

/// The odds are for casts that work. Says how often that is, and how many the hero can pay for.
fn allow_for_casting(answer: &mut Answer, input: &Input, spell: &Spell) -> Result<(), Error> {
    let who = &input.scenario.who;
    let spread = who.success(spell);
    let works = spread.range(|&chance| chance);
    if who.request(spell.school, &spread).is_some() {
        answer.note(format!(
            "This assumes that the cast works. Give your {} to see how often it does.",
            spread.open_inputs()
        ));
    } else if !works.low.certain() {
        let often = works.often(|figure| markup::link(figure, &Target::page("cast")));
        answer.hazard(format!("This assumes that the cast works, which it does {often}."));
        if !works.high.possible() && !who.lacks_attribute(spell.school) {
            answer.headline.decision = "Every cast fails".into();
        }
    }
    if let Some(mana) = input.mana {
        let cost = spell.cost(who.caster.skill);
        let casts = (f64::from(mana) / cost) as i32;
        let sentence = format!(
            "At {} a cast, your {mana} mana pays for {}.",
            format::decimal(cost, 1),
            format::plural(casts, "cast")
        );
        if casts < input.scenario.casts { answer.hazard(sentence) } else { answer.note(sentence) }
    }
    Ok(())
}
