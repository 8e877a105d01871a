//! Spell failure, for one spell and for the whole menu.

use crate::Game;
use crate::answer::{Answer, Table, format, markup};
use crate::link::{Effort, Fault, Kind, Options, Param, Question, Tool};
use crate::nethack::Version;
use crate::nethack::casting::{
    self, Armour, Caster, INT, Role, SKILL, School, Skill, Spell, WEARING, WIELDING, WIS,
};
use crate::nethack::params::XL;
use crate::odds::{Chance, Dist, Measure, Shape};
use crate::{fill, texts};

const SCHOOLS: Options = Options::Words(School::WORDS);

static ROLE: Param = casting::ROLE.required();
static SPELL: Param = Param::one("spell", "Spell", Spell::OPTIONS).required();
static SKILLS: Param = Param::new("skills", "Skills in other schools", Kind::Entries(SCHOOLS, read_skill))
    .help("For the table of all spells, such as healing:skilled. Others count as unskilled.");

pub static TOOL: Tool = Tool {
    slug: "cast",
    name: "Cast",
    title: "Spell failure",
    summary: "Every spell's failure rate, and what less armour or more skill would change.",
    params: &[&ROLE, &SPELL, &XL, &INT, &WIS, &SKILL, &WEARING, &WIELDING, &SKILLS],
    example: "role=wizard&spell=fireball&xl=12&int=18&skill=basic&wearing=small-shield,metal-helmet",
    offers: |question, param, _| {
        !matches!(param, "int" | "wis")
            || Role::find(question.text(&ROLE)).is_none_or(|role| role.stat().name == param)
    },
    answer,
    ..Tool::CALCULATOR
};

fn read_skill(entry: &str, game: Game) -> Result<String, Fault> {
    let (school, skill) = entry.split_once([':', ' ']).unwrap_or((entry, Skill::Basic.slug()));
    Ok([SCHOOLS.read(game, school)?.slug, Options::Words(Skill::WORDS).read(game, skill)?.slug].join(":"))
}

/// The skill that [`SKILLS`] gives in a school.
fn listed_skill(question: &Question, school: School) -> Skill {
    let skill = question.items(&SKILLS).into_iter().rev().find_map(|entry| entry.strip_prefix(school.slug()));
    Skill::from_slug(skill.unwrap_or_default().trim_start_matches(':'))
}

/// The failure rate, as the game's menu shows it.
fn fail(caster: Caster, spell: Spell) -> String {
    format::percent(Chance::of(100 - caster.success_percent(spell), 100))
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (Some(mut caster), Some(spell)) =
        (Caster::of(question), Spell::find(Version::of(question), question.text(&SPELL)))
    else {
        return Err(Fault::new(&ROLE, "this is needed"));
    };
    if !question.has(&SKILL) {
        caster.skill = listed_skill(question, spell.school);
    }
    let percent = caster.success_percent(spell);
    let mut answer = Answer::default();
    answer.odds.measures.push(Measure::new("success-percent", Shape::Whole, &Dist::constant(percent)));
    if question.effort == Effort::Glance {
        return Ok(answer);
    }

    // Success never falls as level or attribute rises, so the extremes give the range.
    let (stat, mut worst, mut best, mut missing) = (caster.role.stat(), caster, caster, Vec::new());
    if !question.has(&XL) {
        (worst.xl, best.xl) = (1, 30);
    }
    if !question.has(stat) {
        (worst.stat, best.stat) = (7, 20);
    }
    let name = format::capital(spell.slug.replace('-', " "));
    for (param, what, value) in [(&XL, "level", caster.xl), (stat, stat.label, caster.stat)] {
        answer.assume(param, fill!("{} {}", what, value));
        if !question.has(param) && fail(worst, spell) != fail(best, spell) {
            answer.ask_for(param);
            missing.push(markup::field(param, what));
        }
    }
    let mark = if percent >= 80 { markup::good } else { markup::bad };
    answer.verdict = if missing.is_empty() {
        fill!("{} fails {} of the time.", name, mark(&fail(caster, spell)))
    } else {
        fill!(
            "{} fails [{} to {}](*) of the time, depending on your {} ({} with the figures below).",
            name,
            fail(best, spell),
            fail(worst, spell),
            format::list(&missing, "and"),
            fail(caster, spell)
        )
    };
    answer.assume(&SKILL, fill!("{} in {} spells", caster.skill.slug(), spell.school.slug()));
    let worn: Vec<String> = question.items(&WEARING).iter().map(|piece| piece.replace('-', " ")).collect();
    answer.assume(
        &WEARING,
        if worn.is_empty() { "no metal armour or shield".into() } else { format::list(&worn, "and") },
    );
    answer.hazard("While you are confused, every cast fails.");
    answer.note(fill!("It takes {} Pw, or {} if it fails.", spell.energy(), spell.energy() / 2));
    explain(caster, spell, &mut answer);
    changes(question, caster, spell, &mut answer);
    menu(question, caster, spell, &mut answer);
    Ok(answer)
}

