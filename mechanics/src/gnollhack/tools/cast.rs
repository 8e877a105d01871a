//! The chance that a spell works, why, and what would make it certain.

use super::{hero, improve, spells};
use crate::answer::{Answer, Block, Table, Text, append, format};
use crate::gnollhack::attack::{Attack, Form, Quality};
use crate::gnollhack::caster::Caster;
use crate::gnollhack::item::{self, Worn};
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::{School, Spell};
use crate::gnollhack::volley::FAILS;
use crate::link::{Fault, Options, Param, Question, Tool, read_number};
use crate::odds::{self, Roll, Value};
use crate::{fill, pieces, texts};

const CHANT: &str = "You are unable to chant the incantation for a spell with a verbal component!";

/// Why the game refuses a cast, with its message. The hero's states come first, in the order in
/// which it looks at them.
pub static REFUSALS: [(&str, &str); 11] = [
    ("stunned", "You are too impaired to cast a spell."),
    ("cancelled", "Your magic is not flowing properly to allow for casting a spell."),
    ("silenced", CHANT),
    ("strangled", CHANT),
    ("no castings", "You do not have the spell's material components prepared."),
    ("cooldown", "You cannot cast the spell before the cooldown has expired."),
    ("too little mana", "You don't have enough mana to cast that spell."),
    ("amnesia", "You cannot recall this spell anymore."),
    ("Strength below 4", "You lack the strength to cast spells."),
    ("overtaxed, which costs the turn", "Your concentration falters while carrying so much stuff."),
    ("cancelled, with a wand", "Your magic is not flowing properly to allow for using a wand."),
];

static LEVEL: Param = Param::text("level", "Spell level", |text, _| {
    let number = match text {
        "c" => "-1",
        "C" => "0",
        _ => text,
    };
    read_number(number, -1, 12).map(Text::into_string)
})
.rival("spell")
.advanced()
.help("With a school, instead of a spell: c (-1), C (0) or 1 to 12.");
static OF_SCHOOL: Param = SCHOOL.rival("spell").advanced();
static HERO: Param =
    Param::many("hero", "You are", Options::Words("confused stunned silenced strangled cancelled"));
static OTHER: Param =
    Param::new("other", "Another outfit", OUTFIT).advanced().help("Shown beside the first.");

pub static TOOL: Tool = Tool {
    slug: "cast",
    name: "Cast",
    title: "Cast a spell",
    summary: "Why a spell fails, and which skill, attribute or change of armour would make it certain.",
    params: &[
        &ANY_SPELL, &LEVEL, &OF_SCHOOL, &SKILL, &XL, &INT, &WIS, &CHA, &ROLE, &WEARING, &HERO, &PENALTY,
        &BONUS, &OTHER,
    ],
    example: "spell=magic-arrow",
    offers: params::offers,
    answer: |question| hero::answer(question, write),
    ..Tool::CALCULATOR
};

/// The spell's level and school, from its name or as they were typed.
fn level_and_school(question: &Question, spell: Option<&Spell>) -> Result<(i32, School), Fault> {
    let (missing, cause) = match (spell, question.optional(&LEVEL), question.has(&SCHOOL)) {
        (Some(spell), ..) => return Ok((spell.level, spell.school)),
        (_, Some(level), true) => return Ok((level, School::from_slug(question.text(&SCHOOL)))),
        (_, Some(_), _) => (&SCHOOL, "this is needed with a spell level"),
        (.., true) => (&LEVEL, "this is needed with a school"),
        _ => (&SPELL, "give a spell, or a spell level and a school"),
    };
    Err(Fault::new(missing, cause))
}

fn write(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    let spell = Spell::find(question.text(&SPELL));
    let (level, school) = level_and_school(question, spell)?;
    item::check_outfit(question, &OTHER)?;
    let able = caster.success(level, school);
    attempt(answer, question, caster, spell, able);
    hero::assume_caster(answer, question, caster, school);
    if question.has(&PENALTY) {
        answer.restate(question, &PENALTY, "another {} of armour penalty");
    }
    if question.has(&BONUS) {
        answer.restate(question, &BONUS, "another {} of item bonus");
    }
    let hindrance = caster.outfit_terms(school).1;
    if hindrance < 0 && able < 100 {
        answer.say(fill!("Your armour costs {} points.", -hindrance));
    }
    explain(answer, caster, level, school);
    improve::suggest(answer, question, caster, level, school);
    hero::ask_for_caster(answer, question, caster, school);
    if question.has(&OTHER) {
        side_by_side(answer, question, caster, level, school);
    }
    if let Some(spell) = spell {
        describe(answer, question, caster, spell);
    }
    answer.cite("spell.c:percent_success, spelleffects");
    Ok(())
}

