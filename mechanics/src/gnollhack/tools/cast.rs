//! The chance that a spell works, why, and what would make it certain.

use super::{improve, spells};
use crate::answer::{Answer, Block, Table, format, markup};
use crate::gnollhack::attack::{Attack, Form, Quality};
use crate::gnollhack::caster::Caster;
use crate::gnollhack::item::Worn;
use crate::gnollhack::params::{self, *};
use crate::gnollhack::spell::{School, Spell};
use crate::gnollhack::volley::FAILS;
use crate::link::{Fault, Options, Param, Question, Tool, read_number};
use crate::odds::{self, Chance, Roll, Value};
use crate::{fill, texts};

const CHANT: &str = "You are unable to chant the incantation for a spell with a verbal component!";

/// States in which the game refuses a cast, in the order in which it looks, with its message.
pub const BARS: [(&str, &str); 4] = [
    ("stunned", "You are too impaired to cast a spell."),
    ("cancelled", "Your magic is not flowing properly to allow for casting a spell."),
    ("silenced", CHANT),
    ("strangled", CHANT),
];

static LEVEL: Param = Param::text("level", "Spell level", |text, _| {
    let number = match text {
        "c" => "-1",
        "C" => "0",
        _ => text,
    };
    Ok(read_number(number, -1, 12)?.to_string())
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
    example: "spell=force-bolt&skill=basic&xl=6&int=16&wearing=ring-mail,helmet",
    offers: params::offers,
    answer,
    ..Tool::CALCULATOR
};

/// The spell's level and school, from its name or as they were typed.
fn level_and_school(question: &Question, spell: Option<&Spell>) -> Result<(i32, School), Fault> {
    let level = question.optional(&LEVEL);
    let school = question.has(&SCHOOL).then(|| School::from_slug(question.text(&SCHOOL)));
    match (spell, level, school) {
        (Some(spell), ..) => Ok((spell.level, spell.school)),
        (_, Some(level), Some(school)) => Ok((level, school)),
        (_, Some(_), _) => Err(Fault::new(&SCHOOL, "this is needed with a spell level")),
        (.., Some(_)) => Err(Fault::new(&LEVEL, "this is needed with a school")),
        _ => Err(Fault::new(&SPELL, "give a spell, or a spell level and a school")),
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let spell = Spell::find(question.text(&SPELL));
    let (level, school) = level_and_school(question, spell)?;
    let caster = params::caster(question)?;
    let other = Caster { outfit: Worn::outfit(question, &OTHER)?, ..caster.clone() };
    let bar = BARS.iter().find(|bar| question.lists(&HERO, bar.0));
    let confused = question.lists(&HERO, "confused");
    let percent = if confused || bar.is_some() { 0 } else { caster.success(level, school) };

    let skill = caster.skill;
    let attack = Attack::find(question.text(&SPELL));
    let heals = attack.filter(|attack| attack.form == Form::Heal);
    let healing = heals.map(|attack| Roll::from(attack.damage(skill, caster.xl, Quality::Normal).dist()));
    let casting = odds::once(move |dice| {
        let works = dice.chance(percent, 100);
        if !works {
            dice.say(bar.map_or(FAILS, |bar| bar.1));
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
    let mut answer = Answer::of(question, casting);

    let name = spell.map_or("the spell", |spell| spell.name);
    let often =
        format::often(Chance::of(percent, 100), if percent < 50 { markup::bad } else { markup::good });
    answer.verdict = match bar {
        Some(bar) => fill!("You [cannot cast](!) while {}; trying costs nothing.", bar.0),
        None if confused => "While you are confused, [every cast fails](!).".into(),
        None => fill!("You cast {} {}.", name, often),
    };
    if percent != caster.success(level, school) {
        answer.verdict += &fill!(" Otherwise {} works {}% of the time.", name, caster.success(level, school));
    }
    params::assume_caster(&mut answer, question, &caster, school);
    for (param, phrase) in [(&PENALTY, "another {} of armour penalty"), (&BONUS, "another {} of item bonus")]
    {
        if question.has(param) {
            params::assume(&mut answer, question, param, phrase);
        }
    }
    let hindrance = caster.outfit_terms(school).1;
    if hindrance < 0 && caster.success(level, school) < 100 {
        answer.verdict += &fill!(" Your armour costs {} points.", -hindrance);
    }
    explain(&mut answer, &caster, level, school);
    improve::suggest(&mut answer, question, &caster, level, school);
    params::ask_for_caster(&mut answer, question, &caster, school);
    if question.has(&OTHER) {
        side_by_side(&mut answer, [&caster, &other], level, school);
    }
    if let Some(spell) = spell {
        let cost = spell.cost(skill);
        let price = "It costs {} mana. A failure takes {}, a turn and a casting, and starts any cooldown.";
        answer.note(fill!(price, format::decimal(cost, 1), format::decimal(cost / 2.0, 2)));
        if attack.is_some() && heals.is_none() {
            let target = [&params::carry(question, &super::attack::TOOL), "&monster=troll"].concat();
            answer.note(markup::link("See what it does to a monster", target));
        }
        answer.chart("healed", "Hit points restored");
        let working =
            fill!("{} × {}% for skill, rounded down from 100 up", spell.mana, 110 - 10 * skill.rank());
        answer.step("Mana", working, format::decimal(cost, 1));
        answer.section("The spell").list(&(spell.link() + "\n" + &spells::facts(spell, &caster)));
    }
    answer.sources = "spell.c:percent_success, spelleffects".into();
    Ok(answer)
}

/// The signed terms, and how far their sum lies beyond 0 or 100.
fn explain(answer: &mut Answer, caster: &Caster, level: i32, school: School) {
    let attribute = ATTRIBUTE_NAMES[caster.best_attribute(school)];
    let labels = fill!(
        "Base|Spell level {}|{} {}|Skill: {}|Your level {}|Other bonus|Other penalty",
        level,
        attribute,
        caster.score(school),
        caster.skill.slug(),
        caster.xl
    );
    let mut terms: Vec<(String, i32)> =
        labels.split('|').map(String::from).zip(caster.terms(level, school)).collect();
    for &worn in &caster.outfit {
        let (bonus, penalty) = caster.item_terms(worn, school);
        terms.push((format::capital(worn.item.name), bonus + penalty));
    }
    terms.retain(|term| term.1 != 0);
    let sum = caster.sum(level, school);
    answer.step("Chance", "the sum of the terms, held to 0 to 100", fill!("{}%", sum.clamp(0, 100)));
    let total = match sum {
        ..0 => {
            fill!("The sum is {}: the first {} points that you gain change nothing.", sum, -sum)
        }
        101.. => fill!("The sum is {}: you could lose {} points and still never fail.", sum, sum - 100),
        _ => fill!("The sum is {}, which is your chance in percent.", sum),
    };
    let armour = if school.is_somatic() { "" } else { " Armour does not hinder this school." };
    answer.section("What adds up").add(Block::Waterfall(terms)).text(total + armour);
}

fn side_by_side(answer: &mut Answer, casters: [&Caster; 2], level: i32, school: School) {
    let mut table = Table::new("Outfit|Attribute|Item bonus|Armour penalty|Sum|Chance");
    for caster in casters {
        let (bonus, penalty) = caster.outfit_terms(school);
        let names: Vec<&str> = caster.outfit.iter().map(|worn| worn.item.name).collect();
        let names = if names.is_empty() { "nothing".into() } else { names.join(", ") };
        let chance = fill!("{}%", caster.success(level, school));
        table.row(texts![names, caster.score(school), bonus, penalty, caster.sum(level, school), chance]);
    }
    let other = fill!(" In [the other outfit](#other): [{}%](*).", casters[1].success(level, school));
    answer.verdict += &other;
    answer.section("Two outfits").table(table);
}
