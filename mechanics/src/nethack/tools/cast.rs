//! Spell failure, for one spell and for the whole menu.

use crate::answer::{Answer, DEPENDING, Table, format, markup};
use crate::link::{Effort, Fault, Kind, Options, Param, Question, Tool};
use crate::nethack::Version;
use crate::nethack::casting::{
    self, Armour, Caster, INT, PENALTIES, Role, SKILL, School, Skill, Spell, WEARING, WIELDING, WIS,
};
use crate::nethack::params::{self, XL};
use crate::odds::Shape;
use crate::{Game, fill, pieces, texts};

/// The percentage of casts that must work for the verdict to read as good news.
const RELIABLE: i32 = 80;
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
    example: "role=wizard&spell=force-bolt",
    offers: |question, param, _| {
        !matches!(param, "int" | "wis")
            || Role::find(question.text(&ROLE)).is_none_or(|role| role.stat().name == param)
    },
    answer,
    ..Tool::CALCULATOR
};

fn read_skill(entry: &str, game: Game) -> Result<String, Fault> {
    params::read_pair(&entry.replace(' ', ":"), game, SCHOOLS, &SKILL, Skill::Basic.slug())
}

/// The skill that [`SKILLS`] gives in a school.
fn listed_skill(question: &Question, school: School) -> Skill {
    let mut skill = Skill::Unskilled;
    for entry in &question.items(&SKILLS) {
        let (listed, level) = pieces::cut(entry, ':');
        if listed == school.slug() {
            skill = Skill::from_slug(level);
        }
    }
    skill
}

/// The failure rate, as the game's menu shows it.
fn fail(caster: &Caster, spell: &Spell) -> String {
    format::percent(caster.success(spell).opposite())
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (Some(caster), Some(spell)) =
        (&mut Caster::of(question), &Spell::find(Version::of(question), question.text(&SPELL)))
    else {
        return Err(Fault::new(&ROLE, "this is needed"));
    };
    if !question.has(&SKILL) {
        caster.skill = listed_skill(question, spell.school);
    }
    let (percent, mut answer) = (caster.cast(spell).percent, Answer::saying(""));
    answer.state("success-percent", Shape::Whole, percent);
    if question.effort > Effort::Glance {
        verdict(question, caster, spell, percent, &mut answer);
        assume(question, caster, spell, &mut answer);
        explain(caster, spell, &mut answer);
        if percent < 100 {
            changes(question, caster, spell, &mut answer);
        }
        menu(question, caster, spell.school, &mut answer);
    }
    Ok(answer)
}

fn verdict(question: &Question, caster: &Caster, spell: &Spell, percent: i32, answer: &mut Answer) {
    // Success never falls as level or attribute rises, so the extremes give the range.
    let (stat, mut worst, mut best, mut missing) = (caster.role.stat(), *caster, *caster, Vec::new());
    if !question.has(&XL) {
        (worst.xl, best.xl) = (1, 30);
        missing.push((&XL, "level"));
    }
    if !question.has(stat) {
        (worst.stat, best.stat) = (7, 20);
        missing.push((stat, stat.label));
    }
    answer.say(format::capital(spell.slug.replace('-', " ")));
    if worst.cast(spell).percent == best.cast(spell).percent {
        let mark = if percent >= RELIABLE { markup::good } else { markup::bad };
        answer.say(fill!("fails {} of the time.", mark(fail(caster, spell))));
    } else {
        let proviso = answer.ask_about(&missing, DEPENDING);
        let template = "fails [{} to {}](*) of the time{} ({} with the figures below).";
        answer.say(fill!(template, fail(&best, spell), fail(&worst, spell), proviso, fail(caster, spell)));
    }
    answer.hazard("While you are confused, every cast fails.");
    answer.note(fill!("It takes {} Pw, or {} if it fails.", spell.energy(), spell.energy() / 2));
}

fn assume(question: &Question, caster: &Caster, spell: &Spell, answer: &mut Answer) {
    let stat = caster.role.stat();
    answer.restate(question, &XL, "level {}");
    answer.assume(stat, fill!("{} {}", stat.label, caster.stat));
    answer.assume(&SKILL, fill!("{} in {} spells", caster.skill.slug(), spell.school.slug()));
    let mut worn = Vec::new();
    for piece in &question.items(&WEARING) {
        worn.push(piece.replace('-', " "));
    }
    let template = if worn.is_empty() { "no metal armour or shield" } else { "{}" };
    answer.assume(&WEARING, fill!(template, format::list(&worn, "and")));
}