/// The odds and verdict of one cast, which would work `able` times in 100 with a clear head.
fn attempt(
    answer: &mut Answer,
    question: &Question,
    caster: &Caster,
    spell: Option<&'static Spell>,
    able: i32,
) {
    let refusal = REFUSALS.iter().find(|refusal| question.lists(&HERO, refusal.0));
    let (skill, percent) = (caster.skill, if question.has(&HERO) { 0 } else { able });
    let heals = Attack::find(question.text(&SPELL)).filter(|attack| attack.form == Form::Heal);
    let healing = heals.map(|attack| Roll::from(attack.damage(skill, caster.xl, Quality::Normal).dist()));
    let casting = odds::once(move |dice| {
        let works = dice.chance(percent, 100);
        if !works {
            dice.say(refusal.map_or(FAILS, |refusal| refusal.1));
        }
        dice.report("cast", works);
        dice.report("success-percent", percent);
        if let Some(spell) = spell {
            dice.report("mana-cost", Value::Tenths((spell.cost(skill) * 10.0 + 0.5) as i32));
            dice.report("cooldown", spell.cooldown);
            dice.report("casting-time", spell.casting_time);
        }
        if let Some(healing) = &healing {
            dice.report("healed", if works { Value::Roll(healing.clone()) } else { 0.into() });
        }
    });
    answer.solve(question, casting);

    let name = spell.map_or("the spell", |spell| spell.name);
    match refusal {
        Some(refusal) => answer.say(fill!("You [cannot cast](!) while {}; trying costs nothing.", refusal.0)),
        None if question.has(&HERO) => answer.say("While you are confused, [every cast fails](!)."),
        None => answer.say(fill!("You cast {} {}.", name, hero::succeeds(answer, "cast"))),
    }
    if percent != able {
        answer.say(fill!("Otherwise {} works {}% of the time.", name, able));
    }
}

/// The signed terms, and how far their sum lies beyond 0 or 100.
fn explain(answer: &mut Answer, caster: &Caster, level: i32, school: School) {
    let labels = fill!(
        "Base|Spell level {}|{} {}|Skill: {}|Your level {}|Other bonus|Other penalty",
        level,
        ATTRIBUTE_NAMES[caster.best_attribute(school)],
        caster.score(school),
        caster.skill.name(),
        caster.xl
    );
    let mut terms = Vec::new();
    let mut add = |label: &str, value: i32| {
        if value != 0 {
            terms.push((format::capital(label), value));
        }
    };
    for (label, &value) in pieces::split(&labels, '|').iter().zip(&caster.terms(level, school)) {
        add(label, value);
    }
    for &worn in &caster.outfit {
        let (bonus, penalty) = caster.item_terms(worn, school);
        add(worn.item.name, bonus + penalty);
    }
    let (sum, percent) = (caster.sum(level, school), caster.success(level, school));
    answer.step("Chance", "the sum of the terms, held to 0 to 100", fill!("{}%", percent));
    let template = match sum {
        ..0 => "The sum is {}: the first {} points that you gain change nothing.",
        101.. => "The sum is {}: you could lose {} points and still never fail.",
        _ => "The sum is {}, which is your chance in percent.",
    };
    let mut total = fill!(template, sum, (sum - percent).abs());
    if !school.is_somatic() {
        total += " Armour does not hinder this school.";
    }
    answer.section("What adds up").add(Block::Waterfall(terms)).text(total);
}

fn side_by_side(answer: &mut Answer, question: &Question, caster: &Caster, level: i32, school: School) {
    let mut table = Table::new("Outfit|Attribute|Item bonus|Armour penalty|Sum|Chance");
    let mut add = |caster: &Caster| {
        let ((bonus, penalty), mut names) = (caster.outfit_terms(school), String::new());
        for worn in &caster.outfit {
            append(&mut names, ", ", worn.item.name);
        }
        if names.is_empty() {
            names += "nothing";
        }
        let chance = fill!("{}%", caster.success(level, school));
        table.row(texts![names, caster.score(school), bonus, penalty, caster.sum(level, school), chance]);
    };
    let other = Caster { outfit: Worn::outfit(question, &OTHER), ..*caster };
    add(caster);
    add(&other);
    answer.say(fill!("In [the other outfit](#other): [{}%](*).", other.success(level, school)));
    answer.section("Two outfits").table(table);
}

/// What a cast costs, and the spell's other facts.
fn describe(answer: &mut Answer, question: &Question, caster: &Caster, spell: &Spell) {
    let cost = spell.cost(caster.skill);
    let price = "It costs {} mana. A failure takes {}, a turn and a casting, and starts any cooldown.";
    answer.note(fill!(price, format::decimal(cost, 1), format::decimal(cost / 2.0, 2)));
    if spells::harms(spell) {
        let target = params::carry(question, &super::attack::TOOL);
        answer.note(fill!("[See what it does to a monster]({}&monster=troll)", target));
    }
    answer.chart("healed", "Hit points restored");
    let working =
        fill!("{} × {}% for skill, rounded down from 100 up", spell.mana, 110 - 10 * caster.skill.rank());
    answer.step("Mana", working, format::decimal(cost, 1));
    spells::list_facts(answer.section("The spell"), spell.link(), spell, caster);
}
