//! The spell table for one character, and a page for each spell and school.

use super::{hero, learn};
use crate::answer::{Answer, Section, Table, append, format};
use crate::gnollhack::attack::{Attack, Element, Form, Quality};
use crate::gnollhack::caster::Caster;
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::{School, Skill, Spell};
use crate::link::{Fault, Options, Param, Question, Tool, spelling};
use crate::{fill, texts};

const fn skill_in(school: &'static str, label: &'static str) -> Param {
    Param::one(school, label, SKILLS).blank("as above").advanced()
}

/// By [`School`].
static SKILL_IN: [Param; 12] = [
    skill_in("abjuration", "Abjuration"),
    skill_in("arcane", "Arcane"),
    skill_in("celestial", "Celestial"),
    skill_in("clerical", "Clerical"),
    skill_in("conjuration", "Conjuration"),
    skill_in("divination", "Divination"),
    skill_in("enchantment", "Enchantment"),
    skill_in("healing", "Healing"),
    skill_in("movement", "Movement"),
    skill_in("nature", "Nature"),
    skill_in("necromancy", "Necromancy"),
    skill_in("transmutation", "Transmutation"),
];
static ANY_SCHOOL: Param = SCHOOL.blank("any");
static MIN_LEVEL: Param = Param::number("min-level", "From level", -1, 12).default("-1");
static MAX_LEVEL: Param = Param::number("max-level", "To level", -1, 12).default("12");
static COMPONENT: Param = Param::text("component", "Mixed from", |text, _| {
    let slug = spelling::slug(text);
    let known = !slug.is_empty() && slug != "none" && Spell::all().iter().any(|spell| needs(spell, &slug));
    if known { Ok(slug) } else { Err(Fault::says(fill!("no spell is mixed from {}", Fault::quote(text)))) }
})
.blank("anything");
static WITHOUT: Param = Param::many("without", "Without the component", Options::Words("somatic material"));
static HERO_INPUTS: [&Param; 7] = [&SKILL, &XL, &INT, &WIS, &CHA, &ROLE, &WEARING];

pub static TABLE: Tool = Tool {
    slug: "spells",
    name: "Spells",
    title: "Every spell",
    summary: "All 266 spells with your chance to cast them, their cost, damage and components.",
    params: &[
        &ANY_SCHOOL,
        &MIN_LEVEL,
        &MAX_LEVEL,
        &COMPONENT,
        &WITHOUT,
        &SKILL,
        &XL,
        &INT,
        &WIS,
        &CHA,
        &ROLE,
        &WEARING,
        &SKILL_IN[0],
        &SKILL_IN[1],
        &SKILL_IN[2],
        &SKILL_IN[3],
        &SKILL_IN[4],
        &SKILL_IN[5],
        &SKILL_IN[6],
        &SKILL_IN[7],
        &SKILL_IN[8],
        &SKILL_IN[9],
        &SKILL_IN[10],
        &SKILL_IN[11],
    ],
    offers: params::offers,
    answer: |question| hero::answer(question, every_spell),
    ..Tool::REFERENCE
};

pub static SPELL_PAGE: Tool = Tool {
    slug: "spells",
    name: "Spell",
    title: "A spell",
    summary: "Its level, school, cost, components and teachers, and your chance to cast it at each skill.",
    subject: Some(&SPELL),
    params: &HERO_INPUTS,
    offers: params::offers,
    answer: |question| hero::answer(question, spell_page),
    ..Tool::REFERENCE
};

pub static SCHOOLS: Tool = Tool {
    slug: "schools",
    name: "Schools",
    title: "The twelve schools",
    summary: "Which attributes each school of magic uses, and which of them armour hinders.",
    answer: |_| {
        let mut table = Table::new("School|Highest of|Somatic");
        for &school in School::ALL {
            table.row(texts![
                school_link(school),
                attributes(school),
                if school.is_somatic() { "yes" } else { "no" }
            ]);
        }
        let mut answer = Answer::saying("Armour hinders only arcane, conjuration and transmutation spells.");
        answer.section("").table(table);
        Ok(answer)
    },
    ..Tool::REFERENCE
};