fn explain(caster: &Caster, spell: &Spell, answer: &mut Answer) {
    let (casting, mut terms) = (caster.cast(spell), Vec::new());
    for (at, &penalty) in casting.penalties.iter().enumerate() {
        if penalty != 0 {
            terms.push(fill!("{} {}", PENALTIES[at], format::signed(penalty)));
        }
    }
    answer.step("Penalty", fill!("{}; at most 20", terms.join(", ")), casting.penalty);
    let template = "4 × (spell level {} − 1) − 6 × skill {} − your level {} / 3 − 1";
    answer.step(
        "Difficulty",
        fill!(template, spell.level, caster.skill as i32, caster.xl),
        casting.difficulty,
    );
    let working = fill!(
        "11 × {} {} / 2, {} for the difficulty, kept from 0 to 120{}",
        caster.role.stat().label,
        caster.stat,
        format::signed(casting.learning),
        fill!(if casting.shield > 1 { ", then / {} for the shield" } else { "" }, casting.shield)
    );
    answer.step("Ability", working, casting.ability);
    let working = fill!("ability {} × (20 − penalty {}) / 15 − penalty", casting.ability, casting.penalty);
    answer.step("Success", working, caster.success(spell));
    answer.cite("spell.c:percent_success");
}

/// The caster one skill level on, if the role can get there.
fn trained(caster: &Caster, school: School) -> Option<Caster> {
    (caster.skill < caster.role.best_skill(school, caster.version))
        .then(|| Caster { skill: Skill::ALL[caster.skill as usize + 1], ..*caster })
}

/// What one change of armour, weapon or skill would do.
fn changes(question: &Question, caster: &Caster, spell: &Spell, answer: &mut Answer) {
    let mut table = Table::new("If you|Fail");
    // The link has `{}` for a slug and for its input's new value.
    let mut row = |link: &str, slug: &str, value: &str, changed: &Caster| {
        table.row(texts![fill!(link, slug.replace('-', " "), value), fail(changed, spell)]);
    };
    for &piece in Armour::ALL {
        let helps = piece == Armour::Robe;
        if caster.wears(piece) != helps {
            let mut worn = question.items(&WEARING);
            worn.retain(|&other| other != piece.slug());
            if helps {
                worn.push(piece.slug());
            }
            let link = if helps { "[put on a {}](?wearing={})" } else { "[take off the {}](?wearing={})" };
            let changed = Caster { wearing: caster.wearing ^ 1 << piece as u32, ..*caster };
            row(link, piece.slug(), &worn.join(","), &changed);
        }
    }
    if WIELDING.exists_in(question.game()) && !caster.quarterstaff {
        let changed = Caster { quarterstaff: true, ..*caster };
        row("[wield a {}](?wielding={})", "quarterstaff", "quarterstaff", &changed);
    }
    if let Some(trained) = &trained(caster, spell.school) {
        row("[become {}](?skill={})", trained.skill.slug(), trained.skill.slug(), trained);
    }
    if !table.rows.is_empty() {
        answer.section("What would help").table(table);
    }
}

fn menu(question: &Question, caster: &Caster, chosen: School, answer: &mut Answer) {
    let mut table = Table::new("Name|Level, category|Fail|If trained");
    for &slug in &Spell::slugs(caster.version) {
        let Some(spell) = &Spell::find(caster.version, slug) else { continue };
        let skill = if spell.school == chosen { caster.skill } else { listed_skill(question, spell.school) };
        let caster = &Caster { skill, ..*caster };
        table.row(texts![
            fill!("[{}](?spell={}&skill={})", slug.replace('-', " "), slug, skill.slug()),
            fill!("{} {}", spell.level, spell.school.slug()),
            fail(caster, spell),
            trained(caster, spell.school).map_or_else(|| "–".into(), |trained| fail(&trained, spell))
        ]);
    }
    let text = "Other schools count as unskilled unless you [list them](#skills). \
        The last column is for one more skill level, if your role can reach it.";
    answer.section("All spells").text(text).table(table);
}
