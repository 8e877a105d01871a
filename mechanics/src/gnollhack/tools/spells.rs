//! The spell table for one character, and a page for each spell and school.

use super::learn;
use crate::answer::{Answer, Table, format, markup};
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
    if known { Ok(slug) } else { Err(Fault::says(["no spell is mixed from ", &Fault::quote(text)].concat())) }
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
    answer: |question| {
        let (mut answer, caster) = (Answer::default(), params::caster(question)?);
        params::assume(&mut answer, question, &SKILL, "{} in each school without a skill of its own");
        params::assume(&mut answer, question, &XL, "level {}");
        (0..3).for_each(|which| params::assume_attribute(&mut answer, &caster, which));
        params::assume_outfit(&mut answer, question, &caster);
        list(&mut answer, question, caster);
        Ok(answer)
    },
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
    answer: spell_page,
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
    answer: |question| {
        let (school, caster) = (School::from_slug(question.text(&SCHOOL)), params::caster(question)?);
        let mut answer = Answer { title: format::capital(school.slug()) + " spells", ..Answer::default() };
        answer.verdict = fill!("They use {}. {} ", attributes(school), hindrance(school));
        params::assume_caster(&mut answer, question, &caster, school);
        list(&mut answer, question, caster);
        Ok(answer)
    },
    ..Tool::REFERENCE
};

fn needs(spell: &Spell, component: &str) -> bool {
    spelling::slug(spell.components).contains(component)
}

fn school_link(school: School) -> String {
    markup::link(school.slug(), ["schools/", school.slug(), "/"].concat())
}

fn attributes(school: School) -> String {
    let names: Vec<String> =
        (0..3).filter(|&which| school.uses(which)).map(|which| ATTRIBUTE_NAMES[which].into()).collect();
    format::list(&names, "or")
}

fn hindrance(school: School) -> &'static str {
    if school.is_somatic() { "Armour hinders the gestures." } else { "Armour makes no difference." }
}

/// `a level 3 arcane spell`, `a minor healing cantrip`.
fn kind(spell: &Spell) -> String {
    let template = ["a minor {} cantrip", "a major {} cantrip", "a level {n} {} spell"]
        [(spell.level + 1).min(2) as usize];
    fill!(&template.replace("{n}", &spell.level.to_string()), spell.school.slug())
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

/// Adds the spells that the question's filters let through, lowest level first.
fn list(answer: &mut Answer, question: &Question, mut caster: Caster) {
    let (spells, usual, mut sure) = (Spell::all(), caster.skill, 0);
    let (school, component) = (question.text(&SCHOOL), question.text(&COMPONENT));
    let levels = question.number(&MIN_LEVEL)..=question.number(&MAX_LEVEL);
    let [still, unmixed] = ["somatic", "material"].map(|component| question.lists(&WITHOUT, component));
    let wanted = |spell: &Spell| {
        let barred = (still && spell.school.is_somatic()) || (unmixed && spell.castings > 0);
        let of_school = school.is_empty() || spell.school.slug() == school;
        !barred
            && of_school
            && levels.contains(&spell.level)
            && (component.is_empty() || needs(spell, component))
    };
    let mut table = Table::new("Spell|Level|School|Success|Mana|Mean effect|Components");
    for at in spelling::ranked(spells.len(), &|at| wanted(&spells[at]).then(|| spells[at].level.into())) {
        let spell = &spells[at];
        let own = question.text(&SKILL_IN[spell.school as usize]);
        caster.skill = if own.is_empty() { usual } else { Skill::from_slug(own) };
        let percent = caster.success(spell.level, spell.school);
        sure += i32::from(percent == 100);
        table.rows.push(vec![
            spell.link(),
            spell.level.to_string() + [" (c)", " (C)", ""][(spell.level + 1).min(2) as usize],
            spell.school.slug().into(),
            percent.to_string() + "%",
            format::decimal(spell.cost(caster.skill), 1),
            effect(spell, &caster),
            spell.components.into(),
        ]);
    }
    let count = format::plural(table.rows.len() as i32, "spell");
    let template = "At [level {}](#xl), you can cast [{}](*) of {} without fail.";
    answer.verdict += &fill!(template, caster.xl, sure, count);
    answer.section("").table(table).text("Damage is before the monster's resistances and the difficulty.");
}

/// A spell's figures in this hero's hands, a line each.
pub fn facts(spell: &Spell, caster: &Caster) -> String {
    let turns = |count| if count == 0 { "none".into() } else { format::plural(count, "turn") };
    let mix = if spell.castings == 0 { "none, so its castings are unlimited" } else { "{}, for {} a mix" };
    let range = Attack::find(spell.slug).map(|attack| attack.range).filter(|&range| range > 0);
    let facts = [
        ("School", school_link(spell.school)),
        ("Mana", format::decimal(spell.cost(caster.skill), 1)),
        ("Casting time", turns(spell.casting_time)),
        ("Cooldown", turns(spell.cooldown)),
        ("Components", if spell.school.is_somatic() { "verbal and somatic" } else { "verbal" }.into()),
        ("Materials", fill!(mix, spell.components, format::plural(spell.castings, "casting"))),
        ("Mean effect", effect(spell, caster)),
        ("Range", range.map(|range| range.to_string()).unwrap_or_default()),
        ("Duration in turns", spell.duration.into()),
    ];
    let mut lines = String::new();
    for (label, value) in facts.iter().filter(|fact| !fact.1.is_empty()) {
        lines += &fill!("[{}:](*) {}\n", *label, value);
    }
    lines
}

fn spell_page(question: &Question) -> Result<Answer, Fault> {
    let (spell, mut caster) = (params::spell(question)?, params::caster(question)?);
    let title = format::capital(spell.name);
    let percent = caster.success(spell.level, spell.school);
    let verdict = "{} is {} that uses {}. {} You would cast it [{}%](*) of the time.";
    let verdict =
        fill!(verdict, &title, kind(spell), attributes(spell.school), hindrance(spell.school), percent);
    let mut answer = Answer { title, ..Answer::saying(verdict) };
    params::assume_caster(&mut answer, question, &caster, spell.school);
    params::ask_for_caster(&mut answer, question, &caster, spell.school);

    let mut links = Vec::new();
    let harms = Attack::find(spell.slug).is_some_and(|attack| attack.form != Form::Heal);
    for (tool, applies, more) in [
        (&super::cast::TOOL, true, ""),
        (&learn::TOOL, true, ""),
        (&super::mix::TOOL, spell.castings > 0, ""),
        (&super::attack::TOOL, harms, "&monster=troll"),
    ] {
        links.extend(applies.then(|| markup::link(tool.title, params::carry(question, tool) + more)));
    }
    answer.note(links.join(" · "));
    answer.section("").list(&facts(spell, &caster));
    learn::teachers(&mut answer, spell, &caster);

    let mut table = Table::new(if harms { "Skill|Success|Mana|Mean effect" } else { "Skill|Success|Mana" });
    for &skill in Skill::ALL {
        caster.skill = skill;
        let (percent, cost) =
            (caster.success(spell.level, spell.school), format::decimal(spell.cost(skill), 1));
        let cells = [skill.slug().replace('-', " "), percent.to_string() + "%", cost, effect(spell, &caster)];
        table.rows.push(cells[..table.head.len()].into());
    }
    answer.section("At each skill").table(table);
    Ok(answer)
}
