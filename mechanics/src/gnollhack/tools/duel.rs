//! What `attack/` and `volley/` share: the inputs of a fight, and the fight that they make.

use crate::answer::corridor;
use crate::gnollhack::attack::{self, Attack, Damage, Element, Form, Quality};
use crate::gnollhack::fight::{Fight, Hero, Target};
use crate::gnollhack::monster::{Species, Trait};
use crate::gnollhack::params::{self, SKILL, SPELL, XL};
use crate::gnollhack::spell::Skill;
use crate::link::{Choice, Fault, Options, Param, Question};
use crate::odds::{Attrition, Chance, Dist};

const DEFENCES: &str = "reflection magic-missile-resistance improved-magic-missile-resistance magic-missile-immunity \
    fire-resistance improved-fire-resistance fire-immunity cold-resistance improved-cold-resistance cold-immunity \
    shock-resistance improved-shock-resistance shock-immunity sleep-resistance death-resistance \
    disintegration-resistance shield suit";
/// The most times that one ray can hit one creature.
const MOST_HITS: u32 = 4;

pub static WAND: Param = Param::one(
    "wand",
    "Wand",
    Options::Of(|_| Attack::all().iter().filter_map(Attack::wand).map(Choice::new).collect()),
)
.blank("none")
.rival("spell");
pub static QUALITY: Param =
    Param::one("quality", "Quality", Options::Words(Quality::WORDS)).default("normal");
pub static MONSTER: Param = Param::one("monster", "Monster", Species::OPTIONS).required();
pub static HP: Param = Param::number("hp", "Its HP", 1, 9_999).blank("rolled");
pub static DEPTH: Param = Param::number("depth", "Depth", 1, 99).default("1").decisive();
pub static DEX: Param = Param::number("dex", "Dexterity", 1, 25).default("10");
pub static DISTANCE: Param = Param::number("distance", "Distance", 1, 79).default("1");
pub static WALL: Param =
    Param::number("wall", "Wall", 2, 80).blank("none").help("Beyond the monster, in squares from you.");
pub static WALL_BEHIND: Param =
    Param::number("wall-behind", "Wall behind you", 1, 80).blank("none").advanced();
pub static HERO_AC: Param = Param::number("hero-ac", "Your AC", -128, 127).default("10");
pub static HERO: Param = Param::many("hero", "You have", Options::Words(DEFENCES));
pub static AC: Param = Param::number("ac", "Its AC", -128, 127).blank("unequipped").advanced();
pub static REFLECTS: Param = Param::flag("reflects", "It has an item of reflection").advanced();

/// The spell or wand.
pub fn attack(question: &Question) -> Result<&'static Attack, Fault> {
    let (spell, wand) = (question.text(&SPELL), question.text(&WAND));
    let slug = if wand.is_empty() { spell.into() } else { ["wand-of-", wand].concat() };
    let cause = if spell.is_empty() {
        "give a spell or a wand"
    } else {
        " neither harms nor heals by any roll that is modelled here"
    };
    Attack::find(&slug).ok_or_else(|| Fault::new(&SPELL, [spell, cause].concat()))
}

/// Its dice against a monster, and against the hero, at whom a wand works as if unskilled.
pub fn dice(question: &Question, attack: &Attack) -> [Damage; 2] {
    let skill = Skill::from_slug(question.text(&SKILL));
    let at_hero = if attack.wand().is_some() { Skill::Unskilled } else { skill };
    [skill, at_hero]
        .map(|skill| attack.damage(skill, question.number(&XL), Quality::from_slug(question.text(&QUALITY))))
}

/// What the monster's resistance and vulnerability multiply damage by.
pub fn susceptibility(species: &Species, element: Element) -> f64 {
    f64::from(1 + i32::from(element.among(species.vulnerable)))
        / f64::from(1 + i32::from(element.among(species.resists)))
}