pub static SCHOOL_PAGE: Tool = Tool {
    slug: "schools",
    name: "School",
    title: "A school of magic",
    summary: "Its attributes, whether armour hinders it, and its spells with your chance to cast them.",
    subject: Some(&Param { required: true, ..SCHOOL }),
    params: &HERO_INPUTS,
    offers: params::offers,
    answer: |question| hero::answer(question, school_page),
    ..Tool::REFERENCE
};

fn needs(spell: &Spell, component: &str) -> bool {
    spelling::slug(spell.components).contains(component)
}

fn school_link(school: School) -> String {
    fill!("[{}](schools/{}/)", school.slug(), school.slug())
}

fn attributes(school: School) -> String {
    let mut names = Vec::new();
    for (which, &name) in ATTRIBUTE_NAMES.iter().enumerate() {
        if school.uses(which) {
            names.push(name.into());
        }
    }
    format::list(&names, "or")
}

fn hindrance(school: School) -> &'static str {
    if school.is_somatic() { "Armour hinders the gestures." } else { "Armour makes no difference." }
}

/// `a level 3 arcane spell`, `a minor healing cantrip`.
fn kind(spell: &Spell) -> String {
    match spell.level {
        ..=0 => fill!(
            if spell.level < 0 { "a minor {} cantrip" } else { "a major {} cantrip" },
            spell.school.slug()
        ),
        level => fill!("a level {} {} spell", level, spell.school.slug()),
    }
}

/// Whether `attack/` can aim it at a monster.
pub fn harms(spell: &Spell) -> bool {
    Attack::find(spell.slug).is_some_and(|attack| attack.form != Form::Heal)
}

/// What it does in this hero's hands, if it harms or heals: `21 (6d6) fire`.
fn effect(spell: &Spell, caster: &Caster) -> String {
    let Some(attack) = Attack::find(spell.slug) else { return String::new() };
    let damage = attack.damage(caster.skill, caster.xl, Quality::Normal);
    let template = match (attack.form, attack.element) {
        (Form::Heal, _) => "{} ({}) healed",
        (_, Element::Sleep) => "{} ({}) turns of {}",
        (_, element) if element.kills_outright() => return element.slug().into(),
        (Form::Swarm, _) => "{} ({}) {}, four times",
        _ => "{} ({}) {}",
    };
    fill!(template, format::decimal(damage.mean(), 1), damage.text(), attack.element.slug())
}

/// A table's row: some cells, and then the spell's chance, cost and effect in this hero's hands.
fn with_prospects(mut cells: Vec<String>, spell: &Spell, caster: &Caster) -> Vec<String> {
    cells.push(fill!("{}%", caster.success(spell.level, spell.school)));
    cells.push(format::decimal(spell.cost(caster.skill), 1));
    cells.push(effect(spell, caster));
    cells
}

fn every_spell(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    answer.restate(question, &SKILL, "{} in each school without a skill of its own");
    answer.restate(question, &XL, "level {}");
    (0..3).for_each(|which| hero::assume_attribute(answer, caster, which));
    hero::assume_outfit(answer, question, caster);
    list(answer, question, caster);
    Ok(())
}

fn school_page(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    let school = School::from_slug(question.text(&SCHOOL));
    answer.title = fill!("{} spells", SKILL_IN[school as usize].label);
    answer.say(fill!("They use {}. {}", attributes(school), hindrance(school)));
    hero::assume_caster(answer, question, caster, school);
    list(answer, question, caster);
    Ok(())
}