fn explain(caster: Caster, spell: Spell, answer: &mut Answer) {
    let casting = caster.cast(spell);
    let term = |&(name, value): &(&str, i32)| fill!("{} {}", name, format::signed(value));
    let terms: Vec<String> = casting.penalties.iter().map(term).collect();
    answer.step("Penalty", terms.join(", ") + "; at most 20", casting.penalty);
    let skill = caster.skill as i32;
    let working = fill!(
        "4 × (spell level {} − 1) − 6 × skill {} − your level {} / 3 − 1",
        spell.level,
        skill,
        caster.xl
    );
    answer.step("Difficulty", working, casting.difficulty);
    let shield =
        if casting.shield > 1 { fill!(", then / {} for the shield", casting.shield) } else { String::new() };
    let working = fill!(
        "11 × {} {} / 2, {} for the difficulty, kept from 0 to 120{}",
        caster.role.stat().label,
        caster.stat,
        format::signed(casting.learning),
        shield
    );
    answer.step("Ability", working, casting.ability);
    let working = fill!("ability {} × (20 − penalty {}) / 15 − penalty", casting.ability, casting.penalty);
    answer.step("Success", working, format::percent(Chance::of(casting.percent, 100)));
    answer.sources = "spell.c:percent_success".into();
}

/// The caster one skill level on, if the role can get there.
fn trained(caster: Caster, spell: Spell) -> Option<Caster> {
    let skill = *Skill::ALL.get(caster.skill as usize + 1)?;
    (skill <= caster.role.best_skill(spell.school, caster.version)).then_some(Caster { skill, ..caster })
}

/// What one change of armour, weapon or skill would do.
fn changes(question: &Question, caster: Caster, spell: Spell, answer: &mut Answer) {
    let mut table = Table::new("If you|Fail");
    let mut row = |label: &str, param: &Param, value: &str, changed: Caster| {
        table.row(texts![fill!("[{}](?{}={})", label, param.name, value), fail(changed, spell)]);
    };
    for &piece in Armour::ALL.iter().filter(|&&piece| caster.wears(piece) != (piece == Armour::Robe)) {
        let mut worn = question.items(&WEARING);
        worn.retain(|&other| other != piece.slug());
        let label = if piece == Armour::Robe {
            worn.push(piece.slug());
            "put on a robe".into()
        } else {
            "take off the ".to_owned() + &piece.slug().replace('-', " ")
        };
        row(
            &label,
            &WEARING,
            &worn.join(","),
            Caster { wearing: caster.wearing ^ 1 << piece as u32, ..caster },
        );
    }
    if WIELDING.exists_in(question.game()) && !caster.quarterstaff {
        row("wield a quarterstaff", &WIELDING, "quarterstaff", Caster { quarterstaff: true, ..caster });
    }
    if let Some(trained) = trained(caster, spell) {
        row(&("become ".to_owned() + trained.skill.slug()), &SKILL, trained.skill.slug(), trained);
    }
    if caster.success_percent(spell) < 100 && !table.rows.is_empty() {
        answer.section("What would help").table(table);
    }
}

fn menu(question: &Question, caster: Caster, chosen: Spell, answer: &mut Answer) {
    let mut table = Table::new("Name|Level, category|Fail|If trained");
    for spell in Spell::all(caster.version) {
        let skill =
            if spell.school == chosen.school { caster.skill } else { listed_skill(question, spell.school) };
        let caster = Caster { skill, ..caster };
        let name = fill!("[{}](?spell={}&skill={})", spell.slug.replace('-', " "), spell.slug, skill.slug());
        let next = trained(caster, spell).map_or("–".into(), |trained| fail(trained, spell));
        let kind = fill!("{} {}", spell.level, spell.school.slug());
        table.row(texts![name, kind, fail(caster, spell), next]);
    }
    let text = "Other schools count as unskilled unless you [list them](#skills). \
        The last column is for one more skill level, if your role can reach it.";
    answer.section("All spells").text(text).table(table);
}