/// What the hero's defences divide damage by; `None` if they stop the attack altogether.
pub fn protection(question: &Question, element: Element) -> Option<f64> {
    let mut divisor = 1.0;
    for defence in question.items(&HERO).iter().filter(|defence| defence.contains(element.slug())) {
        if defence.ends_with("immunity") || !element.deals_damage() {
            return None;
        }
        divisor = if defence.starts_with("improved") { 4.0 } else { 2.0 };
    }
    Some(divisor)
}

pub fn fight(question: &Question, casts: u32) -> Result<Fight, Fault> {
    let attack = attack(question)?;
    let species =
        Species::find(question.text(&MONSTER)).ok_or_else(|| Fault::new(&MONSTER, "this is needed"))?;
    let (distance, wall) = (question.number(&DISTANCE), question.optional(&WALL));
    corridor::check_wall(question, &WALL, distance, "monster")?;
    let (skill, element) = (Skill::from_slug(question.text(&SKILL)), attack.element);
    let [roll, own_roll] = dice(question, attack).map(Damage::dist);
    let rolled_hp = || species.hit_points(species.level_at(question.number(&DEPTH), question.number(&XL)));
    let hp = question.optional(&HP).map_or_else(rolled_hp, Dist::constant);
    let divisor = params::difficulty(question).toughness() / susceptibility(species, element);
    let ac = question.optional(&AC).unwrap_or(species.ac);

    let mut sleep = vec![Dist::constant(0).into()];
    if element == Element::Sleep {
        sleep.extend((1..=casts * MOST_HITS).map(|hits| roll.highest_of(hits as i32).into()));
    }
    let target = Target {
        species,
        distance,
        body: Attrition::new(hp, roll, divisor, attack.halved_by(species)),
        hit: [ac, ac + species.dodge]
            .map(|ac| attack::ray_hits(ac, attack.aim(skill), question.number(&DEX))),
        reflects: species.is(Trait::Reflects) || question.flag(&REFLECTS),
        spared: attack.spares(species),
        saves: attack.saving_throw(species, skill).1,
    };
    let protection = protection(question, element);
    let hero = Hero {
        body: Attrition::new(
            Dist::constant(params::hero_hp(question)),
            own_roll,
            protection.unwrap_or(1.0),
            Chance::NEVER,
        ),
        hit: attack::ray_hits(question.number(&HERO_AC), 0, 10),
        reflects: question.lists(&HERO, "reflection"),
        spared: protection.is_none(),
        armour: u8::from(question.lists(&HERO, "shield")) + u8::from(question.lists(&HERO, "suit")),
    };
    let behind = question.optional(&WALL_BEHIND);
    let origin = behind.filter(|&behind| behind <= attack.range).unwrap_or(1);
    Ok(Fight { attack, casts, target, hero, wall, back_wall: behind.map(|behind| -behind), origin, sleep })
}

/// Whether the form should offer an input, or one item of it: only what can matter to this attack.
pub fn offers(question: &Question, param: &str, item: &str) -> bool {
    if param == SPELL.name {
        return item.is_empty() || Attack::find(item).is_some();
    }
    let Ok(attack) = attack(question) else { return matches!(param, "wand" | "monster") };
    let (element, ray, spell) = (attack.element, attack.form == Form::Ray, attack.wand().is_none());
    let backfires = ray || (attack.bursts() && element != Element::Holy);
    match (param, item) {
        _ if attack.form == Form::Heal => matches!(param, "wand" | "casts"),
        ("hero", "reflection") | ("dex" | "wall" | "wall-behind" | "hero-ac" | "ac" | "reflects", _) => ray,
        ("hero", "shield" | "suit") => ray && element == Element::Disintegration,
        ("hero", _) => {
            backfires && (item.is_empty() || item.contains(element.slug())) && element != Element::Physical
        }
        ("hero-hp", _) => backfires && element.deals_damage(),
        ("quality", _) => !spell && element.deals_damage(),
        ("hp" | "difficulty", _) => element.deals_damage(),
        ("depth", _) => element.deals_damage() && !question.has(&HP),
        ("int" | "wis" | "cha" | "role" | "wearing", _) => spell && params::offers(question, param, item),
        _ => true,
    }
}