/// Adds the spells that the question's filters let through, lowest level first.
fn list(answer: &mut Answer, question: &Question, caster: &mut Caster) {
    let (spells, usual, mut sure) = (Spell::all(), caster.skill, 0);
    let (school, component) = (question.text(&SCHOOL), question.text(&COMPONENT));
    let (lowest, highest) = (question.number(&MIN_LEVEL), question.number(&MAX_LEVEL));
    let (still, unmixed) = (question.lists(&WITHOUT, "somatic"), question.lists(&WITHOUT, "material"));
    let wanted = |spell: &Spell| {
        let barred = (still && spell.school.is_somatic()) || (unmixed && spell.castings > 0);
        !barred
            && (school.is_empty() || spell.school.slug() == school)
            && (lowest..=highest).contains(&spell.level)
            && (component.is_empty() || needs(spell, component))
    };
    let mut table = Table::new("Spell|Level|School|Success|Mana|Mean effect|Components");
    for at in spelling::ranked(spells.len(), &|at| wanted(&spells[at]).then(|| spells[at].level.into())) {
        let spell = &spells[at];
        let own = question.text(&SKILL_IN[spell.school as usize]);
        caster.skill = if own.is_empty() { usual } else { Skill::from_slug(own) };
        sure += i32::from(caster.success(spell.level, spell.school) == 100);
        let level = match spell.level {
            -1 => "{} (c)",
            0 => "{} (C)",
            _ => "{}",
        };
        let mut cells = with_prospects(
            texts![spell.link(), fill!(level, spell.level), spell.school.slug()],
            spell,
            caster,
        );
        cells.push(spell.components.into());
        table.row(cells);
    }
    let count = format::plural(table.rows.len() as i32, "spell");
    answer.say(fill!("At [level {}](#xl), you can cast [{}](*) of {} without fail.", caster.xl, sure, count));
    answer.section("").table(table).text("Damage is before the monster's resistances and the difficulty.");
}

/// Lists a spell's figures in this hero's hands, after any `lines` of the caller's.
pub fn list_facts(section: &mut Section, mut lines: String, spell: &Spell, caster: &Caster) {
    let mut add = |label: &str, value: String| {
        if !value.is_empty() {
            append(&mut lines, "\n", fill!("[{}:](*) {}", label, value));
        }
    };
    let turns = |count| fill!(if count == 0 { "none" } else { "{}" }, format::plural(count, "turn"));
    let mix = if spell.castings == 0 { "none, so its castings are unlimited" } else { "{}, for {} a mix" };
    let range = Attack::find(spell.slug).map_or(0, |attack| attack.range);
    add("School", school_link(spell.school));
    add("Mana", format::decimal(spell.cost(caster.skill), 1));
    add("Casting time", turns(spell.casting_time));
    add("Cooldown", turns(spell.cooldown));
    add("Components", if spell.school.is_somatic() { "verbal and somatic" } else { "verbal" }.into());
    add("Materials", fill!(mix, spell.components, format::plural(spell.castings, "casting")));
    add("Mean effect", effect(spell, caster));
    add("Range", fill!(if range > 0 { "{}" } else { "" }, range));
    add("Duration in turns", spell.duration.into());
    section.list(&lines);
}

fn spell_page(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    let spell = params::spell(question);
    let (school, percent) = (spell.school, caster.success(spell.level, spell.school));
    answer.title = format::capital(spell.name);
    let verdict = "{} is {} that uses {}. {} You would cast it [{}%](*) of the time.";
    answer.say(fill!(verdict, &answer.title, kind(spell), attributes(school), hindrance(school), percent));
    hero::assume_caster(answer, question, caster, school);
    hero::ask_for_caster(answer, question, caster, school);
    answer.note(calculators(question, spell));
    list_facts(answer.section(""), String::new(), spell, caster);
    learn::teachers(answer, spell, caster);

    let mut table =
        Table::new(if harms(spell) { "Skill|Success|Mana|Mean effect" } else { "Skill|Success|Mana" });
    for &skill in Skill::ALL {
        caster.skill = skill;
        let mut cells = with_prospects(texts![skill.name()], spell, caster);
        cells.truncate(table.head.len());
        table.row(cells);
    }
    answer.section("At each skill").table(table);
    Ok(())
}

/// Links to the tools that take a spell.
fn calculators(question: &Question, spell: &Spell) -> String {
    let mut links = String::new();
    let mut add = |tool: &'static Tool, more: &str| {
        append(&mut links, " · ", fill!("[{}]({}{})", tool.title, params::carry(question, tool), more));
    };
    add(&super::cast::TOOL, "");
    add(&learn::TOOL, "");
    if spell.castings > 0 {
        add(&super::mix::TOOL, "");
    }
    if harms(spell) {
        add(&super::attack::TOOL, "&monster=troll");
    }
    links
}
